"""Goes through every page of the dock in the QGIS desktop, and times the window's longest stall.

    scripts/in-env python benchmarks/freezes.py FOLDER [--memory-layer] [--regions]

The folder is like the one that national.py writes. The labels are simulated from its truth.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

TICK_MS = 5
LABEL_FROM_TRUTH = (
    "import sys; from conflation_qa.core import Study; "
    "from conflation_qa.core.labelling.simulation import read_truth, simulate_labeller; "
    "simulate_labeller(Study.open(sys.argv[1]), read_truth(sys.argv[2]))"
)


class Stopwatch:
    """A timer on the GUI thread, which cannot tick while that thread is held up."""

    def __init__(self, desktop: Any) -> None:
        from qgis.PyQt.QtCore import QTimer

        self.rows: list[tuple[str, float, float]] = []
        self._desktop, self._ticks = desktop, [0.0]
        self._timer = QTimer(interval=TICK_MS)
        self._timer.timeout.connect(lambda: self._ticks.append(time.perf_counter()))
        self._timer.start()

    def time(
        self, name: str, act: Callable[[], object], done: Callable[[], object] = object
    ) -> None:
        self._ticks = [time.perf_counter()]
        act()
        self._desktop.pause()
        self._desktop.wait_until(lambda: done() and self._desktop.workspace.jobs.idle, 600)
        ticks = [*self._ticks, time.perf_counter()]
        stall = max(later - earlier for earlier, later in pairwise(ticks))
        self.rows.append((name, ticks[-1] - ticks[0], 1000 * stall))


def tour(
    desktop: Any, data: str, python: list[str], memory_layer: bool, regions: bool
) -> list[Any]:
    """Runs inside QGIS. Returns each step's name, seconds and longest stall in milliseconds."""
    watch = Stopwatch(desktop)
    watch.time("open the dock", desktop.plugin.action.trigger, lambda: desktop.plugin.dock)
    set_up(desktop, watch, Path(data), memory_layer)
    sample(desktop, watch, Path(data), regions)
    label(desktop, watch)
    workspace = desktop.workspace
    path = workspace.study.path
    workspace.close_study()
    subprocess.run([*python, "-c", LABEL_FROM_TRUTH, path, Path(data, "truth.csv")], check=True)
    watch.time("open the labelled study", lambda: workspace.open_study(path))
    results(desktop, watch)
    return watch.rows


def page_of(desktop: Any, watch: Stopwatch, name: str) -> Any:
    step = type(desktop.dock.step)[name.upper()]
    watch.time(f"go to {name}", lambda: desktop.workspace.go_to(step))
    return desktop.dock.pages[step]


def set_up(desktop: Any, watch: Stopwatch, data: Path, memory_layer: bool) -> None:
    from qgis.core import QgsFeatureRequest, QgsProject, QgsVectorLayer

    form = desktop.go_to("setup").form
    files = [next(data.glob(pattern)) for pattern in ("records.*", "osm.*", "run_a.csv")]
    pickers = [section.pickers[0] for section in (form.records, form.osm, form.run)]
    steps = [partial(picker.set_file, file) for picker, file in zip(pickers, files, strict=True)]
    if memory_layer:
        layer = QgsVectorLayer(str(files[0])).materialize(QgsFeatureRequest())
        QgsProject.instance().addMapLayer(layer, addToLegend=False)
        steps[0] = partial(pickers[0].combo.setLayer, layer)
    for name, step in zip(("records", "OSM data", "run"), steps, strict=True):
        watch.time(f"preview the {name}", step, lambda: form.settled)
    form.path.setText(str(desktop.folder / "study.gpkg"))
    watch.time("create the study", form.submit_button.click, lambda: desktop.workspace.study)


def sample(desktop: Any, watch: Stopwatch, data: Path, regions: bool) -> None:
    from conflation_qa import core

    workspace, panel = desktop.workspace, page_of(desktop, watch, "Sample").draw_panel

    def change(work: Callable[[Any], object]) -> Callable[[], None]:
        return lambda: workspace.run_job("", work, lambda _: workspace.study_changed.emit())

    def planned() -> bool:
        return not panel.is_planning

    study = workspace.study
    add = change(lambda _: core.add_run(study, data / "run_b.csv", "b"))
    watch.time("add a run, and plan", add, planned)
    if regions:
        recipe = core.Regions(data / "regions.gpkg", "region")
        watch.time("400 regions", change(lambda _: core.stratify(study, [recipe])), planned)
    watch.time("draw", panel.button.click, lambda: study.draws)


def label(desktop: Any, watch: Stopwatch) -> None:
    from qgis.PyQt.QtTest import QTest
    from qgis.PyQt.QtWidgets import QApplication

    def answer() -> None:
        for _ in range(20):
            QTest.keyClick(QApplication.focusWidget(), "u")
            desktop.pause(0.15)

    page_of(desktop, watch, "Label")
    watch.time("20 answers", answer)


def results(desktop: Any, watch: Stopwatch) -> None:
    from conflation_qa import core

    page = page_of(desktop, watch, "Results")
    for view, title in page.views.items():
        if view is not page.scores:
            watch.time(title, partial(page.show_view, view))
        if view is page.thresholds:
            watch.time("Thresholds per stratum", view.by_stratum.click)
    workspace, path = desktop.workspace, desktop.folder / "report.html"
    report = partial(core.write_report, workspace.study, "b", path)
    watch.time("report", lambda: workspace.run_job("", lambda told: report(feedback=told)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--memory-layer", action="store_true", help="hold the records in one")
    parser.add_argument("--regions", action="store_true", help="use the 400 regions as strata")
    options = parser.parse_args()
    sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
    from support.desktop import run_in_qgis

    options.data = options.data.resolve()
    python = ["env", f"PYTHONPATH={os.environ['PYTHONPATH']}", sys.executable]
    with tempfile.TemporaryDirectory() as folder:
        rows = run_in_qgis(tour, folder, timeout=900, python=python, **vars(options))
    print("| Step | Seconds | Longest stall, ms |\n|---|--:|--:|")
    for name, seconds, stall in rows:
        print(f"| {name} | {seconds:.1f} | {stall:.0f} |")


if __name__ == "__main__":
    main()
