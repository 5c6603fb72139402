"""Tinted strips of text."""

from __future__ import annotations

from collections.abc import Callable

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from .parts import paragraph
from .style import Tone, ink, strong_ink, wash


class Strip(QWidget):
    def __init__(self, tone: Tone) -> None:
        super().__init__()
        self._tone = tone

    def tint(self, tone: Tone) -> None:
        self._tone = tone
        self.update()
        sheet = f"QLabel {{ background: transparent; color: {strong_ink()} }}"
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def paintEvent(self, _: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect(), wash(self._tone, 0.18))
        painter.fillRect(0, 0, 3, self.height(), ink(self._tone))


class Notice(Strip):
    """A text with buttons beside or below it. It is hidden while it has no text."""

    button_focus = Qt.FocusPolicy.NoFocus  # the keys stay with the labelling

    def __init__(self, tone: Tone = Tone.INFO, *, below: bool = False) -> None:
        super().__init__(tone)
        self.label = paragraph()
        self.buttons: list[QPushButton] = []
        layout, self._row = QVBoxLayout(self) if below else QHBoxLayout(self), QHBoxLayout()
        layout.setContentsMargins(8, 2, 2, 2)
        layout.addWidget(self.label, 1)
        layout.addLayout(self._row)
        self.hide()

    def add_button(self, text: str, slot: Callable[[], object]) -> QPushButton:
        button = QPushButton(text, autoDefault=False, focusPolicy=self.button_focus)
        button.clicked.connect(slot)
        self._row.addWidget(button)
        self.buttons.append(button)
        return button

    def say(self, text: str | None, tone: Tone | None = None) -> None:
        self.tint(tone or self._tone)
        self.label.setText(text or "")
        self.setVisible(bool(text))


class CopyableNotice(Notice):
    """A notice whose text can be copied."""

    button_focus = Qt.FocusPolicy.TabFocus

    def __init__(self) -> None:
        super().__init__()
        self.layout().setContentsMargins(9, 4, 4, 4)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
