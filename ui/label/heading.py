"""The question at the top of the Label page."""

from __future__ import annotations

from qgis.PyQt.QtWidgets import QGridLayout

from ..notice import Strip
from ..style import Tone
from ..text import plain_label

LONGEST_CONTEXT = 400


class Heading(Strip):
    """Its colour changes with the kind of question, which a hurried labeller might not read."""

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
        self.tint(tone)
        self.question.setText(question)
        self.count.setText(count)
        self.context.setText(" ".join(context.split())[:LONGEST_CONTEXT])
