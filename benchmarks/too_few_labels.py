"""How often estimates are held back, and how often those that are shown are far off.

Run as `python -m benchmarks.too_few_labels DATA_FOLDER`. The labeller is simulated from the truth.
"""

from __future__ import annotations

import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from conflation_qa.core.analysis.outcomes import PRECISION, RECALL, outcomes_of
from conflation_qa.core.sampling.changed import draw_changed
from conflation_qa.core.stats.estimator import critical_value, estimate
from conflation_qa.core.stats.tally import Slices, tally

from .effort.trial import Population, Trial
from .effort.worlds import REAL_SETS, read_world

TRIALS, FAR_OFF = 20, 0.2
STOPS = (3, 8, 15, 25, 40, 60)


def moments(population: Population, rng: np.random.Generator) -> Iterator[tuple[str, Trial, str]]:
    """Points at which a user might look, each with its name and the run that is scored."""
    accepted = population.right("a") | ~population.runs["a"].proposed
    for method in ("focused", "simple"):
        trial = Trial(population, rng)
        order = trial.sample(30, method)
        first_round = int(np.append(accepted[order], False).argmin())
        stops = [(first_round, "judgements done, searches not")]
        for count, name in sorted(stops + [(it, "stopped at 3 to 60 labels") for it in STOPS]):
            trial.label(order[:count])
            yield name, trial, "a"
        trial.label(order)
        yield f"30 a stratum, {method}", trial, "a"
        yield "a new run, not yet judged", trial, "b"
        trial = Trial(population, rng)
        trial.label(trial.sample(20, method))
        yield f"20 a stratum, {method}", trial, "a"
    trial = Trial(population, rng)
    trial.change(run_names=["a", "b"])
    trial.label(trial.keep(draw_changed(trial.snapshot, "a", "b", 30, None)))
    yield from (("changed records only", trial, run) for run in "ab")


def errors(trial: Trial, run: str) -> Iterator[tuple[float, bool]]:
    """For each row's precision and recall, the plain estimate's error and whether it is shown."""
    snapshot = trial.snapshot
    slices, scored = Slices.of(snapshot.strata), snapshot.run(run)
    tallies = snapshot.weights.for_both(
        lambda groups: tally(groups, outcomes_of(snapshot, scored, groups), slices)
    )
    found = estimate(list(zip(tallies, (PRECISION, RECALL), strict=True)), critical_value(0.95))
    for it, truth in zip(found, trial.population.true_figures(run, slices), strict=True):
        known = ~np.isnan(it.estimate - truth)
        yield from zip(abs(it.estimate - truth)[known], ~it.too_few[known], strict=True)


def main(data: Path) -> None:
    seen = defaultdict(list)
    rng = np.random.default_rng(1)
    with tempfile.TemporaryDirectory() as scratch:
        for name in REAL_SETS:
            population = Population(read_world(data / name, Path(scratch)))
            for _ in range(TRIALS):
                for moment, trial, run in moments(population, rng):
                    seen[moment] += errors(trial, run)
    print(
        "| Labels | Estimates | Far off | Shown | Far off, of those shown |\n|---|---|---|---|---|"
    )
    for moment, pairs in sorted(seen.items()):
        error, shown = map(np.array, zip(*pairs, strict=True))
        far = error > FAR_OFF
        among_shown = f"{far[shown].mean():.0%}" if shown.any() else ""
        print(
            f"| {moment} | {len(far):,} | {far.mean():.0%} | {shown.mean():.0%} | {among_shown} |"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
