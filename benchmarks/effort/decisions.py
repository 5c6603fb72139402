"""How often the regression check and calibration decide wrongly."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from conflation_qa import core
from conflation_qa.core.analysis.regression import UNDECIDED

from .coverage import studies
from .memory import Population
from .scenarios import labelled


class Checked(NamedTuple):
    results: list[str]  # at first, and after each changed draw
    labels: int  # that the changed draws added


def try_check(population: Population, run: str, draws: int, rounds: int = 9) -> list[Checked]:
    """Label 100 a stratum for run a, add `run`, and follow the check's advice."""
    checked = []
    for study in studies(population, run, draws):
        study.add_run(run)
        labelled(study)
        before = len(study.record_ids())
        results = [core.check(study, "a", run).result]
        while results[-1] == UNDECIDED and len(results) <= rounds:
            order = core.sample_undecided(study, "a", run).order
            if not len(order):
                break
            study.label(order)
            results.append(core.check(study, "a", run).result)
        checked.append(Checked(results, len(study.record_ids()) - before))
    return checked


def try_calibration(population: Population, run: str, target: float, draws: int) -> tuple[int, int]:
    """In how many draws a threshold was offered, and in how many it really missed the target."""
    scored, right = population.runs[run], population.right(run)
    if scored.threshold is not None:  # a looser threshold also proposes what this one holds back
        world = population.world
        world.runs["all"] = world.runs[run].at(None)
        right = world.right("all")[population.original]
    offered = missed = 0
    for study in studies(population, f"calibrate {run}", draws, run):
        labelled(study)
        threshold = core.calibrate(study, run, precision=target).threshold
        if threshold is not None:
            offered += 1
            missed += bool(np.mean(right[scored.at(threshold).proposed]) < target)
    return offered, missed
