"""Regions drawn with the mouse in the real desktop."""

import subprocess

import numpy as np
import pytest

from support.desktop import run_in_qgis

# The records lie on a grid of 10 by 10, a hundredth of a degree apart. In its two western columns
# the matcher is always wrong.
WEST, SOUTH, STEP = 10.0, 50.0, 0.01


@pytest.fixture
def study(tmp_path):
    from conflation_qa import core
    from conflation_qa.core.preparation import save_study
    from support.studies import add_pairs, dataset

    column, row = np.divmod(np.arange(100), 10)
    where = WEST + STEP * column, SOUTH + STEP * row
    records = dataset([f"r{n}" for n in range(100)], *where)
    features = dataset([f"node/{n}" for n in range(100)], *where)
    study = save_study(tmp_path / "study.gpkg", records, features, [])
    add_pairs(study, "a", [(f"r{n}", f"node/{n}") for n in range(100)])
    core.sample(study, "a", 100, method="simple")
    answers = [core.Answer(f"r{n}", "same", f"node/{n}") for n in range(20, 100)]
    answers += [core.Answer(f"r{n}", "none") for n in range(20)]
    core.record_answers(study, answers, "simulated")
    return study


class Hand:
    """Points at the map by the grid's columns and rows, whatever the project's CRS."""

    def __init__(self, desktop, study, crs):
        from qgis.core import QgsProject, QgsRectangle, QgsVectorLayer

        self.desktop = desktop
        # A project takes the CRS of its first layer.
        QgsProject.instance().addMapLayer(QgsVectorLayer(f"Point?crs={crs}", "own", "memory"))
        desktop.wait_until(lambda: desktop.canvas.mapSettings().destinationCrs().authid() == crs)
        desktop.open_study(study)
        self.bar = desktop.go_to("sample").strata_panel.regions
        assert desktop.canvas.extent().contains(self.spot(4.5, 4.5))
        desktop.canvas.setExtent(QgsRectangle(self.spot(-3, -3), self.spot(12, 12)))

    def spot(self, column, row):
        from conflation_qa.ui.projection import from_degrees

        transform = from_degrees(self.desktop.canvas.mapSettings().destinationCrs())
        return transform.transform(WEST + STEP * column, SOUTH + STEP * row)

    def click(self, *spots, button=1):
        for spot in spots:
            self.desktop.click_map(*self.spot(*spot), button)

    def drag(self, start, end):
        canvas = self.desktop.canvas
        for spot, action in ((start, "mousedown"), (end, "mouseup")):
            pixel = canvas.getCoordinateTransform().transform(self.spot(*spot))
            at = canvas.viewport().mapToGlobal(pixel.toQPointF().toPoint())
            command = ["xdotool", "mousemove", str(at.x()), str(at.y()), action, "1"]
            subprocess.run(command, check=True)
            self.desktop.pause(0.1)

    def answer(self, act, text=None, key="Return"):
        """Does something that opens a dialog, and answers that."""
        answered = []

        def reply(_):
            if text:
                self.desktop.type(text)
            self.desktop.press(key)
            answered.append(True)

        self.desktop.on_dialog(reply)
        act()
        self.desktop.wait_until(lambda: answered)
        self.desktop.wait_until_idle()
        self.desktop.focus(self.desktop.window)

    def rows(self):
        """The records and right proposals in each row of the Results page."""
        table = self.desktop.go_to("results").scores.table
        rows = {row.stratum: [row.records, row.precision.hits] for row in table.items}
        self.desktop.go_to("sample")
        return rows


def draw_and_edit(desktop, study, crs):
    hand, seen = Hand(desktop, study, crs), []
    tool_before = desktop.canvas.mapTool()
    desktop.click(desktop.button("New region"))
    hand.click((-0.5, -0.5), (1.5, -0.5), (8, 5))
    desktop.press("BackSpace")
    hand.click((1.5, 9.5), (-0.5, 9.5))
    hand.answer(lambda: hand.click((5, 5), button=3), "Harbour")
    seen.append(hand.rows())
    assert desktop.canvas.mapTool() is tool_before

    desktop.click(hand.bar.reshape)
    hand.drag((1.5, -0.5), (3.5, -0.5))
    hand.drag((1.5, 9.5), (3.5, 9.5))
    desktop.press("Return")
    desktop.wait_until(lambda: not hand.bar.guide.isVisible())
    desktop.wait_until(lambda: "40 labelled" in "".join(desktop.workspace.messages.texts()))
    desktop.pause(0.3)  # that message moves the buttons
    hand.answer(lambda: desktop.click(hand.bar.rename), "Port")
    seen.append(hand.rows())

    hand.answer(lambda: desktop.click(hand.bar.delete), key="alt+y")
    return [*seen, hand.rows()]


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3035"])
def test_a_drawn_region_is_scored_from_the_labels_already_there(tmp_path, study, crs):
    assert run_in_qgis(draw_and_edit, tmp_path, study=study.path, crs=crs) == [
        {"Harbour": [20, 0], "elsewhere": [80, 80]},
        {"Port": [40, 20], "elsewhere": [60, 60]},
        {"all": [100, 80]},
    ]


def draw_with_mishaps(desktop, study):
    from qgis.core import QgsCoordinateReferenceSystem, QgsProject

    hand = Hand(desktop, study, "EPSG:3857")
    desktop.click(desktop.button("New region"))
    hand.click((4, 4), (6, 6))
    hand.click((8, 8), button=3)
    desktop.press("Escape")
    told = desktop.workspace.messages.texts()
    assert not hand.bar.guide.isVisible()

    desktop.click(desktop.button("New region"))
    hand.click((-0.5, -0.5), (1.5, -0.5))
    QgsProject.instance().setCrs(QgsCoordinateReferenceSystem("EPSG:32632"))
    hand.click((1.5, 9.5), (-0.5, 9.5))
    hand.answer(lambda: hand.click((-0.5, -0.5)), "elsewhere")
    told += desktop.workspace.messages.texts()
    hand.answer(lambda: desktop.click(desktop.button("Finish")))

    desktop.click(hand.bar.reshape)
    hand.drag((0.5, 9.5), (0.5, 11))
    hand.click((0.5, 11), button=3)
    corners = len(hand.bar.tool.outline()[1])
    desktop.go_to("setup")
    return told, corners, hand.rows(), desktop.canvas.mapTool() is hand.bar.tool


def test_a_sketch_survives_a_new_crs_and_a_refused_name(tmp_path, study):
    told, corners, rows, tool_left_on = run_in_qgis(draw_with_mishaps, tmp_path, study=study.path)
    assert told == [
        "A region needs at least three corners.",
        "The name 'elsewhere' is taken. Give the region another.",
    ]
    assert rows == {"Region 1": [20, 0], "elsewhere": [80, 80]}
    assert corners == 4 and not tool_left_on
