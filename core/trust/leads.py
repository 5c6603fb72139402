"""The features that could make a search come out otherwise."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...language import tr
from ..arrays import Flags, Floats, Ints
from ..evidence.ranking import plausibility
from ..evidence.search import SHORTEST_DEGREE_M
from ..feedback import Feedback
from ..model import lazy_shapely as shapely
from ..model.geo import distance_to_box_m, gap_m, to_xyz
from ..model.places import Places
from .edition import MOVED_M, Edition

PLAUSIBLE = 0.3  # reached by a like name within about 1.5 km, and by any name within 8 m
NAMED_WEIGHED, NAMED_REACH_M = 100, 3_000.0
# Without names only the neighbours tell what is near: in a city ten metres, among solar farms
# kilometres. Going by rank also means that a small share of new features reopens a small share.
FIRST, WEIGHED, REACH_M = 5, 24, 10_000.0
_BATCH = 2_000


class Leads(NamedTuple):
    """Pairs, for each record the most plausible first."""

    record: Ints
    feature: Ints
    distance_m: Floats

    def where(self, kept: Flags) -> Leads:
        return Leads(self.record[kept], self.feature[kept], self.distance_m[kept])


def named_leads(
    records: Places, features: Places, among: Ints, feedback: Feedback
) -> Iterator[Leads]:
    """Those of some features that their names make plausible."""
    named = among[np.asarray(features.names.is_valid())[among]]
    rows = np.flatnonzero(np.asarray(records.names.is_valid()))
    batches = _ranked(records, rows, features, named, NAMED_WEIGHED, NAMED_REACH_M, feedback)
    for leads, merit, _ in batches:
        yield leads.where(merit >= PLAUSIBLE)


def nameless_leads(
    records: Places, features: Places, feedback: Feedback, first: int = FIRST
) -> Iterator[Leads]:
    """The first in a labeller's list, where the record or the feature has no name to go by."""
    rows, among = np.arange(len(records)), np.arange(len(features))
    unnamed, its_unnamed = (np.asarray(it.names.is_null()) for it in (records, features))
    if unnamed.any() or its_unnamed.any():
        for leads, _, rank in _ranked(records, rows, features, among, WEIGHED, REACH_M, feedback):
            kept = (rank < first) & (unnamed[leads.record] | its_unnamed[leads.feature])
            yield leads.where(kept)


def outline_leads(data: Edition, rows: Ints, among: Ints) -> Iterator[Leads]:
    """Those of some features whose box meets a record's own line or footprint, however long."""
    among = among[data.features.located[among]]
    if data.records.boxes is None or not len(among):
        return
    shapes = shapely.from_wkb(np.asarray(data.details()["shape"].take(rows)), on_invalid="ignore")
    west, south, east, north = (edge[among] for edge in data.features.bounds)
    up = MOVED_M / SHORTEST_DEGREE_M
    across = up / np.cos(np.radians(np.minimum(np.abs(south), 89)))
    boxes = shapely.box(west - across, south - up, east + across, north + up)
    box, record = shapely.STRtree(shapes).query(boxes, "intersects")
    yield Leads(record, among[box], gap_m(data.records, rows[record], data.features, among[box]))


def _ranked(
    records: Places,
    rows: Ints,
    features: Places,
    among: Ints,
    count: int,
    reach_m: float,
    feedback: Feedback,
) -> Iterator[tuple[Leads, Floats, Ints]]:
    """In batches, some records' nearest features, with the plausibility and rank of each."""
    from scipy.spatial import KDTree

    rows, among = rows[records.located[rows]], among[features.located[among]]
    if not len(rows) or not len(among):
        return
    tree = KDTree(to_xyz(features.lon[among], features.lat[among]), balanced_tree=False)
    for start in range(0, len(rows), _BATCH):
        feedback.progress(tr("Checking the labels"), start / len(rows))
        batch = rows[start : start + _BATCH]
        _, near = tree.query(
            to_xyz(records.lon[batch], records.lat[batch]), count, distance_upper_bound=reach_m
        )
        found = near < len(among)
        record, feature = batch[np.nonzero(found)[0]], among[near[found]]
        apart_m = distance_to_box_m(records, record, features, feature)
        merit = plausibility(records, record, features, feature, apart_m)
        order = np.lexsort((-merit, record))
        rank = np.arange(len(record)) - np.searchsorted(record, record)
        yield Leads(record, feature[order], apart_m[order]), merit[order], rank
