"""Plain matchers of several kinds, which make different errors. None sees the truth."""

from __future__ import annotations

import numpy as np
from scipy.spatial import KDTree

from conflation_qa.core.arrays import Floats
from conflation_qa.core.evidence import name_likeness
from conflation_qa.core.model.geo import to_xyz
from conflation_qa.core.model.places import Places
from conflation_qa.core.model.runs import Pairs, Run

THRESHOLD, KEPT = 0.5, 5


def plain_runs(records: Places, features: Places, by_link: bool) -> dict[str, Run]:
    """Runs a and b weigh name and distance, with two settings."""
    ours, theirs = np.flatnonzero(records.located), np.flatnonzero(features.located)
    tree = KDTree(to_xyz(features.lon[theirs], features.lat[theirs]))
    apart, near = tree.query(to_xyz(records.lon[ours], records.lat[ours]), 30)
    at = np.nonzero(apart < 1000)
    metres, record, feature = apart[at], ours[at[0]], theirs[near[at]]
    alike = name_likeness(records.names.take(record), features.names.take(feature))
    alike = np.where(np.isnan(alike), np.exp(-metres / 20), alike)

    def run(name: str, score: Floats, reach_m: float) -> Run:
        pairs = Pairs(record, features.ids.take(feature), feature, score.round(4))
        pairs = pairs.take(np.flatnonzero(metres < reach_m)).ranked()
        place = np.arange(len(pairs.record)) - np.searchsorted(pairs.record, pairs.record)
        kept = pairs.take(np.flatnonzero(place < KEPT))
        return Run(name, kept, len(records), THRESHOLD, by_link, best_only=name == "nearest")

    runs = [
        run("a", 0.5 * alike + 0.5 * np.exp(-metres / 100), 300),
        run("b", 0.7 * alike + 0.3 * np.exp(-metres / 200), 500),
        run("nearest", 1 - metres / 100, 100),
        run("same name", alike**3, 250),
    ]
    return {it.name: it for it in (*runs, _one_to_one(runs[0]))}


def _one_to_one(run: Run) -> Run:
    """The best pairs first, with each record and feature once, and no scores."""
    pairs, chosen, used = run.pairs, [], set()
    for row in np.argsort(-pairs.merit, kind="stable")[: run.passes.sum()]:
        ends = {("record", pairs.record[row]), ("feature", pairs.feature[row])}
        if not ends & used:
            used |= ends
            chosen.append(row)
    kept = pairs.take(np.sort(chosen))
    unscored = Pairs(kept.record, kept.osm_id, kept.feature, None)
    return Run("one to one", unscored, run.record_count, by_link=run.by_link)
