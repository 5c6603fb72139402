"""From verdicts to a run's figures."""

import pytest
from sklearn.metrics import fbeta_score
from statsmodels.stats.proportion import proportion_confint

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from support.studies import (
    add_pairs,
    answer,
    dimension,
    in_order,
    matcher_rows,
    numbered_study,
    numbered_truth,
)


def census(tmp_path, count, rows, purpose="both", **run):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * count)
    add_pairs(study, "a", rows, **run)
    core.sample(study, "a", count, "simple", purpose)
    return study


def counts(figure):
    return figure.hits, figure.labelled


def wilson(hits, trials):
    return proportion_confint(hits, trials, method="wilson")


def test_each_outcome_counts_where_it_should(tmp_path):
    study = census(tmp_path, 20, matcher_rows(20, wrong=[0, 1, 2], missed=range(3, 8)))
    simulate_labeller(study, numbered_truth(20, absent=[2, 3]))
    row = core.score(study, "a", beta=2).overall
    assert (counts(row.precision), counts(row.recall), row.open) == ((12, 15), (12, 18), 0)
    # A wrong feature is both a false positive and a false negative.
    actual, predicted = [1] * 12 + [0] * 3 + [1] * 6, [1] * 15 + [0] * 6
    assert row.f1.estimate == pytest.approx(fbeta_score(actual, predicted, beta=1))
    assert row.f_beta.estimate == pytest.approx(fbeta_score(actual, predicted, beta=2))


def test_nothing_is_defined_before_labelling(tmp_path):
    scores = core.score(census(tmp_path, 5, matcher_rows(5)), "a")
    assert scores.overall.precision == scores.overall.recall == core.Figure(None, None, None, 0, 0)


def test_a_run_without_proposals_has_no_precision_and_no_recall_to_hide(tmp_path):
    study = census(tmp_path, 5, [])
    simulate_labeller(study, numbered_truth(5))
    row = core.score(study, "a").overall
    assert row.precision.estimate is None
    assert row.recall == core.Figure(0, 0, 0, 0, 5)


@pytest.mark.parametrize("step", [1, -1])
def test_tied_features_must_all_be_counterparts_in_any_row_order(tmp_path, step):
    rows = [("r0", "node/0", 1), ("r0", "way/0", 1), ("r1", "node/1", 1), ("r1", "way/1", 1)]
    study = census(tmp_path, 2, rows[::step])
    simulate_labeller(study, {"r0": {"node/0", "way/0"}, "r1": {"node/1"}})
    scores = core.score(study, "a")
    assert counts(scores.overall.precision) == counts(scores.precision_at[1]) == (1, 2)
    assert counts(scores.precision_at[3]) == (2, 2)


@pytest.mark.parametrize(("lower_is_better", "proposals"), [(False, 7), (True, 4)])
def test_a_threshold_is_inclusive(tmp_path, lower_is_better, proposals):
    rows = matcher_rows(10, score=float)
    study = census(tmp_path, 10, rows, threshold=3, lower_is_better=lower_is_better)
    assert core.score(study, "a").overall.proposals == proposals


def test_an_unjudged_proposal_counts_as_wrong_and_the_interval_covers_right(tmp_path):
    study = census(tmp_path, 20, matcher_rows(20))
    simulate_labeller(study, numbered_truth(20))
    add_pairs(study, "b", matcher_rows(20, wrong=range(4)))
    exact = core.score(study, "b").overall.precision
    assert (exact.low, exact.high) == pytest.approx((16 / 20, 1))
    scores = core.score(study, "b", population="infinite")
    precision = scores.overall.precision
    assert (scores.provisional, scores.overall.open, counts(precision)) == (True, 4, (16, 20))
    assert (precision.low, precision.high) == pytest.approx((wilson(16, 20)[0], 1))
    assert {(it.question, it.osm_id) for it in core.queue(study)} == {
        ("judge", f"way/{n}") for n in range(4)
    }
    answer(study, ("r0", "same", "way/0"), *((f"r{n}", "different", f"way/{n}") for n in (1, 2, 3)))
    scores = core.score(study, "b")
    assert (scores.provisional, counts(scores.overall.precision)) == (False, (17, 20))


def test_unsure_is_counted_and_the_interval_covers_both_answers(tmp_path):
    study = census(tmp_path, 20, matcher_rows(20, wrong=[5], missed=[1]))
    answer(study, ("r0", "unsure", "node/0"), ("r1", "unsure"))
    simulate_labeller(study, numbered_truth(20))
    row = core.score(study, "a", population="infinite").overall
    assert (row.open, row.labelled, core.queue(study)) == (2, 20, [])
    assert (row.precision.low, row.precision.high) == pytest.approx(
        (wilson(17, 19)[0], wilson(18, 19)[1])
    )
    assert (row.recall.low, row.recall.high) == pytest.approx(
        (wilson(17, 20)[0], wilson(18, 19)[1])
    )


@pytest.mark.parametrize(("radius", "open_items"), [(500, 1), (1500, 0), (None, 0)])
def test_none_covers_only_the_radius_searched(tmp_path, radius, open_items):
    study = census(tmp_path, 2, [("r1", "node/1")])
    answer(study, ("r0", "none", None, radius), ("r1", "same", "node/1"))
    add_pairs(study, "b", [("r0", "node/1"), ("r1", "node/1")])  # a kilometre from r0
    assert core.score(study, "b").overall.open == len(core.queue(study)) == open_items


def test_a_precision_sample_gives_no_recall_and_a_recall_sample_adds_it(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 400)
    add_pairs(study, "a", matcher_rows(400, wrong=range(0, 400, 7), missed=range(1, 400, 3)))
    core.sample(study, "a", 60, "simple", "precision")
    assert {asked.question for asked in core.queue(study)} == {"judge"}
    simulate_labeller(study, numbered_truth(400))
    first = core.score(study, "a").overall
    assert (first.precision.labelled, first.recall.estimate, first.open) == (60, None, 0)

    core.sample(study, "a", 30, "simple", "recall")
    simulate_labeller(study, numbered_truth(400))
    row = core.score(study, "a", population="infinite").overall
    assert (row.precision.labelled, row.recall.labelled) == (60, 30)
    for figure in (row.precision, row.recall):
        assert (figure.low, figure.high) == pytest.approx(wilson(*counts(figure)))


def test_only_the_answered_start_of_a_draw_counts(tmp_path):
    study = census(tmp_path, 30, matcher_rows(30))
    order = in_order(study)
    answer(study, *((id_, "same", f"node/{id_[1:]}") for id_ in order[:10] + order[12:15]))
    answer(study, (order[10], "different", f"node/{order[10][1:]}"))  # not yet searched for
    scores = core.score(study, "a")
    assert (scores.overall.labelled, scores.waiting) == (10, 4)
    answer(study, (order[10], "none"), (order[11], "unsure"))
    scores = core.score(study, "a")
    assert (scores.overall.labelled, scores.waiting) == (15, 0)


def test_new_strata_are_scored_from_the_labels_already_there(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["big"] * 900 + ["small"] * 100)
    add_pairs(study, "a", matcher_rows(1000, wrong=range(900, 1000)))
    core.sample(study, "a", 50, "simple")
    simulate_labeller(study, numbered_truth(1000))
    before = core.score(study, "a")
    assert before.overall.precision.estimate == pytest.approx(0.9)

    halves = [dimension(["even", "odd"] * 500, "parity"), *study.strata.dimensions]
    study.set_strata(study.strata.cross(halves, 1000))
    after = core.score(study, "a")
    assert after.overall == before.overall
    assert after.dimensions["class"] == before.strata
    assert sum(row.labelled for row in after.strata) == 100
    assert [row.precision.estimate for row in after.strata] == [1, 0, 1, 0]


def test_precision_at_n_ignores_the_threshold(tmp_path):
    rows = [(f"r{n}", f"way/{k}", 0.9 - k / 100) for n in range(12) for k in range(n)]
    rows += [(f"r{n}", f"node/{n}", 0.1) for n in range(11)]  # so record n's is in place n + 1
    study = census(tmp_path, 12, rows, threshold=0.5)
    simulate_labeller(study, numbered_truth(12))
    found = core.score(study, "a").precision_at
    assert {top: counts(it) for top, it in found.items()} == {
        top: (top, 12) for top in (1, 3, 5, 10)
    }


def test_a_precision_sample_still_counts_after_its_run_loses_proposals(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 400)
    add_pairs(study, "a", matcher_rows(400, range(0, 400, 10), score=float))
    drawn = core.sample(study, "a", 100, "simple", "precision").order
    core.set_threshold(study, "a", 100)
    simulate_labeller(study, numbered_truth(400))
    scores, kept = core.score(study, "a"), drawn[drawn >= 100]
    precision = scores.overall.precision
    assert (precision.hits, precision.labelled) == (sum(kept % 10 > 0), len(kept))
    assert scores.waiting == 0


def test_a_sample_of_changed_records_says_whom_it_does_not_speak_for(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 100)
    add_pairs(study, "a", matcher_rows(90))
    add_pairs(study, "b", matcher_rows(90, wrong=range(10)))
    core.sample_changed(study, "a", "b", 10)
    simulate_labeller(study, numbered_truth(100))
    scores = core.score(study, "b")
    assert (scores.unreached_proposals, scores.unreached_records) == (80, 90)
    precision = scores.overall.precision
    assert (precision.low, precision.high) == pytest.approx((0, 80 / 90))
    assert scores.overall.has_few_labels
