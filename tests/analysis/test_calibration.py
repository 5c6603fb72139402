"""Choosing a threshold."""

import pytest

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from support.command import run
from support.studies import add_pairs, matcher_rows, numbered_study, numbered_truth

COUNT = 2000
WRONG = {n for n in range(COUNT) if n % 100 == 0 or (n < 600 and n % 2)}


def labelled_study(tmp_path, per_stratum, sign=1):
    """Record n scores n. In stratum 'odd' the lowest scores are all wrong."""
    study = numbered_study(tmp_path / "study.gpkg", ["even", "odd"] * (COUNT // 2))
    rows = matcher_rows(COUNT, WRONG, score=lambda n: sign * n)
    add_pairs(study, "a", rows, threshold=sign * 1000, lower_is_better=sign < 0)
    core.sample(study, "a", per_stratum, "simple")
    simulate_labeller(study, numbered_truth(COUNT))
    add_pairs(study, "all", rows, lower_is_better=sign < 0)
    simulate_labeller(study, numbered_truth(COUNT))
    return study


@pytest.mark.parametrize("sign", [1, -1])
def test_the_loosest_safe_threshold_is_chosen_and_scores_as_promised(tmp_path, sign):
    study = labelled_study(tmp_path, 500, sign)
    found = core.calibrate(study, "a", precision=0.95)
    assert 450 <= sign * found.threshold <= 600
    passing = range(int(sign * found.threshold), COUNT)
    assert sum(n not in WRONG for n in passing) / len(passing) >= 0.95
    core.set_threshold(study, "a", found.threshold)
    row = core.score(study, "a").overall
    assert vars(found.precision) == pytest.approx(vars(row.precision))
    assert vars(found.recall) == pytest.approx(vars(row.recall))
    chosen = next(point for point in found.curve if point.threshold == found.threshold)
    assert chosen.proposals == row.proposals


def test_a_fully_labelled_stratums_threshold_follows_its_own_exact_precision(tmp_path):
    study = labelled_study(tmp_path, 1000)
    even, odd = core.calibrate(study, "a", precision=0.95, by_stratum=True).strata
    assert even.threshold == 0

    def safe(threshold):
        passing = range(threshold, COUNT, 2)
        right = sum(n not in WRONG for n in passing)
        return right / len(passing) >= 0.95

    assert odd.threshold == next(filter(safe, range(1, COUNT, 50)))


def test_a_recall_target_gets_the_tightest_safe_threshold(tmp_path):
    found = core.calibrate(labelled_study(tmp_path, 1000), "a", recall=0.5)
    assert found.threshold == 950
    assert found.recall.low > 0.5


def test_with_few_labels_no_threshold_is_safe_and_it_says_how_many_would_help(tmp_path):
    study = labelled_study(tmp_path, 20)
    found = core.calibrate(study, "a", precision=0.95)
    assert (found.threshold, found.precision.estimate) == (None, None)
    assert 50 <= found.more_labels <= 200
    assert core.calibrate(study, "a", recall=0.999).more_labels is None


def test_a_run_without_scores_is_refused(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 3)
    add_pairs(study, "a", matcher_rows(3))
    with pytest.raises(core.InputError, match="no scores"):
        core.calibrate(study, "a", precision=0.9)


def test_a_rare_score_among_few_is_tried(tmp_path):
    study = numbered_study(tmp_path / "rare.gpkg", ["x"] * 400)
    tiers = matcher_rows(400, range(101), score=lambda n: -3 if n < 101 else -2 if n < 105 else -1)
    add_pairs(study, "a", tiers)
    core.sample(study, "a", 400, "simple")
    simulate_labeller(study, numbered_truth(400))
    found = core.calibrate(study, "a", 0.95)
    assert ([point.threshold for point in found.curve], found.threshold) == ([-3, -2, -1], -2)


@pytest.mark.parametrize("sign", [1, -1])
def test_duplicates_are_counted_and_the_strata_get_their_thresholds_in_a_new_run(tmp_path, sign):
    study = labelled_study(tmp_path, 1000, sign)  # every record has a counterpart, and a label
    found = core.calibrate(study, "a", precision=0.95, by_stratum=True)
    odd = sign * found.strata[1].threshold
    unmatched = {"now": 1000, "safe": sign * found.threshold, "by stratum": odd // 2}
    assert {way: it.duplicates.estimate for way, it in found.effects.items()} == pytest.approx(
        unmatched
    )

    asked = ("calibrate", study.path, "--run", "a", "--precision", "0.95", "--save-as", "cut")
    assert "duplicates" in run(*asked).out
    assert "name of its own" in run(*asked, code=2).err
    scores = core.score(study, "cut")
    assert scores.overall.precision == found.effects["by stratum"].precision
    for row, choice in zip(scores.strata, found.strata, strict=True):
        assert row.precision.estimate == pytest.approx(choice.precision.estimate)
    with pytest.raises(core.InputError, match="by stratum"):
        core.apply_thresholds(study, core.calibrate(study, "a", precision=0.95))
