"""How often intervals hold the truth, and what their width costs."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from conflation_qa import core
from conflation_qa.core.analysis.design import Design
from conflation_qa.core.analysis.differences import Differences
from conflation_qa.core.analysis.outcomes import PRECISION, RECALL, outcomes_of
from conflation_qa.core.arrays import Floats
from conflation_qa.core.stats.estimator import Estimates, Ratio, critical_value, estimate
from conflation_qa.core.stats.tally import Slices, Tally, tally

from .memory import MemoryStudy, Population, World
from .scenarios import Scenario, labelled
from .worlds import scrambled

RECORDS_PER_LABEL = 20  # at least, in every stratum
CRITICAL = critical_value(0.95)
_BATCH = 50  # draws solved at a time


@dataclass(frozen=True)
class Trials:
    """Tables are by draw, figure (precision, recall) and slice (overall, then the strata)."""

    low: Floats  # NaN where the figure is undefined
    high: Floats
    truth: Floats
    effort: Floats  # by draw

    @classmethod
    def of(cls, found: list[Estimates], truth: Floats, effort: list[int]) -> Trials:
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

    def saving_over(self, other: Trials) -> Floats:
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


def studies(population: Population, name: str, draws: int, run: str = "a") -> Iterator[MemoryStudy]:
    rng = np.random.default_rng(zlib.crc32(f"{population.world.name}: {name}".encode()))
    return (MemoryStudy(population, rng, run) for _ in range(draws))


def try_scenario(world: World, scenario: Scenario, draws: int) -> Trials:
    population = population_for(world, scenario.size, scenario.scrambled)
    found: list[Estimates] = []
    requests: list[tuple[Tally, Ratio]] = []
    effort = []
    for study in studies(population, scenario.name, draws, scenario.run):
        scenario.act(study)
        run, design, slices = study.runs[-1], Design.of(study), Slices.of(study.strata)
        judged = searched = tally(
            design.judged, outcomes_of(study, run, design, design.judged), slices
        )
        if design.searched is not design.judged:
            observed = outcomes_of(study, run, design, design.searched)
            searched = tally(design.searched, observed, slices)
        requests += [(judged, PRECISION), (searched, RECALL)]
        effort.append(study.effort)
        if len(effort) % _BATCH == 0 or len(effort) == draws:
            found += estimate(requests, CRITICAL)
            requests = []
    return Trials.of(found, population.true_figures(run.name, slices), effort)


def try_difference(world: World, run: str, changed: int, draws: int) -> Trials:
    """Run minus run a, from a simple sample of 100 a stratum and `changed` changed records."""
    population = population_for(world, 100)
    slices = Slices.of(population.strata)
    found: list[Estimates] = []
    effort = []
    for study in studies(population, f"{run} {changed}", draws):
        study.add_run(run)
        labelled(study, 100, "simple")
        if changed:
            study.label(core.sample_changed(study, "a", run, changed).order)
        found += Differences(study, Design.of(study), *study.runs, slices).estimate(CRITICAL)
        effort.append(study.effort)
    truth = population.true_figures(run, slices) - population.true_figures("a", slices)
    return Trials.of(found, truth, effort)
