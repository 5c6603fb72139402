"""Whether a feature is a record's counterpart, as far as the verdicts tell."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from ..arrays import Ints, rows_of
from ..geo import distance_to_box_m
from ..places import Places
from ..runs import Run
from ..verdicts import Facts


class Offer(NamedTuple):
    """A feature that a run puts forward for a record."""

    osm_id: str
    distance_m: float  # to its bounding box; infinite if either has no known location


def is_counterpart(facts: Facts, offer: Offer) -> bool | None:
    """None while nobody can say."""
    if offer.osm_id in facts.same:
        return True
    if offer.osm_id in facts.different:
        return False
    if offer.osm_id in facts.unsure:
        return None
    return False if facts.found is False and offer.distance_m <= facts.searched_m else None


def all_counterparts(facts: Facts, offers: list[Offer]) -> bool | None:
    """Whether a proposal is right: every feature that ties for best must be a counterpart."""
    answers = {is_counterpart(facts, offer) for offer in offers}
    return False if False in answers or not answers else None if None in answers else True


def proposals(run: Run, rows: Ints, records: Places, features: Places) -> list[list[Offer]]:
    """For each of these records, its proposal and whatever ties with it, in order of id."""
    owner, pair = run.pairs_of(rows)
    kept = run.in_proposal[pair]
    owner, pair = owner[kept], pair[kept]
    distances = offer_distances(rows[owner], run.pairs.feature[pair], records, features)
    offers: list[list[Offer]] = [[] for _ in range(len(rows))]
    osm_ids = run.pairs.osm_id.take(pair).to_pylist()
    for at, osm_id, distance in zip(owner.tolist(), osm_ids, distances, strict=True):
        offers[at].append(Offer(osm_id, distance))
    return [sorted(tied) if len(tied) > 1 else tied for tied in offers]


def counterparts_of(facts: list[Facts], features: Places) -> tuple[Ints, Ints]:
    """For each counterpart, its record's position in `facts`, and its row among the features."""
    owner = np.repeat(np.arange(len(facts)), [len(known.same) for known in facts])
    return owner, rows_of([osm_id for known in facts for osm_id in known.same], features.ids)


def offer_distances(record: Ints, feature: Ints, records: Places, features: Places) -> list[float]:
    distances = np.full(len(record), math.inf)
    known = feature >= 0
    distances[known] = distance_to_box_m(records, record[known], features, feature[known])
    return np.where(np.isnan(distances), math.inf, distances).tolist()
