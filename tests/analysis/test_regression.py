"""Comparing two runs."""

import numpy as np
import pytest

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from support.studies import add_pairs, dimension, matcher_rows, numbered_study, numbered_truth

COUNT = 4000
TRUTH = numbered_truth(COUNT)
WRONG = [n for n in range(COUNT) if n % 10 == 0]


@pytest.fixture
def study(tmp_path):
    """Four strata of 1,000, with a baseline that is right nine times in ten."""
    study = numbered_study(tmp_path / "study.gpkg", np.repeat(list("pqrs"), COUNT // 4))
    add_pairs(study, "a", matcher_rows(COUNT, WRONG))
    core.sample(study, "a", 100, "simple")
    simulate_labeller(study, TRUTH)
    return study


def results(comparison):
    return {change.stratum: change.result for change in comparison.strata}


def settle(study, per_stratum=30):
    core.sample_changed(study, "a", "b", per_stratum)
    simulate_labeller(study, TRUTH)
    return core.check(study, "a", "b")


def test_an_identical_run_passes_with_or_without_labels(study, tmp_path):
    bare = numbered_study(tmp_path / "bare.gpkg", ["x"] * COUNT)
    add_pairs(bare, "a", matcher_rows(COUNT, WRONG))
    for each in (study, bare):
        add_pairs(each, "b", matcher_rows(COUNT, WRONG)[::-1])
        comparison = core.check(each, "a", "b", tolerance=0)
        assert comparison.result == "pass"
        assert comparison.overall.precision == core.Figure(0, 0, 0)


def test_a_drop_in_one_stratum_is_found_under_a_steady_overall_figure(study):
    broken = [n for n in range(1000) if n % 10 == 1 or n % 20 == 2]
    add_pairs(study, "b", matcher_rows(COUNT, [n for n in WRONG if n < 1000 or n >= 2500] + broken))
    assert core.check(study, "a", "b").result == "undecided"
    comparison = settle(study)
    assert results(comparison) == {"p": "regression", "q": "pass", "r": "pass", "s": "pass"}
    assert comparison.result == "regression"
    assert comparison.overall.precision.estimate == pytest.approx(0, abs=1e-9)
    assert comparison.strata[0].precision.estimate == pytest.approx(-0.15)
    assert {int(id_[1:]) for id_ in comparison.broken} <= set(broken)
    assert len(comparison.broken) == 30
    assert comparison.fixed and all(1000 <= int(id_[1:]) < 2500 for id_ in comparison.fixed)


def test_a_collapse_of_recall_is_a_regression_although_precision_holds(study):
    add_pairs(study, "b", matcher_rows(COUNT, WRONG, missed=range(1000, 1500)))
    change = core.check(study, "a", "b").strata[1]
    assert (change.result, change.recall_result) == ("regression", "regression")
    assert change.precision_result != "regression"
    assert change.recall.low < -0.45 < change.recall.high


def test_a_stratum_that_loses_all_its_proposals_needs_no_labels(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", list("xxyy"))
    add_pairs(study, "a", matcher_rows(4))
    add_pairs(study, "b", matcher_rows(2))
    comparison = core.check(study, "a", "b")
    assert results(comparison) == {"x": "pass", "y": "regression"}
    assert comparison.strata[1].lost_all_proposals


def test_a_real_change_never_passes_unlabelled(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 100)
    add_pairs(study, "a", matcher_rows(100))
    add_pairs(study, "b", matcher_rows(100, wrong=range(20)))
    assert core.check(study, "a", "b").result == "undecided"
    assert settle(study).result == "regression"


def slightly_worse(tmp_path):
    """Run b breaks 10 of 2,000 matches and fixes 5: a quarter of a point lower."""
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 2000)
    add_pairs(study, "a", matcher_rows(2000, range(0, 2000, 10)))
    add_pairs(study, "b", matcher_rows(2000, [*range(0, 1950, 10), *range(1, 100, 10)]))
    return study


def test_a_precision_sample_and_the_changed_records_settle_a_small_change(tmp_path):
    study = slightly_worse(tmp_path)
    core.sample(study, "a", 100, "simple", "precision")
    comparison = settle(study)
    assert (comparison.result, comparison.warnings) == ("pass", [])
    assert comparison.overall.recall.estimate == pytest.approx(-0.0025)


def test_with_only_changed_records_labelled_the_check_asks_for_a_sample_of_all(tmp_path):
    study = slightly_worse(tmp_path)
    comparison = settle(study)
    assert comparison.overall.recall.estimate == pytest.approx(-0.0025)
    assert comparison.result == "undecided" and "all records" in comparison.warnings[0]
    core.sample(study, "a", 10, "simple")
    assert settle(study).result == "pass"


def test_a_new_stratum_labelled_only_where_it_changed_is_no_false_regression(study):
    drawn = set(study.draws[0].order.tolist())
    corner = [n for n in range(1, 1000, 2) if n not in drawn][:200]
    regions = dimension(np.where(np.isin(range(COUNT), corner), "corner", "rest"))
    study.set_strata(study.strata.cross([regions], COUNT))
    add_pairs(study, "b", matcher_rows(COUNT, WRONG + corner[:2]))
    change = settle(study).strata[0]
    assert (change.result, change.recall.estimate) == ("undecided", pytest.approx(-0.01))


@pytest.mark.parametrize(("broken", "result"), [(30, "pass"), (31, "regression")])
def test_with_every_change_labelled_the_tolerance_decides(study, broken, result):
    add_pairs(study, "b", matcher_rows(COUNT, WRONG + list(range(1, 1000, 10))[:broken]))
    change = settle(study, 100).strata[0]
    assert change.result == result
    assert (change.precision.low, change.precision.high) == pytest.approx([-broken / 1000] * 2)


def test_a_fully_labelled_study_gives_the_exact_differences(tmp_path):
    generator = np.random.default_rng(4)
    study = numbered_study(tmp_path / "study.gpkg", generator.choice(list("xy"), 300))
    for name in "ab":
        add_pairs(study, name, matcher_rows(300, *generator.choice(300, (2, 60))))
    core.sample(study, "a", 300, "simple")
    simulate_labeller(study, numbered_truth(300, absent=range(0, 300, 9)))
    rows = zip(
        *(it.strata for it in (*core.history(study), core.check(study, "a", "b"))), strict=True
    )
    for a, b, change in rows:
        for metric in ("precision", "recall"):
            exact, found = (
                getattr(b, metric).estimate - getattr(a, metric).estimate,
                getattr(change, metric),
            )
            assert (found.low, found.estimate, found.high) == pytest.approx([exact] * 3)


def test_tightening_a_reversed_score_warns(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 400)
    rows = matcher_rows(400, wrong=range(300, 400), score=float)
    add_pairs(study, "a", rows)
    add_pairs(study, "b", rows, threshold=200)
    add_pairs(study, "c", rows, threshold=200, lower_is_better=True)
    core.sample(study, "a", 150, "simple")
    simulate_labeller(study, numbered_truth(400))
    assert "wrong way round" in core.check(study, "a", "b").warnings[0]
    assert "wrong way round" in core.calibrate(study, "a", 0.9).warnings[0]
    assert core.check(study, "a", "c").warnings == core.calibrate(study, "c", 0.9).warnings == []
