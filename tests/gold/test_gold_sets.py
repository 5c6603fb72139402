"""Labels that count without a sample."""

from collections import Counter

import numpy as np
import pandas as pd
import pytest

from conflation_qa import core
from conflation_qa.core.feedback import Remarks
from conflation_qa.core.labelling import exchange
from conflation_qa.core.model.verdicts import History
from support.studies import add_pairs, answer, matcher_rows, numbered_study


def pairs(rows):
    return pd.DataFrame(rows, columns=["record_id", "osm_id"])


TRUTH = pairs([(f"r{n}", f"node/{n}") for n in range(30)] + [("r0", "node/39")])


@pytest.fixture
def study(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["a", "b"] * 20)
    add_pairs(study, "one", matcher_rows(36, wrong=[1, 2], missed=[3]))
    return study


def ends(figure):
    return pytest.approx([figure.low, figure.estimate, figure.high])


@pytest.mark.parametrize(("unit", "true"), [("records", 30), ("links", 31)])
def test_a_gold_set_is_exact_for_every_run(study, unit, true):
    core.import_labels(study, TRUTH, complete=True)
    core.set_count(study, unit)
    add_pairs(study, "later", matcher_rows(40, wrong=[5]))
    for run, right, proposed in (("one", 27, 35), ("later", 29, 40)):
        scores = core.score(study, run)
        assert ends(scores.overall.precision) == [right / proposed] * 3
        assert ends(scores.overall.recall) == [right / true] * 3
        assert not (scores.provisional or scores.waiting or scores.seen)
    assert not core.queue(study)
    assert core.import_labels(study, TRUTH, complete=True) == 0
    assert len(study.draws) == 1
    core.write_report(study, "later", report := study.path.with_name("report.md"), "one")
    assert "Every record of a gold set" in report.read_text(encoding="utf-8")


def test_a_corrected_gold_set_replaces_the_first(study):
    core.import_labels(study, TRUTH, complete=True)
    core.import_labels(study, pairs([("r1", "node/2"), ("r35", "node/35")]), complete=True)
    overall = core.score(study, "one").overall
    assert (overall.recall.hits, overall.recall.labelled, overall.open) == (1, 2, 0)
    assert study.log.facts("r1").same == {"node/2"}
    assert study.log.facts("r0").found is False


def test_a_gold_set_for_some_records(study):
    core.import_labels(study, TRUTH, complete=True, among="class = 'a' AND record_id <> 'r32'")
    scores = core.score(study, "one")
    assert (scores.strata[0].labelled, scores.strata[1].labelled) == (19, 0)
    assert not study.log.facts("r35").judged
    assert study.log.facts("r34").found is False


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (TRUTH, {"among": "class = 'a'"}, "goes with"),
        (TRUTH, {"complete": True, "among": "class = 'c'"}, "No record meets"),
        (TRUTH, {"complete": True, "among": "colour = 'c'"}, "--among"),
        (pairs([("r1", None)]), {"complete": True}, "no true pair"),
        (TRUTH.assign(score=0.5), {"complete": True}, "no column 'verdict'"),
        (TRUTH.assign(question="judge"), {}, "no column 'verdict'"),
    ],
)
def test_a_doubtful_gold_set_changes_nothing(study, table, options, message):
    with pytest.raises(core.InputError, match=message):
        core.import_labels(study, table, **options)
    assert not (study.log.row_count or study.draws)


def test_a_stratum_counts_once_all_its_records_are_labelled(study):
    core.import_labels(study, pairs([(f"r{n}", f"node/{n}") for n in range(0, 38, 2)]))
    assert core.score(study, "one").waiting == 19
    answer(study, ("r38", "none"))
    assert [it[:3] for it in core.queue(study)] == [("r2", "judge", "way/2")]
    answer(study, ("r2", "different", "way/2"))
    scores = core.score(study, "one")
    assert ends(scores.strata[0].recall) == [17 / 19] * 3
    assert (scores.waiting, scores.strata[1].labelled) == (0, 0)


def test_facts_are_the_same_without_the_shortcut(study):
    core.import_labels(study, TRUTH, "one", complete=True)
    answer(study, ("r1", "same", "node/1"), ("r2", "same", "node/9"), ("r31", "same", "node/3"))
    for record_id in study.log.record_ids():
        assert study.log.facts(record_id) == History(study.log.history(record_id).rows).facts


@pytest.mark.parametrize("seed", range(12))
def test_rows_that_skip_the_checks_are_logged_as_if_checked(study, tmp_path, monkeypatch, seed):
    rng, rows = np.random.default_rng(seed), []
    for number in range(36):
        features = [f"node/{n}" for n in rng.choice(41, rng.integers(3), replace=False)]
        said = [(it, rng.choice(["same", "same", "different", "unsure"])) for it in features]
        said += [(None, rng.choice(["complete", "unsure"] if said else ["none"]))] * rng.integers(2)
        for osm_id, verdict in said + said[: int(rng.random() < 0.1)]:
            by, which = rng.choice(["", "kim", "kim", "kim", "lee"]), rng.choice(["", "", "blind"])
            rows.append((f"r{number}", osm_id, verdict, 50, by, which, "2020-01-01T00:00:00.000Z"))
    columns = ["record_id", "osm_id", "verdict", "radius_m", "labeller", "pass", "time"]
    answer(study, ("r1", "same", "node/2"), ("r2", "none"))

    def imported(into):
        remarks = Remarks()
        core.import_labels(
            into, pd.DataFrame(rows, columns=columns), "me", remarks, complete=seed % 2
        )
        logged = Counter(it._replace(uid="", time=it.time[:4]) for it in into.log.rows())
        return logged, remarks.notes, remarks.warnings

    quick = imported(core.copy_study(study, tmp_path / "copy.gpkg"))
    monkeypatch.setattr(exchange, "_needs_checking", lambda _, table, __: np.ones(len(table), bool))
    assert imported(study) == quick
