"""A column that is dropped or left out leaves no byte behind, and no label in doubt."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pytest
from team.scenes import asked, copy_of

from conflation_qa import core
from conflation_qa.core.inputs import read_records
from support.command import run

SECRET = b"Secret"
ZSTD_FRAME = b"\x28\xb5\x2f\xfd"
FIXTURE = Path(__file__).parents[1] / "durability" / "fixtures" / "format-1.gpkg"


def shows(path, text=SECRET):
    """In the file or its journals, plainly or in any compressed frame, live or not."""
    for file in path.parent.glob(path.name + "*"):
        data = file.read_bytes()
        if text in data or any(text in _unpacked(it) for it in data.split(ZSTD_FRAME)[1:]):
            return True
    with closing(sqlite3.connect(path)) as connection:
        blobs = connection.execute("SELECT data FROM conflation_qa_blobs").fetchall()
    tables = [pa.ipc.open_stream(data[:-4]).read_all() for (data,) in blobs]
    columns = [chunk for table in tables for column in table.columns for chunk in column.chunks]
    return any(text in it.to_pybytes() for column in columns for it in column.buffers() if it)


def _unpacked(frame):
    found, stream = b"", pa.CompressedInputStream(pa.BufferReader(ZSTD_FRAME + frame), "zstd")
    try:
        while part := stream.read(16):
            found += part
    except OSError:  # past the frame's end
        pass
    return found


@pytest.fixture(params=["street", "owner", "name", "class"])
def column(request, street):
    """A part of the address, a column of no meaning, the name and the class."""
    for number, record in enumerate(street.records.values()):
        record |= {"city": "Town", "owner": "Ann", request.param: f"Secret {number % 3}"}
    return request.param


@pytest.fixture
def worn(street, column):
    """A labelled study in which the column has had every chance to spread."""
    study = street.study()
    grouped = core.Classes(column, groups=(("Secret 1", "one"),))
    core.stratify(study, [core.Density(), core.Classes(), grouped])
    street.label(study, "first", records=40)
    for record_id in study.log.record_ids()[:3]:
        street.records[record_id][column] = "Secret since changed"
    for record_id in study.log.record_ids()[3:6]:
        del street.records[record_id]
    core.update_study(study, core.Source(street.register(), where=f"\"{column}\" <> 'Secret 9'"))
    street.label(study, "first", records=10)
    assert shows(study.path)
    return study


def state(study):
    overall = core.score(study, "a").overall
    return asked(study), len(study.log.standing()), overall.labelled, overall.open


@pytest.mark.parametrize("way", ["drop", "update", "leave out"])
def test_a_dropped_column_leaves_no_trace_and_reopens_nothing(street, column, worn, way):
    before = state(worn)
    if way == "drop":
        run("columns", worn.path, "--drop", column.upper())
    elif way == "update":
        for record in street.records.values():
            del record[column]
        run("update", worn.path, "--records", street.register(), "--where", "")
    else:
        run("update", worn.path, "--records", street.register(), "--leave-out", column)
    assert not shows(worn.path)
    assert state(worn) == before
    assert column not in run("columns", worn.path).out.split()
    assert worn.strata.dimensions[0].name == "density"


def test_copies_hold_no_trace_and_merge_back_whole(street, column, worn):
    whole, before = copy_of(worn, "whole"), worn.path.read_bytes()
    split = run("split", worn.path, "north", "south", "--leave-out", column)
    assert "'city'" in split.err
    assert f"'{column}'" not in split.err.split("these columns")[1].splitlines()[0]
    assert worn.path.read_bytes() == before
    paths = list(map(Path, split.out.split()))
    for path in paths:
        street.label(core.Study.open(path))
        assert not shows(path)
    assert core.merge_copies(worn, paths).in_doubt == 0
    street.label(whole)
    assert state(worn) == state(whole)
    assert worn.records.all_details() == whole.records.all_details()


def test_merging_does_not_bring_a_dropped_column_back(street, column, worn):
    older = copy_of(worn, "older")
    street.label(older)
    del street.records[older.log.record_ids()[-1]]
    core.update_study(older, street.register())
    core.drop_columns(worn, [column])
    assert core.merge_copies(worn, [older.path]).in_doubt == 0
    assert not shows(worn.path)


def test_a_column_left_out_at_set_up_stays_out_until_cleared(street, column):
    path, records = street.folder / "s.gpkg", ("--records", street.register())
    made = run("init", path, *records, "--osm", street.extract(), "--leave-out", column)
    assert "holds each record's id and location" in made.err
    assert not shows(path)
    run("update", path, *records, "--leave-out", "exported")
    run("update", path, *records)
    assert not shows(path)
    assert {column, "exported"}.isdisjoint(run("columns", path).out.split())
    run("update", path, *records, "--leave-out", "")
    assert shows(path)


def test_a_filter_on_a_dropped_column_must_be_given_again(street):
    source = core.Source(street.register(), where="exported <> 'Secret'")
    study = core.create_study(street.folder / "s.gpkg", source, street.extract())
    core.drop_columns(study, ["exported"])
    with pytest.raises(core.InputError, match="filter is not on record"):
        core.update_study(study, street.register())
    core.update_study(study, source)
    assert not shows(study.path)


def test_a_note_that_quotes_a_dropped_value_is_pointed_out(study, remarks):
    notes = {"r1": "the one in HIGH STREET", "r2": "closed on Sundays"}
    core.record_answers(study, [core.Answer(id_, "unsure", note=it) for id_, it in notes.items()])
    core.drop_columns(study, ["street"], remarks)
    assert remarks.warnings[0].endswith("left out: 'r1'.")


def test_a_log_beside_the_file_is_emptied_or_else_named(street, remarks):
    for record in street.records.values():
        record["street"] = "Secret Street"
    study = street.study()
    with closing(sqlite3.connect(study.path, isolation_level=None)) as other:
        other.execute("PRAGMA journal_mode = WAL")
        other.execute("SELECT * FROM verdicts").fetchall()
        street.update(study)
        core.drop_columns(study, ["street"], remarks)
        assert not remarks.warnings
        assert not shows(study.path)


def test_a_study_of_the_first_release_loses_the_addresses_of_records_that_left(tmp_path):
    study = core.Study.open(shutil.copy(FIXTURE, tmp_path))
    before = asked(study)
    assert shows(study.path, b"High Street")
    copy = run("copy", study.path, tmp_path / "copy.gpkg", "--leave-out", "street")
    assert "'exported'" in copy.err
    core.drop_columns(study, ["street"])
    for path in (study.path, tmp_path / "copy.gpkg"):
        assert not shows(path, b"High Street")
        assert asked(core.Study.open(path)) == before


@pytest.mark.parametrize(
    ("name", "message"), [("stret", "no column"), ("ID", "ids or"), ("lat", "ids or")]
)
def test_a_wrong_column_changes_nothing(street, study, name, message):
    before, new = study.path.read_bytes(), street.folder / "new.gpkg"
    data = ("--records", street.register(), "--osm", street.extract())
    for command in (
        ("columns", study.path, "--drop"),
        ("copy", study.path, new, "--leave-out"),
        ("split", study.path, "new", "other", "--leave-out"),
        ("init", new, *data, "--leave-out"),
        ("update", study.path, *data, "--leave-out"),
    ):
        assert message in run(*command, name, code=2).err
    assert study.path.read_bytes() == before
    assert [it.name for it in street.folder.glob("*.gpkg*")] == ["study.gpkg"]


def with_packed_tags(folder, form, secret_key):
    """Records whose name, class or some other tag is the secret, and a run that copies the tags."""
    tags = [
        {"name": "Inn", "shop": "books", "building": "yes", secret_key: f"Secret {number % 2}"}
        for number in range(12)
    ]
    hstore = [",".join(f'"{key}"=>"{it}"' for key, it in row.items()) for row in tags]
    ids = [f"node/{number + 1}" for number in range(12)]
    table = pd.DataFrame({"id": ids, "lon": 2, "lat": 48})
    table.to_csv(folder / "osm.csv", index=False)
    run_table = pd.DataFrame({"record_id": ids, "osm_id": ids, "other_tags": hstore})
    run_table.to_csv(folder / "run.csv", index=False)
    path = folder / "records"
    if form == "osm":
        nodes = (
            {"type": "node", "id": at + 1, "lon": 2, "lat": 48, "tags": it}
            for at, it in enumerate(tags)
        )
        path.write_text(json.dumps({"elements": list(nodes)}))
    else:
        cells = hstore if form == "hstore" else list(map(json.dumps, tags))
        table.assign(tags=cells).to_csv(path, index=False)
    return path


@pytest.mark.parametrize("way", ["init", "drop"])
@pytest.mark.parametrize(
    ("form", "key", "left_out", "keeps_class"),
    [
        *((form, "amenity", "amenity", False) for form in ("hstore", "json", "osm")),
        ("osm", "name", "name", True),
        ("osm", "landuse", "landuse", True),  # it never was the class
        *(("hstore", key, "tags", False) for key in ("amenity", "name", "title")),
    ],
)
def test_nothing_that_was_made_from_a_tag_stays(tmp_path, form, key, left_out, keeps_class, way):
    path, osm = tmp_path / "study.gpkg", tmp_path / "osm.csv"
    records = core.Source(with_packed_tags(tmp_path, form, key), where=f"{key} <> 'Secret 9'")
    columns = core.RecordColumns("full_id" if form == "osm" else "id")
    columns = replace(columns, leave_out=[left_out] * (way == "init"))
    study = core.create_study(path, records, osm, record_columns=columns)
    core.add_run(study, tmp_path / "run.csv", "a")
    assert shows(path) == (way == "drop")
    if way == "drop":  # by then, packed tags are one column
        core.drop_columns(study, [left_out if form == "osm" else "tags"])
    assert not shows(path)
    core.update_study(study, records)
    assert not shows(path)
    assert study.records.classes.to_pylist() == ["books" if keeps_class else None] * 12


def test_what_cannot_be_left_out_whole_is_refused(tmp_path):
    records = with_packed_tags(tmp_path, "osm", "name")
    with pytest.raises(core.InputError, match="Name those to leave out"):
        read_records(records, core.RecordColumns(leave_out=["other_tags"]))
    (parts := tmp_path / "parts").mkdir()
    for name in ("north", "south"):
        (parts / f"{name}.csv").write_text("lon,lat\n2,48\n")
    columns = core.RecordColumns("row_number", leave_out=["source layer"])
    with pytest.raises(core.InputError, match="holds the records' ids"):
        read_records(core.Source(parts, layer="*"), columns)
