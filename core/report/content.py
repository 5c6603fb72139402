"""The report's sections, in order."""

from __future__ import annotations

from . import by_stratum
from .blocks import Document, Heading
from .results import Results
from .text import quoted

_SECTIONS = (by_stratum.section,)


def compose(results: Results) -> Document:
    title = f"Match quality of run {quoted(results.scores.run)}"
    blocks = [block for section in _SECTIONS for block in section(results)]
    return Document(title, [Heading(title, 1), *blocks])
