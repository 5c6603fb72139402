"""Headings, paragraphs and tables as MediaWiki text."""

from __future__ import annotations

import re

from .blocks import Block, Document, Heading, Paragraph
from .tables import ReportTable
from .text import Text, plain

_MARKS = re.compile(r"[][{}<>|&'~_=!]|:(?=\S)")


def to_wiki(document: Document) -> str:
    return "\n\n".join(map(_block, document.shown)) + "\n"


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"{'=' * block.level} {_inline(block.text)} {'=' * block.level}"
    if isinstance(block, Paragraph):
        return ("'''{}'''" if block.role == "notice" else "{}").format(_inline(block.text))
    if not isinstance(block, ReportTable):
        return ""
    lines = ["! " + " !! ".join(_inline(it.title or "") for it, _ in block.shown_columns)]
    for row in block.shown_rows:
        lines += ["|-", "| " + " || ".join(_inline(it.spans) for it in block.cells(row))]
    return "\n".join(['{| class="wikitable"', *lines, "|}"])


def _inline(text: Text) -> str:
    return _MARKS.sub(lambda it: f"&#{ord(it[0])};", plain(text))
