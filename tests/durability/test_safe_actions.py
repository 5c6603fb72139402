"""Nothing that a user can ask for takes a label away."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest
from durability.children import output_of, python
from team.scenes import copy_of, say, uids

from conflation_qa import core
from support.command import run


class CancelAt(core.Feedback):
    def __init__(self, step):
        self.steps_left = step

    def progress(self, step, fraction):
        self.steps_left -= 1
        if self.steps_left < 0:
            raise core.Cancelled


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


JOBS = {
    "init": lambda s, f, **k: core.create_study(
        f / "n.gpkg", f / "records.csv", f / "osm.csv", **k
    ),
    "add a run": lambda s, f, **k: core.add_run(s, f / "a.csv", "b", **k),
    "baseline": lambda s, f, **k: core.add_baseline_run(s, **k),
    "stratify": lambda s, f, **k: core.stratify(s, [core.Density()], **k),
    "import": lambda s, f, **k: core.import_labels(s, f / "labels.csv", **k),
    "export": lambda s, f, **k: core.export(s, "training", f / "training.csv", **k),
    "split": lambda s, f, **k: core.split_queue(s, ["a", "b", "c"], **k),
    "merge": lambda s, f, **k: core.merge_copies(s, [f / "copy.gpkg"] * 2, **k),
    "update": lambda s, f, **k: core.update_study(s, f / "records.csv", f / "osm.csv", **k),
}


@pytest.mark.parametrize("job", JOBS)
def test_cancelling_at_any_step_leaves_every_file_as_it_was(street, study, job):
    say(copy_of(study, "copy"), "second", "r1", "unsure")
    street.write("labels.csv", [{"record_id": "r1", "verdict": "unsure"}])
    before = files_in(street.folder)
    for step in count():
        try:
            JOBS[job](study, street.folder, feedback=CancelAt(step))
            break
        except core.Cancelled:
            assert files_in(street.folder) == before, step
    assert step > 0
    assert files_in(street.folder) != before


def test_no_command_overwrites_a_study(street, study):
    before = study.path.read_bytes()
    run("init", study.path, "--records", street.register(), "--osm", street.extract(), code=2)
    run("demo", street.folder, code=2)
    run("export", copy_of(study, "copy").path, "labels", "-o", study.path, code=2)
    with pytest.raises(core.StudyError, match="already exists"):
        core.copy_study(study, study.path)
    assert study.path.read_bytes() == before


def test_init_spares_a_study_that_appears_while_it_reads(street, study):
    path = street.folder / "contested.gpkg"

    class Rival(core.Feedback):
        def progress(self, step, fraction):
            shutil.copy(study.path, path)

    with pytest.raises(core.StudyError, match="already exists"):
        core.create_study(path, street.register(), street.extract(), feedback=Rival())
    assert path.read_bytes() == study.path.read_bytes()


def test_removing_a_run_or_changing_strata_keeps_every_verdict(street, study):
    before, precision = uids(study), core.score(study, "a").overall.precision
    run("remove-run", study.path, "--run", "a")
    run("stratify", study.path, "--density", "--named")
    run("stratify", study.path)
    run("add-run", study.path, street.run(), "--name", "again")
    assert uids(study) == before
    assert vars(core.score(study, "again").overall.precision) == pytest.approx(vars(precision))


@pytest.mark.parametrize("edit", ["DELETE FROM verdicts", "UPDATE verdicts SET verdict = 'none'"])
def test_other_programs_cannot_change_the_log(study, edit):
    with (
        closing(sqlite3.connect(study.path)) as other,
        pytest.raises(sqlite3.Error, match="append-only"),
    ):
        other.execute(edit)


def test_processes_that_write_at_once_lose_nothing(study):
    script = """
import sys
from conflation_qa import core
study = core.Study.open(sys.argv[1])
print(flush=True); sys.stdin.readline()
for n in range(1, 41):
    core.record_answers(study, [core.Answer(f"r{n}", "unsure")], sys.argv[2])
    if n == 20:
        core.add_baseline_run(study, sys.argv[2])
"""
    before = uids(study)
    writers = [python("-c", script, study.path, name) for name in "xyz"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        print(file=writer.stdin, flush=True)
    for writer in writers:
        output_of(writer)
    assert len(uids(study) - before) == 120
    assert sorted(it.run for it in core.history(study)) == ["a", "x", "y", "z"]


def test_the_study_is_a_valid_geopackage(street, study):
    validator = pytest.importorskip("osgeo_utils.samples.validate_gpkg")
    street.update(study)
    for path in (study.path, *core.split_queue(study, ["a", "b"])):
        assert validator.check(str(path), abort_at_first_error=False, extra_checks=True) == []
