"""The report as GitHub-flavoured Markdown. It has no pictures, so that it can be pasted."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable
from itertools import pairwise

from .blocks import Block, Document, Heading, Paragraph, Pictures, Quotation
from .tables import ReportTable
from .text import FLAG, STRONG, Span, Text, spans

# Marks, and what would turn a bare address into a link or a word into an emoji.
_MARKS = re.compile(r"[\\`*_\[\]|~${}#]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
# No escape stops a forge from notifying @someone or linking #12. An invisible word joiner does.
_MENTIONS = re.compile(r"@|#(?=\d)")


def to_markdown(document: Document) -> str:
    blocks = [block for block in document.shown if not isinstance(block, Pictures)]
    # A section that had only pictures goes with them.
    kept = [it for it, after in pairwise([*blocks, None]) if not (_opens(it) and _opens(after))]
    return "\n\n".join(map(_block, kept)) + "\n"


def _opens(block: Block | None) -> bool:
    return isinstance(block, Heading) and block.level == 2


def _block(block: Block | None) -> str:
    if isinstance(block, Heading):
        return f"{'#' * block.level} {_inline(block.text)}"
    if isinstance(block, Paragraph):
        return ("> " if block.role == "notice" else "") + _inline(block.text)
    if isinstance(block, Quotation):
        text = "\n".join(block.lines)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        return f"{fence}text\n{text}\n{fence}"
    return _table(block) if isinstance(block, ReportTable) else ""


def _table(table: ReportTable) -> str:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |"

    columns = table.shown_columns
    header = line(_inline(column.title or "") for column, _ in columns)
    rule = line("--:" if right else ":--" for _, right in columns)
    rows = (line(_inline(cell.spans) for cell in table.cells(row)) for row in table.shown_rows)
    return "\n".join([header, rule, *rows])


def _inline(text: Text) -> str:
    return "".join(map(_span, spans(text))).replace("\n", " ")


def _span(span: Span) -> str:
    text = html.escape(_MARKS.sub(r"\\\g<0>", span.text), quote=False)
    text = _MENTIONS.sub("\\g<0>&NoBreak;", re.sub("!$", r"\\!", text))
    if span.url:
        return f"[{text}]({span.url})"
    return {STRONG: f"**{text}**", FLAG: f"*({text})*"}.get(span.style, text)
