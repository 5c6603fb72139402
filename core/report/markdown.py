"""The report as GitHub-flavoured Markdown. It has no pictures, so that it can be pasted."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable

from .blocks import Block, Document, Heading, Paragraph, Quotation
from .tables import Table
from .text import FLAG, STRONG, Span, Text, spans

# Marks, and what would turn a bare address into a link or a word into an emoji.
_MARKS = re.compile(r"[\\`*_\[\]|~${}#]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
# No escape stops a forge from notifying @someone or linking #12. An invisible word joiner does.
_MENTIONS = re.compile(r"@|#(?=\d)")


def to_markdown(document: Document) -> str:
    return "\n\n".join(filter(None, map(_block, document.shown))) + "\n"


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"{'#' * block.level} {_inline(block.text)}"
    if isinstance(block, Paragraph):
        return ("> " if block.role == "notice" else "") + _inline(block.text)
    if isinstance(block, Quotation):
        text = "\n".join(block.lines)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        return f"{fence}text\n{text}\n{fence}"
    return _table(block) if isinstance(block, Table) else ""


def _table(table: Table) -> str:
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
