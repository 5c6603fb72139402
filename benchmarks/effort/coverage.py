"""How often intervals hold the truth, and what their width costs."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from conflation_qa.core.analysis.by_link import observations_of
from conflation_qa.core.analysis.counting import BY_LINK
from conflation_qa.core.analysis.differences import Differences
from conflation_qa.core.analysis.outcomes import BY_RECORD
from conflation_qa.core.arrays import Floats
from conflation_qa.core.model.runs import Run
from conflation_qa.core.sampling.changed import draw_changed
from conflation_qa.core.stats.estimator import Estimates, Ratio, critical_value, estimate
from conflation_qa.core.stats.groups import Groups
from conflation_qa.core.stats.snapshot import Snapshot
from conflation_qa.core.stats.tally import Slices, Tally, tally

from .scenarios import Scenario, labelled
from .trial import Population, Trial, World
from .worlds import scrambled

RECORDS_PER_LABEL = 20  # at least, in every stratum
CRITICAL = critical_value(0.95)
_BATCH = 50  # draws solved at a time


@dataclass(frozen=True)
class Intervals:
    """Tables are by draw, figure (precision, recall) and slice (overall, then the strata)."""

    low: Floats  # NaN where the figure is undefined
    high: Floats
    truth: Floats
    effort: Floats  # by draw

    @classmethod
    def of(cls, found: list[Estimates], truth: Floats, effort: list[int]) -> Intervals:
        ends = np.array(
            [np.where(np.isnan(it.estimate), np.nan, (it.low, it.high)) for it in found]
        )
        ends = ends.reshape(len(effort), 2, 2, -1)
        return cls(ends[:, :, 0], ends[:, :, 1], truth, np.array(effort))

    @property
    def coverage(self) -> Floats:
        """By figure: overall, and on average over the strata."""
        holds = (self.low <= self.truth + 1e-9) & (self.truth <= self.high + 1e-9)
        given = ~np.isnan(self.low + self.truth)
        counts = [
            np.column_stack([it[..., 0].sum(0), it[..., 1:].sum((0, 2))]) for it in (holds, given)
        ]
        return counts[0] / counts[1]

    def saving_over(self, other: Intervals) -> Floats:
        """In effort x width^2, by figure: overall, and the geometric mean over the strata."""
        ours, theirs = (
            it.effort.mean() * np.nanmean((it.high - it.low) ** 2, axis=0) for it in (self, other)
        )
        ratio = np.log(theirs / np.where(ours > 0, ours, np.nan))
        return np.exp(np.column_stack([ratio[:, 0], np.nanmean(ratio[:, 1:], axis=1)]))


def population_for(world: World, size: int, is_scrambled: bool = False) -> Population:
    fewest = np.bincount(world.dimension.codes).min()
    return _population(world, math.ceil(RECORDS_PER_LABEL * size / fewest), is_scrambled)


@cache
def _population(world: World, copies: int, is_scrambled: bool) -> Population:
    return Population(scrambled(world) if is_scrambled else world, copies)


def trials(population: Population, name: str, draws: int, run: str = "a") -> Iterator[Trial]:
    rng = np.random.default_rng(zlib.crc32(f"{population.world.name}: {name}".encode()))
    return (Trial(population, rng, run) for _ in range(draws))


def try_scenario(world: World, scenario: Scenario, draws: int) -> Intervals:
    return try_on(population_for(world, scenario.size, scenario.scrambled), scenario, draws)


def try_on(population: Population, scenario: Scenario, draws: int) -> Intervals:
    found: list[Estimates] = []
    requests: list[tuple[Tally, Ratio]] = []
    effort, unit = [], BY_LINK if population.world.by_link else BY_RECORD
    for trial in trials(population, scenario.name, draws, scenario.run):
        scenario.act(trial)
        snapshot = trial.snapshot
        run, slices = snapshot.run(snapshot.run_names[-1]), Slices.of(snapshot.strata)
        judged, searched = snapshot.weights.for_both(partial(_tally, snapshot, run, slices))
        requests += [(judged, unit.precision), (searched, unit.recall)]
        effort.append(trial.effort)
        if len(effort) % _BATCH == 0 or len(effort) == draws:
            found += estimate(requests, CRITICAL)
            requests = []
    return Intervals.of(found, population.true_figures(run.name, slices), effort)


def try_share(population: Population, share: float, method: str, draws: int) -> Intervals:
    """Of a population that is one stratum."""
    act = partial(labelled, size=round(share * len(population.records)), method=method)
    return try_on(population, Scenario(f"{method} {share}", act), draws)


def _tally(snapshot: Snapshot, run: Run, slices: Slices, groups: Groups) -> Tally:
    return tally(groups, observations_of(snapshot, run, groups), slices)


def try_difference(world: World, run: str, changed: int, draws: int) -> Intervals:
    """Run minus run a, from a simple sample of 100 a stratum and `changed` changed records."""
    population = population_for(world, 100)
    slices = Slices.of(population.strata)
    found: list[Estimates] = []
    effort = []
    for trial in trials(population, f"{run} {changed}", draws):
        trial.add_run(run)
        labelled(trial, 100, "simple")
        if changed:
            trial.label(trial.keep(draw_changed(trial.snapshot, "a", run, changed)))
        found += Differences(
            trial.snapshot, population.runs["a"], population.runs[run], slices
        ).estimate(CRITICAL)
        effort.append(trial.effort)
    truth = population.true_figures(run, slices) - population.true_figures("a", slices)
    return Intervals.of(found, truth, effort)
