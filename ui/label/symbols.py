"""Symbols and lettering for the map. Each has a pale casing, to stand out on any background."""

from __future__ import annotations

import math
from collections.abc import Iterator
from html import escape

from qgis.PyQt.QtCore import QPointF, QRectF, QSizeF, Qt
from qgis.PyQt.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from ...core.inspection import Choices, Place
from ...core.wording import rough_distance
from ...language import tr
from .. import style
from ..style import INK, PAPER, sized

LONGEST_NAME_PX = 230
_ROUND_LENGTHS = (1, 2, 5)
_DIRECTIONS = [(1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1.4), (1.4, 0), (0, 1.4), (-1.4, 0)]


def pen(colour: str, width: float) -> QPen:
    stroke = QPen(QColor(colour), width)
    stroke.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroke.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroke


def cased(colour: str, width: float) -> tuple[QPen, QPen]:
    return pen(PAPER, width + 2), pen(colour, width)


def diamond(painter: QPainter, at: QPointF, size: float, *, filled: bool) -> None:
    """The shape of a record, so that colour alone never tells it from a feature."""
    corners = [QPointF(0, -size), QPointF(size, 0), QPointF(0, size), QPointF(-size, 0)]
    painter.setPen(pen(INK, 1.2) if filled else pen(style.RECORD, 2))
    painter.setBrush(QColor(style.RECORD) if filled else Qt.BrushStyle.NoBrush)
    painter.drawPolygon(QPolygonF([at + corner for corner in corners]))


def disc(painter: QPainter, box: QRectF, text: str, colour: str, rim: QPen) -> None:
    """A candidate's number, as on the map so in the list."""
    painter.setPen(rim)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(box)
    painter.setFont(sized(painter.font(), bold=True))
    painter.setPen(QColor(INK if colour == style.CANDIDATE else PAPER))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


class Lettering:
    """Sets numbers and names beside their places, so that none hides another."""

    def __init__(self, painter: QPainter, view: QRectF) -> None:
        self._painter, self._view = painter, view
        self._taken: list[QRectF] = []

    def keep_clear(self, at: QPointF) -> None:
        self._taken.append(QRectF(at - QPointF(7, 7), QSizeF(14, 14)))

    def badge(self, at: QPointF, text: str, colour: str, in_focus: bool) -> QRectF:
        """The number of a place that is out of view stands at the edge, pointing its way."""
        side = QFontMetricsF(self._painter.font()).height() + (7 if in_focus else 3)
        if self._view.isEmpty():
            return QRectF()
        outside = not self._view.contains(at)
        tip = self._at_edge(at) if outside else at
        box = self._room(tip, QSizeF(side, side), rings=4)
        if box is None:
            return QRectF()
        self._painter.setOpacity(0.55 if outside and not in_focus else 1)
        for stroke in cased(colour, 1.2):
            self._painter.setPen(stroke)
            self._painter.drawLine(tip, box.center())
        disc(self._painter, box, text, colour, pen(INK, 2.5) if in_focus else pen(PAPER, 1.2))
        self._painter.setOpacity(1)
        return box

    def name(self, at: QPointF, text: str, colour: str, bold: bool = False) -> None:
        if not text or not self._view.contains(at):
            return
        painter = self._painter
        painter.setFont(sized(painter.font(), bold=bold))
        metrics = QFontMetricsF(painter.font())
        text = metrics.elidedText(
            " ".join(text.split()), Qt.TextElideMode.ElideMiddle, LONGEST_NAME_PX
        )
        size = QSizeF(metrics.horizontalAdvance(text) + 8, metrics.height() + 2)
        if box := self._room(at, size, rings=2 if bold else 1):
            painter.setPen(pen(colour, 1.5 if bold else 0.7))
            painter.setBrush(QColor(255, 255, 255, 225))
            painter.drawRoundedRect(box, 3, 3)
            painter.setPen(QColor(INK))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _at_edge(self, at: QPointF) -> QPointF:
        centre = self._view.center()
        away = at - centre
        return centre + away / max(abs(away.x()) / centre.x(), abs(away.y()) / centre.y(), 1)

    def _room(self, at: QPointF, size: QSizeF, rings: int) -> QRectF | None:
        for box in _boxes_around(at, size, rings):
            if self._view.contains(box) and not any(map(box.intersects, self._taken)):
                self._taken.append(box)
                return box
        return None


def draw_key(painter: QPainter, view: QRectF, metres_per_pixel: float, by_shape: bool) -> QRectF:
    """What the symbols mean, and a scale bar: with no basemap nothing else gives the scale."""
    painter.setFont(sized(painter.font(), bold=False))
    metrics = QFontMetricsF(painter.font())
    entries: list[tuple[str, str | bool | None, float]] = []  # text, symbol, the symbol's width
    if metres_per_pixel > 0:
        power = 10 ** math.floor(math.log10(90 * metres_per_pixel))
        length = max(n * power for n in _ROUND_LENGTHS if n * power <= 91 * metres_per_pixel)
        entries.append((rough_distance(length), None, length / metres_per_pixel))
    entries += [(tr("record"), True, 10), (tr("other records"), False, 10)]
    dots = {style.GREEN: tr("marked"), style.YELLOW: tr("uncovered")} if by_shape else {}
    dots |= {style.PROPOSAL: tr("proposal"), style.CANDIDATE: tr("listed")}
    dots |= {style.GREY: tr("other OSM")}
    entries += [(text, colour, 8) for colour, text in dots.items()]

    x, y = 6.0, 0.0
    spots: list[QPointF] = []
    for text, _, width in entries:
        room = width + 4 + metrics.horizontalAdvance(text)
        if spots and x + room > view.width():
            x, y = 6.0, y + metrics.height()
        spots.append(QPointF(x, y))
        x += room + 12
    strip = view.adjusted(0, view.height() - y - metrics.height() - 6, 0, 0)
    painter.fillRect(strip, QColor(255, 255, 255, 215))
    for (text, symbol, width), spot in zip(entries, spots, strict=True):
        at = spot + QPointF(0, strip.top() + 3 + metrics.height() / 2)
        if symbol is None:
            painter.fillRect(QRectF(at.x(), at.y() - 1.5, width, 3), QColor(INK))
        elif isinstance(symbol, bool):
            diamond(painter, at + QPointF(5, 0), 5, filled=symbol)
        else:
            painter.setPen(pen(symbol, 8))
            painter.drawPoint(at + QPointF(4, 0))
        painter.setPen(QColor(INK))
        painter.drawText(at + QPointF(width + 4, metrics.capHeight() / 2), text)
    return strip


def _boxes_around(at: QPointF, size: QSizeF, rings: int) -> Iterator[QRectF]:
    for ring in range(rings):
        gap = 8 + 18 * ring
        for dx, dy in _DIRECTIONS:
            box = QRectF(QPointF(), size)
            half = [
                math.copysign(side / 2, way) if way else 0
                for side, way in ((size.width(), dx), (size.height(), dy))
            ]
            box.moveCenter(at + QPointF(dx * gap + half[0], dy * gap + half[1]))
            yield box


def coloured(text: str, colour: str) -> str:
    return f'<span style="color:{colour}">{escape(text)}</span>'


def colour_of(place: Place, choices: Choices) -> str:
    if place.id in choices.marked:
        return style.GREEN
    return style.PROPOSAL if place.id in choices.prompt.proposed else style.CANDIDATE
