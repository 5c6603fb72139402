"""How often a run that has seen the labels is caught, and how often an honest one is accused.

Run as `python -m conflation_qa.benchmarks.trained_runs DATA_FOLDER [TRIALS]`. The labeller is
simulated from the truth.
"""

from __future__ import annotations

import sys
import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
from sklearn.ensemble import RandomForestClassifier

from conflation_qa.core.analysis.scores import score_slices
from conflation_qa.core.arrays import Ints, rows_of
from conflation_qa.core.evidence.pairs import Compared
from conflation_qa.core.model.exposure import is_for_training
from conflation_qa.core.model.runs import Pairs, Run
from conflation_qa.core.stats.tally import Slices
from conflation_qa.core.stats.treatment import exposure_of, fresh_draws

from .effort.trial import Population, Trial, World
from .effort.worlds import REAL_SETS, read_world

LABELS, HONEST_FOR_EACH = 300, 8


class Cheat:
    """Makes runs from the truth about some records."""

    def __init__(self, world: World) -> None:
        self.world, pairs = world, world.runs["a"].pairs
        listed = zip(pairs.record.tolist(), pairs.osm_id.to_pylist(), strict=True)
        self.is_true = np.array([osm_id in world.truth[row] for row, osm_id in listed])
        seen = Compared(world.records, pairs.record, world.features, pairs.feature)
        lead = pairs.merit - world.runs["a"].best_merit[pairs.record]
        columns = [pairs.merit, lead, seen.distance, seen.name_likeness, seen.overlap]
        self.columns = np.nan_to_num(np.column_stack(columns), nan=-1, posinf=1e9)

    def forest(self, rows: Ints) -> Run:
        run = self.world.runs["a"]
        known = np.isin(run.pairs.record, rows)
        model = RandomForestClassifier(50, random_state=0)
        model.fit(self.columns[known], self.is_true[known])
        score = model.predict_proba(self.columns)[:, 1]
        return replace(run, pairs=replace(run.pairs, score=score).ranked(), threshold=0.5)

    def patched(self, name: str, rows: Ints) -> Run:
        world, run = self.world, self.world.runs[name]
        rows = rows[~world.right(name)[rows] & (run.proposed | world.has_counterpart)[rows]]
        kept = run.pairs.take(np.flatnonzero(~np.isin(run.pairs.record, rows)))
        found = rows[world.has_counterpart[rows]]
        osm_ids = pa.array([min(world.truth[row]) for row in found], pa.string())
        pairs = Pairs(
            np.append(kept.record, found),
            pa.concat_arrays([kept.osm_id, osm_ids]),
            np.append(kept.feature, rows_of(osm_ids, world.features.ids)),
            np.append(kept.merit, np.ones(len(found))),
        )
        return replace(run, pairs=pairs.ranked())


def covers(trial: Trial, run: Run) -> list[bool]:
    """Whether precision and recall hold the truth, once the queue is answered."""
    world = trial.population.world
    world = replace(world, runs={**world.runs, "new": run})
    later = Trial(Population(world), trial.rng)
    draws = [*trial.snapshot.draws, *fresh_draws(trial.snapshot, run)]
    later.change(tickets=trial.snapshot.tickets, draws=draws, run_names=["a", "new"])
    later.label(later.snapshot.drawn)
    whole = Slices.whole(run.record_count)
    (row,) = score_slices(later.snapshot.without(run.exposure), run, whole)
    truth = later.population.true_figures("new", whole)[:, 0]
    figures = zip((row.precision, row.recall), truth, strict=True)
    return [it.low is not None and it.low <= true <= it.high for it, true in figures]


def measure(world: World, trials: int) -> dict[str, list[bool]]:
    rng, population, cheat = np.random.default_rng(0), Population(world), Cheat(world)
    found: dict[str, list[bool]] = defaultdict(list)
    elsewhere = cheat.forest(rng.choice(len(world.records), LABELS, replace=False))
    honest = [elsewhere, *(world.runs[it] for it in ("b", "b on 1%", "b on 5%", "near 1"))]
    for turn in range(trials * HONEST_FOR_EACH):
        trial, size = Trial(population, rng), LABELS // len(population.strata)
        trial.label(rows := trial.sample(size, ("focused", "simple")[turn % 2]))
        snapshot = trial.snapshot
        found["honest"] += [bool(exposure_of(snapshot, it, [])) for it in honest]
        if turn >= trials:
            continue
        cheats = {"forest": cheat.forest(rows)}
        cheats |= {f"{it} patched": cheat.patched(it, rows) for it in "ab"}
        for name, run in cheats.items():
            exposure = exposure_of(snapshot, run, [])
            found[name].append(bool(exposure))
            found["covered, no option"] += covers(trial, replace(run, exposure=exposure))
        half = rows[is_for_training(snapshot.tickets[rows])]
        run = cheat.patched("a", half)
        exposure = exposure_of(snapshot, run, [str(row) for row in half])
        found["covered, handed out"] += covers(trial, replace(run, exposure=exposure))
    return found


def main(data: Path, trials: int = 20) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for name in REAL_SETS:
            found = measure(read_world(data / name, Path(scratch)), trials)
            print(name, *(f"{key}: {sum(it)}/{len(it)}" for key, it in found.items()), sep="; ")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
