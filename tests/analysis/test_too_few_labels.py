"""Estimates that the labels cannot support are held back, with the reason and the remedy."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflation_qa import core
from conflation_qa.core.analysis.caveats import Kind, caveats
from conflation_qa.core.labelling.simulation import simulate_labeller
from support.studies import add_pairs, answer, matcher_rows, numbered_study, numbered_truth

TOO_FEW = "too few labels"


def sampled(folder, strata, size, purpose="both", **rows):
    study = numbered_study(folder / "study.gpkg", strata)
    add_pairs(study, "a", matcher_rows(len(strata), **rows))
    core.sample(study, "a", size, "simple", purpose)
    return study


def remedy(study, run="a"):
    return next(it.kind for it in caveats(core.score(study, run)) if it.name == TOO_FEW)


def test_three_labels_give_an_interval_and_counts_but_no_estimate(tmp_path):
    study = sampled(tmp_path, ["x"] * 500, 30)
    simulate_labeller(study, numbered_truth(500), records=3)
    precision = json.loads(core.to_json(core.score(study, "a")))["overall"]["precision"]
    assert precision == {
        **{"estimate": None, "reason": TOO_FEW, "hits": 3, "labelled": 3},
        **{"low": pytest.approx(0.44, abs=0.01), "high": 1},
    }
    assert remedy(study) == Kind.LABEL_ON
    found = core.diagnose(study, "a")
    assert (found.wrong_edits.estimate, found.wrong_edits.reason) == (None, TOO_FEW)
    assert 250 < found.wrong_edits.high < 300
    assert {point.recall.estimate for point in found.radius} == {None}

    simulate_labeller(study, numbered_truth(500))
    assert core.score(study, "a").overall.precision.estimate == 1
    assert [it.kind for it in caveats(core.score(study, "a"))] == [Kind.SIMULATED]


def test_judgements_without_the_searches_that_they_open_give_no_perfect_precision(tmp_path):
    study = sampled(tmp_path, ["x", "y"] * 300, 30, wrong=range(0, 600, 3))
    judged = [(it.record_id, it.osm_id) for it in core.queue(study)]
    answer(study, *((id_, "same" if "node" in it else "different", it) for id_, it in judged))
    overall = core.score(study, "a").overall
    assert (overall.precision.estimate, overall.precision.reason) == (None, TOO_FEW)
    assert remedy(study) == Kind.LABEL_ON


def test_a_sample_of_changed_records_scores_neither_run_and_still_compares_them(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 400)
    add_pairs(study, "a", matcher_rows(400))
    add_pairs(study, "b", matcher_rows(400, wrong=range(40)))
    core.sample_changed(study, "a", "b", 40)
    simulate_labeller(study, numbered_truth(400))
    assert [it.overall.recall.reason for it in core.history(study)] == [TOO_FEW] * 2
    assert remedy(study, "b") == Kind.SAMPLE_ALL
    assert core.check(study, "a", "b").overall.precision.estimate == pytest.approx(-0.1)


def test_the_remedy_follows_the_cause(tmp_path):
    study = sampled(tmp_path, ["x"] * 200, 5, "precision")
    simulate_labeller(study, numbered_truth(200))
    assert remedy(study) == Kind.SAMPLE_MORE
    core.sample(study, "a", 20, "simple", "precision")
    simulate_labeller(study, numbered_truth(200))
    assert remedy(study) == Kind.SAMPLE_FOR_RECALL
    add_pairs(study, "b", matcher_rows(200, wrong=range(150)))
    assert remedy(study, "b") == Kind.SETTLE_OPEN


def test_a_threshold_that_few_labels_pass_has_no_estimate(tmp_path):
    study = sampled(tmp_path, ["x"] * 1000, 40, score=float)
    simulate_labeller(study, numbered_truth(1000))
    curve = core.threshold_curve(study, "a")
    assert (curve[0].precision.estimate, curve[-1].precision.reason) == (1, TOO_FEW)


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.integers(1, 7), st.sets(st.integers(0, 6)))
def test_a_fully_labelled_stratum_keeps_its_figures_however_small(tmp_path_factory, size, wrong):
    strata = ["tiny"] * size + ["big"] * 300
    study = sampled(tmp_path_factory.mktemp("census"), strata, 20, wrong=wrong)
    simulate_labeller(study, numbered_truth(len(strata)))
    rows = {row.stratum: row for row in core.score(study, "a").strata}
    right = len(set(range(size)) - wrong) / size
    tiny = rows["tiny"]
    assert [it.estimate for it in (tiny.precision, tiny.recall)] == pytest.approx([right] * 2)
    assert rows["big"].f1.estimate is not None
