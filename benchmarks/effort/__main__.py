"""Prints the tables of docs/benchmarks-statistics.md. Every run gives the same figures."""

from __future__ import annotations

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from conflation_qa.core.analysis.regression import PASS, REGRESSION
from conflation_qa.core.arrays import Floats
from conflation_qa.core.model.strata import Dimension

from .coverage import Intervals, population_for, try_difference, try_on, try_scenario, try_share
from .decisions import try_calibration, try_check
from .fit import leaving_out
from .links import LINK_SIZES, WAYS, plain_world, try_links
from .scenarios import SCENARIOS, SIZES, Scenario, labelled, textbook
from .trial import Population, World
from .worlds import REAL_SETS, all_worlds, link_worlds, planted_world, scrambled

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
SHARES = (0.1, 0.3, 0.5, 0.8, 0.95)
OTHER_RUNS = ("unscored", "useless", "reversed", "near 1")
FIGURES = ("Precision overall", "Precision, strata", "Recall overall", "Recall, strata")


def saving(worlds: list[World], draws: int) -> None:
    """The focused draw against the textbook method, each set by a fit that left it out"""
    count, found, others = max(draws // 25, 4), defaultdict(dict), defaultdict(list)
    for world in (it for it in worlds if len(it.records) > max(SIZES)):
        with leaving_out(world, worlds):
            split, whole = Population(world), Population(_one_stratum(world))
            found["Three strata"][world.name] = _savings(split, 300, count)
            found["One stratum"][world.name] = _savings(whole, 300, count)
            if world.by_link:
                continue
            for size in SIZES[:-1]:
                others[f"{size} labels"].append(_savings(whole, size, count))
            for run in OTHER_RUNS:
                others[run].append(_savings(whole, 300, count // 4, run))
            at_random = Population(scrambled(whole.world))
            others["errors at random"].append(_savings(at_random, 300, count // 4))
    for rows in found.values():
        rows["**all sets**"] = _geometric_mean(rows.values())
    found["One stratum, all sets"] = {name: _geometric_mean(it) for name, it in others.items()}
    for title, rows in found.items():
        _heading(title, "Precision", "Recall", "Both", "Both, over a corrected simple draw")
        for name, figures in rows.items():
            _line(name, *(f"{it:.2f}" for it in figures))


def _savings(population: Population, size: int, draws: int, run: str = "a") -> Floats:
    """On the overall precision, recall and both; and on both, over a corrected simple draw."""
    acts = {"focused": labelled, "textbook": textbook, "simple": partial(labelled, method="simple")}
    focused, *others = (
        try_on(population, Scenario(name, partial(act, size=size), run=run), draws)
        for name, act in acts.items()
    )
    plain, corrected = (focused.saving_over(it)[:, 0] for it in others)
    return np.array([*plain, _geometric_mean(plain), _geometric_mean(corrected)])


def coverage(worlds: list[World], draws: int) -> None:
    """Coverage of 95% intervals: the mean of the sets, and the lowest"""
    _heading("Scenario", *FIGURES)
    plain = [Population(it) for it in _main(worlds)]
    at_random = [Population(scrambled(it.world)) for it in plain]
    for scenario in (it for it in SCENARIOS if not it.slow):
        populations = at_random if scenario.scrambled else plain
        _coverage_line(scenario.name, [try_on(it, scenario, draws) for it in populations])


def shares(worlds: list[World], draws: int) -> None:
    """Coverage when much of a small set is sampled: the mean of the sets, and the lowest"""
    small = [Population(_one_stratum(it)) for it in worlds if 1000 < len(it.records) < 2000]
    _heading(
        "Sampled", "Precision, focused", "Recall, focused", "Precision, simple", "Recall, simple"
    )
    for share in SHARES if small else ():
        by_set = [
            [try_share(it, share, method, draws).coverage[:, 0] for method in ("focused", "simple")]
            for it in small
        ]
        _percent_line(f"{share:.0%}", np.reshape(by_set, (len(small), -1)))


def changed(worlds: list[World], draws: int) -> None:
    """A changed draw of 30 on top of a simple sample of 100, against that sample alone"""
    _heading("Set", "Changed", *FIGURES)
    tried = {}
    for run in ("b on 1%", "b on 5%"):
        for world in _main(worlds):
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
    for world in _main(worlds):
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
    worlds = _main(worlds)
    whole = list(map(_one_stratum, worlds))
    for scenario in (it for it in SCENARIOS if it.slow):
        for name, sets in (("one stratum", whole), ("three strata", worlds)):
            _coverage_line(name, [try_scenario(world, scenario, draws // 5) for world in sets])


def links(worlds: list[World], draws: int) -> None:
    """Coverage by link and by size: overall / in the strata"""
    _heading("Set", "Sample", *(f"{it} {way}" for way in WAYS for it in ("Precision", "Recall")))
    for world in (plain_world(it) for it in worlds if it.by_link):
        for size in LINK_SIZES.get(world.name, ()):
            for method in ("simple", "focused"):
                found = [100 * it.coverage for it in try_links(world, size, method, draws // 5)]
                cells = (f"{whole:.1f} / {parts:.1f}" for whole, parts in np.vstack(found))
                _line(world.name, f"{method}, {size}", *cells)


PARTS = {
    it.__name__: it for it in (saving, coverage, shares, changed, check, calibration, goal, links)
}


def _main(worlds: list[World]) -> list[World]:
    """The real sets by record, and the demo's world."""
    return [it for it in worlds if it.name in (*REAL_SETS, "synthetic")]


def _one_stratum(world: World) -> World:
    return replace(world, dimension=Dimension("all", ("all",), 0 * world.dimension.codes))


def _coverage_line(name: str, trials: list[Intervals]) -> None:
    _percent_line(name, np.array([it.coverage.ravel() for it in trials]))


def _percent_line(name: str, by_set: Floats) -> None:
    _line(name, *(f"{it.mean():.1f} ({it.min():.1f})" for it in 100 * by_set.T))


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
    with tempfile.TemporaryDirectory() as scratch:
        worlds = [
            it for make in (all_worlds, link_worlds) for it in make(options.data, Path(scratch))
        ]
        print("Sets:", ", ".join(it.name for it in worlds))
        for name in options.only:
            print(f"\n## {PARTS[name].__doc__}")
            PARTS[name](worlds, options.draws)


if __name__ == "__main__":
    main()
