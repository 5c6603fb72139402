"""A small chart of shares with their intervals, against one axis."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from qgis.PyQt.QtCore import QEvent, QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from qgis.PyQt.QtWidgets import QWidget

from ...core.stats.estimator import Figure
from .. import numbers
from ..style import Tone, faint, ink, sized
from .figure_cell import CENTRE, LEFT, RIGHT, SMALL, text_colour, write

# The lines differ in their dashes too, for those who cannot tell the colours apart.
LOOKS = (
    (Tone.INFO, Qt.PenStyle.SolidLine),
    (Tone.BAD, Qt.PenStyle.DashLine),
    (Tone.MUTED, Qt.PenStyle.DotLine),
)


@dataclass(frozen=True)
class Plot:
    xs: Sequence[float]
    series: Mapping[str, Sequence[Figure]]  # each has a figure for every x
    ticks: Sequence[tuple[float, str]]
    describe: Callable[[int], str]  # names the x at a position
    marks: dict[str, float] = field(default_factory=dict)  # upright lines
    target: float | None = None
    bands: bool = True  # or else a whisker at each x


def round_ticks(least: float, most: float, about: int = 5) -> list[tuple[float, str]]:
    if most <= least:
        return [(least, numbers.plain(least))]
    rough = (most - least) / about
    unit = 10 ** math.floor(math.log10(rough))
    step = unit * next(factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    counts = range(math.ceil(least / step - 1e-9), math.floor(most / step + 1e-9) + 1)
    return [(n * step, numbers.plain(n * step, 8)) for n in counts]


class Chart(QWidget):
    """The legend reads out the figures under the pointer."""

    def __init__(self, name: str, lines: int = 11) -> None:
        super().__init__(accessibleName=name, mouseTracking=True)
        self.plot: Plot | None = None
        self.pointed: int | None = None
        self._x_range, self._floor = (0.0, 1.0), 0.0
        self.setFixedHeight(lines * self.fontMetrics().height())

    def show_plot(self, plot: Plot) -> None:
        self.plot, self.pointed = plot, None
        xs = [*plot.xs, *plot.marks.values()] or [0.0]
        least, most = min(xs), max(xs)
        margin = (most - least) * (0.02 if plot.bands else 0.5 / max(len(xs) - 1, 1)) or 0.5
        self._x_range = least - margin, most + margin
        lows = [it.low for figures in plot.series.values() for it in figures if it.low is not None]
        self._floor = min(math.floor(10 * min([*lows, plot.target or 1])) / 10, 0.9)
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.plot is not None and self.plot.xs:
            gaps = [abs(self._at(x, 0).x() - event.pos().x()) for x in self.plot.xs]
            self.pointed = gaps.index(min(gaps))
            self.update()

    def leaveEvent(self, _: QEvent) -> None:
        self.pointed = None
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if (plot := self.plot) is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            self._paint_axes(painter, plot)
            for position, figures in enumerate(plot.series.values()):
                self._paint_series(painter, plot, figures, position)
            self._paint_marks(painter, plot)
            self._paint_legend(painter, plot)

    def _area(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(2.4 * line, 2.2 * line, -8, -1.1 * line)

    def _at(self, x: float, share: float) -> QPointF:
        area, (least, most) = self._area(), self._x_range
        return QPointF(
            area.left() + area.width() * (x - least) / (most - least),
            area.bottom() - area.height() * (share - self._floor) / (1 - self._floor),
        )

    def _paint_axes(self, painter: QPainter, plot: Plot) -> None:
        area, font, muted = self._area(), sized(self.font(), SMALL), ink(Tone.MUTED)
        for share, _ in round_ticks(self._floor, 1):
            y = round(self._at(0, share).y())
            painter.fillRect(QRectF(area.left(), y, area.width(), 1), faint(text_colour(), 0.12))
            box = QRectF(0, y - 10, area.left() - 4, 20)
            write(painter, box, numbers.stated(share), font, muted, RIGHT)
        room = area.width() / max(len(plot.ticks), 1)
        for x, text in plot.ticks:
            middle = self._at(x, 0).x()
            painter.fillRect(QRectF(round(middle), area.bottom(), 1, 3), muted)
            box = QRectF(middle - room / 2, area.bottom() + 2, room, self.height() - area.bottom())
            write(painter, box.intersected(QRectF(self.rect())), text, font, muted, CENTRE)

    def _paint_series(
        self, painter: QPainter, plot: Plot, figures: Sequence[Figure], position: int
    ) -> None:
        colour = ink(LOOKS[position][0])
        aside = QPointF(0 if plot.bands else 6 * (position - (len(plot.series) - 1) / 2), 0)
        known = [
            [self._at(x, share) + aside for share in (it.estimate, it.low, it.high)]
            for x, it in zip(plot.xs, figures, strict=True)
            if it.estimate is not None and it.low is not None and it.high is not None
        ]
        if not known:
            return
        estimates, lows, highs = (list(points) for points in zip(*known, strict=True))
        if plot.bands and len(known) > 1:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faint(colour, 0.16))
            painter.drawPolygon(QPolygonF(lows + highs[::-1]))
        else:
            painter.setPen(QPen(colour, 1.2))
            painter.setBrush(colour)
            for estimate, low, high in known:
                painter.drawLine(low, high)
                painter.drawEllipse(estimate, 2.5, 2.5)
        painter.setPen(_pen(position))
        painter.drawPolyline(QPolygonF(estimates))

    def _paint_marks(self, painter: QPainter, plot: Plot) -> None:
        area, font, line = self._area(), sized(self.font(), SMALL), self.fontMetrics().height()

        def upright(x: float, colour: QColor) -> float:
            at = round(self._at(x, 0).x())
            painter.fillRect(QRectF(at, area.top(), 1, area.height()), colour)
            return at

        if plot.target is not None:
            painter.setPen(QPen(text_colour(), 1, Qt.PenStyle.DotLine))
            painter.drawLine(*(self._at(x, plot.target) for x in self._x_range))
        for number, (text, x) in enumerate(plot.marks.items(), start=1):
            at = upright(x, faint(text_colour(), 0.7))
            on_left = at > area.center().x()
            box = QRectF(at - 154 if on_left else at + 4, area.bottom() - number * line, 150, line)
            write(painter, box, text, font, text_colour(), RIGHT if on_left else LEFT)
        if self.pointed is not None:
            upright(plot.xs[self.pointed], faint(text_colour(), 0.35))

    def _paint_legend(self, painter: QPainter, plot: Plot) -> None:
        font, line = sized(self.font(), SMALL), self.fontMetrics().height()
        room = self.width() / len(plot.series)
        for position, (name, figures) in enumerate(plot.series.items()):
            left, text = position * room, name
            if self.pointed is not None:
                figure = figures[self.pointed]
                brief = len(plot.series) > 2
                text += " " + (numbers.percent(figure.estimate) if brief else numbers.share(figure))
            painter.setPen(_pen(position))
            painter.drawLine(QPointF(left + 2, line / 2), QPointF(left + 20, line / 2))
            write(painter, QRectF(left + 24, 0, room - 24, line), text, font, text_colour())
        hint = self.accessibleName() if self.pointed is None else plot.describe(self.pointed)
        write(painter, QRectF(2, 0.85 * line, self.width() - 2, line), hint, font, ink(Tone.MUTED))


def _pen(position: int) -> QPen:
    tone, dashes = LOOKS[position]
    return QPen(ink(tone), 1.8, dashes)
