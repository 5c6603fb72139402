"""The interval, against statsmodels and against a slow solution of the same definition."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import brentq, minimize
from statsmodels.stats.proportion import proportion_confint

from conflation_qa.core.analysis.outcomes import (
    ALLOWED,
    IS_PROPOSED,
    PRECISION,
    RECALL,
    Outcome,
    f_beta,
)
from conflation_qa.core.stats.estimator import critical_value, estimate
from conflation_qa.core.stats.groups import Groups
from conflation_qa.core.stats.tally import Observations, Slices, tally


def figure(groups, ratio, confidence=0.95, inside=None):
    """`groups` holds (size, counts by outcome). Every other unlabelled record has a proposal."""
    group, outcome, labelled = [], [], []
    for number, (size, counts) in enumerate(groups, start=1):
        seen = np.repeat(np.arange(5), counts)
        group += [number] * size
        outcome += [*seen, *(Outcome.MISSED + np.arange(size - len(seen)) % 2)]
        labelled += [True] * len(seen) + [False] * (size - len(seen))
    outcome, rows = np.array(outcome), np.flatnonzero(labelled)
    seen = Observations(IS_PROPOSED[outcome].astype(int), ALLOWED, np.eye(5)[outcome[rows]] > 0)
    slices = Slices.whole(len(group))
    if inside is not None:
        slices = Slices(
            np.isin(np.arange(len(group)), inside).astype(int), np.array([[-1, 0]]), ["inside"]
        )
    counted = tally(Groups(np.array(group), np.bincount(group), rows), seen, slices)
    return estimate([(counted, ratio)], critical_value(confidence))[0].figures()[0]


def slow_bounds(groups, ratio, point):
    """The definition, handed to general-purpose optimisers."""
    sizes = np.array([size for size, _ in groups], float)
    counts = np.array([it for _, it in groups], float)
    labels = counts.sum(1)
    y, x = np.asarray(ratio.numerator, float), np.asarray(ratio.denominator, float)

    def statistic(value):
        z = y - value * x
        fit = minimize(
            lambda p: -(counts.ravel() * np.log(p)).sum(),
            ((counts + 0.5) / (labels[:, None] + 2.5)).ravel(),
            jac=lambda p: -counts.ravel() / p,
            bounds=[(1e-12, 1)] * counts.size,
            constraints=[
                {"type": "eq", "fun": lambda p: p.reshape(counts.shape).sum(1) - 1},
                {"type": "eq", "fun": lambda p: sizes @ p.reshape(counts.shape) @ z / sizes.sum()},
            ],
            options={"ftol": 1e-13, "maxiter": 500},
        ).x.reshape(counts.shape)
        variance = (sizes**2 * (fit @ z**2 - (fit @ z) ** 2) / np.maximum(labels - 1, 1)).sum()
        return sizes @ (counts @ z / labels) / np.sqrt(variance * (1 - 1 / labels.sum()))

    z = critical_value(0.95)
    low = brentq(lambda value: statistic(value) - z, point * 0.3, point - 1e-3)
    return low, brentq(lambda value: statistic(value) + z, point + 1e-4, 1 - (1 - point) * 0.05)


@pytest.mark.parametrize(
    ("labels", "width"), [(20, 27.3), (50, 17.0), (100, 11.9), (300, 6.8), (1000, 3.7)]
)
def test_ninety_percent_precision_has_the_textbook_width(labels, width):
    found = figure([(5000, [labels // 10, 0, 0, labels * 9 // 10, 0])], PRECISION)
    assert round(100 * (found.high - found.low), 1) == width


outcome_counts = st.lists(st.integers(0, 40), min_size=5, max_size=5).filter(any)


@given(outcome_counts, st.sampled_from([0.8, 0.9, 0.95, 0.99]))
def test_one_group_gives_wilsons_interval(counts, confidence):
    for ratio in (PRECISION, RECALL):
        found = figure([(500, counts)], ratio, confidence)
        trials = int(np.dot(counts, ratio.denominator))
        assert (found.hits, found.labelled) == (counts[Outcome.RIGHT], trials)
        if not trials:
            assert (found.estimate, found.low, found.high) == (None, None, None)
            continue
        wilson = proportion_confint(found.hits, trials, 1 - confidence, method="wilson")
        assert (found.low, found.high) == pytest.approx(wilson, abs=1e-9)
        assert found.estimate == pytest.approx(found.hits / trials)


@pytest.mark.parametrize("ratio", [PRECISION, RECALL, f_beta(2)])
@pytest.mark.parametrize(
    "groups",
    [
        [(8000, [0, 0, 0, 30, 0]), (500, [4, 3, 5, 20, 6])],
        [(900, [1, 2, 3, 20, 9]), (300, [0, 1, 0, 3, 1]), (4000, [2, 0, 0, 11, 30])],
        [(40, [0, 0, 0, 1, 0]), (70, [1, 0, 1, 0, 0]), (100, [1, 1, 1, 9, 0])],
    ],
)
def test_several_groups_match_a_general_optimiser(groups, ratio):
    found = figure(groups, ratio)
    expected = slow_bounds(groups, ratio, found.estimate)
    assert (found.low, found.high) == pytest.approx(expected, abs=2e-5)


@given(st.lists(st.tuples(st.integers(200, 3000), outcome_counts), min_size=1, max_size=6))
def test_no_interval_leaves_the_unit_range(groups):
    for ratio in (PRECISION, RECALL, f_beta(0.5)):
        found = figure(groups, ratio)
        assert found.estimate is None or 0 <= found.low <= found.estimate <= found.high <= 1


def test_strata_are_weighted_by_size_not_pooled():
    groups = [
        (size, [100 - right, 0, 0, right, 0]) for size, right in [(8000, 97), (1500, 90), (500, 70)]
    ]
    found = figure(groups, PRECISION)
    assert found.estimate == pytest.approx(0.946)
    assert (found.hits, found.labelled) == (257, 300)


def test_errors_may_hide_in_a_large_group_that_showed_none():
    found = figure([(9000, [0, 0, 0, 5, 0]), (1000, [10, 0, 0, 190, 0])], PRECISION)
    assert found.reason == "too few labels"  # five of them stand for nine tenths of the records
    assert found.low < 0.65


def test_a_group_without_labels_counts_as_all_wrong_and_all_right():
    found = figure([(1000, [0, 0, 0, 1000, 0]), (1000, [0] * 5)], RECALL)
    assert (found.estimate, found.high) == (None, 1)
    assert 0.49 < found.low < 0.5


def test_a_slice_of_one_group_is_wilson_on_the_labels_inside_it():
    found = figure([(1000, [10, 0, 0, 90, 0])], PRECISION, inside=[*range(5, 50), *range(100, 500)])
    assert (found.low, found.high) == pytest.approx(proportion_confint(40, 45, method="wilson"))


def test_a_slice_that_clips_a_large_group_cannot_hide_more_than_it_holds():
    groups = [(2000, [5, 0, 0, 95, 0]), (100_000, [0, 0, 0, 30, 0])]
    alone = figure(groups, PRECISION, inside=range(2000))
    clipping = figure(groups, PRECISION, inside=[*range(2000), 50_000, 50_001])
    assert clipping.estimate == alone.estimate
    assert alone.low - 0.1 < clipping.low < alone.low
