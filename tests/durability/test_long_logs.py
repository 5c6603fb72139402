"""A log so long that it is written and read in steps."""

import pytest

from conflation_qa import core
from conflation_qa.core.study import log
from support.studies import answer, numbered_study


class Cancelling(core.Feedback):
    def progress(self, step, fraction):
        if fraction > 0.5:
            raise core.Cancelled


@pytest.fixture
def study(tmp_path, monkeypatch):
    monkeypatch.setattr(log, "_ROWS_A_STEP", 10)
    return numbered_study(tmp_path / "study.gpkg", ["a"] * 130)


def label(study, numbers):
    return answer(study, *((f"r{n}", "same", f"node/{n}") for n in numbers))


def test_rows_that_are_not_read_back_are_those_in_the_file(study):
    assert label(study, range(125)) == study.log.rows() == core.Study.open(study.path).log.rows()


@pytest.mark.parametrize("first", [0, 20])
def test_what_another_program_wrote_meanwhile_is_read_once(study, tmp_path, first):
    rows = label(core.copy_study(study, tmp_path / "copy.gpkg"), range(100))
    core.Study.open(study.path).write(verdicts=rows[:20])
    study.write(verdicts=rows[first:])
    assert study.log.rows() == rows


def test_opening_can_be_cancelled_and_leaves_no_lock(study):
    label(study, range(100))
    with pytest.raises(core.Cancelled) as cancelled:
        core.Study.open(study.path, Cancelling())
    assert cancelled.traceback  # which keeps the reader's frames alive
    label(study, [100])
    assert study.log.row_count == 101
