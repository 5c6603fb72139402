"""The report's sections, in order."""

from __future__ import annotations

from ...language import tr
from . import (
    by_stratum,
    comparison,
    curves,
    decision,
    examples,
    maps,
    matrices,
    method,
    summary,
    weak_slices,
)
from .blocks import Document, Heading
from .results import Results
from .text import name_text, quoted

_SECTIONS = (
    summary.section,
    lambda results: decision.section(results.study, results.scores.run),
    by_stratum.section,
    by_stratum.other_counts,
    weak_slices.section,
    maps.section,
    curves.section,
    matrices.section,
    comparison.section,
    examples.section,
    lambda results: decision.remarks(results.study),
    method.searched,
    by_stratum.appendix,
    method.reproduction,
)


def compose(results: Results) -> Document:
    run = quoted(results.scores.run)
    title = name_text(results.title) or tr("Match quality of run {run}", run=run)
    blocks = [block for section in _SECTIONS for block in section(results)]
    return Document(title, [Heading(title, 1), *blocks])
