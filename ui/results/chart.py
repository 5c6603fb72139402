"""The core's chart in the dock, with a legend that reads out the figures under the pointer."""

from __future__ import annotations

import math

from qgis.PyQt.QtCore import QEvent, QLineF, QRectF, Qt
from qgis.PyQt.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QPen
from qgis.PyQt.QtWidgets import QWidget

from ...core import wording
from ...core.interfaces import FONT_SIZE, Look, Plot, for_screen
from ...language import tr
from .. import libraries
from ..style import Tone, faint, ink, is_dark, sized
from ..workspace import Workspace
from .figure_cell import CENTRE, SMALL, text_colour, write

TONES = (Tone.INFO, Tone.BAD, Tone.MUTED)
DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine)


def round_ticks(least: float, most: float, about: int = 5) -> list[tuple[float, str]]:
    if most <= least:
        return [(least, wording.plain(least))]
    rough = (most - least) / about
    unit = 10 ** math.floor(math.log10(rough))
    step = unit * next(factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    counts = range(math.ceil(least / step - 1e-9), math.floor(most / step + 1e-9) + 1)
    return [(n * step, wording.plain(n * step, 8)) for n in counts]


class Chart(QWidget):
    def __init__(self, workspace: Workspace, name: str, lines: int = 11) -> None:
        super().__init__(accessibleName=name, mouseTracking=True)
        self._workspace = workspace
        self.plot: Plot | None = None
        self.pointed: int | None = None
        self.picture: QImage | None = QImage()  # None without matplotlib
        self._drawn_for: object = None
        self.setFixedHeight(lines * self.fontMetrics().height())

    def show_plot(self, plot: Plot) -> None:
        self.plot, self.pointed, self.picture = plot, None, QImage()
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.plot is not None and self.plot.xs:
            gaps = [abs(self._across(self.plot, x) - event.pos().x()) for x in self.plot.xs]
            self.pointed = gaps.index(min(gaps))
            self.update()

    def mousePressEvent(self, _: QMouseEvent) -> None:
        if self.picture is None:
            libraries.show_install_step(list(libraries.FOR_CHARTS), self)

    def leaveEvent(self, _: QEvent) -> None:
        self.pointed = None
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if (plot := self.plot) is None:
            return
        if self._drawn_for != (state := (plot, self.size(), self.devicePixelRatioF(), is_dark())):
            self._drawn_for = state
            self._draw_in_background(plot)
        area, font, muted = self._area(), sized(self.font(), SMALL), ink(Tone.MUTED)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            if self.picture is None:
                text = tr("The chart needs matplotlib. Click for help.")
                write(painter, area, text, font, muted, CENTRE)
            elif all(it.estimate is None for figures in plot.series.values() for it in figures):
                write(painter, area, tr("too few labels"), font, muted, CENTRE)
            else:
                painter.drawImage(self.rect(), self.picture)
            room = area.width() / max(len(plot.ticks), 1)
            for x, text in plot.ticks:
                box = QRectF(self._across(plot, x) - room / 2, area.bottom(), room, self.height())
                write(painter, box.intersected(QRectF(self.rect())), text, font, muted, CENTRE)
            if self.pointed is not None:
                at = round(self._across(plot, plot.xs[self.pointed]))
                painter.fillRect(QRectF(at, area.top(), 1, area.height()), faint(muted, 0.6))
            self._paint_legend(painter, plot)

    def _area(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(2.6 * line, 2.2 * line, -8, -1.1 * line)

    def _across(self, plot: Plot, x: float) -> float:
        area, (least, most) = self._area(), plot.x_range
        return area.left() + area.width() * (x - least) / (most - least)

    def _draw_in_background(self, plot: Plot) -> None:
        colours = [ink(tone).name() for tone in TONES]
        look = Look(colours, text_colour().name(), ink(Tone.MUTED).name(), wording.level_text)
        area, width, height = self._area(), self.width(), self.height()
        left, bottom = area.left() / width, 1 - area.bottom() / height
        shares = left, bottom, area.width() / width, area.height() / height
        dpi = 72 * SMALL * self.fontInfo().pixelSize() / FONT_SIZE  # so its text is as ours
        sizes = (width / dpi, height / dpi), dpi * self.devicePixelRatioF(), shares

        def draw(_: object) -> QImage | None:
            lacking = libraries.missing(libraries.FOR_CHARTS)
            return None if lacking else QImage.fromData(for_screen(plot, look, *sizes))

        def show(picture: QImage | None) -> None:
            if plot is self.plot:
                self.picture = picture
                self.update()

        self._workspace.read_quietly(self, draw, show)

    def _paint_legend(self, painter: QPainter, plot: Plot) -> None:
        font, line = sized(self.font(), SMALL), self.fontMetrics().height()
        left = 2.0
        for position, (name, figures) in enumerate(plot.series.items()):
            text = name
            if self.pointed is not None:
                text += " " + wording.share_text(figures[self.pointed], len(plot.series) > 2)
            painter.setPen(QPen(ink(TONES[position]), 2, DASHES[position]))
            painter.drawLine(QLineF(left, line / 2, left + 14, line / 2))
            box = QRectF(left + 18, 0, self.width() - left - 18, line)
            left += 26 + write(painter, box, text, font, text_colour())
        hint = self.accessibleName() if self.pointed is None else plot.describe(self.pointed)
        write(painter, QRectF(2, 0.85 * line, self.width() - 2, line), hint, font, ink(Tone.MUTED))
