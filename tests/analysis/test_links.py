"""Figures by link and by size, and exact populations, against a truth that is counted directly."""

from dataclasses import replace

import numpy as np
import pyarrow as pa
import pytest
from scipy.stats import hypergeom

from conflation_qa.benchmarks.effort.trial import Population, Trial, World
from conflation_qa.core.analysis.calibration import threshold_curve
from conflation_qa.core.analysis.cases import cases
from conflation_qa.core.analysis.diagnosis import diagnose
from conflation_qa.core.analysis.outcomes import ALLOWED, PRECISION, Outcome
from conflation_qa.core.analysis.regression import check
from conflation_qa.core.analysis.scores import score, score_slices
from conflation_qa.core.analysis.sweep import Sweep
from conflation_qa.core.feedback import SILENT
from conflation_qa.core.model.exposure import TRAINED, Exposure
from conflation_qa.core.model.runs import Pairs, Run
from conflation_qa.core.stats.estimator import critical_value, estimate
from conflation_qa.core.stats.groups import Groups
from conflation_qa.core.stats.tally import Observations, Slices, tally
from support.studies import dataset, dimension

COUNT, EACH = 1200, 8  # records, and the features that lie around each
RNG = np.random.default_rng(1000)  # not a seed that tickets are made from
TRUE = (
    np.arange(EACH) < np.minimum(RNG.geometric(0.55, COUNT) - (RNG.random(COUNT) < 0.3), 6)[:, None]
)
SCORES = np.where(TRUE, RNG.beta(6, 2, TRUE.shape), RNG.beta(1.2, 7, TRUE.shape))
SIZES = RNG.lognormal(5, 1.2, COUNT)
LINKS = {
    "a": SCORES >= 0.5,
    "floods": (SCORES >= 0.5) | ((SCORES >= 0.1) & (SCORES.max(1) >= 0.5)[:, None]),
    "firsts": (SCORES >= 0.5) & (SCORES.max(1)[:, None] == SCORES),
}


@pytest.fixture(scope="module")
def population():
    records = dataset([str(n) for n in range(COUNT)]).places
    ids = [f"way/{n}" for n in range(COUNT * EACH)]
    features = dataset(ids, records.lon.repeat(EACH)).places
    runs = {}
    for name, links in LINKS.items():
        at = np.flatnonzero(links)
        pairs = Pairs(at // EACH, pa.array(ids).take(at), at, SCORES.ravel()[at])
        runs[name] = Run(name, pairs.ranked(), COUNT, by_link=True)
    truth = [{ids[n * EACH + it] for it in np.flatnonzero(row)} for n, row in enumerate(TRUE)]
    strata = dimension(np.arange(COUNT) % 5 == 0)
    return Population(
        World("links", records, features, runs, replace(strata, labels=("x", "y")), truth)
    )


def labelled(population, size, seed=0, method="simple", others=()):
    trial = Trial(population, np.random.default_rng(seed))
    trial.change(run_names=["a", *others])
    trial.label(trial.sample(size, method))
    return trial.snapshot


def true_figures(links, weigh=False):
    right = (links & TRUE).sum(1)
    if not weigh:
        return [right.sum() / it.sum() for it in (links, TRUE)]
    counts = (links.sum(1), TRUE.sum(1))
    return [(SIZES * right / np.maximum(it, 1)).sum() / SIZES[it > 0].sum() for it in counts]


def overall(snapshot, sizes=None):
    return score_slices(snapshot, snapshot.run("a"), Slices.whole(COUNT), sizes=sizes)[0]


@pytest.mark.parametrize("sizes", [None, SIZES], ids=["count", "size"])
def test_a_census_is_exact(population, sizes):
    row = overall(labelled(population, COUNT), sizes)
    p, r = true_figures(LINKS["a"], sizes is not None)
    for figure, true in ((row.precision, p), (row.recall, r), (row.f1, 2 * p * r / (p + r))):
        assert (figure.low, figure.estimate, figure.high) == pytest.approx([true] * 3)


def test_a_census_counts_links_and_keeps_the_figures_by_record_beside_them(population):
    scores, links = score(labelled(population, COUNT), "a"), LINKS["a"]
    row, right = scores.overall, (links & TRUE).sum(1)
    assert (row.precision.hits, row.links, row.recall.labelled) == (
        right.sum(),
        links.sum(),
        TRUE.sum(),
    )
    assert row.by_record.precision.hits == (LINKS["firsts"] & TRUE).sum()
    assert {it.stratum: it.records for it in scores.matches}["1:n"] == (links.sum(1) > 1).sum()
    partly = (right > 0) & (links != TRUE).any(1)
    assert scores.partly_right.estimate == pytest.approx(partly.sum() / links.any(1).sum())


def test_a_census_by_record_and_size_is_exact(population):
    row = overall(labelled(population, COUNT).by_record, SIZES)
    right = SIZES[(LINKS["firsts"] & TRUE).any(1)].sum()
    expected = [right / SIZES[it.any(1)].sum() for it in (LINKS["a"], TRUE)]
    assert [row.precision.low, row.recall.high] == pytest.approx(expected)


def test_the_threshold_curve_counts_each_link(population):
    for point in threshold_curve(labelled(population, COUNT), "a")[::8]:
        found = [point.precision.estimate, point.recall.estimate]
        assert found == pytest.approx(true_figures(point.threshold <= SCORES))


@pytest.mark.parametrize(("run", "figure"), [("floods", 0), ("firsts", 1)])
def test_wrong_or_dropped_second_links_are_a_regression(population, run, figure):
    change = check(labelled(population, 60, others=[run]), "a", run).overall
    assert [change.precision_result, change.recall_result][figure] == "regression"
    exact = check(labelled(population, COUNT, others=[run]), "a", run).overall
    expected = np.subtract(true_figures(LINKS[run]), true_figures(LINKS["a"]))
    assert [exact.precision.low, exact.recall.high] == pytest.approx(expected)


@pytest.mark.parametrize("method", ["simple", "focused"])
def test_intervals_by_link_and_by_size_hold_the_truth(population, method):
    held, widths = [], []
    for seed in range(40):
        snapshot = labelled(population, 40, seed, method)
        for sizes in (None, SIZES):
            row, truth = overall(snapshot, sizes), true_figures(LINKS["a"], sizes is not None)
            pairs = zip((row.precision, row.recall), truth, strict=True)
            held.append([it.low <= true <= it.high for it, true in pairs])
            widths.append(row.precision.high - row.precision.low)
    assert np.mean(held) >= 0.93
    assert np.all(np.reshape(widths, (-1, 2)).mean(0) < [0.2, 0.4])


@pytest.mark.parametrize("share", [0.1, 0.3, 0.5, 0.8, 0.9, 0.95])
def test_coverage_of_a_finite_stratum_by_the_hypergeometric_law(share):
    size, labels = 200, int(200 * share)
    groups = Groups(np.ones(size, int), np.array([0, size]), np.arange(labels), finite=True)

    def counted(wrong):
        outcomes = np.where(np.arange(labels) < wrong, Outcome.FALSE_MATCH, Outcome.RIGHT)
        seen = Observations(np.ones(size, int), ALLOWED, np.eye(5, dtype=bool)[outcomes])
        return tally(groups, seen, Slices.whole(size)), PRECISION

    seen = np.arange(labels + 1)
    found = estimate(list(map(counted, seen)), critical_value(0.95))
    low, high = np.array([(it.low[0], it.high[0]) for it in found]).T
    coverage = [
        hypergeom.pmf(seen, size, wrong, labels)
        @ ((low - 1e-9 <= 1 - wrong / size) & (1 - wrong / size <= high + 1e-9))
        for wrong in range(1, size // 2)
    ]
    assert 0.945 <= np.mean(coverage) <= 0.99
    assert min(coverage) >= 0.9


def test_a_census_is_diagnosed_by_link(population):
    snapshot, links = labelled(population, COUNT), LINKS["a"]
    found, right, faulty = diagnose(snapshot, "a"), (links & TRUE).any(1), (links != TRUE).any(1)
    assert found.wrong_edits.high == pytest.approx((links & ~TRUE).sum())
    assert found.outcomes["partly right"].low == pytest.approx((right & faulty).sum())
    assert found.outcomes["right"].estimate == pytest.approx((right & ~faulty).sum())
    assert sum(it.estimate for it in found.outcomes.values()) == pytest.approx(COUNT)
    assert found.misses["never a candidate"].low == pytest.approx(1 - true_figures(links)[1])
    assert found.radius[-1].recall.labelled == TRUE.sum()
    for case in cases(snapshot, "a"):
        n = int(case.record_id)
        assert (case.outcome == "right") == (right[n] and not faulty[n])
        for ids, these in ((case.wrong_links, links & ~TRUE), (case.missed_links, TRUE & ~links)):
            assert set(ids.split(";")) - {""} == {
                f"way/{n * EACH + it}" for it in these[n].nonzero()[0]
            }


def test_the_diagnosis_of_a_sample_holds_the_truth_by_link(population):
    links, held = LINKS["a"], []
    for seed in range(20):
        found = diagnose(labelled(population, 40, seed), "a")
        wrong, missed = found.wrong_edits, found.misses["never a candidate"]
        held += [wrong.low <= (links & ~TRUE).sum() <= wrong.high]
        held += [missed.low <= 1 - true_figures(links)[1] <= missed.high]
    assert np.mean(held) >= 0.92


@pytest.mark.parametrize("finite", [True, False])
def test_a_sweep_gives_what_scoring_at_each_threshold_would(population, finite):
    snapshot = labelled(population, 60, method="focused")
    seen = snapshot.records.ids.take(
        snapshot.drawn[np.argsort(snapshot.tickets[snapshot.drawn])[:9]]
    )
    snapshot = replace(snapshot, finite=finite).without(Exposure(TRAINED, seen))
    run, slices = snapshot.run("floods"), Slices.by(snapshot.strata.codes, snapshot.strata.names)
    sweep = Sweep(snapshot, run, slices)
    places = [(at, step) for at, steps in enumerate(sweep.steps) for step in steps[::13]]
    for (at, _), point in zip(places, sweep.points(places, SILENT), strict=True):
        row = score_slices(snapshot, run.at(point.threshold), slices)[at]
        assert point.proposals == row.links
        assert vars(point.precision) == pytest.approx(vars(row.precision))
        assert vars(point.recall) == pytest.approx(vars(row.recall))
