"""The Label page on odd data, offscreen."""

import numpy as np
import pytest

from conflation_qa import core
from conflation_qa.core.clock import time_stamp
from conflation_qa.core.labelling.answers import Answer, record_answers
from conflation_qa.core.preparation import save_study
from conflation_qa.core.study import Study
from conflation_qa.ui.workspace import Step
from support.studies import add_pairs, dataset, numbered_study


@pytest.fixture
def open_page(dock, qtbot):
    dock.pages[Step.LABEL].screens_action.setChecked(False)

    def open_page(study):
        dock.workspace.use_study(study)
        qtbot.waitUntil(lambda: dock.workspace.jobs.idle)
        dock.activateWindow()
        page = dock.pages[dock.step]
        qtbot.waitUntil(page.hasFocus)
        return page

    return open_page


def one_pair(folder, record, feature, proposal="node/1"):
    study = save_study(folder / "study.gpkg", record, feature, [])
    add_pairs(study, "run", [("r", proposal, 0.731)])
    core.sample(study, "run", 1, method="simple")
    return study


@pytest.fixture
def study(tmp_path):
    study = numbered_study(tmp_path / "study.gpkg", ["a"] * 4)
    add_pairs(study, "run", [(f"r{n}", f"node/{n}") for n in range(4)])
    core.sample(study, "run", 4, method="simple")
    return study


def test_names_and_tags_stay_text(tmp_path, open_page):
    name, tags = '<img src="x.png">A & <b>B</b>', [{"<h1>": "<hr>"}]
    record = dataset(["r"], names=[name], classes=["<i>"], tags=tags)
    page = open_page(one_pair(tmp_path, record, dataset(["node/1"], tags=[{"<a>": "&amp;"}])))
    shown = page.view.side_by_side.toPlainText()
    assert all(text in shown for text in (name, "<i>", "<h1> <hr>", "<a> &amp;"))


def test_the_matchers_score_shows_only_on_request(tmp_path, open_page):
    page = open_page(one_pair(tmp_path, dataset(["r"]), dataset(["node/1"])))
    assert page.view.candidates.rows.topLevelItem(0).text(2) == "proposal"
    page.score_action.trigger()
    assert page.view.candidates.rows.topLevelItem(0).text(2) == "proposal 0.731"


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "EPSG:3460"])
def test_a_pair_across_the_antimeridian_is_drawn_side_by_side(tmp_path, open_page, project, crs):
    from qgis.core import QgsCoordinateReferenceSystem

    record, feature = dataset(["r"], [179.9995], [-16.8]), dataset(["node/1"], [-179.9995], [-16.8])
    page = open_page(one_pair(tmp_path, record, feature))
    project.setCrs(QgsCoordinateReferenceSystem(crs))
    scene = page.controller.map.overlay.content
    pixels = scene.candidates[0].link.dx() / page.controller.map.canvas.mapUnitsPerPixel()
    assert pixels * scene.metres_per_pixel == pytest.approx(106.6, rel=0.01)
    extent = page.controller.map.canvas.extent()
    assert all(extent.contains(it.at.x(), it.at.y()) for it in (scene.record, *scene.candidates))


def test_everything_in_the_radius_is_on_the_map_though_nine_are_listed(tmp_path, open_page, qtbot):
    north = 50 + np.linspace(-0.004, 0.004, 200)
    features = dataset([f"node/{n}" for n in range(200)], [10] * 200, north)
    page = open_page(one_pair(tmp_path, dataset(["r"]), features, "node/100"))
    qtbot.keyClicks(page, "nz")
    assert page.view.candidates.summary.text() == "200 within 500 m"
    assert page.view.candidates.rows.topLevelItemCount() == 9
    assert len(page.controller.map.overlay.content.features.dots) == 200


def test_a_record_with_no_location_and_an_unknown_proposal_can_be_answered(
    tmp_path, open_page, qtbot
):
    record = dataset(["r"], [np.nan], [np.nan])
    page = open_page(one_pair(tmp_path, record, dataset(["node/1"]), "way/9"))
    assert "not in the extract" in page.view.side_by_side.toPlainText()
    qtbot.keyClicks(page, "0")
    assert page.view.heading.context.text() == "First reject the proposal with N."
    qtbot.keyClicks(page, "zwn0")
    assert page.workspace.study.log.facts("r").found is False
    assert page.next_step.label.text() == "The figures are ready."


def test_a_key_that_is_held_down_answers_once(study, open_page, qgis_app):
    from qgis.PyQt.QtCore import QEvent, Qt
    from qgis.PyQt.QtGui import QKeyEvent

    page = open_page(study)
    for repeated in (False, True, True):
        no_modifier = Qt.KeyboardModifier.NoModifier
        qgis_app.sendEvent(
            page, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Y, no_modifier, "y", repeated)
        )
    assert study.log.row_count == 1


def test_no_digit_answers_while_a_search_is_about_to_renumber_the_list(study, open_page, qtbot):
    page = open_page(study)
    page.controller.find("anything")
    qtbot.keyClicks(page, "1y")
    assert study.log.row_count == 0
    qtbot.waitUntil(lambda: page.workspace.jobs.idle)
    qtbot.keyClicks(page, "u")
    assert study.log.row_count == 1


def test_a_study_that_has_gone_stops_the_labeller_until_it_is_back(study, open_page, qtbot):
    page = open_page(study)
    moved = study.path.rename(study.path.with_name("moved.gpkg"))
    qtbot.keyClicks(page, "y")
    assert "There is no study" in page.failure_notice.label.text()
    moved.rename(study.path)
    page.failure_notice.buttons[1].click()
    assert study.log.row_count == 0
    qtbot.keyClicks(page, "y")
    assert study.log.row_count == 1


def test_labels_and_runs_from_elsewhere_reach_the_queue(study, open_page, qtbot):
    page, other = open_page(study), Study.open(study.path)
    record_answers(other, [Answer(f"r{n}", "same", f"node/{n}") for n in range(4)], "b")
    page.workspace.notice_outside_changes()
    assert page.controller.choices is None
    add_pairs(other, "next", [("r0", "node/1")])
    page.workspace.notice_outside_changes()
    qtbot.waitUntil(lambda: page.controller.choices is not None)
    assert (page.controller.choices.record.id, page.controller.choices.picks) == ("r0", ["node/1"])


def test_the_time_left_shows_once_the_log_has_a_pace(tmp_path, open_page, qtbot):
    study = numbered_study(tmp_path / "study.gpkg", ["a"] * 20)
    add_pairs(study, "run", [(f"r{n}", f"node/{n}") for n in range(20)])
    core.sample(study, "run", 20, method="simple")
    page = open_page(study)
    assert page.view.heading.count.text() == "0 / 20"
    said = [Answer(f"r{n}", "same", f"node/{n}", time=time_stamp(60 * n)) for n in range(8)]
    record_answers(Study.open(study.path), said, page.labeller)
    page.workspace.notice_outside_changes()
    qtbot.waitUntil(lambda: page.view.heading.count.text() == "8 / 20 · 12 min left")


def test_scrolling_reaches_every_answer_latest_first(tmp_path, open_page):
    count = 450
    study = numbered_study(tmp_path / "study.gpkg", ["a"] * count)
    add_pairs(study, "run", [(f"r{n}", f"node/{n}") for n in range(count)])
    core.sample(study, "run", count, method="simple")
    record_answers(study, [Answer(f"r{n}", "same", f"node/{n}") for n in range(count)])
    rows = open_page(study).view.answered.rows
    assert 0 < rows.topLevelItemCount() < count
    for _ in range(3):
        rows.scrollToBottom()
    listed = [rows.topLevelItem(at).text(1) for at in range(rows.topLevelItemCount())]
    assert listed == [f"same node/{n}" for n in reversed(range(count))]


def test_fields_are_hidden_and_ordered_for_good(tmp_path, open_page):
    from qgis.PyQt.QtCore import Qt, QTimer, QUrl
    from qgis.PyQt.QtWidgets import QApplication

    from conflation_qa.ui.label.side_by_side import SideBySide

    def arrange():
        dialog = QApplication.activeModalWidget()
        dialog.list.item(0).setCheckState(Qt.CheckState.Unchecked)
        dialog.list.insertItem(0, dialog.list.takeItem(2))
        dialog.accept()

    record = dataset(["r"], tags=[{"batch": "x", "height": "7.2345218", "roof": "flat"}])
    page = open_page(one_pair(tmp_path, record, dataset(["node/1"])))
    assert "batch x\nheight 7.23\nroof flat" in page.view.side_by_side.toPlainText()
    QTimer.singleShot(0, arrange)
    page.view.side_by_side.anchorClicked.emit(QUrl("fields:"))
    later = SideBySide()
    later.show_choices(page.controller.choices)
    for shown in (page.view.side_by_side.toPlainText(), later.toPlainText()):
        assert "1 hidden\nroof flat\nheight 7.23" in shown and "batch" not in shown


@pytest.mark.parametrize(
    ("key", "value", "shown"),
    [
        ("height", "7.234521865844727", "7.23"),
        ("width", "-0.000123456", "-0.000123"),
        ("SHAPE_Area", "1234567.891234", "1234567.89"),
        ("price", "1.899", "1.899"),
        ("parcel", "012.345678", "012.345678"),
        ("contact", "+33.123456789", "+33.123456789"),
        *((key, "12.3456789", "12.3456789") for key in ("OBJECTID", "ref:x", "Telefon", "lat")),
    ],
)
def test_measurements_are_rounded_but_no_id_code_or_coordinate(key, value, shown):
    from conflation_qa.core.inspection import Place, compare

    place = Place("r", tags=((key, value),))
    assert compare(place, Place("")).record_tags[0].value == shown
    assert "".join(it.text for it in compare(place, place).shared[0].feature) == shown


def test_the_maps_key_wraps_on_a_narrow_map(qgis_app):
    from qgis.PyQt.QtCore import QRectF
    from qgis.PyQt.QtGui import QImage, QPainter

    from conflation_qa.ui.label.symbols import draw_key

    picture = QImage(1200, 200, QImage.Format.Format_RGB32)
    picture.fill(0xFFFFFF)
    with QPainter(picture) as painter:
        strip = draw_key(painter, QRectF(0, 0, 300, 200), 1.0, True)
    inked = [x for x in range(600) for y in range(100, 200) if picture.pixelColor(x, y).blue() < 99]
    assert 200 < max(inked) < 300 and strip.bottom() == 200
