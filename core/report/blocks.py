"""What a report is made of. Sections yield these, and each format knows how to show them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from .tables import ReportTable
from .text import Text


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Paragraph:
    text: Text
    role: str = "body"  # or "lead", "small" or "notice"


@dataclass(frozen=True)
class Quotation:
    """The user's own text, with its line breaks."""

    lines: Sequence[str]


@dataclass(frozen=True)
class Picture:
    """Drawn only for formats that show it. The user's text goes in the caption."""

    caption: str
    png: Callable[[], bytes]


@dataclass(frozen=True)
class Pictures:
    """Side by side where there is room."""

    items: Sequence[Picture]


Block: TypeAlias = "Heading | Paragraph | Quotation | Pictures | ReportTable"
Blocks: TypeAlias = "Iterator[Block]"


@dataclass(frozen=True)
class Document:
    title: str
    blocks: Sequence[Block]

    @property
    def shown(self) -> list[Block]:
        """Without the tables that are only for spreadsheets."""
        return [it for it in self.blocks if not isinstance(it, ReportTable) or it.shown_rows]
