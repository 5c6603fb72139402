"""Times a key press until the map and the panel show the next question, in the QGIS desktop.

    scripts/in-env python benchmarks/labelling_latency.py FOLDER_OR_STUDY [--keys N] [--singly]

A folder holds records.*, osm.* and run_a.csv. A study must have a sample with open questions; it
is copied, and gains no labels. The answers are scripted, and mean nothing.
"""

from __future__ import annotations

import argparse
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

THINKING_S, SCREEN_THINKING_S = 0.15, 2.0
PER_STRATUM = 100


def press_keys(desktop: Any, study: str, count: int) -> dict[str, list[list[float]]]:
    """Runs inside QGIS. Returns milliseconds of clock and CPU time, by what came up."""
    from qgis.PyQt.QtCore import QEvent, QObject, Qt
    from qgis.PyQt.QtTest import QTest
    from qgis.PyQt.QtWidgets import QApplication

    class Unpainted(QObject):
        widgets: set[QObject]

        def eventFilter(self, watched: QObject, event: QEvent) -> bool:
            if event.type() == QEvent.Type.Paint:
                self.widgets.discard(watched)
            return False

    dock = desktop.open_study(study)
    page = dock.pages[dock.step]
    desktop.wait_until_idle()
    view, unpainted = page.view, Unpainted()
    views = [it.viewport() for it in (desktop.canvas, view.side_by_side, view.candidates.rows)]
    unpainted.widgets = set()
    controller = page.controller
    for view in (*views, controller.board):
        view.installEventFilter(unpainted)
    timings: dict[str, list[list[float]]] = {}
    for number in range(count):
        session, screen = controller.session, controller.screen
        desktop.pause(SCREEN_THINKING_S if screen else THINKING_S)
        rejection = "0" if session.study.by_link else "n"
        key = "0" if session.prompt.kind == "search" else "y" if number % 5 else rejection
        if screen:
            key = Qt.Key.Key_Return
            screen.sent_back.update(filter(None, [screen.planted]))
        log = session.study.log
        rows_before, start = log.row_count, np.array([time.perf_counter(), time.thread_time()])
        QTest.keyClick(QApplication.focusWidget(), key)
        if session.prompt is None:
            break
        unpainted.widgets = {controller.board} if controller.screen else set(views)
        while unpainted.widgets:
            QApplication.processEvents()
        QApplication.sync()
        elapsed = [time.perf_counter(), time.thread_time()] - start
        if log.row_count == rows_before:
            raise RuntimeError(f"The key {key} saved no verdict.")
        kind = "screen" if controller.screen else session.prompt.kind
        timings.setdefault(kind, []).append((1000 * elapsed).tolist())
    return timings


def prepare(source: Path, path: Path) -> Any:
    from conflation_qa import core
    from conflation_qa.core.study import Study, copy_study

    if source.is_file():
        return copy_study(Study.open(source), path)
    study = core.create_study(path, next(source.glob("records.*")), [next(source.glob("osm.*"))])
    core.add_run(study, [source / "run_a.csv"], "a", threshold=0.5)
    core.sample(study, "a", PER_STRATUM)
    return study


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("source", type=Path)
    parser.add_argument("--keys", type=int, default=300)
    parser.add_argument("--singly", action="store_true", help="with no screens of easy records")
    options = parser.parse_args()
    sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
    from support.desktop import run_in_qgis

    # Beside the source, since a temporary folder in memory would make the writes look free.
    with tempfile.TemporaryDirectory(dir=options.source.resolve().parent) as folder:
        study = prepare(options.source, Path(folder) / "study.gpkg")
        print(f"{len(study.records):,} records, {len(study.features):,} features")
        timings = run_in_qgis(
            press_keys,
            folder,
            timeout=900,
            study=study.path,
            count=options.keys,
            screens=not options.singly,
        )
    timings["all"] = [it for kind in timings.values() for it in kind]
    print("next question  keys  median     95%     max  (ms), and the same of CPU time")
    for kind, times in timings.items():
        figures = "".join(f"{it:8.1f}" for it in np.percentile(times, [50, 95, 100], 0).T.flat)
        print(f"{kind:13}{len(times):6}{figures}")


if __name__ == "__main__":
    main()
