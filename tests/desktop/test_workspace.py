"""The workspace, its jobs, messages and temporary layers, offscreen."""

import threading

import pytest
from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import Qt

from conflation_qa.core.errors import InputError
from conflation_qa.core.study import Changes, Study
from conflation_qa.ui import remembered
from conflation_qa.ui.page import Page
from conflation_qa.ui.style import Tone
from conflation_qa.ui.workspace import Step
from support.studies import add_pairs, numbered_study


@pytest.fixture
def study(tmp_path):
    return numbered_study(tmp_path / "study.gpkg", ["cafe"] * 5)


def finish(qtbot, workspace):
    qtbot.waitUntil(lambda: workspace.jobs.idle, timeout=60_000)


def test_work_runs_in_the_background_and_its_result_arrives_on_the_gui_thread(workspace, qtbot):
    threads = []
    workspace.run_job(
        "Working",
        lambda _: threading.current_thread(),
        lambda worker: threads.extend([worker, threading.current_thread()]),
    )
    finish(qtbot, workspace)
    assert [thread is threading.main_thread() for thread in threads] == [False, True]


def test_remarks_and_errors_show_as_plain_text_with_the_error_first(dock, qtbot):
    def work(feedback):
        feedback.note("Took <b>id</b>.")
        raise InputError("No {column}.")

    errors = []
    dock.workspace.run_job("Working", work, pytest.fail, errors.append)
    assert not dock.tabs.isEnabled()
    finish(qtbot, dock.workspace)
    assert dock.message_area.label.text() == "No {column}.\nTook <b>id</b>."
    assert dock.message_area.label.textFormat() == Qt.TextFormat.PlainText
    assert isinstance(errors[0], InputError)
    assert dock.tabs.isEnabled()


def test_an_unexpected_error_is_shown_and_logged(workspace, qtbot):
    with qtbot.captureExceptions() as logged:
        workspace.run_job("Working", lambda _: 1 / 0)
        finish(qtbot, workspace)
    assert logged[0][0] is ZeroDivisionError
    assert "ZeroDivisionError" in workspace.messages.texts(Tone.BAD)[0]


def test_a_job_that_finishes_despite_cancel_delivers_its_result(workspace, qtbot):
    started, cancelled, results = threading.Event(), threading.Event(), []
    workspace.run_job("Saving", lambda _: started.set() or cancelled.wait(), results.append)
    started.wait()
    workspace.jobs.cancel()
    cancelled.set()
    finish(qtbot, workspace)
    assert results == [True]
    assert workspace.messages.texts() == []


def test_only_the_latest_quiet_read_of_each_key_is_delivered(workspace, qtbot):
    results = []
    for key, value in (("a", 1), ("b", 2), ("a", 3)):
        workspace.read_quietly(key, lambda _, value=value: value, results.append)
    finish(qtbot, workspace)
    assert results == [2, 3]


def test_no_result_arrives_after_its_study_has_closed(workspace, study, qtbot):
    results = []
    workspace.use_study(study)
    workspace.run_job("Working", lambda _: "old", results.append)
    workspace.close_study()
    workspace.run_job("Working", lambda _: "new", results.append)
    finish(qtbot, workspace)
    assert results == ["new"]


def test_a_file_that_is_no_study_leaves_the_open_one_alone(workspace, study, tmp_path, qtbot):
    workspace.use_study(study)
    (tmp_path / "other.gpkg").write_text("something else entirely")
    workspace.open_study(tmp_path / "other.gpkg")
    finish(qtbot, workspace)
    assert workspace.study is study
    assert "other.gpkg" in workspace.messages.texts(Tone.BAD)[0]


@pytest.mark.parametrize("own_write_follows", [False, True])
def test_a_run_added_elsewhere_is_noticed_on_a_tab_change(dock, study, own_write_follows):
    dock.workspace.use_study(study)
    add_pairs(Study.open(study.path), "b", [("r0", "node/0")])
    if own_write_follows:
        study.write(Changes().put_setting("anything", 1))
    dock.workspace.go_to(Step.RESULTS)
    assert dock.workspace.run_name == "b"


def test_a_hidden_page_refreshes_once_when_next_entered(workspace, study):
    calls = []

    class Counting(Page):
        def study_changed(self):
            calls.append("refreshed")

        def entered(self):
            calls.append("entered")

    page = Counting(workspace)
    workspace.use_study(study)
    workspace.labels_changed.emit()
    assert calls == []
    page.set_current(True)
    workspace.labels_changed.emit()
    page.set_current(False)
    page.set_current(True)
    assert calls == ["refreshed", "entered", "entered"]


def scratch():
    return QgsVectorLayer("Point?crs=EPSG:4326", "scratch", "memory")


def test_temporary_layers_come_back_when_removed_and_go_with_the_study(workspace, project, study):
    workspace.use_study(study)
    layers = workspace.map_layers("Ours")
    project.removeMapLayer(layers.ensure("key", scratch))
    project.layerTreeRoot().removeAllChildren()
    project.setDirty(False)
    layer = layers.ensure("key", scratch)
    assert layers.ensure("key", scratch) is layer
    assert project.layerTreeRoot().findGroup("Ours").findLayerIds() == [layer.id()]
    workspace.close_study()
    assert (project.count(), project.layerTreeRoot().children()) == (0, [])
    assert not project.isDirty()


def test_a_recent_study_that_cannot_be_looked_up_is_left_out(dock, study, tmp_path):
    refused = tmp_path / ("x" * 300) / "study.gpkg"
    for path in (study.path, refused):
        remembered.set_last_study(path)
    dock.workspace.resume()
    dock.header.recent_menu.aboutToShow.emit()
    listed = [action.text() for action in dock.header.recent_menu.actions()]
    assert listed[0] == str(study.path) and str(refused) not in listed


def test_a_users_layer_in_our_group_is_kept(workspace, project):
    layers = workspace.map_layers("Ours")
    layers.add("key", scratch())
    theirs = project.addMapLayer(scratch(), False)
    project.layerTreeRoot().findGroup("Ours").addLayer(theirs)
    layers.clear()
    assert project.layerTreeRoot().findLayerIds() == [theirs.id()]
