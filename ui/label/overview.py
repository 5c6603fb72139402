"""An overview of the whole study, as layers that the labeller can ask for."""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import QStandardPaths

from ...core import Study, overview
from ...core.interfaces import same_parts
from ...language import tr
from .. import style
from ..memory_layers import categorise, hollow, line, marker
from ..workspace import Workspace

LARGE_LAYER_SCALE = 500_000  # a large layer is drawn only when zoomed in, or the map would crawl


class Overview:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._layers = workspace.map_layers(tr("Overview"))
        self._folder: Path | None = None
        self._run: str | None = None
        self._made_from: list[object] = []
        workspace.study_changed.connect(self._remove_if_outdated)
        workspace.study_closed.connect(self.remove)

    @property
    def is_shown(self) -> bool:
        return self._layers.get(overview.RECORDS) is not None

    def toggle(self) -> None:
        study, run, was_shown = self._workspace.study, self._workspace.run_name, self.is_shown
        self.remove()
        if study is not None and not was_shown:
            self._folder, self._run = _scratch_folder(), run
            path = self._folder / "overview.gpkg"
            self._workspace.run_job(
                tr("Making the overview"),
                lambda feedback: overview.write_overview(study, run, path, feedback),
                lambda written: self._add(study, path, written),
            )

    def remove(self) -> None:
        self._layers.clear()
        self._made_from = []
        if self._folder is not None:
            shutil.rmtree(self._folder, ignore_errors=True)
            self._folder = None

    def _basis(self, study: Study) -> list[object]:
        runs = [study.run(name) for name in study.run_names if name == self._run]
        return [study.records, study.features, *runs]

    def _remove_if_outdated(self) -> None:
        if (study := self._workspace.study) is not None and self._made_from:
            with self._workspace.guard():
                if not same_parts(self._made_from, self._basis(study)):
                    self.remove()

    def _add(self, study: Study, path: Path, written: dict[str, int]) -> None:
        self._made_from = self._basis(study)
        titles = {
            overview.OUTLINES: tr("OSM outlines"),
            overview.LINES: tr("OSM lines"),
            overview.FEATURES: tr("OSM features"),
            overview.LINKS: tr("Proposals of {run}", run=self._run),
            overview.RECORDS: tr("Records"),
        }
        for key, count in written.items():
            layer = QgsVectorLayer(f"{path}|layername={key}", titles[key], "ogr")
            layer.setReadOnly(True)
            _style(layer, key)
            if count > overview.LARGE:
                layer.setScaleBasedVisibility(True)
                layer.setMinimumScale(LARGE_LAYER_SCALE)
                text = tr(
                    "Large layers of the overview are drawn at 1:{scale:,} and closer.",
                    scale=LARGE_LAYER_SCALE,
                )
                self._workspace.messages.note(text)
            self._layers.add(key, layer)
        if self.is_shown and not layer.hasScaleBasedVisibility():
            canvas = self._workspace.iface.mapCanvas()
            extent = canvas.mapSettings().layerExtentToOutputExtent(layer, layer.extent())
            canvas.zoomToFeatureExtent(extent)


def _scratch_folder() -> Path:
    """Not in the system's temporary folder, or QGIS would warn on exit that data will be lost."""
    cache = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.CacheLocation))
    cache.mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(prefix="conflation_qa_", dir=cache))


def _style(layer: QgsVectorLayer, key: str) -> None:
    if key == overview.RECORDS:
        kinds = [
            (True, marker("diamond", style.RECORD, 2.4, style.VERMILION), tr("with a proposal")),
            (False, marker("diamond", "white", 2.4, style.VERMILION), tr("with none")),
        ]
        categorise(layer, "proposed", kinds)
        return
    symbols = {
        overview.OUTLINES: hollow(style.GREY, 0.3),
        overview.LINES: line(style.GREY, 0.3),
        overview.FEATURES: marker("circle", style.GREY, 1.6, "white"),
        overview.LINKS: line(style.PROPOSAL, 0.5),
    }
    layer.renderer().setSymbol(symbols[key])
