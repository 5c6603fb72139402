"""Takes the manual's pictures in the real QGIS desktop, by working through the tutorial.

Usage: make screenshots. It needs Xvfb, xdotool and Chromium.
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image
from qgis.PyQt.QtCore import QPoint
from qgis.PyQt.QtWidgets import QDockWidget

from conflation_qa import core
from conflation_qa.core.demo.study import make_demo
from conflation_qa.core.inspection.choices import Choices, Place
from conflation_qa.core.labelling.simulation import read_truth, simulate_labeller

if TYPE_CHECKING:
    from support.desktop_driver import Desktop

ROOT = Path(__file__).resolve().parents[1]
REGION = ((0.2, 0.3), (0.5, 0.25), (0.55, 0.6), (0.25, 0.65))  # in shares of the map
RIGHT_BUTTON = 3


class Tour:
    """Runs inside QGIS."""

    def __init__(self, desktop: Desktop, demo: Path, pictures: Path) -> None:
        self.desktop, self.demo, self.pictures = desktop, demo, pictures

    def settle(self) -> None:
        for _ in range(2):  # some reads start after a pause, or when another has delivered
            self.desktop.pause(0.3)
            self.desktop.wait_until_idle()

    def take(self, name: str, *, dock_only: bool = False) -> None:
        self.settle()
        self.desktop.click(self.desktop.dock.header.name)  # parks the pointer
        self.desktop.workspace.messages.clear()  # they may hold paths
        self.desktop.window.statusBar().clearMessage()
        widget = self.desktop.dock if dock_only else self.desktop.window
        self.desktop.screenshot(self.pictures / f"{name}.png", widget)

    def show_panel(self, name: str, shown: bool) -> None:
        self.desktop.window.findChild(QDockWidget, name).setVisible(shown)
        self.desktop.pause(0.2)

    def set_up(self) -> None:
        form = self.desktop.go_to("setup").form
        files = {form.records: "records.csv", form.osm: "osm.gpkg", form.run: "run_a.csv"}
        for section, name in files.items():
            section.pickers[0].set_file(self.demo / name)
            self.settle()
        form.run.threshold.setText("0.5")
        form.path.setText("my-study.gpkg")
        self.take("set-up", dock_only=True)

    def sample(self) -> None:
        self.desktop.open_study(self.demo / "study.gpkg")
        self.desktop.workspace.select_run("a")
        self.desktop.go_to("sample")
        self.take("sample")

    def label(self) -> None:
        """Answers from the demo's truth, until both kinds of question have shown well."""
        self.show_panel("Layers", False)
        page, truth = self.desktop.go_to("label"), read_truth(self.demo / "truth.csv")
        wanted = {"judge": "label", "search": "search"}
        self.settle()
        while wanted:
            choices = page.controller.choices
            true = [it for it in choices.listed if it.id in truth.get(choices.record.id, ())]
            if choices.prompt.kind in wanted and true and _shows_well(choices, true[0]):
                page.return_to_queue()  # forgets the pace, which is not a person's
                self.settle()
                if choices.prompt.kind == "judge":
                    self.desktop.press("z")
                self.take(wanted.pop(choices.prompt.kind))
                page.setFocus()
            if true:
                self.desktop.press(str(choices.number_of(true[0].id)))
            else:
                self.desktop.press("n" if choices.prompt.kind == "judge" else "0")
        self.show_panel("Layers", True)

    def tiles(self) -> None:
        """In a study of its own, since the demo's has few easy records left."""
        path = self.demo / "first-look.gpkg"
        study = core.create_study(path, self.demo / "records.csv", self.demo / "osm.gpkg")
        core.add_run(study, self.demo / "run_a.csv", "a", threshold=0.5)
        core.sample(study, "a")
        self.show_panel("Layers", False)
        self.desktop.open_study(path)
        page = self.desktop.go_to("label")
        page.screens_action.setChecked(True)
        self.settle()
        while not (screen := page.controller.screen) or screen.is_search:
            self.desktop.press("Return" if screen else "u")
        self.take("tiles")

    def results(self) -> None:
        page = self.desktop.go_to("results")
        self.take("scores")
        page.show_view(page.errors)
        self.take("errors", dock_only=True)
        page.show_view(page.thresholds)
        self.take("thresholds", dock_only=True)
        self.desktop.workspace.select_run("b")
        page.show_view(page.compare)
        self.take("compare", dock_only=True)

    def decide(self) -> None:
        """With simulated labels."""
        workspace, truth = self.desktop.workspace, read_truth(self.demo / "truth.csv")
        while core.decide(workspace.study, "a", 0.95, 0.95).unanswered:
            simulate_labeller(workspace.study, truth)
        workspace.study_changed.emit()
        self.desktop.go_to("decide")
        self.take("decide")

    def draw_region(self) -> None:
        desktop, view = self.desktop, self.desktop.canvas.viewport()
        desktop.workspace.select_run("a")
        desktop.go_to("sample")
        self.settle()
        desktop.click(desktop.button("New region"))
        for x, y in REGION:
            desktop.click(view, QPoint(round(x * view.width()), round(y * view.height())))
        desktop.on_dialog(lambda _: (desktop.type("City"), desktop.press("Return")))
        desktop.click(view, button=RIGHT_BUTTON)
        desktop.wait_until(lambda: desktop.workspace.messages.texts())
        desktop.focus(desktop.window)
        self.settle()
        desktop.screenshot(self.pictures / "region.png", desktop.window)


def _shows_well(choices: Choices, counterpart: Place) -> bool:
    """In a busy street, some way off, and under a slightly different name."""
    busy = sum(place.distance_m < 120 for place in choices.listed) > 3
    return (
        busy and counterpart.distance_m > 15 and counterpart.name not in (None, choices.record.name)
    )


def tour_qgis(desktop: Desktop, demo: str, pictures: str) -> None:
    tour = Tour(desktop, Path(demo), Path(pictures))
    tour.show_panel("Browser", False)
    for step in (tour.set_up, tour.sample, tour.label, tour.results, tour.draw_region, tour.decide):
        step()
    tour.tiles()


def take_report(study: core.Study, folder: Path, picture: Path) -> None:
    browser = shutil.which("chromium") or shutil.which("chromium-browser")
    if browser is None:
        sys.exit("The report's picture needs Chromium.")
    page = folder / "report.html"
    core.write_report(study, "b", page, "a")
    options = ["--headless", "--no-sandbox", "--hide-scrollbars", "--window-size=1100,1000"]
    options += ["--disable-background-networking", f"--user-data-dir={folder / 'browser'}"]
    command = [browser, *options, f"--screenshot={picture}", page.as_uri()]
    subprocess.run(command, check=True, capture_output=True)


def shrink(picture: Path, target: Path) -> None:
    """A palette takes a third of the room. The README's picture keeps all its colours."""
    with Image.open(picture) as image:
        pixels = image.convert("RGB")
    if picture.stem != "label":
        pixels = pixels.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)
    pixels.save(target, optimize=True)


def main(target: Path) -> None:
    sys.path.insert(0, str(ROOT / "tests"))
    from support.desktop import run_in_qgis

    target.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        take_report(make_demo(folder / "demo"), folder, folder / "report.png")
        run_in_qgis(tour_qgis, folder, timeout=300, demo=folder / "demo", pictures=folder)
        for picture in folder.glob("*.png"):
            shrink(picture, target / picture.name)


if __name__ == "__main__":
    main(ROOT / "docs" / "images")
