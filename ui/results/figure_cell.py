"""One figure, painted: its text, and its interval as a bar."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from qgis.PyQt.QtCore import QRectF, Qt
from qgis.PyQt.QtGui import QColor, QFont, QFontMetrics, QPainter, QPalette
from qgis.PyQt.QtWidgets import QApplication

from ...core import Figure, wording
from ...language import tr
from ..style import Tone, faint, ink, is_dark, sized

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
SMALL = 0.82
BAR_HEIGHT = 4
LONGEST = 300  # characters: measuring more only takes time


@dataclass(frozen=True)
class Cell:
    """Two lines: the text with an aside, and below them a detail and a bar."""

    text: str
    aside: str = ""
    detail: str = ""
    bar: Figure | None = None
    axis: tuple[float, float] = (0.0, 1.0)
    tone: Tone | None = None  # of the bar or, without one, of the detail
    tip: str = ""
    bold: bool = False
    brief: str = ""  # takes the place of a text that does not fit

    @property
    def spoken(self) -> str:
        return ", ".join(part for part in (self.text, self.detail, self.aside) if part)


def cell_of(figure: Figure, parts: tuple[str, str], **more: Any) -> Cell:
    """An estimate above its interval, as `wording` parts them."""
    brief = tr("too few") if figure.reason else ""
    return Cell(parts[0], detail=parts[1].strip("()"), brief=brief, **more)


def line_cell(figure: Figure, text: Callable[[Figure], str]) -> Cell:
    """An estimate beside its interval."""
    return Cell(text(figure), brief=tr("too few") if figure.reason else "")


def share_cell(figure: Figure, short: bool = False) -> Cell:
    parts = wording.share_parts(figure, short)
    if figure.low is None:
        return cell_of(figure, parts, tip=tr("No labelled record counts towards this figure."))
    tip = wording.share_text(figure)
    if figure.labelled:
        tip += "\n" + tr(
            "{hits:,} of {count:,} labelled, before weighting",
            hits=figure.hits,
            count=figure.labelled,
        )
    if figure.reason:
        tip += "\n" + tr("For an estimate, label on or draw a larger sample.")
    return cell_of(figure, parts, aside=wording.raw_text(figure), bar=figure, tip=tip)


def text_colour() -> QColor:
    """QGIS's dark themes have a grey for this, which is too dim on a tint."""
    colour = QApplication.palette().color(QPalette.ColorRole.WindowText)
    return colour.lighter(140) if is_dark() else colour


def write(
    painter: QPainter, box: QRectF, text: str, font: QFont, colour: QColor, align: object = LEFT
) -> float:
    """One line, shortened in the middle to fit. Returns its width."""
    painter.setFont(font)
    painter.setPen(colour)
    metrics = painter.fontMetrics()
    text = " ".join(text[:LONGEST].splitlines())
    text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, int(box.width()) + 1)
    painter.drawText(box, align, text)
    return metrics.horizontalAdvance(text)


def fits(painter: QPainter, text: str, font: QFont, width: float) -> bool:
    painter.setFont(font)
    return painter.fontMetrics().horizontalAdvance(text[:LONGEST]) <= width


def fitting_text(painter: QPainter, cell: Cell, font: QFont, width: float) -> str:
    return cell.text if fits(painter, cell.text, font, width) else cell.brief or cell.text


def paint_bar(painter: QPainter, box: QRectF, cell: Cell) -> None:
    """The axis as a track, the interval as a band, the estimate as a line."""
    figure, (start, end) = cell.bar, cell.axis
    if figure is None or figure.low is None or figure.high is None:
        return

    def x(value: float) -> float:
        return box.left() + 1 + (box.width() - 2) * min(max((value - start) / (end - start), 0), 1)

    def upright(left: float, width: float, colour: QColor) -> None:
        painter.fillRect(QRectF(left, box.top(), width, box.height()), colour)

    colour = ink(cell.tone or Tone.INFO)
    painter.fillRect(box, faint(text_colour(), 0.07))
    upright(x(figure.low), x(figure.high) - x(figure.low), faint(colour, 0.3))
    if start < 0:
        upright(x(0) - 0.5, 1, faint(text_colour(), 0.45))
    if figure.estimate is not None:
        upright(x(figure.estimate) - 1, 2, colour)


def paint_cell(
    painter: QPainter,
    box: QRectF,
    cell: Cell,
    font: QFont,
    two_lines: bool,
    align: object,
    shrinks: bool,
) -> None:
    """The bar lies below two lines of text, or beside one. A figure `shrinks` to fit."""
    small, muted, box = sized(font, SMALL), ink(Tone.MUTED), QRectF(box)
    if two_lines:
        box.adjust(0, 0, 0, -BAR_HEIGHT)
        paint_bar(painter, QRectF(box.left(), box.bottom(), box.width(), BAR_HEIGHT), cell)
    elif cell.bar is not None and cell.bar.estimate is not None:
        font = small
        text_width = QFontMetrics(font).horizontalAdvance("100.0% ")
        paint_bar(painter, box.adjusted(text_width, 4, 0, -4), cell)
        box.setWidth(text_width)
    upper = QRectF(box)
    if two_lines:
        upper.setHeight(round(box.height() * 0.54))
    main = sized(font, bold=cell.bold)
    if shrinks and not fits(painter, cell.text, main, box.width()):
        main = sized(main, SMALL, cell.bold)
    text = fitting_text(painter, cell, main, box.width())
    used = write(painter, upper, text, main, text_colour(), align)
    if two_lines:
        # Cut in the middle, "153 changed" could read as 53.
        detail = QFontMetrics(small).elidedText(
            cell.detail[:LONGEST], Qt.TextElideMode.ElideRight, int(box.width())
        )
        lower = box.adjusted(0, upper.height(), 0, 0)
        below = write(painter, lower, detail, small, ink(cell.tone or Tone.MUTED))
        if fits(painter, cell.aside, small, box.width() - below - 3):
            upper, used = lower, below
    if fits(painter, cell.aside, small, box.width() - used - 3):
        write(painter, upper, cell.aside, small, muted, RIGHT)
