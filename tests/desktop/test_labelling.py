"""Labelling in the real QGIS desktop, by real keys and clicks."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from conflation_qa import core
from conflation_qa.core.analysis.questions import items_for
from conflation_qa.core.preparation import save_study
from conflation_qa.core.study import Study, database
from support.desktop import run_in_qgis
from support.studies import add_pairs, dataset, dimension, numbered_study

METRE = 1 / 71_696  # of longitude, at 50 degrees north
OFFSETS_M = {"node": 20, "way": -45, "relation": 700}


@pytest.fixture(autouse=True)
def no_grid_downloads(monkeypatch):
    monkeypatch.setenv("PROJ_NETWORK", "OFF")


def towns(folder, count=12, purpose="precision"):
    """Towns 70 km apart. Town N has the record rN, and node/N, way/N and relation/N east of it.

    The run proposes node/N. One more record, which is never drawn, stands 60 m north of each.
    """
    ids, lons = [f"r{n}" for n in range(count)], list(range(count))
    records = dataset(
        ids + [f"next to {it}" for it in ids],
        lons * 2,
        [50] * count + [50 + 60 / 111_229] * count,
        [f"Bakery {n}" for n in range(count)] + ["Garage"] * count,
    )
    places = [(kind, n, n + metres * METRE) for kind, metres in OFFSETS_M.items() for n in lons]
    features = dataset(
        [f"{kind}/{n}" for kind, n, _ in places],
        [lon for *_, lon in places],
        names=[f"Bakery {n}" if kind == "node" else f"Mill {n} {kind}" for kind, n, _ in places],
    )
    study = save_study(folder / "towns.gpkg", records, features, [dimension(["a"] * 2 * count)])
    add_pairs(study, "run", [(it, f"node/{n}") for n, it in enumerate(ids)])
    core.sample(study, "run", count, method="simple", purpose=purpose)
    return study


def open_page(desktop, study):
    dock = desktop.open_study(study)
    desktop.wait_until_idle()
    return dock.pages[dock.step]


def record_in_view(page):
    return page.controller.choices.record.id


def said(page, record_id):
    """As another program would find it on disk."""
    standing = Study.open(page.workspace.study.path).log.history(record_id).standing
    return sorted((row.verdict, row.osm_id) for row in standing)


def click_ground(desktop, page, lon, lat, button=1):
    import numpy as np

    ((x, y),) = page.controller.map.projection.points(np.array([[lon, lat]], float))
    assert desktop.canvas.extent().contains(x, y)
    desktop.click_map(x, y, button)


def label_and_leave(desktop, study, keys):
    page = open_page(desktop, study)
    desktop.press(*keys)
    return record_in_view(page)


def resume_and_finish(desktop, keys):
    desktop.wait_until(lambda: desktop.plugin.dock and desktop.workspace.study)
    desktop.wait_until_idle()
    page = desktop.dock.pages[desktop.dock.step]
    resumed_at = record_in_view(page)
    desktop.press(*keys, "i")
    desktop.wait_until_idle()
    overall = page.view.progress.rows.topLevelItem(0)
    return resumed_at, [overall.text(column) for column in (1, 3, 4)]


def test_keys_label_a_sample_across_a_restart_and_the_scores_follow(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["a"] * 10)
    add_pairs(study, "run", [(f"r{n}", f"node/{n}") for n in range(10)])
    core.sample(study, "run", 10, method="simple")

    left_at = run_in_qgis(label_and_leave, tmp_path, study=study.path, keys=list("yyn0y1"))
    resumed_at, shown = run_in_qgis(resume_and_finish, tmp_path, keys=list("yn2yn0y"))

    assert resumed_at == left_at
    overall = core.score(study, "run").overall
    assert (overall.precision.hits, overall.precision.labelled) == (7, 10)
    assert (overall.recall.hits, overall.recall.labelled) == (7, 8)
    assert shown == ["10 / 10", "70.0% (exact)", "87.5% (exact)"]


def use_every_key(desktop, study):
    from qgis.PyQt.QtCore import QObject, QUrl, pyqtSlot
    from qgis.PyQt.QtGui import QDesktopServices

    page = open_page(desktop, study)
    assert page.height() <= page.parentWidget().height(), "the page needs scrolling"
    assert page.width() <= 430

    def next_town():
        record_id = record_in_view(page)
        return record_id, int(record_id[1:])

    record, n = next_town()
    desktop.press("2")
    assert said(page, record) == [("different", f"node/{n}"), ("same", f"way/{n}")]
    desktop.press("ctrl+z")
    assert (record_in_view(page), said(page, record)) == (record, [])
    desktop.press("space", "2", "y")
    assert said(page, record) == [("same", f"node/{n}"), ("same", f"way/{n}")]

    waiting, _ = next_town()
    desktop.press("Left", "w", "0")
    assert said(page, record)[-1] == ("none", None)
    assert page.workspace.study.log.facts(record).searched_m == 20_000
    desktop.press("Left", "Right", "Right")
    assert record_in_view(page) == waiting

    record, n = next_town()
    desktop.press("c")
    desktop.type("yes, 1 sign only")
    desktop.press("Return")
    assert said(page, record) == []
    desktop.press("u")
    assert [row.note for row in page.workspace.study.log.history(record).standing] == [
        "yes, 1 sign only"
    ]
    doubtful = record

    record, n = next_town()
    far = (n + 5) % 12
    desktop.press("f")
    desktop.type(f"RELATION mill {far}")
    desktop.press("Return")
    desktop.wait_until_idle()
    desktop.press("1")
    assert ("same", f"relation/{far}") in said(page, record)

    class Browser(QObject):
        @pyqtSlot(QUrl)
        def visit(self, url):
            self.url = url.toString()

    record, n = next_town()
    browser = Browser()
    QDesktopServices.setUrlHandler("https", browser, "visit")
    desktop.press("o", "f")
    assert browser.url.startswith(f"https://www.openstreetmap.org/?mlat=50.000000&mlon={n}.0")
    desktop.type("openstreetmap.org/way/4242")
    desktop.press("Return")
    desktop.wait_until_idle()
    desktop.press("y")
    assert ("same", "way/4242") in said(page, record)

    desktop.press("h")
    assert page.view.rule.isVisible()
    assert "same thing in the world" in page.view.rule.toPlainText()
    tabs, answered = page.view.tabs.tabBar(), page.view.answered
    desktop.click(tabs, tabs.tabRect(2).center())
    desktop.click(answered.option)
    assert answered.rows.topLevelItemCount() == 1
    desktop.click(
        answered.rows.viewport(),
        answered.rows.visualItemRect(answered.rows.topLevelItem(0)).center(),
    )
    desktop.press("y")
    assert [verdict for verdict, _ in said(page, doubtful)] == ["same"]

    def rebind(dialog):
        from conflation_qa.ui.label.keys import Command

        desktop.click(dialog.boxes[Command.SAME])
        for taken in "nj":
            desktop.press(taken)
            assert not desktop.button("OK", dialog).isEnabled()
        desktop.press("g")
        desktop.click(desktop.button("OK", dialog))

    desktop.on_dialog(rebind)
    next(it for it in page.menu.actions() if it.text().startswith("Keys")).trigger()
    desktop.focus(desktop.window)
    record, n = next_town()
    desktop.press("y")
    assert said(page, record) == []
    desktop.press("g")
    assert said(page, record) == [("same", f"node/{n}")]
    QDesktopServices.unsetUrlHandler("https")


def test_every_kind_of_answer_can_be_given_and_corrected_by_key(tmp_path):
    run_in_qgis(use_every_key, tmp_path, study=towns(tmp_path).path)


def reject_and_search_at_once(desktop, study):
    page = open_page(desktop, study)
    record = record_in_view(page)
    assert page.controller.map.overlay.content.ring is not None
    assert desktop.button("None in 10 km").isEnabled()
    desktop.press("h", "0")
    assert said(page, record) == [], "the rule hid the candidates"
    assert page.view.candidates.isVisible()
    desktop.press("0")
    assert said(page, record) == [("different", f"node/{record[1:]}"), ("none", None)]
    assert record_in_view(page) != record
    desktop.press("ctrl+z")
    assert (record_in_view(page), said(page, record)) == (record, [])


def test_one_key_rejects_a_proposal_and_says_that_there_is_no_other(tmp_path):
    run_in_qgis(reject_and_search_at_once, tmp_path, study=towns(tmp_path, purpose="both").path)


def use_the_mouse(desktop, study, crs):
    from qgis.core import QgsCoordinateReferenceSystem, QgsProject
    from qgis.PyQt.QtCore import QPoint

    page = open_page(desktop, study)
    QgsProject.instance().setCrs(QgsCoordinateReferenceSystem(crs))
    desktop.pause(0.2)
    record = record_in_view(page)
    n = int(record[1:])
    click_ground(desktop, page, n + OFFSETS_M["way"] * METRE, 50)
    assert desktop.canvas.hasFocus()
    assert (page.controller.choices.focus.id, said(page, record)) == (f"way/{n}", [])
    desktop.press("space", "Up", "space", "y")
    assert said(page, record) == [("same", f"node/{n}"), ("same", f"way/{n}")]
    desktop.press("ctrl+z")
    assert said(page, record) == []

    click_ground(desktop, page, n, 50 + 60 / 111_229, button=3)
    assert record_in_view(page) == f"next to {record}"
    desktop.press("y", "n")
    assert said(page, f"next to {record}") == [], "a search accepted what merely came first"
    desktop.click(desktop.button("None in"))
    assert (said(page, f"next to {record}"), record_in_view(page)) == ([("none", None)], record)

    rows = page.view.candidates.rows
    line = rows.visualItemRect(rows.topLevelItem(2))
    desktop.click(rows.viewport(), QPoint(line.left() + 10, line.center().y()))
    desktop.click(desktop.button("Same: 3"))
    assert said(page, record) == [("different", f"node/{n}"), ("same", f"relation/{n}")]

    badge = page.controller.map.overlay.content.candidates[1].badge
    desktop.click(desktop.canvas.viewport(), badge.center().toPoint())
    assert page.controller.choices.focus is page.controller.choices.numbered(2)

    record = record_in_view(page)
    desktop.click(desktop.iface.layerTreeView().viewport())
    desktop.press("y")
    assert said(page, record) == []
    assert "keys are off" in page.view.heading.context.text()


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3035"])
def test_features_and_records_are_picked_on_the_map_in_any_crs(tmp_path, crs):
    run_in_qgis(use_the_mouse, tmp_path, study=towns(tmp_path).path, crs=crs)


def close_over_a_note(desktop, study, way):
    record = record_in_view(open_page(desktop, study))
    desktop.press("y", "Left", "c")
    desktop.type("closed now")
    if way == "button":
        desktop.click(desktop.dock.header.close_button)
    return record


@pytest.mark.parametrize("way", ["button", "exit"])
def test_a_note_on_an_answer_is_saved_though_the_study_closes_as_it_is_typed(tmp_path, way):
    path = towns(tmp_path).path
    record = run_in_qgis(close_over_a_note, tmp_path, study=path, way=way)
    assert [row.note for row in Study.open(path).log.history(record).standing] == ["closed now"]


def meet_a_locked_study(desktop, study):
    page = open_page(desktop, study)
    database.WAIT_FOR_LOCK_S = 0.05
    first = record_in_view(page)
    desktop.press("y")
    second, view = record_in_view(page), desktop.canvas.extent()
    with closing(sqlite3.connect(study, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        desktop.press("n")
        assert page.failure_notice.isVisible()
        assert "locked by another program" in page.failure_notice.label.text()
        desktop.click(desktop.button("Try again"))
        assert page.failure_notice.isVisible()
    desktop.press("y", "1", "Left")
    assert (record_in_view(page), desktop.canvas.extent(), said(page, second)) == (second, view, [])
    desktop.click(desktop.button("Try again"))
    third = record_in_view(page)
    desktop.press("y")
    return [[verdict for verdict, _ in said(page, it)] for it in (first, second, third)]


def test_a_failed_write_stops_the_labeller_until_it_is_saved(tmp_path):
    verdicts = run_in_qgis(meet_a_locked_study, tmp_path, study=towns(tmp_path).path)
    assert verdicts == [["same"], ["different"], ["same"]]


def leave_with_the_overview(desktop, study):
    page = open_page(desktop, study)
    page.overview_action.trigger()
    desktop.wait_until(lambda: page.overview.is_shown)
    return desktop.canvas.layers()[0].source().split("|")[0]


def test_qgis_ends_without_asking_about_the_overview_and_removes_it(tmp_path):
    file = run_in_qgis(leave_with_the_overview, tmp_path, study=towns(tmp_path).path)
    assert file.endswith("overview.gpkg")
    assert not Path(file).parent.exists()


def pull_the_rug(desktop, study):
    import qgis.utils
    from qgis.core import QgsProject

    project, canvas = QgsProject.instance(), desktop.canvas

    def on_map():
        return sum(item.isVisible() for item in canvas.scene().items()), len(project.mapLayers())

    bare, item_count = on_map(), len(canvas.scene().items())
    page = open_page(desktop, study)
    page.overview_action.trigger()
    desktop.wait_until_idle()
    counts = {layer.name(): layer.featureCount() for layer in project.mapLayers().values()}
    assert counts == {"Records": 24, "OSM features": 36, "Proposals of run": 12}
    project.removeAllMapLayers()
    desktop.press("y")
    assert page.controller.session.progress().done == 1

    canvas.setRenderFlag(False)  # so that no tile is asked for
    desktop.press("b")
    assert "tile.openstreetmap.org" in page.workspace.basemap.layer.source()
    desktop.press("b")
    assert not project.mapLayers()
    canvas.setRenderFlag(True)

    desktop.go_to("sample")
    desktop.press("y")
    assert not page.controller.map.overlay.isVisible()
    assert canvas.mapTool() is not page.controller.tool
    desktop.go_to("label")
    desktop.press("y")
    assert page.controller.session.progress().done == 2

    desktop.press("f", "Return")
    desktop.iface.newProject(False)
    desktop.wait_until_idle()
    assert on_map() == bare

    page = open_page(desktop, study)
    page.overview_action.trigger()
    desktop.wait_until_idle()
    desktop.press("y", "f", "Return")
    qgis.utils.unloadPlugin("conflation_qa")
    desktop.click(canvas.viewport())
    desktop.press("y")
    assert (on_map(), len(canvas.scene().items())) == (bare, item_count)


def test_removing_layers_switching_project_and_unloading_leave_nothing_behind(tmp_path):
    study = towns(tmp_path)
    run_in_qgis(pull_the_rug, tmp_path, study=study.path)
    assert len(Study.open(study.path).log.standing()) == 3


def work_on_other_items(desktop, study):
    import numpy as np

    page = open_page(desktop, study)
    page.set_labeller("a")
    desktop.wait_until_idle()
    record, row = record_in_view(page), page.controller.choices.record.row
    desktop.press("y")
    items = items_for(page.workspace.study.snapshot(), np.array([row]))
    page.set_labeller("b")
    page.work_on(items, "Second pass", blind=True)
    desktop.wait_until_idle()
    assert record_in_view(page) == record
    assert "same" not in page.view.heading.context.text()
    desktop.press("n")
    page.work_on(items, "Disagreements", settle=True)
    desktop.wait_until_idle()
    assert page.view.heading.context.text() == "a: same 1 · You said (blind): different 1"
    desktop.press("y")
    assert {verdict for verdict, _ in said(page, record)} == {"same"}
    desktop.click(desktop.button("Back to the queue"))
    desktop.wait_until_idle()
    return page.controller.session.progress()[:2]


def test_a_blind_pass_and_settling_take_the_place_of_the_queue(tmp_path):
    assert run_in_qgis(work_on_other_items, tmp_path, study=towns(tmp_path).path) == [1, 12]
