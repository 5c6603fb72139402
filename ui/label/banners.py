"""Tinted strips at the top of the Label page."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from ..style import Tone, ink, wash
from ..text import plain_label
from .wording import strong_ink

LONGEST_CONTEXT = 400


class _Strip(QWidget):
    def __init__(self, tone: Tone) -> None:
        super().__init__()
        self._tone = tone

    def _match_theme(self) -> None:
        sheet = f"QLabel {{ background: transparent; color: {strong_ink()} }}"
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def paintEvent(self, _: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect(), wash(self._tone, 0.18))
        painter.fillRect(0, 0, 3, self.height(), ink(self._tone))


class Heading(_Strip):
    """The question. Its colour changes with its kind, which a hurried labeller might not read."""

    def __init__(self) -> None:
        super().__init__(Tone.INFO)
        self.question, self.count, self.context = plain_label(), plain_label(), plain_label()
        self.question.setStyleSheet("QLabel { font-weight: bold }")
        self.count.setWordWrap(False)
        self.context.setMinimumWidth(1)
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 2, 4, 2)
        grid.setVerticalSpacing(0)
        grid.addWidget(self.question, 0, 0)
        grid.addWidget(self.count, 0, 1)
        grid.addWidget(self.context, 1, 0, 1, 2)
        grid.setColumnStretch(0, 1)

    def set(self, tone: Tone, question: str, count: str, context: str) -> None:
        self._tone = tone
        self._match_theme()
        self.question.setText(question)
        self.count.setText(count)
        self.context.setText(" ".join(context.split())[:LONGEST_CONTEXT])
        self.update()


class Notice(_Strip):
    """A text with buttons beside or below it. It is hidden while it has no text."""

    def __init__(self, tone: Tone, *buttons: str, below: bool = False) -> None:
        super().__init__(tone)
        self.label = plain_label()
        self.label.setMinimumWidth(1)
        self.buttons = [QPushButton(text) for text in buttons]
        layout, row = QVBoxLayout(self) if below else QHBoxLayout(self), QHBoxLayout()
        layout.setContentsMargins(8, 2, 2, 2)
        layout.addWidget(self.label, 1)
        layout.addLayout(row)
        for button in self.buttons:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            row.addWidget(button)
        self.hide()

    def say(self, text: str | None) -> None:
        self._match_theme()
        self.label.setText(text or "")
        self.setVisible(bool(text))
