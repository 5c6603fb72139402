"""A headline figure on a card."""

from __future__ import annotations

from qgis.PyQt.QtCore import QRectF, QSize, Qt
from qgis.PyQt.QtGui import QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import QAbstractButton, QSizePolicy

from ..parts import plain_tooltip
from ..style import Tone, faint, ink, sized
from .figure_cell import RIGHT, SMALL, Cell, fits, fitting_text, paint_bar, text_colour, write

PADDING = 6


class Tile(QAbstractButton):
    """A title, the figure in large type, and its interval. A click asks for its records."""

    def __init__(self, title: str, tone: Tone = Tone.MUTED, scale: float = 1.3) -> None:
        super().__init__()
        self.title, self.cell = title, Cell("")
        self._tone, self._scale = tone, scale
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_cell(self, cell: Cell, meaning: str = "") -> None:
        self.cell = cell
        self.setAccessibleName(f"{self.title}: {cell.spoken}")
        self.setToolTip(plain_tooltip("\n".join(filter(None, (meaning, cell.tip)))))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        lines = 1 + self._scale + SMALL + 0.45 * (self.cell.bar is not None)
        return QSize(100, round(lines * self.fontMetrics().height()) + PADDING + 2)

    def paintEvent(self, _: QPaintEvent) -> None:
        cell, font, line = self.cell, self.font(), self.fontMetrics().height()
        small, muted = sized(font, SMALL), ink(Tone.MUTED)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            painter.setPen(faint(ink(self._tone), 1 if self.hasFocus() else 0.25))
            painter.setBrush(faint(ink(self._tone), 0.16 if self.underMouse() else 0.07))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)

            def below(box: QRectF, lines: float) -> QRectF:
                return QRectF(box.left(), box.bottom(), box.width(), round(lines * line))

            box = QRectF(PADDING, 3, self.width() - 2 * PADDING, line)
            write(painter, box, self.title, font, ink(self._tone))
            box = below(box, self._scale)
            text = fitting_text(painter, cell, font, box.width())
            sizes = (font,) if cell.brief else (sized(font, self._scale, True), font)
            size = next((it for it in sizes if fits(painter, text, it, box.width())), small)
            line_of_aside, used = box, write(painter, box, text, size, text_colour())
            if cell.bar is not None:
                box = below(box, 0.45)
                paint_bar(painter, box.adjusted(0, 0, 0, -1), cell)
            box = below(box, SMALL)
            used_below = write(painter, box, cell.detail, small, text_colour())
            if cell.bar is not None:  # a share is wider than its interval, and a count narrower
                line_of_aside, used = box, used_below
            if fits(painter, cell.aside, small, box.width() - used - 4):
                write(painter, line_of_aside, cell.aside, small, muted, RIGHT)
