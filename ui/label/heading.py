"""The question at the top of the Label page."""

from __future__ import annotations

from ..notice import Strip
from ..parts import heading, paragraph, row, stack
from ..style import Tone
from ..text import plain_label

LONGEST_CONTEXT = 400


class Heading(Strip):
    """Its colour changes with the kind of question, which a hurried labeller might not read."""

    def __init__(self) -> None:
        super().__init__(Tone.INFO)
        self.question, self.count, self.context = heading(), plain_label(), paragraph()
        self.count.setWordWrap(False)
        top = row(self.question, self.count, stretch=[self.question])
        stack(self, top, self.context, spacing=0, margins=(8, 2, 4, 2))

    def set(self, tone: Tone, question: str, count: str, context: str) -> None:
        self.tint(tone)
        self.question.setText(question)
        self.count.setText(count)
        self.context.setText(" ".join(context.split())[:LONGEST_CONTEXT])
