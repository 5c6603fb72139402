"""What verdicts mean together, what they leave to ask, and how they travel as tables."""

import pytest

from conflation_qa import core
from conflation_qa.core.labelling.answers import undo
from conflation_qa.core.model.verdicts import History
from conflation_qa.core.preparation import save_study
from support.studies import add_pairs, answer, dataset, numbered_study


@pytest.fixture
def study(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["x"] * 3)
    add_pairs(study, "a", [("r0", "node/0"), ("r1", "node/1"), ("r1", "way/1")])
    core.sample(study, "a", 3, "simple")
    return study


def asked(study, record_id):
    return [(it.question, it.osm_id) for it in core.queue(study) if it.record_id == record_id]


def import_rows(study, *lines, labeller="first"):
    path = study.path.with_name("labels.csv")
    path.write_text("\n".join(["record_id,osm_id,verdict", *lines]), encoding="utf-8")
    return core.import_labels(study, path, labeller)


def test_a_rejection_leads_to_a_search(study):
    assert asked(study, "r0") == [("judge", "node/0")]
    answer(study, ("r0", "different", "node/0"))
    assert asked(study, "r0") == asked(study, "r2") == [("search", None)]
    answer(study, ("r0", "same", "way/99"))  # outside the extract
    assert asked(study, "r0") == []


def test_tied_features_are_judged_one_by_one(study):
    assert asked(study, "r1") == [("judge", "node/1"), ("judge", "way/1")]
    answer(study, ("r1", "same", "node/1"))
    assert asked(study, "r1") == [("judge", "way/1")]


def test_a_correction_appends_and_undoing_it_restores_the_first_answer(study):
    first = answer(study, ("r0", "same", "node/0"))
    second = answer(study, ("r0", "different", "node/0"))
    assert study.log.standing() == second
    undo(study, second)
    reopened = core.Study.open(study.path)
    assert (reopened.log.standing(), len(reopened.log.rows())) == (first, 3)
    history = reopened.log.history("r0")
    assert History(history.rows[::-1]).facts == history.facts


@pytest.mark.parametrize("contradiction", [("r0", "different", "node/0"), ("r0", "none")])
def test_the_last_labeller_does_not_win(study, contradiction):
    answer(study, ("r0", "same", "node/0"))
    answer(study, contradiction, labeller="second")
    facts = study.log.facts("r0")
    assert (facts.disputed, facts.same, facts.found) == ({"node/0"}, set(), None)


def test_a_find_beyond_someones_search_is_no_disagreement(study):
    answer(study, ("r2", "none", None, 500))
    answer(study, ("r2", "same", "node/0"), labeller="second")
    facts = study.log.facts("r2")
    assert (facts.disputed, facts.found) == (set(), True)


def test_a_verdict_keeps_who_when_under_which_rule_and_what_was_seen(study):
    core.set_rule(study, "Only the very same door counts.")
    (verdict,) = answer(study, ("r0", "same", "node/0"))
    assert (verdict.labeller, verdict.rule) == ("first", study.rules[1].uid)
    assert (verdict.feature_lon, verdict.feature_lat) == (10, 50)
    assert core.table_of(study, "labels")["rule_version"].to_pylist() == [2]


def test_importing_twice_adds_nothing(study):
    assert import_rows(study, "r0,node/0,same", "r2,,none", "r2,,none") == 2
    assert import_rows(study, "r0,node/0,same", "r2,,none") == 0


@pytest.mark.parametrize("unsure", ["r0,node/0,unsure", "r0,,unsure"])
@pytest.mark.parametrize("decided", ["r0,node/0,same", "r0,,none"])
def test_a_decision_settles_an_unsure_and_survives_importing_both_again(study, unsure, decided):
    import_rows(study, unsure)
    assert import_rows(study, unsure, decided) == 1
    assert import_rows(study, unsure, decided) == import_rows(study, decided, unsure) == 0
    assert [it.verdict for it in study.log.standing()] == [decided.split(",")[-1]]


def test_the_widest_search_in_a_file_stands_however_often_it_is_imported(study, tmp_path):
    path = tmp_path / "searches.csv"
    answer(study, ("r2", "none", None, 100))
    path.write_text("record_id,osm_id,verdict,radius_m\nr2,,none,100\nr2,,none,900\n")
    assert [core.import_labels(study, path, "first") for _ in range(2)] == [1, 0]
    assert study.log.facts("r2").searched_m == 900


def test_a_file_that_contradicts_itself_changes_nothing(study):
    with pytest.raises(core.InputError, match="Lines 3 and 4 contradict"):
        import_rows(study, "r2,,none", "r0,node/0,same", "r0,,none")
    assert core.Study.open(study.path).log.rows() == []


def test_an_old_export_does_not_undo_a_later_correction(study, tmp_path):
    answer(study, ("r0", "same", "node/0"))
    core.export(study, "labels", tmp_path / "old.csv")
    correction = answer(study, ("r0", "different", "node/0"))
    assert core.import_labels(study, tmp_path / "old.csv") == 0
    assert study.log.standing() == correction


@pytest.mark.parametrize("ending", ["csv", "tsv", "xlsx", "gpkg", "parquet", "geojson", "json"])
def test_awkward_ids_survive_export_and_import(tmp_path, ending):
    ids = ["001", "=1+1", "-5", "@x", "'a", "NA", 'a,"b"', "Weiß;é", "1e5"]
    first, second = (
        save_study(tmp_path / name, dataset(ids), dataset(["node/1"]), [])
        for name in ("1.gpkg", "2.gpkg")
    )
    answer(
        first, *((id_, "same", "node/1") for id_ in ids[1:]), ("001", "none", None, 250.5, "=note")
    )
    core.export(first, "labels", tmp_path / f"labels.{ending}")
    assert core.import_labels(second, tmp_path / f"labels.{ending}") == len(ids)
    assert core.import_labels(first, tmp_path / f"labels.{ending}") == 0
    assert {row[:7] for row in second.log.standing()} == {row[:7] for row in first.log.standing()}


def test_an_export_never_replaces_a_study(study):
    with pytest.raises(core.InputError, match="is a study"):
        core.export(study, "records", study.path)
    assert core.Study.open(study.path).run_names == ["a"]
