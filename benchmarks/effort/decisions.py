"""How often the regression check and calibration decide wrongly."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from conflation_qa.core.analysis.calibration import calibrate
from conflation_qa.core.analysis.regression import UNDECIDED, check
from conflation_qa.core.sampling.changed import draw_undecided

from .coverage import trials
from .scenarios import labelled
from .trial import Population


class Checked(NamedTuple):
    results: list[str]  # at first, and after each changed draw
    labels: int  # that the changed draws added


def try_check(population: Population, run: str, draws: int, rounds: int = 9) -> list[Checked]:
    """Label 100 a stratum for run a, add `run`, and follow the check's advice."""
    checked = []
    for trial in trials(population, run, draws):
        trial.add_run(run)
        labelled(trial)
        before = len(trial.known)
        results = [check(trial.snapshot, "a", run).result]
        while results[-1] == UNDECIDED and len(results) <= rounds:
            order = trial.keep(draw_undecided(trial.snapshot, "a", run))
            if not len(order):
                break
            trial.label(order)
            results.append(check(trial.snapshot, "a", run).result)
        checked.append(Checked(results, len(trial.known) - before))
    return checked


def try_calibration(population: Population, run: str, target: float, draws: int) -> tuple[int, int]:
    """In how many draws a threshold was offered, and in how many it really missed the target."""
    scored, right = population.runs[run], population.right(run)
    if scored.threshold is not None:  # a looser threshold also proposes what this one holds back
        world = population.world
        world.runs["all"] = world.runs[run].at(None)
        right = world.right("all")[population.original]
    offered = missed = 0
    for trial in trials(population, f"calibrate {run}", draws, run):
        labelled(trial)
        threshold = calibrate(trial.snapshot, run, precision=target).threshold
        if threshold is not None:
            offered += 1
            missed += bool(np.mean(right[scored.at(threshold).proposed]) < target)
    return offered, missed
