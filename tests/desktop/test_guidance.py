"""What the dock tells a new user about where they stand and what comes next."""

import sqlite3
from contextlib import closing

import pytest
from qgis.core import QgsProject, QgsSettings

from conflation_qa import core
from conflation_qa.core.preparation import save_study
from conflation_qa.core.strata import add_region
from conflation_qa.core.study import database
from conflation_qa.ui.label.keys import Command
from conflation_qa.ui.workspace import Step
from support.results import TRUTH, labelled_study, rows_of_table, settle, unlabelled_study
from support.studies import dataset, dimension


@pytest.fixture
def visit(project, request):
    QgsSettings().setValue("conflation_qa/screens", False)  # before the page reads it
    dock = request.getfixturevalue("dock")

    def visit(study, step):
        dock.workspace.use_study(study, step)
        settle(dock.pages[step])
        return dock.pages[step]

    return visit


def answer_from_truth(page):
    choices = page.controller.choices
    true = TRUTH.get(choices.record.id)
    session = page.controller.session
    page.controller.perform(lambda: session.same(list(true)) if true else reject(session, choices))
    settle(page)


def reject(session, choices):
    return (
        session.none(1e6) if choices.prompt.allows_none else session.different(choices.subject.id)
    )


def test_the_labeller_is_told_to_stop_once_the_margin_is_met(visit, tmp_path):
    study = unlabelled_study(tmp_path, sampled=False)
    core.sample(study, "a", 100, method="simple")
    core.sample(study, "a", margin=0.2, method="simple")
    page = visit(study, Step.LABEL)
    assert page.next_step.isHidden()
    while page.next_step.isHidden():
        answer_from_truth(page)
    assert page.next_step.label.text() == "You can stop: every stratum is within 20 points."
    assert page.controller.session.progress().done < 100


def test_a_finished_queue_lists_its_answers(visit, tmp_path):
    page = visit(labelled_study(tmp_path), Step.LABEL)
    assert page.view.tabs.currentWidget() is page.view.answered
    page.controller.visit(0)
    assert page.view.tabs.currentWidget() is page.view.candidates


@pytest.mark.parametrize("command", [Command.SAME, Command.DIFFERENT])
def test_yes_or_no_to_a_search_saves_nothing_and_gives_a_hint(visit, tmp_path, command):
    study = unlabelled_study(tmp_path)
    page = visit(study, Step.LABEL)
    page.controller.visit(99)  # which has no proposal
    page.controller.command(command)
    assert "press its number, or 0 for none" in page.view.heading.context.text()
    assert study.log.row_count == 0


def test_an_answer_waits_less_for_a_lock_than_a_job_does(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "SHORT_WAIT_FOR_LOCK_S", 0.01)
    monkeypatch.setattr(database, "WAIT_FOR_LOCK_S", 77)
    study = unlabelled_study(tmp_path)
    page, waits, connect = visit(study, Step.LABEL), [], sqlite3.connect
    with closing(connect(study.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(
            sqlite3,
            "connect",
            lambda path, wait, **more: waits.append(wait) or connect(path, 0, **more),
        )
        page.controller.command(Command.UNSURE)
    assert "locked" in page.controller.failure
    assert (set(waits), database.WAIT_FOR_LOCK_S) == ({0.01}, 77)


def test_a_new_regions_total_is_told_at_once_and_opens_the_results(visit, dock, tmp_path):
    study = labelled_study(tmp_path)
    page = visit(study, Step.SAMPLE)
    add_region(study, "All", [(-170, -80), (0, -80), (170, -80), (170, 80), (0, 80), (-170, 80)])
    dock.workspace.study_changed.emit()
    page.strata_panel.regions.region_saved.emit()
    settle(page)
    assert dock.workspace.messages.texts()[-1].startswith("All: precision 75.0% (")
    dock.workspace.go_to(Step.RESULTS)
    settle(page)
    assert rows_of_table(dock.pages[Step.RESULTS].scores.table)[0][:2] == ["All", "75.0%"]


def test_a_crowded_place_is_drawn_above_the_few_records_around_it(visit, tmp_path):
    lons = [0.5 + n / 1e5 for n in range(50)] + [n / 10 for n in range(10)]
    records = dataset([f"r{n}" for n in range(60)], lons)
    strata = [dimension(["city"] * 50 + ["country"] * 10)]
    visit(save_study(tmp_path / "s.gpkg", records, dataset(["node/1"], [0]), strata), Step.SAMPLE)
    (layer,) = QgsProject.instance().mapLayers().values()
    assert [it.geometry().constGet().numGeometries() for it in layer.getFeatures()] == [10, 50]
    assert QgsProject.instance().crs().authid() == "EPSG:3857"


def test_set_up_leads_on_to_the_sample_or_else_the_results(visit, dock, tmp_path):
    study = unlabelled_study(tmp_path, sampled=False)
    visit(study, Step.SETUP).view.next_button.click()
    assert dock.step is Step.SAMPLE
    core.sample(study, "a", 5)
    visit(study, Step.SETUP).view.next_button.click()
    assert dock.step is Step.RESULTS


def test_notes_go_with_their_tab_but_warnings_stay(dock):
    messages = dock.workspace.messages
    messages.note("Saved.")
    messages.warn("Careful.")
    dock.tabs.tabBarClicked.emit(Step.RESULTS)
    assert messages.texts() == ["Careful."]


def test_the_sample_page_offers_the_basemap(visit, dock, tmp_path):
    button = visit(unlabelled_study(tmp_path), Step.SAMPLE).strata_panel.basemap_button
    canvas, basemap = dock.workspace.iface.mapCanvas(), dock.workspace.basemap
    canvas.setRenderFlag(False)  # so that no tile is asked for
    button.click()
    assert basemap.layer is not None
    button.click()
    assert basemap.layer is None
    canvas.setRenderFlag(True)


def test_a_long_warning_is_shown_whole(dock, qtbot):
    dock.resize(420, 640)
    dock.workspace.messages.warn("\n".join(["Careful."] * 12))
    label = dock.message_area.label
    qtbot.waitUntil(lambda: label.visibleRegion().boundingRect().height() >= label.height())
    assert label.height() >= 12 * label.fontMetrics().lineSpacing() - 2
