"""All records as coloured dots on the map, thinned out to suit the view."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import shapely
from qgis.core import Qgis, QgsCoordinateTransform, QgsCsException, QgsPointXY, QgsRectangle
from qgis.PyQt.QtCore import QObject

from ..core import Study
from ..core.arrays import Floats, Ints
from ..core.model.geo import Frame
from ..core.strata import Box, thinned_for_view
from ..language import tr
from .map_layers import MapLayers
from .memory_layers import categorise, feature_of, from_wkb, marker, memory_layer, refill
from .parts import delayed
from .projection import from_degrees
from .workspace import Workspace

MOST_DOTS = 15_000
FADED = "#b8bec4"
LIGHT_TO_DARK = ("#e3b505", "#5ec962", "#21918c", "#3b528b", "#440154")
CELLS_ACROSS = 100

Legend = list[tuple[str, str]]  # label and colour
Colouring = Callable[[Study], tuple[Ints, Legend]]  # each record's position in the legend


class _Dots(NamedTuple):
    label: str
    colour: str
    points: Floats  # rows of longitude and latitude
    cells_covered: int
    multipoint: bytes


class RecordDots(QObject):
    """Keeps the layer "dots" of `layers`. The first time, it brings the records into view."""

    def __init__(self, workspace: Workspace, layers: MapLayers, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._layers = workspace, layers
        self._canvas = workspace.iface.mapCanvas()
        self._colouring: Colouring | None = None
        self._framed: Study | None = None
        self._view_settled = delayed(self._fetch, 250, self)
        self._canvas.extentsChanged.connect(self._follow_view)

    def show(self, colouring: Colouring | None, keep_view: bool = False) -> None:
        """`colouring` is called off the GUI thread. None shows no dots."""
        self._colouring = colouring
        if keep_view:
            self._framed = self._workspace.study
        if colouring is None:
            self._layers.remove("dots")
        self._fetch()

    def hide(self) -> None:
        self._colouring = self._framed = None  # labelling leaves the map on a single record
        self._layers.remove("dots")

    def frame(self, box: QgsRectangle) -> None:
        """Zoom to a box in degrees, unless the middle of it is in view."""
        try:
            wanted = self._to_map().transformBoundingBox(box)
        except QgsCsException:
            return
        if not self._canvas.extent().contains(wanted.center()):
            wanted.scale(1.1)
            self._canvas.zoomToFeatureExtent(wanted)

    def shut_down(self) -> None:
        self._canvas.extentsChanged.disconnect(self._follow_view)
        self._view_settled.stop()

    def _follow_view(self) -> None:
        study = self._workspace.study
        if study and len(study.records) > MOST_DOTS and self._layers.get("dots"):
            self._view_settled.start()

    def _fetch(self) -> None:
        study, colouring = self._workspace.study, self._colouring
        if study is not None and colouring is not None:
            view = self._view() if study is self._framed else None
            self._workspace.read_quietly(
                self, lambda _: _dots(study, *colouring(study), view), self._draw
            )

    def _view(self) -> Box | None:
        try:
            view = self._to_map().transformBoundingBox(
                self._canvas.extent(), Qgis.TransformDirection.Reverse, True
            )
        except QgsCsException:
            return None
        return view.xMinimum(), view.yMinimum(), view.xMaximum(), view.yMaximum()

    def _to_map(self) -> QgsCoordinateTransform:
        return from_degrees(self._canvas.mapSettings().destinationCrs())

    def _draw(self, groups: list[_Dots]) -> None:
        study = self._workspace.study
        if study is None or self._colouring is None:
            return
        many = len(study.records) > MOST_DOTS
        name = tr("Records (zoom in for all)") if many else tr("Records")
        layer = self._layers.ensure(
            "dots", lambda: memory_layer("MultiPoint", name, ["name"]), beneath=True
        )
        total = sum(len(dots.points) for dots in groups)
        categories, features = [], []
        for number, dots in enumerate(groups):
            size = 1.1 if dots.colour == FADED else 2.2 if total < 1_000 else 1.4
            categories.append((str(number), marker("circle", dots.colour, size), dots.label))
            # What covers the least ground goes on top: a rare class, but also a crowded city.
            order = (dots.colour != FADED, -dots.cells_covered)
            features.append((order, feature_of(from_wkb(dots.multipoint), str(number))))
        categorise(layer, "name", categories)
        refill(layer, [feature for _, feature in sorted(features, key=lambda pair: pair[0])])
        if self._framed is not study and total:
            self._framed = study
            most = Frame.around(*np.vstack([dots.points for dots in groups]).T)
            middle, width = QgsPointXY(most.lon, most.lat), most.span / most.squeeze
            box = QgsRectangle.fromCenterAndSize(middle, width, most.span)
            self.frame(box.intersect(layer.extent()))


def _dots(study: Study, groups: Ints, legend: Legend, view: Box | None) -> list[_Dots]:
    records = study.records
    rows = thinned_for_view(records, groups, study.tickets, MOST_DOTS, view)
    if not len(rows):
        return []
    points = np.column_stack([records.lon[rows], records.lat[rows]])
    cell = np.ptp(points, axis=0).max() / CELLS_ACROSS or 1
    members = [points[groups[rows] == group] for group in range(len(legend))]
    return [
        _Dots(*entry, some, len(np.unique(some // cell, axis=0)), shapely.multipoints(some).wkb)
        for entry, some in zip(legend, members, strict=True)
        if len(some)
    ]
