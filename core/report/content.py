"""The report's sections, in order."""

from __future__ import annotations

from . import by_stratum, comparison, curves, examples, maps, matrices, method, summary
from .blocks import Document, Heading
from .results import Results
from .text import quoted

_SECTIONS = (
    summary.section,
    by_stratum.section,
    maps.section,
    curves.section,
    matrices.section,
    comparison.section,
    examples.section,
    method.searched,
    by_stratum.appendix,
    method.reproduction,
)


def compose(results: Results) -> Document:
    title = f"Match quality of run {quoted(results.scores.run)}"
    blocks = [block for section in _SECTIONS for block in section(results)]
    return Document(title, [Heading(title, 1), *blocks])
