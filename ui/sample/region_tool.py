"""A map tool to draw an outline with the mouse, or to move the corners of one."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from qgis.core import Qgis, QgsCoordinateTransform, QgsCsException, QgsPointXY, QgsProject
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsRubberBand
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QKeyEvent

from ...core import InputError
from ...core.strata import DrawnRegion
from .. import style
from ..projection import from_degrees

STEPS_PER_EDGE = 16  # so that an edge follows the straight line that the user saw, in any CRS
REACH_PX = 9

Vertex = tuple[float, float]


class RegionTool(QgsMapTool):
    """Emits `finished` or `abandoned`, and keeps its sketch until it is put away."""

    finished = pyqtSignal()
    abandoned = pyqtSignal()

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._crs = canvas.mapSettings().destinationCrs()
        self._corners: list[QgsPointXY] = []
        self._reshaping = False
        self._dragged: int | None = None
        self._bands: list[QgsRubberBand] = []

    def begin(self, region: DrawnRegion | None = None) -> None:
        """Get ready for a new outline, or to reshape that of `region`, on being activated."""
        corners = [region.outline[corner] for corner in region.corners] if region else []
        self._crs = self.canvas().mapSettings().destinationCrs()
        self._reshaping, self._dragged = bool(corners), None
        self._corners = self._transformed(
            from_degrees(self._crs), [QgsPointXY(*c) for c in corners]
        )
        if region and abs(_width(self.outline()[0]) - _width(region.outline)) > 90:
            raise InputError.tr("This map cuts the region in two. Reshape it in another CRS.")

    def outline(self) -> tuple[list[Vertex], range]:
        """The vertices in degrees, and the positions among them of the corners."""
        if len(self._corners) < 3:
            raise InputError.tr("A region needs at least three corners.")
        points = [
            start + (end - start) * (step / STEPS_PER_EDGE)
            for start, end in self._edges()
            for step in range(STEPS_PER_EDGE)
        ]
        points = self._transformed(from_degrees(self._crs), points, Qgis.TransformDirection.Reverse)
        vertices = [(point.x(), max(-90.0, min(point.y(), 90.0))) for point in points]
        return vertices, range(0, len(vertices), STEPS_PER_EDGE)

    def activate(self) -> None:
        super().activate()
        self._bands = [
            self._band(Qgis.GeometryType.Polygon, 0),
            self._band(Qgis.GeometryType.Point, 10),
            self._band(Qgis.GeometryType.Point, 6),
        ]
        self.canvas().destinationCrsChanged.connect(self._follow_crs)
        self.canvas().setFocus()
        self._draw()

    def deactivate(self) -> None:
        if self._bands:
            self.canvas().destinationCrsChanged.disconnect(self._follow_crs)
        for band in self._bands:
            sip.delete(band)
        self._bands = []
        super().deactivate()

    def canvasPressEvent(self, event: QgsMapMouseEvent) -> None:
        if self._reshaping and event.button() == Qt.MouseButton.LeftButton:
            self._dragged = self._nearest(self._corners, event)
            middle = self._nearest(self._middles(), event)
            if self._dragged is None and middle is not None:
                self._dragged = middle + 1
                self._corners.insert(self._dragged, event.mapPoint())
            self._draw()

    def canvasMoveEvent(self, event: QgsMapMouseEvent) -> None:
        if self._dragged is not None:
            self._corners[self._dragged] = event.mapPoint()
        elif self._reshaping:
            over = self._nearest(self._corners + self._middles(), event) is not None
            self.setCursor(Qt.CursorShape.SizeAllCursor if over else Qt.CursorShape.CrossCursor)
        self._draw(None if self._reshaping else event.mapPoint())

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        corner = self._nearest(self._corners, event)
        self._dragged = None
        if event.button() == Qt.MouseButton.RightButton:
            if not self._reshaping or corner is None:
                self.finished.emit()
            elif len(self._corners) > 3:
                del self._corners[corner]
        elif not self._reshaping:
            if corner in (0, len(self._corners) - 1) and len(self._corners) >= 3:
                self.finished.emit()  # the ring was closed, or its last corner double-clicked
            elif corner != len(self._corners) - 1:
                self._corners.append(event.mapPoint())
        self._draw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.abandoned.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.finished.emit()
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            if not self._reshaping:
                del self._corners[-1:]
                self._draw()
            event.ignore()  # or QGIS would delete the selected features

    def _follow_crs(self) -> None:
        old, self._crs = self._crs, self.canvas().mapSettings().destinationCrs()
        try:
            transform = QgsCoordinateTransform(old, self._crs, QgsProject.instance())
            self._corners = self._transformed(transform, self._corners)
        except InputError:
            self.abandoned.emit()
        self._draw()

    def _transformed(
        self,
        transform: QgsCoordinateTransform,
        points: list[QgsPointXY],
        direction: Qgis.TransformDirection = Qgis.TransformDirection.Forward,
    ) -> list[QgsPointXY]:
        try:
            return [transform.transform(point, direction) for point in points]
        except QgsCsException as error:
            raise InputError.tr("Part of the region lies off this map's globe.") from error

    def _edges(self) -> list[tuple[QgsPointXY, QgsPointXY]]:
        return list(zip(self._corners, self._corners[1:] + self._corners[:1], strict=True))

    def _middles(self) -> list[QgsPointXY]:
        return [start + (end - start) / 2 for start, end in self._edges() if self._reshaping]

    def _nearest(self, points: list[QgsPointXY], event: QgsMapMouseEvent) -> int | None:
        away = [point.distance(event.mapPoint()) for point in points]
        least = min(away, default=math.inf)
        return away.index(least) if least <= REACH_PX * self.canvas().mapUnitsPerPixel() else None

    def _band(self, kind: Qgis.GeometryType, icon_size: int) -> QgsRubberBand:
        band = QgsRubberBand(self.canvas(), kind)
        band.setStrokeColor(QColor(style.VERMILION))
        band.setFillColor(QColor("white") if icon_size else style.faint(style.VERMILION, 0.16))
        band.setWidth(2)
        band.setIconSize(icon_size)
        return band

    def _draw(self, cursor: QgsPointXY | None = None) -> None:
        ring = self._corners if cursor is None else [*self._corners, cursor]
        kinds = Qgis.GeometryType.Polygon, Qgis.GeometryType.Point, Qgis.GeometryType.Point
        shapes = ring, self._corners, self._middles()
        for band, kind, points in zip(self._bands, kinds, shapes, strict=False):
            band.reset(kind)
            for number, point in enumerate(points, start=1):
                band.addPoint(point, number == len(points))


def _width(vertices: Sequence[Vertex]) -> float:
    """In degrees of longitude, following the vertices the short way from each to the next."""
    return float(np.ptp(np.unwrap([lon for lon, _ in vertices], period=360)))
