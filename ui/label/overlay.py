"""Paints a record and its candidates over the map.

It is a canvas item and not a layer, so it shows at once, and leaves the project as it was.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import shapely
from qgis.core import QgsPointXY
from qgis.gui import QgsMapCanvas, QgsMapCanvasItem
from qgis.PyQt.QtCore import QLineF, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from .. import style
from ..basemap import KEY_HEIGHT
from ..projection import Drawing
from .symbols import Lettering, cased, diamond, draw_key, pen

MOST_DIAMONDS = 300  # more neighbours than this are plain dots
MOST_SMOOTH_DOTS = 2_000
ABOVE_LAYERS = 100


@dataclass
class Mark:
    """One place on the map, in the map's coordinates."""

    drawing: Drawing
    at: QPointF
    colour: str
    name: str = ""
    number: str = ""
    in_focus: bool = False
    link: QLineF | None = None  # from the record
    proposed: bool = False
    shape: Any = None  # shapely
    badge: QRectF = field(default_factory=QRectF)  # where its number was painted, in pixels


@dataclass
class Scene:
    record: Mark | None = None
    candidates: list[Mark] = field(default_factory=list)
    ring: Drawing | None = None
    uncovered: Drawing | None = None  # set for a line or footprint whose links are marked
    features: Drawing | None = None
    neighbours: Drawing | None = None
    neighbour_names: list[tuple[QPointF, str]] = field(default_factory=list)
    metres_per_pixel: float = 0.0


class Overlay(QgsMapCanvasItem):
    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.content = Scene()
        self.setZValue(ABOVE_LAYERS)

    def boundingRect(self) -> QRectF:
        return QRectF(self._canvas.viewport().rect())

    def updatePosition(self) -> None:
        self.prepareGeometryChange()
        self.update()

    def paint(self, painter: QPainter, *_: object) -> None:
        scene, view, to_screen = self.content, self.boundingRect(), self._to_screen()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._canvas.font())
        by_shape = scene.uncovered is not None
        if scene.neighbours is not None and not by_shape:
            _draw_neighbours(painter, scene.neighbours, to_screen)
        if scene.features is not None:
            _draw_crowd(painter, scene.features, to_screen, style.GREY, 6)
        if scene.ring is not None:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for stroke in cased(style.GREY, 1.5):
                if by_shape:  # or it would pass for a feature
                    stroke.setStyle(Qt.PenStyle.DotLine)
                painter.strokePath(to_screen.map(scene.ring.lines), stroke)
        marks = sorted(scene.candidates, key=lambda it: (it.colour != style.GREEN, it.in_focus))
        record = [scene.record] if scene.record else []
        if scene.uncovered is not None:
            painter.strokePath(to_screen.map(scene.uncovered.lines), pen(style.YELLOW, 14))
            painter.fillPath(to_screen.map(scene.uncovered.areas), style.faint(style.YELLOW, 0.8))
        for mark in marks + record:
            _draw_outline(painter, mark, to_screen, by_shape)
        if scene.neighbours is not None and by_shape:  # a marked feature may be theirs too
            _draw_neighbours(painter, scene.neighbours, to_screen)
        for mark in marks:
            _draw_link(painter, mark, to_screen)
        for mark in record:
            diamond(painter, to_screen.map(mark.at), 6 if by_shape else 11, filled=True)
        for mark in marks:
            _draw_dot(painter, mark, to_screen)
        key = draw_key(painter, view, scene.metres_per_pixel, by_shape)
        self.setData(KEY_HEIGHT, key.height())
        view.setBottom(key.top())
        self._letter(Lettering(painter, view), to_screen)
        painter.restore()

    def _letter(self, lettering: Lettering, to_screen: QTransform) -> None:
        scene = self.content
        record = [scene.record] if scene.record else []
        for mark in record + scene.candidates:
            lettering.keep_clear(to_screen.map(mark.at))
        for at, _ in scene.neighbour_names:
            lettering.keep_clear(to_screen.map(at))
        for mark in scene.candidates:
            at = to_screen.map(self._spot_in_view(mark))
            mark.badge = lettering.badge(at, mark.number, mark.colour, mark.in_focus)
        for mark in record + [it for it in scene.candidates if it.in_focus]:
            lettering.name(to_screen.map(mark.at), mark.name, mark.colour, bold=True)
        for at, name in scene.neighbour_names:
            lettering.name(to_screen.map(at), name, style.RECORD)

    def _spot_in_view(self, mark: Mark) -> QPointF:
        """Where to number a place. An outline may reach into the view from far outside."""
        extent = self._canvas.extent()
        if extent.contains(QgsPointXY(mark.at)) or not shapely.is_valid(mark.shape):
            return mark.at
        seen = mark.shape & shapely.box(*extent.toRectF().getCoords())
        return mark.at if seen.is_empty else QPointF(*seen.point_on_surface().coords[0])

    def _to_screen(self) -> QTransform:
        to_map = self._canvas.getCoordinateTransform()
        origin, right, down = (
            to_map.toMapCoordinates(*at) for at in ((0, 0), (1024, 0), (0, 1024))
        )
        x, y = (right - origin) / 1024, (down - origin) / 1024
        # Inverted by hand, since Qt takes a matrix of tiny degrees per pixel for a singular one.
        scale = x.x() * y.y() - x.y() * y.x() or 1.0
        turn = QTransform(y.y() / scale, -x.y() / scale, -y.x() / scale, x.x() / scale, 0, 0)
        return QTransform.fromTranslate(-origin.x(), -origin.y()) * turn


def _draw_crowd(
    painter: QPainter, drawing: Drawing, to_screen: QTransform, colour: str, dot: float
) -> None:
    areas, dots = to_screen.map(drawing.areas), to_screen.map(drawing.dots)
    if colour != style.RECORD:  # records lie on top of features, and two tints make mud
        painter.fillPath(areas, style.faint(colour, 0.14))
    painter.strokePath(areas, pen(colour, 1))
    painter.strokePath(to_screen.map(drawing.lines), pen(colour, 1))
    _draw_dots(painter, dots, colour, dot)


def _draw_dots(painter: QPainter, dots: QPolygonF, colour: str, size: float) -> None:
    few = len(dots) <= MOST_SMOOTH_DOTS
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, few)
    painter.setPen(pen(colour, size) if few else QPen(QColor(colour), size / 2))
    painter.drawPoints(dots)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def _draw_neighbours(painter: QPainter, drawing: Drawing, to_screen: QTransform) -> None:
    if len(drawing.dots) > MOST_DIAMONDS:
        _draw_crowd(painter, drawing, to_screen, style.RECORD, 4)
        return
    _draw_crowd(painter, drawing._replace(dots=QPolygonF()), to_screen, style.RECORD, 0)
    for at in to_screen.map(drawing.dots):
        diamond(painter, at, 6, filled=False)


def _draw_outline(painter: QPainter, mark: Mark, to_screen: QTransform, by_shape: bool) -> None:
    """By shape, the marked stand out, and the record is a thin line that does not hide them."""
    areas = to_screen.map(mark.drawing.areas)
    is_record, is_marked = not mark.number, mark.colour == style.GREEN
    strong = is_marked if by_shape else mark.in_focus or is_record
    if not (by_shape and is_record):
        painter.fillPath(areas, style.faint(mark.colour, 0.27 if strong else 0.1))
    casing, stroke = cased(mark.colour, 3 if strong or mark.in_focus or is_record else 1.5)
    if by_shape and is_marked and areas.isEmpty():
        casing, stroke = pen(style.INK if mark.in_focus else style.PAPER, 9), pen(mark.colour, 7)
    if is_record:
        stroke.setDashPattern([2, 2])
    for path in (areas, to_screen.map(mark.drawing.lines)):
        if not (by_shape and is_record):
            painter.strokePath(path, casing)
        painter.strokePath(path, stroke)


def _draw_link(painter: QPainter, mark: Mark, to_screen: QTransform) -> None:
    if mark.link is not None:
        for stroke in cased(mark.colour, 2.5 if mark.proposed else 1.2):
            painter.setPen(stroke)
            painter.drawLine(to_screen.map(mark.link))


def _draw_dot(painter: QPainter, mark: Mark, to_screen: QTransform) -> None:
    """Also for an outline, which may be too small to see."""
    dots = to_screen.map(mark.drawing.dots)
    size = (11 if mark.in_focus else 9) if len(dots) else 5
    dots.append(to_screen.map(mark.at))
    for stroke in cased(mark.colour, size):
        painter.setPen(stroke)
        painter.drawPoints(dots)
