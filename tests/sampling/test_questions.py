"""Asking only what a question needs: a first look, a target, one stratum; and the time it takes."""

import json

import numpy as np
import pytest

from conflation_qa import core
from conflation_qa.benchmarks.targets import simulate
from conflation_qa.cli import main
from conflation_qa.core.clock import time_stamp
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.model.strata import BY_DEFAULT, Dimension, Strata
from support.studies import (
    add_pairs,
    answer,
    in_order,
    matcher_rows,
    numbered_study,
    numbered_truth,
)

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
STRATA = ["cafe"] * 900 + ["shop"] * 700 + ["zoo"] * 8
COUNT = len(STRATA)
TRUTH = numbered_truth(COUNT)


@pytest.fixture
def study(tmp_path):
    """Precision is 100% but for shops, at 80%. Recall is a tenth lower."""
    study = numbered_study(tmp_path / "study.gpkg", STRATA)
    add_pairs(study, "a", matcher_rows(COUNT, range(901, 1600, 5), range(0, COUNT, 10)))
    return study


def label(study, count):
    simulate_labeller(study, TRUTH, len(study.snapshot().weights.judged.labelled) + count)


def follow(study, step=25, **goal):
    core.sample(study, "a", **goal)
    for _ in range(100):
        if (progress := core.goal_progress(study)).advice == "stop":
            return progress
        if progress.advice == "top up":
            assert len(core.sample(study, "a", **goal).order)
        label(study, step)
    raise AssertionError("The advice never ends.")


def test_a_first_look_gives_overall_figures_and_its_labels_count_later(study):
    assert 9 < core.plan_sample(study, "a").overall.minutes <= 10
    looked = core.sample(study, "a").order
    simulate_labeller(study, TRUTH)
    overall = core.score(study, "a").overall
    assert overall.precision.estimate and overall.recall.estimate
    assert not len(core.sample(study, "a").order)
    core.sample(study, "a", 100)
    simulate_labeller(study, TRUTH)
    assert np.isin(looked, study.snapshot().weights.searched.labelled).all()
    assert core.score(study, "a").overall.labelled == 208


@pytest.mark.parametrize("unit", ["records", "links"])
@pytest.mark.parametrize(
    ("purpose", "target", "result"),
    [
        ("both", 0.8, "pass"),
        ("both", 0.98, "fail"),
        ("recall", 0.7, "pass"),
        ("recall", 0.9, "fail"),
    ],
)
def test_a_target_stops_at_pass_or_fail(study, unit, purpose, target, result):
    core.set_count(study, unit)
    assert follow(study, purpose=purpose, target=target).result == result
    assert core.score(study, "a").overall.labelled < 500
    assert not len(core.sample(study, "a", purpose=purpose, target=target).order)


def test_a_flawless_stratum_passes_at_the_very_label_that_was_forecast(study):
    asked = {"target": 0.98, "only": "cafe"}
    flawless, likely, most = core.plan_sample(study, "a", **asked).labels_to_decide
    assert 150 < flawless < likely < most == 810
    core.sample(study, "a", **asked)
    label(study, flawless - 1)
    assert core.goal_progress(study).result == "undecided"
    label(study, 1)
    assert core.goal_progress(study).result == "pass"


def test_a_target_in_each_stratum_ignores_an_unfinished_larger_draw(study):
    core.sample(study, "a", 600)
    progress = follow(study, target=0.95, overall=False)
    assert (progress.met, progress.failed, progress.result) == (["cafe", "zoo"], ["shop"], "fail")
    assert core.score(study, "a").overall.labelled < 300


def test_unsure_answers_can_leave_a_census_undecided(study):
    core.sample(study, "a", target=0.9, only="zoo")
    first = in_order(study)[0]
    answer(study, (first, "unsure"))
    simulate_labeller(study, TRUTH)
    progress = core.goal_progress(study)
    assert (progress.advice, progress.result, progress.too_small) == ("stop", "undecided", ["zoo"])


@pytest.mark.parametrize(("right", "wrong_answer"), [(449, True), (450, False)])
def test_looking_after_every_label_keeps_the_risk_and_always_ends(right, wrong_answer):
    results, _ = simulate(500, right, 0.9, 400)
    assert None not in results
    assert results.count(wrong_answer) <= 0.025 * 400


def test_any_margin_is_met_in_the_end(study):
    progress = follow(study, 400, margin=0.005)
    assert (progress.met, progress.too_small) == (["cafe", "shop", "zoo"], [])


@pytest.mark.parametrize("method", ["focused", "simple"])
@pytest.mark.parametrize("size", [None, 40])
def test_one_stratum_counts_at_once_though_a_larger_draw_holds_it(study, method, size):
    core.sample(study, "a", 100, method)
    label(study, 20)
    draw = core.sample(study, "a", size, method, only="Shop")
    assert not len(core.sample(study, "a", size, method, only="class=shop").order)
    assert set(study.strata.codes[draw.order]) == {1}
    before = core.score(study, "a").strata
    label(study, (size or 100) - before[1].labelled)
    after = core.score(study, "a").strata
    assert (after[0].labelled, after[1].labelled) == (before[0].labelled, size or 100)


def test_any_records_can_be_sampled_and_the_goal_stays(study):
    core.sample(study, "a", margin=0.05)
    draw = core.sample(study, "a", 30, only=[f"r{n}" for n in range(0, COUNT, 7)])
    assert len(draw.order) == 30 and not (draw.order % 7).any()
    label(study, 30)
    assert np.isin(draw.order, study.snapshot().weights.searched.labelled).all()
    assert study.goal.margin == 0.05


def test_the_command_answers_a_target(study, capsys):
    assert (
        main(["sample", str(study.path), "--run", "a", "--target", "0.98", "--only", "shop"]) == 0
    )
    assert "An answer may take" in capsys.readouterr().err
    label(study, 80)
    assert main(["draws", str(study.path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["result"] == "fail"


def test_times_follow_the_labellers_own_pace_through_breaks_imports_and_screens(study):
    def say(numbers, labeller, wait):
        nonlocal clock
        clock += wait
        rows = [
            core.Answer(
                f"r{n}", *(["same", f"node/{n}"] if n % 10 else ["none"]), time=time_stamp(clock)
            )
            for n in numbers
        ]
        core.record_answers(study, rows, labeller)

    clock = 1.7e9
    for n in range(60):
        say([n], "first", 3600 if n == 33 else 2 if n % 10 else 50)
    say(range(61, 70), "first", 18)
    say(range(100, 200), "first", 5)
    for n in range(201, 209):
        say([n], "second", 20)
        say([n + 100], "simulated", 1)
    core.record_answers(study, [core.Answer("r500", "none", time="last Monday")], "first")
    own, other = (core.plan_sample(study, "a", 50, labeller=it) for it in ("first", "second"))
    assert own.timing[:2] == pytest.approx((2, 50), rel=0.15)
    assert other.timing.judgement == pytest.approx(21)
    assert own.overall.effort == other.overall.effort
    assert 9.5 < core.plan_sample(study, "a", minutes=10, labeller="first").overall.minutes <= 10


@pytest.mark.parametrize("seed", range(5))
def test_only_default_strata_are_folded_and_each_label_keeps_its_own_records(study, seed):
    rng = np.random.default_rng(seed)
    codes = [rng.choice(4, COUNT, p=[0.7, 0.25, 0.045, 0.005]) for _ in "12"]
    for by_default in (False, True):
        made = [
            Dimension(n, tuple("abcd"), it, {BY_DEFAULT: by_default})
            for n, it in zip("xy", codes, strict=True)
        ]
        study.set_strata(Strata.cross(made, COUNT))
        scores = core.score(core.Study.open(study.path), "a")
        assert (min(it.records for it in scores.strata) >= 30) == by_default
        assert sum(it.records for it in scores.strata) == COUNT
        assert [it.records for it in scores.dimensions["y"]] == np.bincount(codes[1]).tolist()
