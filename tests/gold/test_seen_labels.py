"""Runs that have seen the labels."""

import shutil

import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import RandomForestClassifier

from conflation_qa import core
from conflation_qa.core.labelling.simulation import simulate_labeller
from conflation_qa.core.model.draws import Design, make_draw
from conflation_qa.core.stats.groups import Weights
from support.command import run
from support.studies import add_pairs, dataset, matcher_rows, numbered_study, numbered_truth

COUNT = 2_000
WRONG = set(range(0, COUNT, 4))
TRUTH = numbered_truth(COUNT)


@pytest.fixture
def study(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["a"] * 1_500 + ["b"] * 500)
    add_pairs(study, "first", matcher_rows(COUNT, WRONG))
    core.sample(study, "first", 100, "simple")
    simulate_labeller(study, TRUTH)
    return study


def add_patched(study, labels, name="patched"):
    """Returns its true precision."""
    wrong = WRONG - {int(it[1:]) for it in labels["record_id"].to_pylist()}
    add_pairs(study, name, matcher_rows(COUNT, wrong))
    return 1 - len(wrong) / COUNT


def test_a_patched_run_is_caught_and_scored_on_fresh_labels(study):
    true = add_patched(study, core.table_of(study, "labels"))
    scores = core.score(study, "patched")
    assert (scores.seen_because, scores.seen, scores.overall.labelled) == ("detected", 200, 0)
    assert scores.overall.precision.estimate is None
    assert core.history(study)[1] == scores
    assert core.score(study, "first").overall.labelled == 200
    assert core.diagnose(study, "patched").wrong_edits.estimate is None
    assert core.check(study, "first", "patched").overall.precision.low < 0.05
    assert "unlike the rest" in run("score", study.path, "--run", "patched").err
    core.write_report(study, "patched", report := study.path.with_name("report.md"), "first")
    assert "unlike the rest" in report.read_text(encoding="utf-8")

    assert len({it.record_id for it in core.queue(study)}) == 200
    simulate_labeller(study, TRUTH)
    precision = core.score(study, "patched").overall.precision
    assert precision.labelled == 200
    assert precision.low < true < precision.high < true + 0.12
    add_pairs(study, "honest", matcher_rows(COUNT, range(0, COUNT, 5)))
    assert core.score(study, "honest").seen_because is None


def test_a_forest_that_was_trained_on_the_export_is_caught(study):
    noise = np.random.default_rng(0).random((COUNT, 4))
    labels = core.table_of(study, "labels").to_pandas().query("verdict == 'same'")
    rows = labels["record_id"].str[1:].astype(int)
    forest = RandomForestClassifier(50, random_state=0).fit(noise[rows], rows % 4 > 0)
    scores = forest.predict_proba(noise)[:, 1]
    added = add_pairs(study, "forest", matcher_rows(COUNT, WRONG, score=scores.item), 0.5)
    assert added.exposure.why == "detected"


@pytest.mark.parametrize(("target", "result"), [(0.7, "pass"), (0.9, "fail")])
@pytest.mark.parametrize("labels", [500, COUNT])
def test_a_target_is_about_the_seen_records_too(study, tmp_path, labels, target, result):
    core.sample(study, "first", labels, "simple")
    simulate_labeller(study, TRUTH)
    file = tmp_path / "run.csv"
    pd.DataFrame(matcher_rows(COUNT, WRONG), columns=["record_id", "osm_id"]).to_csv(file)
    core.add_run(study, file, "same", trained=True)
    while len(core.sample(study, "same", target=target).order):
        simulate_labeller(study, TRUTH)
    assert core.goal_progress(study).result == result


@pytest.mark.parametrize("by_ticket", [True, False])
def test_labels_outside_the_sample_do_not_flatter_a_trained_run(tmp_path, by_ticket):
    study = numbered_study(tmp_path / "study.gpkg", ["a"] * COUNT)
    first = np.argsort(study.snapshot().tickets)[:300] if by_ticket else np.arange(300)
    answers = [
        core.Answer(f"r{it}", *(["same", *TRUTH[f"r{it}"]] if TRUTH.get(f"r{it}") else ["none"]))
        for it in first.tolist()
    ]
    core.record_answers(study, answers)
    wrong, file = WRONG - set(first.tolist()), tmp_path / "run.csv"
    pd.DataFrame(matcher_rows(COUNT, wrong), columns=["record_id", "osm_id"]).to_csv(file)
    core.add_run(study, file, "patched", trained=True)
    core.sample(study, "patched", 400, "simple")
    simulate_labeller(study, TRUTH)
    scores = core.score(study, "patched")
    assert scores.seen == 300 * by_ticket
    assert scores.overall.precision.low < 1 - len(wrong) / COUNT < scores.overall.precision.high


@pytest.mark.parametrize(("table", "because"), [("labels", "detected"), ("training", "handed out")])
def test_a_run_patched_on_a_decisions_labels_clears_no_false_promise(tmp_path, table, because):
    study = numbered_study(tmp_path / "study.gpkg", ["a"] * COUNT)
    truth = numbered_truth(COUNT, absent=WRONG)

    def decide(run, promise):
        while (decision := core.decide(study, run, promise, 0.6)).status == "asking":
            simulate_labeller(study, truth)
        return decision

    add_pairs(study, "first", matcher_rows(COUNT))
    decide("first", 0.68)
    assert not add_pairs(study, "honest", matcher_rows(COUNT, missed=range(0, COUNT, 8))).exposure
    known = WRONG & {int(it[1:]) for it in core.table_of(study, table)["record_id"].to_pylist()}
    assert add_pairs(study, "patched", matcher_rows(COUNT, missed=known)).exposure.why == because
    piles = decide("patched", 0.9).overall
    assert piles.update + piles.add == piles.by_label


def test_a_run_may_say_that_it_was_trained(study, tmp_path):
    file = tmp_path / "run.csv"
    pd.DataFrame(matcher_rows(COUNT, WRONG), columns=["record_id", "osm_id"]).to_csv(file)
    run("add-run", study.path, file, "--name", "same", "--trained")
    core.set_threshold(study, "same", None)
    assert core.score(study, "same").seen_because == "trained"
    assert len(core.queue(study)) == 200


def test_what_was_handed_out_survives_a_merge_and_an_update(study, tmp_path):
    copy = core.Study.open(shutil.copy(study.path, tmp_path / "copy.gpkg"))
    run("export", copy.path, "training", "-o", tmp_path / "training.csv")
    labels = core.table_of(copy, "training")
    core.merge_copies(study, [copy.path])
    handed = len(study.handed_out)
    assert 80 < handed == len(labels["record_id"].unique()) < 120

    true = add_patched(study, labels)
    assert not core.queue(study)
    before = core.score(study, "patched")
    assert (before.seen_because, before.overall.labelled) == ("handed out", 200 - handed)
    assert before.overall.precision.low < true < before.overall.precision.high
    assert core.score(study, "first").seen == 0
    others = core.score(study, "patched", population="infinite")
    assert (others.overall.precision.labelled, others.waiting) == (200 - handed, 0)

    old = study.records.dataset()
    rows = np.arange(COUNT)[::-1]
    turned = dataset(
        old.places.ids.take(rows), old.places.lon[rows], classes=old.places.classes.take(rows)
    )
    core.apply_update(study, core.plan_update(study, turned, None))
    assert core.score(study, "patched").overall == before.overall


def test_labels_that_are_left_are_unbiased_under_a_later_draw():
    """The first draw favoured the errors, so fewer of their low tickets are left."""
    rng, is_error, totals = np.random.default_rng(0), np.arange(1_000) < 200, []
    for _ in range(200):
        tickets = rng.integers(1, 2**64, 1_000, np.uint64)
        first = make_draw(1 * is_error, np.array([20, 40]), tickets, Design())
        later = make_draw(np.zeros(1_000, int), np.array([330]), tickets, Design())
        groups = Weights([first, later], [60, 330], tickets, seen=first.order).judged
        totals.append(np.nansum(groups.stands_for[is_error]))
    assert np.mean(totals) == pytest.approx(200, abs=6)
