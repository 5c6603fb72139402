"""What the Set up and Label pages show of a study follows its changes."""

import pytest

from conflation_qa import core
from conflation_qa.core.labelling.answers import undo
from conflation_qa.ui.workspace import Step
from support.results import settle, unlabelled_study


@pytest.fixture
def study(tmp_path):
    return unlabelled_study(tmp_path)


def open_page(dock, study, step):
    dock.workspace.use_study(study, step)
    settle(dock.pages[step])
    return dock.pages[step]


def test_a_record_whose_answer_was_undone_is_not_counted_as_labelled(dock, study):
    answers = [core.Answer(f"r{n}", "same", f"node/{n}") for n in range(3)]
    undo(study, core.record_answers(study, answers, "first")[:1], "first")
    assert open_page(dock, study, Step.SETUP).view.design.text().startswith("2 of the records")


def test_the_overview_goes_once_its_proposals_no_longer_hold(dock, study):
    page = open_page(dock, study, Step.LABEL)
    page.overview_action.trigger()
    settle(page)
    for run, still_shown in (("a", True), ("b", False)):
        core.set_threshold(study, run, 0.8)
        page.workspace.study_changed.emit()
        settle(page)
        assert page.overview.is_shown is still_shown
