"""How often the piles break their promises, and how much they leave for review.

Usage: python -m conflation_qa.benchmarks.effort.piles DATA [DRAWS]
"""

from __future__ import annotations

import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from conflation_qa.core.analysis.calibration import calibrate
from conflation_qa.core.arrays import Floats
from conflation_qa.core.decide.order import weigh
from conflation_qa.core.decide.piles import Sorting
from conflation_qa.core.model.requests import Request, Terms

from .fit import leaving_out
from .trial import Population, Trial, World
from .worlds import all_worlds, link_worlds

TERMS = Terms(0.95, 0.95, 600)


def try_piles(world: World, run: str, draws: int) -> Floats:
    """By draw: whether each promise was broken at any look, the share for review, the labels."""
    population, rng, found = Population(world), np.random.default_rng(1), []
    snapshot = Trial(population, rng, run).snapshot
    first = Request(run, TERMS, "", *weigh(snapshot, snapshot.run(run)), np.empty(0, int))
    for _ in range(draws):
        trial, request, broken = Trial(population, rng, run), first, np.zeros(2, bool)
        while True:
            sorting = Sorting(trial.snapshot, request)
            placed = sorting.placed()
            pairs = zip(placed.record.tolist(), placed.osm_id.to_pylist(), strict=True)
            right = np.array(
                [it in world.truth[row] if it else not world.truth[row] for row, it in pairs]
            )
            broken |= [
                right[placed.pile == at].sum() < 0.95 * np.sum(placed.pile == at) for at in (0, 1)
            ]
            if not len(more := sorting.next_round()):
                break
            trial.label(more)
            request = replace(request, asked=np.append(request.asked, more))
        found.append([*broken, np.mean(placed.pile_by_record() == 2), len(request.asked)])
    return np.array(found)


def left_by_threshold(world: World, draws: int) -> float:
    """The share that is neither labelled nor passes the safe threshold, from as many labels."""
    population, rng, left = Population(world), np.random.default_rng(2), []
    run = population.runs["a"]
    for _ in range(draws):
        trial = Trial(population, rng)
        rows = trial.sample(TERMS.labels // len(population.strata), purpose="precision")
        trial.label(rows, searches=False)
        safe = None if run.pairs.score is None else calibrate(trial.snapshot, "a", 0.95).threshold
        settled = np.zeros(run.record_count, bool) if safe is None else run.proposed_at(safe)
        settled[rows] |= population.right("a")[rows]
        left.append(1 - settled.mean())
    return float(np.mean(left))


def at_random(world: World) -> World:
    """The hardest case: 6% of each side is wrong, and no evidence tells which."""
    wrong = np.random.default_rng(0).random(len(world.records)) < 0.06
    truth = [
        set() if bool(offers) == is_wrong else {it.osm_id for it in offers} or {"node/0"}
        for offers, is_wrong in zip(world.offers("a"), wrong.tolist(), strict=True)
    ]
    return replace(world, truth=truth)


def main(data: str, draws: str = "40") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        worlds = [
            it for make in (all_worlds, link_worlds) for it in make(Path(data), Path(scratch))
        ]
        print("| Set | Labels | Review | Left by a threshold | Ratio |\n|---|--:|--:|--:|--:|")
        cases: dict[str, list[Floats]] = {"as they are": [], "useless scores": [], "at random": []}
        ratios = []
        for world in (it for it in worlds if len(it.records) > TERMS.labels):
            with leaving_out(world, worlds):
                plain, useless, random = cases.values()
                plain.append(try_piles(world, "a", int(draws)))
                useless.append(try_piles(world, "useless", int(draws) // 2))
                random.append(try_piles(at_random(world), "a", int(draws) // 2))
                left = left_by_threshold(world, max(int(draws) // 4, 1))
            *_, review, labels = plain[-1].mean(0)
            ratios.append(review / left)
            print(f"| {world.name} | {labels:.0f} | {review:.0%} | {left:.0%} | {ratios[-1]:.2f} |")
        print(f"\nGeometric mean of the ratios: {np.exp(np.log(ratios).mean()):.2f}\n")
        print("| Case | Draws | Update broken | Add broken |\n|---|--:|--:|--:|")
        for name, found in cases.items():
            update, add = np.vstack(found).mean(0)[:2]
            print(f"| {name} | {len(np.vstack(found))} | {update:.1%} | {add:.1%} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
