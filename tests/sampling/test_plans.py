"""Planning a draw by size, margin or time; repeating one; taking one back."""

import json

import numpy as np
import pytest
from statsmodels.stats.proportion import proportion_confint

from conflation_qa import core
from conflation_qa.cli import main
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.sampling.risk import CHANCES, risk_levels
from support.studies import add_pairs, numbered_study

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
STRATA = ["cafe"] * 900 + ["shop"] * 700 + ["zoo"] * 8
# Cafes are nearly all matched rightly, and shops only half the time.
TRUTH = {
    f"r{n}": {f"node/{n}"} for n in range(len(STRATA)) if n % (50 if n < 900 else 2) and n % 10
}


@pytest.fixture
def study(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", STRATA)
    add_pairs(study, "a", [(f"r{n}", f"node/{n}") for n in range(len(STRATA)) if n % 10])
    return study


def margin(figure):
    return (figure.high - figure.low) / 2


@pytest.mark.parametrize("method", ["focused", "simple"])
def test_a_plan_counts_what_the_draw_then_takes_and_saves_nothing(study, method):
    plan = core.plan_sample(study, "a", 50, method)
    assert study.draws == []
    rows = [(it.stratum, it.records, it.proposals, it.sample, it.thin) for it in plan.strata]
    assert rows == [
        ("cafe", 900, 810, 50, False),
        ("shop", 700, 630, 50, False),
        ("zoo", 8, 7, 8, True),
    ]
    assert plan.added == len(core.sample(study, "a", 50, method).order) == 108

    simulate_labeller(study, TRUTH, 30)
    again = core.plan_sample(study, "a", 60, method)
    assert (again.added, again.overall.sample, again.overall.unlabelled) == (20, 128, 98)


def test_a_simple_precision_sample_is_forecast_by_wilson_and_costs_a_judgement_each(study):
    row = core.plan_sample(study, "a", 100, "simple", "precision").strata[0]
    run = study.run("a")
    levels = risk_levels(run, study.records, study.features)[:900][run.proposed[:900]]
    effective = 100 / (1 - 100 / len(levels))  # with the finite-population correction
    low, high = proportion_confint(
        effective * CHANCES[levels, 3].mean(), effective, method="wilson"
    )
    assert row.precision_margin == pytest.approx((high - low) / 2, abs=1e-3)
    assert row.recall_margin is None
    assert row.effort == pytest.approx(100)


def test_once_labelled_a_plan_shows_the_margins_that_were_reached(study):
    core.sample(study, "a", 60)
    simulate_labeller(study, TRUTH)
    plan, scores = core.plan_sample(study, "a", 60), core.score(study, "a")
    assert not plan.changes_study
    assert plan.overall.effort == 0
    for planned, scored in zip(plan.strata, scores.strata, strict=True):
        assert planned.precision_margin == pytest.approx(margin(scored.precision))
        assert planned.recall_margin == pytest.approx(margin(scored.recall))


def test_thin_strata_and_those_short_of_proposals_are_announced(study):
    add_pairs(study, "shy", [(f"r{n}", f"node/{n}") for n in range(0, 1600, 40)])
    remarks = Remarks()
    planned = core.plan_sample(study, "shy", 50, "simple").warnings
    core.sample(study, "shy", 50, "simple", feedback=remarks)
    assert remarks.warnings == planned
    thin, none, few = planned
    assert thin.endswith("fewer than 50 records to draw from: zoo (8).")
    assert none == "No proposals, and so no precision, in: zoo."
    assert "Few proposals" in few and "cafe (" in few and "shop (" in few


def test_a_single_stratum_smaller_than_the_size_is_thin(study):
    core.stratify(study, [])
    (warning,) = core.plan_sample(study, "a", 5000).warnings
    assert warning.endswith("fewer than 5,000 records to draw from: all (1,608).")


@pytest.mark.parametrize("method", ["focused", "simple"])
@pytest.mark.parametrize("purpose", ["both", "precision"])
@pytest.mark.parametrize("size", [{"per_stratum": 40}, {"margin": 0.08}, {"minutes": 30}], ids=str)
def test_asking_again_adds_no_draw(study, method, purpose, size):
    orders = [core.sample(study, "a", method=method, purpose=purpose, **size).order for _ in "12"]
    assert len(orders[0]) > 0 == len(orders[1])
    assert len(study.draws) == 1


def test_a_recall_sample_has_its_own_size_beside_a_precision_sample(study):
    core.sample(study, "a", 120, purpose="precision")
    draw = core.sample(study, "a", 30, purpose="recall")
    assert np.bincount(study.strata.codes[draw.order]).tolist() == [30, 30, 8]


def test_a_removed_draw_leaves_its_verdicts_for_the_next(study):
    draw = core.sample(study, "a", 500, "simple")
    simulate_labeller(study, TRUTH, 40)
    verdicts = study.log.row_count
    core.remove_draw(study, draw.uid)
    assert (study.draws, study.log.row_count, core.queue(study)) == ([], verdicts, [])
    core.sample(study, "a", 2, "simple")
    assert core.score(study, "a").overall.labelled == 6
    with pytest.raises(core.InputError, match="no draw"):
        core.remove_draw(study, draw.uid)


@pytest.mark.parametrize("method", ["focused", "simple"])
def test_following_the_advice_brings_every_stratum_within_the_margin(study, method):
    assert core.goal_progress(study) is None
    core.sample(study, "a", method=method, margin=0.06)
    advice = [core.goal_progress(study).advice]
    while advice[-1] != "stop" and len(advice) < 12:
        if advice[-1] == "top up":
            assert len(core.sample(study, "a", method=method, margin=0.06).order)
        else:
            simulate_labeller(study, TRUTH)
        advice.append(core.goal_progress(study).advice)
    assert advice[:2] == ["go on", "top up"]
    progress, (cafe, shop, _) = core.goal_progress(study), core.score(study, "a").strata
    assert (progress.advice, progress.met, progress.too_small) == (
        "stop",
        ["cafe", "shop", "zoo"],
        [],
    )
    assert max(margin(it) for row in (cafe, shop) for it in (row.precision, row.recall)) <= 0.06
    assert cafe.labelled < shop.labelled < 500


def test_a_margin_set_on_a_larger_sample_says_when_to_stop_short_of_it(study):
    core.sample(study, "a", 600)
    assert not len(core.sample(study, "a", margin=0.1).order)
    simulate_labeller(study, TRUTH, 10)
    assert core.goal_progress(study).advice == "go on"
    simulate_labeller(study, TRUTH, 300)
    assert (core.goal_progress(study).advice, core.goal_progress(study).short) == (
        "top up",
        ["zoo"],
    )
    assert len(core.sample(study, "a", margin=0.1).order) == 8
    simulate_labeller(study, TRUTH, 308)
    assert len(core.queue(study)) > 800
    assert core.goal_progress(study).advice == "stop"


def test_a_time_is_filled_with_records_that_are_not_labelled_yet(study):
    core.sample(study, "a", 50)
    simulate_labeller(study, TRUTH)
    plan = core.plan_sample(study, "a", minutes=60)
    assert 57 <= plan.overall.minutes <= 60
    assert plan.overall.unlabelled == plan.added
    assert core.plan_sample(study, "a", minutes=1e9).overall.sample == len(STRATA)


@pytest.mark.parametrize(
    "asked",
    [
        {"overall": False},
        {"target": 98},
        {"target": 0.9, "margin": 0.1},
        {"only": "nowhere"},
        {"only": []},
        {"only": ["r1", "x"]},
        {"per_stratum": 0},
        {"per_stratum": 2.5},
        {"per_stratum": 10, "minutes": 10},
        {"margin": 5},
        {"margin": float("nan")},
        {"minutes": float("inf")},
        {"per_stratum": 10, "method": "best"},
        {"per_stratum": 10, "purpose": "f1"},
    ],
    ids=str,
)
def test_a_request_that_makes_no_sense_changes_nothing(study, asked):
    before = study.structure
    with pytest.raises(core.InputError):
        core.sample(study, "a", **asked)
    assert study.structure == before


def test_the_command_plans_draws_lists_and_takes_back(study, capsys):
    asked = ["sample", str(study.path), "--run", "a", "--within", "8"]
    assert main([*asked, "--dry-run", "--json"]) == 0
    out, err = capsys.readouterr()
    added = json.loads(out)["added"]
    assert not err
    assert main(asked) == 0
    assert f"Drew {added} records" in capsys.readouterr().err

    assert main(["draws", str(study.path)]) == 0
    _, listed, advice = capsys.readouterr().out.splitlines()
    assert advice == "Strata within 8 points: 0 of 3. Go on labelling."
    assert main(["draws", str(study.path), "--remove", listed.split()[0]]) == 0
    assert core.goal_progress(study) is None
    assert study.draws == []


@pytest.mark.parametrize(
    "options",
    [
        ["--run", "a", "--each-stratum"],
        ["--run", "a", "--target", "98"],
        ["--changed", "a", "a", "--only", "zoo"],
        ["--run", "a", "--within", "0.05"],
        ["--run", "a", "--hours", "-1"],
        ["--changed", "a", "a", "--hours", "1"],
    ],
    ids=" ".join,
)
def test_the_command_refuses_an_unclear_size(study, capsys, options):
    assert main(["sample", str(study.path), *options]) == 2
    assert capsys.readouterr().err.startswith("Error: ")


def test_a_plan_forecasts_no_margin_where_there_will_be_no_estimate(study):
    core.sample(study, "a", 30, "simple", only="cafe")
    plan = core.plan_sample(study, "a", 3, "simple")
    core.sample(study, "a", 3, "simple")
    simulate_labeller(study, TRUTH)
    shown = [it.precision.estimate is not None for it in core.score(study, "a").strata]
    assert [it.precision_margin is not None for it in plan.strata] == shown == [True, False, False]
