"""Whatever is written appears whole, as any new file would, and replaces only what it may."""

import os
import sqlite3
import stat
import subprocess
import sys
import tempfile
from contextlib import closing

import pyarrow as pa
import pyogrio
import pytest
from durability.children import output_of, python

from conflation_qa import core
from conflation_qa.core.outputs import TABLE_ENDINGS, write_table
from support import not_on_windows
from support.command import run

on_windows = pytest.mark.skipif(os.name != "nt", reason="only Windows guards an open file")
needs_size_limit = not_on_windows("Windows cannot limit the size of a process's files")
EXPORTS = [("export", ending) for ending in TABLE_ENDINGS]
WRITES = [*EXPORTS, *(("report", ending) for ending in core.REPORT_ENDINGS)]


def write(command, study, path, *more, code=0):
    what = ["records"] if command == "export" else ["--run", "a"]
    return run(command, study.path, *what, "-o", path, *more, code=code)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture
def room():
    """`room(size, job)` does a job while no file may grow past that size."""
    import resource

    def limited(size, job):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        try:
            return job()
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)

    return limited


@pytest.mark.parametrize(("command", "ending"), WRITES)
def test_only_a_report_for_reading_replaces_a_file_unasked(study, tmp_path, command, ending):
    path = tmp_path / f"mine{ending}"
    path.write_text("mine")
    before = files_in(tmp_path)
    if ending in (".html", ".md"):
        write(command, study, path)
    else:
        assert "--overwrite" in write(command, study, path, code=2).err
        assert files_in(tmp_path) == before
        write(command, study, path, "--overwrite")
    assert path.stat().st_size > 100
    assert files_in(tmp_path).keys() == before.keys()


@pytest.mark.parametrize("command", ["export", "report"])
def test_a_study_is_not_even_overwritten(study, command):
    before = study.path.read_bytes()
    assert "is a study" in write(command, study, study.path, "--overwrite", code=2).err
    assert study.path.read_bytes() == before


@pytest.mark.parametrize("overwrite", [False, True])
def test_a_study_that_appears_meanwhile_is_spared(study, tmp_path, overwrite):
    path = tmp_path / "contested.gpkg"

    class Rival(core.Feedback):
        def progress(self, step, fraction):
            path.write_bytes(study.path.read_bytes())

    with pytest.raises(core.InputError, match="is a study"):
        core.write_report(study, "a", path, feedback=Rival(), overwrite=overwrite)
    assert path.read_bytes() == study.path.read_bytes()


def test_a_geopackage_that_is_being_edited_is_not_replaced(study, tmp_path):
    path = tmp_path / "edited.gpkg"
    core.export(study, "records", path)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("PRAGMA journal_mode = WAL")
        other.execute("CREATE TABLE notes (text)")
        assert "-wal belongs" in write("export", study, path, "--overwrite", code=2).err
    core.export(study, "labels", path, overwrite=True)
    assert pyogrio.list_layers(path)[:, 0].tolist() == ["labels"]


def test_a_new_study_does_not_take_over_the_log_of_one_that_was_moved(study, tmp_path):
    (tmp_path / "new.gpkg-wal").write_text("labels")
    with pytest.raises(core.StudyError, match="-wal belongs"):
        core.copy_study(study, tmp_path / "new.gpkg")
    assert [it.name for it in tmp_path.glob("new*")] == ["new.gpkg-wal"]


@pytest.mark.parametrize(("command", "ending"), WRITES)
def test_any_name_will_do(study, tmp_path, command, ending):
    folder = tmp_path / "Wichtig! Łódź #1; 100% 東京"
    folder.mkdir()
    write(command, study, folder / f"é 'x'!{ending.upper()}")
    assert [it.name for it in folder.iterdir()] == [f"é 'x'!{ending.upper()}"]


def write_everything(study, folder):
    for command, ending in WRITES:
        write(command, study, folder / f"{command}{ending}")
    core.split_queue(study, ["a", "b"], folder)
    core.make_demo(folder)


def test_nothing_is_made_as_a_private_temporary_file(study, tmp_path, monkeypatch):
    """On Windows it would stay private once moved, and be tried for hours where it cannot be."""
    asked, sanitize = [], tempfile._sanitize_params
    monkeypatch.setattr(
        tempfile, "_sanitize_params", lambda *given: asked.append(given[2]) or sanitize(*given)
    )
    folder = tmp_path / "out"
    folder.mkdir()
    write_everything(study, folder)
    assert set(asked) == {None}
    (folder / "plain").touch()
    assert len({stat.S_IMODE(it.stat().st_mode) for it in folder.iterdir()}) == 1


@on_windows
@pytest.mark.parametrize("ending", [".csv", ".gpkg"])
def test_a_file_that_is_open_elsewhere_stays(study, tmp_path, ending):
    path = tmp_path / f"open{ending}"
    core.export(study, "labels", path)
    before = files_in(tmp_path)
    with path.open("rb"):
        said = write("export", study, path, "--overwrite", code=2).err
    assert ("open in another program" in said, files_in(tmp_path)) == (True, before), said


@on_windows
def test_a_file_that_a_spreadsheet_keeps_to_itself_is_not_called_a_study(study, tmp_path):
    import _winapi as api

    path = tmp_path / "open.xlsx"
    core.export(study, "labels", path)
    handle = api.CreateFile(str(path), api.GENERIC_READ, 0, 0, api.OPEN_EXISTING, 0, 0)
    try:
        said = write("export", study, path, "--overwrite", code=2).err
    finally:
        api.CloseHandle(handle)
    assert "open in another program" in said


@needs_size_limit
@pytest.mark.parametrize(("command", "ending"), WRITES)
def test_a_full_disk_leaves_the_earlier_file(study, tmp_path, room, command, ending):
    path = tmp_path / f"earlier{ending}"
    write(command, study, path)
    before, size = files_in(tmp_path), path.stat().st_size
    for limit in (0, size // 2, size * 9 // 10, size - 20):
        result = room(limit, lambda: write(command, study, path, "--overwrite", code=2))
        assert f"{path} cannot be written" in result.err
        assert files_in(tmp_path) == before


@needs_size_limit
@pytest.mark.parametrize("ending", [".gpkg", ".geojson", ".xlsx"])
def test_gdal_cannot_fail_in_silence(tmp_path, room, ending):
    table = pa.table({"lon": [n / 20 for n in range(3000)], "lat": [n / 40 for n in range(3000)]})
    path = tmp_path / f"points{ending}"
    write_table(table, path, "points")
    size = path.stat().st_size
    for limit in (*range(0, size - 20, size // 12), size - 20):
        with pytest.raises(OSError, match="has room"):
            room(limit, lambda: write_table(table, path, "points"))


@needs_size_limit
def test_a_demo_that_does_not_fit_leaves_nothing_in_the_way(tmp_path, room):
    said = room(100_000, lambda: run("demo", tmp_path, code=2)).err
    assert ("cannot be written" in said, files_in(tmp_path)) == (True, {})


def test_nor_does_one_that_stops_after_its_inputs(tmp_path):
    class Stop(core.Feedback):
        def progress(self, step, fraction):
            if fraction:
                raise core.Cancelled

    with pytest.raises(core.Cancelled):
        core.make_demo(tmp_path, Stop())
    assert files_in(tmp_path) == {}


def command(*arguments, **options):
    line = [sys.executable, "-m", "conflation_qa.cli", *map(str, arguments)]
    return subprocess.Popen(line, stdin=subprocess.PIPE, stderr=subprocess.PIPE, **options)


@needs_size_limit
def test_a_full_disk_behind_the_standard_output_is_named(study, tmp_path):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))"
    script = (
        "import os, sys; from conflation_qa.cli import main\n"
        f"os.dup2(os.open(sys.argv[1], os.O_WRONLY | os.O_CREAT), 1); {limit}\n"
        "sys.exit(main(sys.argv[2:]))"
    )
    _, said = output_of(python("-c", script, tmp_path / "queue.csv", "queue", study.path), code=2)
    assert said.endswith("Error: The output cannot be written: File too large.\n")


def test_a_reader_that_leaves_early_gets_no_traceback(study):
    with command("queue", study.path, stdout=subprocess.PIPE) as process:
        process.stdout.close()
        assert b"Error" not in process.stderr.read()


def test_names_survive_a_western_code_page(tmp_path):
    records = pa.table({"id": ["Łódź\n東京"], "name": ["a"], "lon": [10.0], "lat": [50.0]})
    features = records.set_column(0, "id", [["node/1"]])
    study = core.create_study(tmp_path / "s.gpkg", core.Source(records), core.Source(features))
    core.add_baseline_run(study, "東京")
    core.sample(study, "東京", 1, method="simple")
    options = {"stdout": subprocess.PIPE, "env": os.environ | {"PYTHONIOENCODING": "cp1252"}}
    assert '"Łódź\n東京"'.encode() in output_of(command("queue", study.path, **options))[0]
    assert b"Run '??'" in output_of(command("score", study.path, "--run", "東京", **options))[0]


@needs_size_limit
def test_a_pdf_that_does_not_fit_leaves_the_earlier_one(study, tmp_path, room, qgis_app):
    from conflation_qa.ui.pdf import write_pdf_report

    path = tmp_path / "report.pdf"
    write_pdf_report(study, "a", path)
    before = files_in(tmp_path)
    with pytest.raises(core.InputError, match="cannot be written"):
        room(path.stat().st_size // 2, lambda: write_pdf_report(study, "a", path))
    assert files_in(tmp_path) == before
