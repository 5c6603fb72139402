"""Reasons for errors, import impact and confusion matrices."""

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics
from statsmodels.stats.proportion import proportion_confint

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.preparation import save_study
from support.studies import add_pairs, answer, dataset, matcher_rows, numbered_study, numbered_truth


def confusion(actual, predicted):
    table = pa.table({"is": actual, "called": predicted})
    return core.confusion(core.Source(table), "is", "called")


def test_three_brians_and_two_steves():
    found = confusion(["Brian"] * 3 + ["Steve"] * 2, ["Brian", "Brian", "Eliza", "Steve", "Brian"])
    figures = {
        name: (it.precision.estimate, it.recall.estimate) for name, it in found.classes.items()
    }
    assert figures == {
        "Brian": pytest.approx((2 / 3, 2 / 3)),
        "Steve": (1, 0.5),
        "Eliza": (0, None),
    }
    brian = found.classes["Brian"]
    assert (brian.tp, brian.fp, brian.fn, brian.tn, found.accuracy) == (2, 1, 1, 1, 0.6)


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.sampled_from("abce")), min_size=2))
def test_any_table_agrees_with_scikit_learn(pairs):
    actual, predicted = zip(*pairs, ("a", "b"), strict=True)
    found = confusion(actual, predicted)
    matrix = [list(row.values()) for row in found.matrix.values()]
    assert matrix == metrics.confusion_matrix(actual, predicted).tolist()
    assert found.accuracy == pytest.approx(metrics.accuracy_score(actual, predicted))
    classes = found.classes.values()
    cells = [[[it.tn, it.fp], [it.fn, it.tp]] for it in classes]
    assert cells == metrics.multilabel_confusion_matrix(actual, predicted).tolist()
    expected = metrics.precision_recall_fscore_support(actual, predicted, zero_division=np.nan)
    ours = [[it.precision.estimate, it.recall.estimate, it.f1.estimate] for it in classes]
    np.testing.assert_allclose(np.array(ours, float).T, expected[:3])


def test_spellings_are_one_class_and_blanks_are_a_class():
    found = confusion(["Cafe", "Cafe", None], [" cafe ", "", None])
    assert found.matrix == {"Cafe": {"Cafe": 1, "(blank)": 1}, "(blank)": {"Cafe": 0, "(blank)": 1}}


def test_a_code_saved_as_a_decimal_in_one_column_is_the_same_class():
    found = confusion(["1", "2", "2", "3.0", "1.10"], ["1.0", "2.0", None, "3.0", "1.1"])
    assert list(found.matrix) == ["1", "1.1", "1.10", "2", "3.0", "(blank)"]
    assert found.accuracy == pytest.approx(0.6)


def test_a_column_of_ids_is_refused():
    ids = [str(n) for n in range(600)]
    with pytest.raises(core.InputError, match="limit is 500"):
        confusion(ids, ids)


@pytest.fixture
def study(tmp_path):
    """Seven records. Record n's counterpart is node n, 20 m north of it, or for r3 200 m."""
    lon = 10 + np.arange(7) / 10
    north = np.array([20, 20, 20, 200, 20, 20, 20]) / 111_230
    features = dataset(
        [f"node/{n}" for n in range(7)], lon, 50 + north, classes=["cafe"] + ["bar"] * 6
    )
    study = save_study(tmp_path / "s.gpkg", dataset([f"r{n}" for n in range(7)], lon), features, [])
    rows = [
        ("r0", "node/0", 0.9),
        ("r1", "node/0", 0.9),
        ("r1", "node/1", 0.8),
        ("r2", "node/2", 0.1),
    ]
    add_pairs(study, "a", [*rows, ("r4", "node/4", 0.9), ("r6", "node/6", 0.9)], threshold=0.5)
    core.sample(study, "a", 7, "simple")
    simulate_labeller(study, numbered_truth(7, absent=[4, 5]))
    return study


def test_each_case_is_spelled_out(study):
    cases = {
        it.record_id: (it.osm_id, it.outcome, it.missed_because, it.actual_class, it.claimed_by)
        for it in core.cases(study, "a")
    }
    assert cases == {
        "r0": ("node/0", "right", None, "cafe", 2),
        "r1": ("node/0", "wrong feature", "outranked", "bar", 2),
        "r2": ("", "missed", "under the threshold", "bar", 0),
        "r3": ("", "missed", "never a candidate", "bar", 0),
        "r4": ("node/4", "false match", None, "none", 1),
        "r5": ("", "rightly unmatched", None, "none", 0),
        "r6": ("node/6", "right", None, "bar", 1),
    }


def test_the_diagnosis_adds_up_the_cases(study):
    found = core.diagnose(study, "a")
    assert [it.estimate for it in found.outcomes.values()] == pytest.approx([2, 1, 1, 2, 1])
    assert (found.duplicates.estimate, found.wrong_edits.estimate) == pytest.approx((2, 2))
    assert [it.estimate for it in found.misses.values()] == pytest.approx([0.2] * 3)
    by_radius = {point.radius_m: point.recall.estimate for point in found.radius}
    assert [by_radius[radius] for radius in (15, 25, 150, 250)] == pytest.approx([0, 0.8, 0.8, 1])
    assert (found.contested_proposals, found.contested_precision.estimate) == (2, 0.5)
    assert found.classes.matrix["bar"] == {"bar": 1, "cafe": 1, "none": 2}
    assert found.classes.matrix["none"] == {"bar": 1, "cafe": 0, "none": 1}


def test_an_unsure_record_widens_the_diagnosis_and_leaves_the_raw_matrix(study):
    before = core.diagnose(study, "a")
    answer(study, ("r6", "unsure", "node/6"), labeller="simulated")
    after = core.diagnose(study, "a")
    assert (after.classes.open, after.classes.matrix["bar"]["bar"]) == (1, 0)
    assert after.wrong_edits.low == pytest.approx(before.wrong_edits.low)
    assert after.wrong_edits.high > before.wrong_edits.high


def test_an_unsure_record_with_a_second_candidate_may_have_been_outranked(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 20)
    add_pairs(study, "a", [(f"r{n}", f"node/{n + k}", -k) for n in range(20) for k in (0, 1)])
    core.sample(study, "a", 20, "simple")
    answer(study, *((f"r{n}", "unsure") for n in range(20)))
    outranked = core.diagnose(study, "a").misses["outranked"]
    assert (outranked.low, outranked.high) == (0, 1)


def test_a_sample_is_weighted_up_to_the_data_set(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["big"] * 900 + ["small"] * 100)
    add_pairs(study, "a", matcher_rows(1000, missed=range(900, 1000)))
    core.sample(study, "a", 20, "simple")
    simulate_labeller(study, numbered_truth(1000))
    found = core.diagnose(study, "a")
    assert (found.duplicates.estimate, found.duplicates.hits) == (100, 20)
    assert found.classes.weighted["no class"]["none"].estimate == pytest.approx(100)
    assert found.classes.accuracy == pytest.approx(0.9)


def test_an_unlabelled_study_has_an_empty_diagnosis(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 3)
    add_pairs(study, "a", matcher_rows(2))
    found = core.diagnose(study, "a")
    assert (found.duplicates.estimate, found.classes.accuracy, core.cases(study, "a")) == (
        None,
        None,
        [],
    )


def test_a_class_that_a_table_never_predicts_gets_wilsons_interval():
    recall = confusion(["rare"] * 17 + ["usual"], ["usual"] * 18).classes["rare"].recall
    assert (recall.low, recall.high) == pytest.approx(proportion_confint(0, 17, method="wilson"))


def test_an_open_record_is_not_a_miss_of_every_class(study):
    answer(study, ("r6", "unsure", "node/6"), labeller="simulated")
    cafe = core.diagnose(study, "a").classes.classes["cafe"].recall
    assert (cafe.hits, cafe.labelled) == (1, 1)
    assert cafe.low == pytest.approx(1 / 2)
    case = next(it for it in core.cases(study, "a") if it.record_id == "r6")
    assert (case.outcome, case.counted_as) == ("open", "wrong feature")


@pytest.mark.parametrize("proposed", [True, False])
def test_an_unsure_record_is_unresolved_and_no_kind_of_error(tmp_path, proposed):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 1200)
    add_pairs(study, "a", matcher_rows(1200, missed=() if proposed else range(1200)))
    core.sample(study, "a", 20, "simple")
    asked = core.queue(study)[0]
    answer(study, (asked.record_id, "unsure", asked.osm_id))
    simulate_labeller(study, numbered_truth(1200 * proposed))
    found = core.diagnose(study, "a")
    assert (found.wrong_edits.estimate, found.duplicates.estimate, found.unresolved) == (0, 0, 1)
    assert (found.wrong_edits if proposed else found.duplicates).high > 60
    assert found.outcomes["unresolved"].estimate == pytest.approx(60)
    assert sum(it.estimate for it in found.outcomes.values()) == pytest.approx(1200)
    assert [reason for reason, it in found.misses.items() if it.hits] == ["unresolved"]
    assert found.radius[-1].recall.estimate == (1 if proposed else None)
    assert core.table_of(study, "open").to_pylist() == [asked._asdict()]
    assert not core.table_of(study, "queue")


def test_a_run_with_no_scores_outranks_nothing(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 4)
    add_pairs(study, "a", [*((f"r{n}", f"node/{n}") for n in range(4)), ("r0", "way/0")])
    core.sample(study, "a", 4, "simple")
    simulate_labeller(study, numbered_truth(4))
    found, reason = core.diagnose(study, "a"), "proposed with a wrong feature"
    shares = {name: it.estimate for name, it in found.possible_misses.items()}
    assert shares == {"never a candidate": 0, reason: 0.25}
    assert found.misses["outranked"].high == 0
    assert {it.missed_because for it in core.cases(study, "a")} == {None, reason}
