"""An answer is trusted exactly while the data that it was given on still holds."""

import os
import shutil
import sqlite3
from contextlib import closing
from copy import deepcopy

import pytest
from durability.make_fixture import FIXTURES
from team.scenes import METRE, Street, asked, copy_of, say

from conflation_qa import core
from conflation_qa.core.labelling.simulation import true_answers
from support.command import read_csv, run
from support.studies import add_pairs

REOPENED = [("r1", "judge", "node/1"), ("r2", "search", None), ("r5", "search", None)]


def edit(street):
    """One answer of each kind no longer holds. Returns a function that puts the data back."""
    before = deepcopy((street.records, street.features, street.truth))
    street.records["r1"]["name"] = "Vape bar"
    del street.features["node/2"], street.truth["r2"]
    street.features["node/900"] = {"name": "Shop 5", "class": "", "lon": 0.2503, "lat": 50}

    def put_back():
        street.records, street.features, street.truth = before

    return put_back


def answers_to_queue(street, study):
    answers = true_answers(core.queue(study), street.truth)
    return [{"record_id": a.record_id, "osm_id": a.osm_id, "verdict": a.verdict} for a in answers]


def import_rows(street, study, rows, feedback=None):
    return core.import_labels(
        study, street.write("x.csv", rows), "first", feedback or core.Feedback()
    )


@pytest.fixture
def original(street, study):
    """The rows of the file from which the study was labelled, before its data was edited."""
    rows = []
    while more := answers_to_queue(street, study):
        rows += more
        import_rows(street, study, rows)
    edit(street)
    street.update(study)
    assert asked(study) == REOPENED
    return rows


@pytest.mark.parametrize("travels", [False, True])
def test_a_none_rules_out_only_what_it_saw(street, labelled, travels):
    far = {"name": "Tyres", "class": "", "lon": 9, "lat": 50}
    street.features["node/900"] = far
    street.features["node/11"]["name"] = "Renamed"
    street.features["node/16"]["lon"] += 300 * METRE
    street.update(labelled)
    street.label(labelled)
    proposals = [("r5", "node/900"), ("r10", "node/11"), ("r15", "node/16"), ("r20", "node/44")]
    add_pairs(labelled, "b", proposals)
    study = labelled
    if travels:
        core.export(labelled, "labels", street.folder / "labels.csv")
        study = street.study(name="fresh.gpkg")
        add_pairs(study, "b", proposals)
        core.import_labels(study, street.folder / "labels.csv")
    assert asked(study) == sorted((id_, "judge", it) for id_, it in proposals[:3])
    assert core.score(study, "b").overall.open == 3
    say(study, "second", "r5", "same", "node/900")
    assert (study.log.facts("r5").found, study.log.facts("r5").disputed) == (True, set())


@pytest.mark.parametrize("ending", ["csv", "xlsx", "geojson", "gpkg"])
def test_doubts_travel_with_an_export_and_end_with_the_data(street, labelled, ending):
    before, put_back = core.score(labelled, "a"), edit(street)
    street.update(labelled)
    run("export", labelled.path, "labels", "-o", file := street.folder / f"labels.{ending}")
    fresh = street.study(name="fresh.gpkg")
    assert "data has changed: 3" in run("import-labels", fresh.path, file).err
    assert asked(fresh) == REOPENED
    assert core.score(fresh, "a").overall == core.score(labelled, "a").overall
    assert core.import_labels(fresh, file) == core.import_labels(labelled, file) == 0
    put_back()
    street.update(fresh)
    assert (asked(fresh), core.score(fresh, "a").overall) == ([], before.overall)


def test_a_doubt_travels_though_its_cause_lies_behind_a_crowd(street):
    for n in range(150):
        place = {"lon": 0.25 + (20 + n) * METRE, "lat": 50}
        street.features[f"way/{n + 1}"] = {"name": "Tyres", "class": "", **place}
    study = street.study()
    street.label(study)
    street.features["node/900"] = {"name": "Shop 5", "class": "", "lon": 0.26, "lat": 50}
    street.update(study)
    core.export(study, "labels", file := street.folder / "labels.csv")
    core.import_labels(fresh := street.study(name="fresh.gpkg"), file)
    assert asked(fresh) == asked(study) == [("r5", "search", None)]


def test_an_export_is_checked_against_the_data_that_it_meets(street, labelled):
    core.export(labelled, "labels", file := street.folder / "labels.csv")
    edit(street)
    fresh = street.study(name="fresh.gpkg")
    core.import_labels(fresh, file)
    assert asked(fresh) == REOPENED


def test_a_study_of_the_very_same_data_takes_an_export_unchecked(street, labelled):
    core.export(labelled, "labels", file := street.folder / "labels.csv")
    fresh = street.study(name="fresh.gpkg")
    core.import_labels(fresh, file)
    assert (asked(fresh), fresh.grounds) == ([], {})
    street.records["r1"]["street"] = "Low Road"
    other = street.study(name="other.gpkg")
    core.import_labels(other, file)
    assert asked(other) == [("r1", "judge", "node/1")]


def test_an_outdated_export_does_not_replace_a_later_answer(street, labelled):
    core.export(labelled, "labels", file := street.folder / "labels.csv")
    edit(street)
    fresh = street.study(name="fresh.gpkg")
    say(fresh, "first", "r5", "same", "node/900")
    core.import_labels(fresh, file)
    assert fresh.log.facts("r5").same == {"node/900"}


@pytest.mark.parametrize(
    "cell", ["x", "[1,2,3,4]", '[[{},[0,999]],{},"","",""]', "[" * 9_999], ids=len
)
def test_a_spoilt_export_is_refused(street, labelled, cell):
    core.export(labelled, "labels", file := street.folder / "labels.csv")
    rows, fresh = read_csv(file), street.study(name="fresh.gpkg")
    rows[3]["given_on"] = f":{cell}"
    with pytest.raises(core.InputError, match="Line 5: the cell in column 'given_on'"):
        import_rows(street, fresh, rows)
    assert fresh.log.rows() == []


def test_the_original_file_clears_no_doubt_even_if_saved_anew(street, study, original, remarks):
    assert import_rows(street, study, original, remarks) == 0
    assert asked(study) == REOPENED
    assert "which was left out: 3" in remarks.warnings[-1]


def test_nor_does_an_untouched_file_of_nothing_but_reopened_answers(street, study, original):
    file = street.write("old.csv", [row for row in original if row["record_id"] in ("r1", "r5")])
    os.utime(file, (0, study.path.stat().st_mtime - 60))
    assert core.import_labels(study, file, "someone else") == 0


def test_nor_does_it_undo_what_was_answered_since(street, study, original):
    say(study, "first", "r5", "same", "node/900")
    assert import_rows(street, study, original) == 0
    assert study.log.facts("r5").same == {"node/900"}


@pytest.mark.parametrize("file", ["new", "grown", "half filled"])
def test_the_same_answers_given_afresh_empty_the_queue(street, study, original, file):
    fresh = answers_to_queue(street, study)
    assert sum(row in original for row in fresh) == 2
    if file == "half filled":
        import_rows(street, study, fresh[:1])
    rows = [row for row in original if row["record_id"] != "r2"] * (file == "grown") + fresh
    import_rows(street, study, rows)
    assert asked(study) == []
    assert import_rows(street, study, rows) == 0


def test_a_second_pass_is_reopened_and_confirmed_alike(street, labelled):
    def blind_answers():
        answers = true_answers(core.second_pass_queue(labelled, 1, "second"), street.truth)
        rows = [
            {"record_id": a.record_id, "osm_id": a.osm_id, "verdict": a.verdict} for a in answers
        ]
        return street.write("blind.csv", rows)

    core.import_second_pass(labelled, old := blind_answers(), "second")
    street.records["r1"]["name"] = "Vape bar"
    street.update(labelled)
    old.touch()
    assert core.import_second_pass(labelled, old, "second") == 0
    assert asked(labelled) == [("r1", "judge", "node/1")]
    core.import_second_pass(labelled, blind_answers(), "second")
    assert asked(labelled) == []


@pytest.mark.parametrize("answered", [False, True])
def test_putting_the_data_back_leaves_nothing_to_ask(street, labelled, answered):
    before, put_back = core.score(labelled, "a"), edit(street)
    del street.truth["r1"]
    street.truth["r5"] = {"node/900"}
    street.update(labelled)
    if answered:
        street.label(labelled, "first")
    put_back()
    street.features = dict(reversed(street.features.items()))
    assert street.update(labelled).in_doubt == {}
    assert (asked(labelled), core.score(labelled, "a")) == ([], before)


def test_a_corrected_answer_does_not_return_when_its_correction_is_in_doubt(street, labelled):
    say(labelled, "first", "r1", "none")
    street.features["node/900"] = street.features["node/1"]
    street.update(labelled)
    assert labelled.log.facts("r1").same == set()


def test_labels_of_records_that_left_are_accepted_and_count_on_their_return(street, labelled):
    away = {id_: street.records.pop(id_) for id_ in ("r1", "r2", "r5")}
    street.update(labelled)
    core.export(labelled, "labels", file := street.folder / "labels.csv")
    assert "Added 0 verdicts" in run("import-labels", labelled.path, file).err
    fresh = street.study(name="fresh.gpkg")
    assert "not in the study: 3" in run("import-labels", fresh.path, file).err
    street.records |= away | {"r2": away["r2"] | {"name": "Vape bar"}}
    street.update(fresh)
    assert [fresh.log.facts(id_).found for id_ in away] == [True, None, False]
    with pytest.raises(core.InputError, match="not a record of this study"):
        import_rows(street, fresh, [{"record_id": "typo", "verdict": "none"}])


@pytest.mark.parametrize("column", ["street", "name", "class"])
def test_a_dropped_column_reopens_nothing_and_is_forgotten(street, column):
    for record in street.records.values():
        record["postcode"] = "XY1"
    study = core.create_study(street.folder / "s.gpkg", street.register(), street.extract())
    core.add_run(study, street.run(), "a")
    core.sample(study, "a", 100, "simple")
    copy = copy_of(study, "copy")
    street.label(study, records=30)
    street.label(copy)
    street.records["r1"]["postcode"] = "XY2"
    del street.records["r2"]
    street.update(study)
    for record in street.records.values():
        del record[column]
    street.update(study)
    core.merge_copies(study, [copy.path])
    assert asked(study) == [("r1", "judge", "node/1")]
    kept = str([study.grounds, study.log.outdated, study.log.rows()])
    assert not any(it in kept for it in ("High Street", "XY1", f'{column}":"'))
    assert 'postcode":"' in kept


def test_format_1_is_read_untouched_and_loses_its_addresses_at_the_first_write(tmp_path):
    path = shutil.copy(FIXTURES / "format-1.gpkg", tmp_path / "old.gpkg")
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(
            "INSERT INTO verdicts (record_id, verdict, note, labeller, time, rule, blind, uid, "
            "refers_to) SELECT record_id, 'doubt', ?, labeller, time, rule, 0, 'u', uid "
            "FROM verdicts WHERE record_id = 'r23'",
            ("The record changed: its address was 'High Street'.",),
        )
    before = path.read_bytes()
    path.chmod(0o444)
    study = core.Study.open(path)
    questions, scores = asked(study), core.score(study, "a")
    assert ("r23", "judge", "node/23") in questions
    assert path.read_bytes() == before
    path.chmod(0o644)
    core.set_rule(study, "Anything")
    assert b"address was" not in path.read_bytes()
    assert "High Street" not in str(core.Study.open(path).setting("absent_records"))
    assert (asked(core.Study.open(path)), core.score(study, "a")) == (questions, scores)
    with pytest.raises(sqlite3.IntegrityError), closing(sqlite3.connect(path)) as connection:
        connection.execute("UPDATE verdicts SET note = 'x'")

    # The features come back as they were. What r23 was like, format 1 did not keep.
    street = Street(tmp_path, 26)
    street.features["node/4"]["name"] = "Café 駅前"
    core.update_study(study, osm=street.extract())
    assert asked(study) == [("r23", "judge", "node/23"), ("r26", "search", None)]
