"""Prints the tables of docs/benchmarks-statistics.md. Every run gives the same figures."""

from __future__ import annotations

import argparse
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from conflation_qa.core.analysis.regression import PASS, REGRESSION
from conflation_qa.core.arrays import Floats
from conflation_qa.core.model.strata import Dimension

from .coverage import Intervals, population_for, try_difference, try_scenario
from .decisions import try_calibration, try_check
from .scenarios import SCENARIOS, SIZES
from .trial import Population, World
from .worlds import REAL_SETS, demo_world, planted_world, read_world

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
NAMED = {scenario.name: scenario for scenario in SCENARIOS}
FIGURES = ("Precision overall", "Precision, strata", "Recall overall", "Recall, strata")


def saving(worlds: list[World], draws: int) -> None:
    """Focused against simple"""

    def compare(world: World, focused: str, simple: str) -> Floats:
        return _trials(world, NAMED[focused], draws).saving_over(
            _trials(world, NAMED[simple], draws)
        )

    def line(name: str, size: int, savings: list[Floats]) -> None:
        mean = _geometric_mean(savings)
        _line(name, size, *(f"{it:.2f}" for it in (*mean.ravel(), *_geometric_mean(mean))))

    _heading("Set", "Labels", *FIGURES, "Both overall", "Both, strata")
    for size in SIZES:
        savings = {it.name: compare(it, f"focused, {size}", f"simple, {size}") for it in worlds}
        for name, found in savings.items():
            line(name, size, [found])
        if real := [found for name, found in savings.items() if name in REAL_SETS]:
            line("**the real sets**", size, real)
        line("**all sets**", size, list(savings.values()))
    _heading("Run, all sets", "Labels", *FIGURES, "Both overall", "Both, strata")
    for name in ("no scores", "useless scores", "reversed scores"):
        line(name, 100, [compare(world, name, "simple, 100") for world in worlds])
    for name in ("precision near 1", "errors at random"):
        line(name, 100, [compare(world, name, f"{name}, simple") for world in worlds])


def coverage(worlds: list[World], draws: int) -> None:
    """Coverage of 95% intervals: the mean of the sets, and the lowest"""
    _heading("Scenario", *FIGURES)
    for scenario in (it for it in SCENARIOS if not it.slow):
        _coverage_line(scenario.name, [_trials(world, scenario, draws) for world in worlds])


def changed(worlds: list[World], draws: int) -> None:
    """A changed draw of 30 on top of a simple sample of 100, against that sample alone"""
    _heading("Set", "Changed", *FIGURES)
    tried = {}
    for run in ("b on 1%", "b on 5%"):
        for world in worlds:
            alone, added = (try_difference(world, run, size, draws // 5) for size in (0, 30))
            share = world.runs[run].differs_from(world.runs["a"]).mean()
            _line(
                world.name, f"{share:.1%}", *(f"{it:.1f}" for it in added.saving_over(alone).flat)
            )
            tried.setdefault(f"{run}, simple sample alone", []).append(alone)
            tried.setdefault(f"{run}, with the changed draw", []).append(added)
    _heading("Coverage of the difference", *FIGURES)
    for name, trials in tried.items():
        _coverage_line(name, trials)


def check(_: list[World], draws: int) -> None:
    """The regression check on 24 strata of 100 labels"""
    population = Population(planted_world(24, 1000))
    _heading(
        "Change",
        "Pass at first",
        "Regression at first",
        "Regression after one changed draw",
        "Pass in the end",
        "Regression in the end",
        "Labels added",
    )
    for run in ("neutral 2%", "neutral 10%", "drop", "drop amid 2%"):
        checked = try_check(population, run, draws // 5)
        first, second, last = (
            np.array([it.results[:rounds][-1] for it in checked]) for rounds in (1, 2, None)
        )
        found = (first == PASS, first == REGRESSION, second == REGRESSION)
        shares = (f"{it.mean():.1%}" for it in (*found, last == PASS, last == REGRESSION))
        _line(run, *shares, f"{np.mean([it.labels for it in checked]):.0f}")


def calibration(worlds: list[World], draws: int) -> None:
    """Calibrated thresholds, from 100 labels a stratum"""
    _heading("Set", "Target", "Draws", "Threshold offered", "Target missed")
    cases = [(Population(planted_world(3, 20_000)), "flat", 0.86, draws // 2)]
    for world in worlds:
        precision = world.right("a").sum() / world.runs["a"].proposed.sum()
        halfway = round((1 + 2 * precision) / 3, 2)
        cases.append((population_for(world, 100), "a", halfway, draws // 10))
    for population, run, target, count in cases:
        shares = (f"{it / count:.1%}" for it in try_calibration(population, run, target, count))
        _line(population.world.name, target, count, *shares)


def goal(worlds: list[World], draws: int) -> None:
    """Stopping on the observed width"""
    _heading("Scenario", *FIGURES)
    # With one stratum, nothing but its own luck decides when the labelling stops.
    whole = [
        replace(it, dimension=Dimension("all", ("all",), 0 * it.dimension.codes)) for it in worlds
    ]
    for scenario in (it for it in SCENARIOS if it.slow):
        for name, sets in (("one stratum", whole), ("three strata", worlds)):
            _coverage_line(name, [try_scenario(world, scenario, draws // 5) for world in sets])


PARTS = {it.__name__: it for it in (saving, coverage, changed, check, calibration, goal)}
_trials = cache(try_scenario)


def _coverage_line(name: str, trials: list[Intervals]) -> None:
    by_set = 100 * np.array([it.coverage.ravel() for it in trials])
    _line(name, *(f"{it.mean():.1f} ({it.min():.1f})" for it in by_set.T))


def _geometric_mean(values: Iterable[Floats]) -> Floats:
    return np.exp(np.log(list(values)).mean(0))


def _heading(*titles: str) -> None:
    print()
    _line(*titles)
    _line("---", *["--:"] * (len(titles) - 1))


def _line(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA, help="the folder of the real sets")
    parser.add_argument("--draws", type=int, default=1000, help="for each scenario and set")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    options = parser.parse_args(arguments)
    if options.draws < 10:
        parser.error("--draws must be 10 or more")
    folders = [options.data / name for name in REAL_SETS if (options.data / name).is_dir()]
    if len(folders) < len(REAL_SETS):
        print(f"{options.data} holds {len(folders)} of the {len(REAL_SETS)} real sets.")
    with tempfile.TemporaryDirectory() as scratch:
        worlds = [*(read_world(it, Path(scratch)) for it in folders), demo_world(Path(scratch))]
        for name in options.only:
            print(f"\n## {PARTS[name].__doc__}")
            PARTS[name](worlds, options.draws)


if __name__ == "__main__":
    main()
