"""A label that never wraps."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import QLabel, QSizePolicy

from .style import Tone, ink
from .text import plain_tooltip


class ShortLabel(QLabel):
    """Plain text, with each line cut short to fit."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._tone: Tone | None = None

    def say(self, text: str, tooltip: str, tone: Tone | None = None) -> None:
        self._tone = tone
        self.setText(text)
        self.setToolTip(plain_tooltip(tooltip))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        cut, mode = self.fontMetrics().elidedText, Qt.TextElideMode.ElideRight
        text = "\n".join(cut(line, mode, self.width()) for line in self.text().splitlines())
        with QPainter(self) as painter:
            if self._tone is not None:
                painter.setPen(ink(self._tone))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)
