"""Whether a feature is a record's counterpart, as far as the verdicts tell."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..arrays import Ints, rows_of
from .geo import gap_m
from .places import Places
from .runs import Run
from .verdicts import Facts


class Offer(NamedTuple):
    """A feature that a run puts forward for a record."""

    osm_id: str
    distance_m: float  # between their bounding boxes; infinite if either has no known location
    feature: int = -1  # its row; -1 for one that the extract lacks


def is_counterpart(facts: Facts, offer: Offer) -> bool | None:
    """None while nobody can say."""
    if offer.osm_id in facts.same:
        return True
    if offer.osm_id in facts.different:
        return False
    if offer.osm_id in facts.unsure:
        return None
    return False if facts.rules_out(offer.feature, offer.distance_m) else None


def all_counterparts(facts: Facts, offers: list[Offer]) -> bool | None:
    """Whether a proposal is right: every feature that ties for best must be a counterpart."""
    answers = {is_counterpart(facts, offer) for offer in offers}
    return False if False in answers or not answers else None if None in answers else True


class Proposals:
    """For each of some records, its proposal and whatever ties with it, in order of id.

    Offers are made as they are asked for. Kept, they would lengthen each pass of the garbage
    collector, which holds QGIS's window up.
    """

    def __init__(self, run: Run, rows: Ints, records: Places, features: Places) -> None:
        owner, pair = run.pairs_of(rows)
        kept = run.in_proposal[pair]
        owner, pair = owner[kept], pair[kept]
        self._starts: list[int] = np.searchsorted(owner, np.arange(len(rows) + 1)).tolist()
        self._osm_ids: list[str] = run.pairs.osm_id.take(pair).to_pylist()
        self._features: list[int] = run.pairs.feature[pair].tolist()
        self._distances = offer_distances(rows[owner], run.pairs.feature[pair], records, features)

    def __getitem__(self, position: int) -> list[Offer]:
        tied = slice(self._starts[position], self._starts[position + 1])
        return sorted(map(Offer, self._osm_ids[tied], self._distances[tied], self._features[tied]))

    def __iter__(self) -> Iterator[list[Offer]]:
        return map(self.__getitem__, range(len(self._starts) - 1))


def further_rows(run: Run) -> int:
    """How many pairs pass the threshold, but are not their record's best."""
    return int(np.sum(run.passes & (run.pairs.merit < run.best_merit[run.pairs.record])))


def counterparts_of(facts: list[Facts], features: Places) -> tuple[Ints, Ints]:
    """For each counterpart, its record's position in `facts`, and its row among the features."""
    owner = np.repeat(np.arange(len(facts)), [len(known.same) for known in facts])
    return owner, rows_of([osm_id for known in facts for osm_id in known.same], features.ids)


def offer_distances(record: Ints, feature: Ints, records: Places, features: Places) -> list[float]:
    distances = np.full(len(record), math.inf)
    known = feature >= 0
    distances[known] = gap_m(records, record[known], features, feature[known])
    return np.where(np.isnan(distances), math.inf, distances).tolist()
