"""How often intervals by link and by size hold the truth, on real sets at their own size."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from conflation_qa.core.analysis.differences import Differences
from conflation_qa.core.analysis.scores import score_slices
from conflation_qa.core.arrays import Floats
from conflation_qa.core.evidence.sizes import sizes_of
from conflation_qa.core.stats.tally import Slices

from .coverage import CRITICAL, Intervals, trials
from .trial import Population, World

LINK_SIZES = {"europe-buildings": (30, 300), "railways": (10, 20)}  # labels a stratum
WAYS = ("by link", "by size", "difference")


def plain_world(world: World) -> World:
    """Under its set's name, with two runs. On railways, Hootenanny's comes first."""
    name = world.name.removesuffix(" by link")
    order = zip("ab", "ba" if name == "railways" else "ab", strict=True)
    return replace(world, name=name, runs={a: replace(world.runs[b], name=a) for a, b in order})


def try_links(world: World, size: int, method: str, draws: int) -> list[Intervals]:
    """For each of `WAYS`: run a's figures, and run b's minus run a's, from a sample made for a."""
    population, sizes = Population(world), sizes_of(world.records).values
    slices, (a, b) = Slices.of(population.strata), (population.runs[it] for it in "ab")
    ends, effort = [], []
    for trial in trials(population, f"links {method} {size}", draws):
        trial.change(run_names=["a", "b"])
        trial.label(trial.sample(size, method))
        for weights in (None, sizes):
            rows = score_slices(trial.snapshot, a, slices, sizes=weights)
            figures = [row.precision for row in rows] + [row.recall for row in rows]
            ends += [
                (it.low, it.high) if it.estimate is not None else (None, None) for it in figures
            ]
        for it in Differences(trial.snapshot, a, b, slices).estimate(CRITICAL):
            ends += np.where(np.isnan(it.estimate), np.nan, (it.low, it.high)).T.tolist()
        effort.append(trial.effort)
    low, high = np.array(ends, float).T.reshape(2, draws, len(WAYS), 2, slices.count)
    by_link = _truth(world, "a", slices)
    truths = (by_link, _truth(world, "a", slices, sizes), _truth(world, "b", slices) - by_link)
    return [Intervals(low[:, n], high[:, n], it, np.array(effort)) for n, it in enumerate(truths)]


def _truth(world: World, run: str, slices: Slices, sizes: Floats | None = None) -> Floats:
    """Precision and recall by slice, straight from the true pairs."""
    links = [{it.osm_id for it in offers} for offers in world.offers(run)]
    right = np.array([len(its & true) for its, true in zip(links, world.truth, strict=True)])
    figures = []
    for counted in (links, world.truth):
        count = np.array(list(map(len, counted)))
        each = 1 if sizes is None else sizes / np.maximum(count, 1)
        figures.append(slices.total_of(right * each) / slices.total_of(count * each))
    return np.array(figures)
