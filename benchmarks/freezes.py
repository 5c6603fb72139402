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

        self.rows: list[tuple[str, float, float, float]] = []
        self._desktop, self._ticks = desktop, [0.0]
        self._timer = QTimer(interval=TICK_MS)
        self._timer.timeout.connect(lambda: self._ticks.append(time.perf_counter()))
        self._timer.start()

    def time(
        self, name: str, act: Callable[[], object], done: Callable[[], object] = object
    ) -> None:
        self._ticks, cpu_before = [time.perf_counter()], time.process_time()
        act()
        self._desktop.pause()
        self._desktop.wait_until(lambda: done() and self._desktop.workspace.jobs.idle, 600)
        ticks = [*self._ticks, time.perf_counter()]
        stall = max(later - earlier for earlier, later in pairwise(ticks))
        cpu = time.process_time() - cpu_before
        self.rows.append((name, ticks[-1] - ticks[0], cpu, 1000 * stall))


def tour(
    desktop: Any, data: str, python: list[str], memory_layer: bool, regions: bool
) -> list[Any]:
    """Runs inside QGIS. Returns each step's name, seconds, CPU seconds and longest stall in ms."""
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
    decide(desktop, watch)
    import_labels(desktop, watch, Path(data))
    return watch.rows


def page_of(desktop: Any, watch: Stopwatch, name: str, title: str = "") -> Any:
    step = type(desktop.dock.step)[name.upper()]
    watch.time(title or f"go to {name}", lambda: desktop.workspace.go_to(step))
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

    change, panel = desktop.workspace.change_study, page_of(desktop, watch, "Sample").draw_panel
    changes = {"add a run, and plan": lambda study, _: core.add_run(study, data / "run_b.csv", "b")}
    if regions:
        recipe = core.Regions(data / "regions.gpkg", "region")
        changes["400 regions"] = lambda study, _: core.stratify(study, [recipe])
    for name, work in changes.items():
        watch.time(name, partial(change, name, work), lambda: not panel.is_planning)
    watch.time("draw", panel.button.click, lambda: desktop.workspace.study.draws)


def label(desktop: Any, watch: Stopwatch) -> None:
    from qgis.PyQt.QtCore import Qt
    from qgis.PyQt.QtTest import QTest
    from qgis.PyQt.QtWidgets import QApplication

    def answer(keys: int) -> None:
        before = log.row_count
        for _ in range(keys):
            key = Qt.Key.Key_Return if page.controller.screen else Qt.Key.Key_U
            QTest.keyClick(QApplication.focusWidget(), key)
            desktop.pause(0.15)
        assert log.row_count > before, "the keys answered nothing"

    page, log = page_of(desktop, watch, "Label"), desktop.workspace.study.log
    watch.time("6 keys, on screens of tiles", partial(answer, 6))
    watch.time("turn the screens off", page.screens_action.trigger)
    watch.time("20 keys, on single records", partial(answer, 20))


def results(desktop: Any, watch: Stopwatch) -> None:
    page = page_of(desktop, watch, "Results")
    for view, title in (page.views | {page.slices: "Weak slices"}).items():
        if view is not page.scores:
            watch.time(title, partial(page.show_view, view))
        if view is page.thresholds:
            watch.time("Thresholds per stratum", view.by_stratum.click)
    watch.time("report", partial(page.export.save_report, desktop.folder / "report.html"))
    export(desktop, watch, page, "records")


def decide(desktop: Any, watch: Stopwatch) -> None:
    page = page_of(desktop, watch, "Decide")
    watch.time("start labelling for the piles", page.ask.click)
    page_of(desktop, watch, "Decide", "back to the piles")
    export(desktop, watch, page, "decisions")


def export(desktop: Any, watch: Stopwatch, page: Any, what: str) -> None:
    path = desktop.folder / f"{what}.csv"
    watch.time(f"export {what}", partial(page.export.save_table, what, path), path.exists)


def import_labels(desktop: Any, watch: Stopwatch, data: Path) -> None:
    from conflation_qa import core

    def work(study: Any, feedback: Any) -> None:
        core.import_labels(study, data / "truth.csv", "simulated", feedback)

    page_of(desktop, watch, "Label", "back to Label")
    watch.time("import the true pairs", partial(desktop.workspace.change_study, "", work))
    page_of(desktop, watch, "Results", "Results with all those labels")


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
        rows = run_in_qgis(tour, folder, timeout=900, screens=True, python=python, **vars(options))
    print("| Step | Seconds | CPU seconds | Longest stall, ms |\n|---|--:|--:|--:|")
    for name, seconds, cpu, stall in rows:
        print(f"| {name} | {seconds:.1f} | {cpu:.1f} | {stall:.0f} |")


if __name__ == "__main__":
    main()
