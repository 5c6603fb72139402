"""A write that cannot be made says why, and loses nothing."""

import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest
from durability.children import output_of, python
from team.scenes import copy_of, say, uids

from conflation_qa import core
from conflation_qa.core.labelling.session import Session
from conflation_qa.core.study import database
from support import not_on_windows
from support.command import run

# Runs each command on a spare study first, so that nothing is left to import under the hardship.
UNDER_HARDSHIP = """
import json, os, shutil, sys, tempfile
from support.command import run

hardship, study, commands = sys.argv[1], sys.argv[2], json.loads(sys.argv[3])
for name, *rest in commands:
    with tempfile.TemporaryDirectory() as folder:
        run(name, shutil.copyfile(study, folder + "/spare.gpkg"), *rest)
exec(hardship)
print(json.dumps([run(name, study, *rest, code=None) for name, *rest in commands]))
"""
AS_NOBODY = 'os.name == "nt" or os.getuid() or os.setuid(65534)'
needs_size_limit = not_on_windows("Windows cannot limit the size of a process's files")
needs_folder_modes = not_on_windows("on Windows, a read-only folder still takes new files")


def with_room_for(size):
    return f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))"


def under(hardship, path, commands):
    child = python("-c", UNDER_HARDSHIP, hardship, path, json.dumps(commands, default=str))
    return json.loads(output_of(child)[0])


@pytest.fixture
def tmp_path():
    """One that another user may enter."""
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o755)
    yield folder
    for path in (folder, *folder.iterdir()):
        path.chmod(0o755)
    shutil.rmtree(folder)


@pytest.fixture
def writes(street, study):
    """Commands that each make the file grow."""
    rows = [{"record_id": id_, "verdict": "unsure", "note": "x" * 200} for id_ in street.records]
    labels, copy = street.write("labels.csv", rows), copy_of(study, "copy")
    core.import_labels(copy, labels, "second")
    pairs = [
        {"record_id": id_, "osm_id": osm_id, "score": hash((at, n)) % 99_991}
        for at, id_ in enumerate(street.records)
        for n, osm_id in enumerate(street.features)
    ]
    for record in street.records.values():
        record["exported"] = os.urandom(300).hex()
    return [
        ["import-labels", labels],
        ["merge", copy.path],
        ["add-run", street.write("b.csv", pairs), "--name", "b"],
        ["update", "--records", street.register()],
    ]


@needs_size_limit
@pytest.mark.parametrize("room", [1.0, 0.5, 0.01])
def test_a_disk_with_no_room_loses_nothing(study, writes, room):
    before = core.score(study, "a"), uids(study), study.structure
    hardship = with_room_for(int(study.path.stat().st_size * room))
    for code, _, said in under(hardship, study.path, writes):
        assert (code, "has room" in said) == (2, True), said
    assert (core.score(study, "a"), uids(study), study.structure) == before
    say(study, "first", "r1", "unsure")


@needs_size_limit
def test_copies_that_do_not_fit_leave_nothing_behind(study):
    before = sorted(study.path.parent.iterdir())
    hardship = with_room_for(20_000)
    ((code, _, said),) = under(hardship, study.path, [["split", "a", "b"]])
    assert (code, sorted(study.path.parent.iterdir())) == (2, before)
    assert "study-a.gpkg cannot be" in said


@pytest.mark.parametrize(
    "modes",
    [
        pytest.param((0o444, 0o777), id="file"),
        pytest.param((0o666, 0o555), id="folder", marks=needs_folder_modes),
    ],
)
def test_a_read_only_study_is_scored_but_not_changed(study, writes, modes):
    before = study.path.read_bytes()
    study.path.chmod(modes[0])
    study.path.parent.chmod(modes[1])
    if os.name == "nt":
        with suppress(PermissionError), study.path.open("r+b"):
            pytest.skip("Wine, when run by root, writes to read-only files")
    *refused, scored = under(AS_NOBODY, study.path, [*writes, ["score", "--run", "a"]])
    for code, _, said in refused:
        assert (code, "study.gpkg is read-only" in said) == (2, True), said
    assert (scored[0], study.path.read_bytes()) == (0, before)


@needs_folder_modes
def test_a_folder_that_cannot_be_written_is_refused_at_once(study):
    folder = study.path.parent / "out"
    folder.mkdir()
    names = ("a.csv", "a.xlsx", "a.gpkg")
    commands = [["export", "labels", "-o", folder / name, "--overwrite"] for name in names]
    hardship = f"os.chmod({str(folder)!r}, 0o555); {AS_NOBODY}"
    for code, _, said in under(hardship, study.path, commands):
        assert (code, "Permission denied" in said) == (2, True), said


@pytest.mark.parametrize("lock", ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE", "BEGIN"])
def test_a_lock_stops_the_labeller_until_it_is_gone(study, writes, monkeypatch, lock):
    monkeypatch.setattr(database, "WAIT_FOR_LOCK_S", 0.05)
    session, before = Session(study), uids(study)
    prompt = session.prompt
    holder = python(
        "-c",
        f"import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); db.execute({lock!r})\n"
        "db.execute('SELECT count(*) FROM verdicts'); print(flush=True); sys.stdin.read()",
        study.path,
    )
    holder.stdout.readline()
    try:
        with pytest.raises(core.StudyError, match="locked by another program"):
            session.unsure()
        for name, *rest in writes:
            assert "locked by another program" in run(name, study.path, *rest, code=2).err
    finally:
        output_of(holder)
    assert (session.prompt, uids(study)) == (prompt, before)
    session.unsure()
    assert uids(study) > before


def test_copying_a_locked_study_gives_up(study, monkeypatch):
    monkeypatch.setattr(database, "WAIT_FOR_LOCK_S", 0.05)
    with closing(sqlite3.connect(study.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(core.StudyError, match="locked"):
            copy_of(study, "copy")


def test_a_study_that_was_moved_away_is_not_made_anew(study):
    study.path.rename(study.path.with_name("moved.gpkg"))
    with pytest.raises(core.StudyError, match="There is no study"):
        say(study, "first", "r1", "unsure")
    assert not study.path.exists()
