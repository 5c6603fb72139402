"""A quick, seeded cut of the benchmark. Its bounds leave room for the noise of few draws."""

from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest

from conflation_qa import core
from conflation_qa.benchmarks.effort import coverage, decisions, fit, scenarios, worlds
from conflation_qa.benchmarks.effort.trial import Population, Trial
from conflation_qa.core.analysis.scores import score
from conflation_qa.core.evidence import error_chances, evidence_of
from conflation_qa.core.evidence.weights import WEIGHTS
from conflation_qa.core.labelling.simulation import read_truth, simulate_labeller

DRAWS = 30
QUICK = [it for it in scenarios.SCENARIOS if not it.slow and it.size <= 100]


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("worlds")


@pytest.fixture(scope="module")
def world(scratch):
    return worlds.demo_world(scratch)


@pytest.fixture(scope="module")
def trials(world):
    return {it.name: coverage.try_scenario(world, it, DRAWS) for it in QUICK}


def test_a_study_in_memory_gives_the_figures_of_a_real_one(world, scratch):
    real = core.Study.open(scratch / "synthetic.gpkg")
    core.stratify(real, [core.Density()])
    core.sample(real, "a", 40)
    simulate_labeller(real, read_truth(scratch / "synthetic" / "truth.csv"))
    memory = Trial(Population(world), np.random.default_rng(0))
    memory.change(tickets=real.tickets)
    memory.add_run("b")
    scenarios.labelled(memory, 40)
    for run in "ab":
        assert score(memory.snapshot, run).strata == core.score(real, run).strata


@pytest.mark.parametrize("name", [it.name for it in QUICK])
def test_intervals_hold_the_truth_in_each_scenario(trials, name):
    assert trials[name].coverage.mean() >= 0.89


def test_intervals_hold_the_truth_over_all_scenarios(trials):
    assert np.mean([it.coverage for it in trials.values()], axis=0).min() >= 0.935


@pytest.mark.parametrize("name", ["focused, 100", "no scores", "reversed scores"])
def test_the_focused_draw_saves_labelling_for_both_figures(trials, name):
    assert trials[name].saving_over(trials["simple, 100"]).min() >= 1.7


@pytest.mark.parametrize("share", [0.1, 0.5, 0.95])
def test_intervals_hold_the_truth_when_much_is_sampled(world, share):
    population = Population(world)
    population.strata = population.cross([])
    assert coverage.try_share(population, share, "focused", 20).coverage.mean() >= 0.85


def test_a_fit_on_one_world_foresees_errors_and_is_put_back_afterwards(world):
    planted, shipped = worlds.planted_world(3, 300), deepcopy(WEIGHTS)
    with fit.leaving_out(planted, [planted, world]):
        assert shipped != WEIGHTS
        run = replace(world.runs["b"])
        chances = error_chances(evidence_of(run, world.records, world.features))
    assert shipped == WEIGHTS
    wrong = (run.proposed | world.has_counterpart) & ~world.right("b")
    assert chances[wrong].mean() > 5 * chances[~wrong].mean()
    assert chances.mean() == pytest.approx(wrong.mean(), abs=0.03)


def test_the_changed_draw_saves_labelling_on_a_difference(world):
    alone, added = (coverage.try_difference(world, "b on 1%", size, 20) for size in (0, 30))
    assert added.saving_over(alone).min() >= 5


def test_the_check_lets_a_neutral_change_through_and_catches_a_drop():
    population = Population(worlds.planted_world(24, 500))
    neutral = decisions.try_check(population, "neutral 2%", 3)
    assert {it.results[-1] for it in neutral} == {"pass"}
    dropped = decisions.try_check(population, "drop", 3, rounds=1)
    assert {it.results[-1] for it in dropped} == {"regression"}


def test_a_calibrated_threshold_meets_its_target(world):
    offered, missed = decisions.try_calibration(coverage.population_for(world, 100), "a", 0.9, 10)
    assert offered >= 5
    assert missed == 0
