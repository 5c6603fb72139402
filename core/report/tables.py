"""A table holds values. It gives them as text for a page, and as numbers for a spreadsheet."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pyarrow as pa

from ...language import english, localised
from ..stats.estimator import Figure
from ..wording import raw_text, share_parts
from .bars import Scale
from .text import ASIDE, FLAG, STRONG, Span, Text, name_text, plain, printable, spans

GOOD, BAD = "good", "bad"
_LONGEST_CELL = 32_000  # Excel refuses a file with much more in one


class Shaded(NamedTuple):
    """A number that is worded already, such as a cell of a matrix."""

    text: Text
    tone: str = ""  # GOOD, BAD or none


class Column(NamedTuple):
    title: str | None  # None keeps it off the page
    key: str = ""  # its name in a spreadsheet
    wording: Callable[[Figure], tuple[str, str]] = share_parts
    scale: Scale | None = None  # plots its figures
    raw: bool = False  # shows the counts behind its figures


class Line(NamedTuple):
    values: Sequence[Any]  # text, numbers, figures or None
    flag: str = ""  # a caution beside its first cell
    total: bool = False


class Cell(NamedTuple):
    spans: list[Span]
    tone: str = ""
    bar: tuple[Figure, Scale, bool] | None = None


@dataclass(frozen=True)
class ReportTable:
    name: str | None  # of its sheet; None for one that only rearranges another
    columns: Sequence[Column]
    rows: Sequence[Line]
    most: int | None = None  # of its rows go on the page
    headed: bool = True

    @property
    def shown_rows(self) -> Sequence[Line]:
        return self.rows[: self.most]

    @property
    def shown_columns(self) -> list[tuple[Column, bool]]:
        """Each with whether it is aligned right, as numbers are."""
        return [
            (column, not column.scale and any(_is_number(row.values[at]) for row in self.rows))
            for at, column in enumerate(self.columns)
            if column.title is not None
        ]

    def cells(self, row: Line) -> list[Cell]:
        pairs = zip(self.columns, row.values, strict=True)
        cells = [_cell(it, value, bool(row.flag)) for it, value in pairs if it.title is not None]
        if row.flag:
            cells[0].spans.extend([Span(" "), Span(row.flag, FLAG)])
        return cells

    def to_arrow(self) -> pa.Table:
        """Every row. A figure becomes its estimate, its interval's ends and its raw counts."""
        data: dict[str, list[Any]] = {}
        for at, column in enumerate(self.columns):
            values = [row.values[at] for row in self.rows]
            if not column.key:
                continue
            if not any(isinstance(value, Figure) for value in values):
                data[column.key] = [_datum(value) for value in values]
                continue
            data[column.key] = [it.estimate for it in values]
            for part in ("low", "high", "hits", "labelled")[: 4 if column.raw else 2]:
                data[f"{column.key}_{part}"] = [getattr(it, part) for it in values]
        if any(row.flag for row in self.rows):
            data["caution"] = [row.flag for row in self.rows]
        arrays = {key: pa.array(values) for key, values in data.items()}
        return pa.table(
            {k: it.cast(pa.float64()) if it.type == pa.null() else it for k, it in arrays.items()}
        )


def sheet(name: str, keys: Sequence[str], rows: Iterable[Sequence[Any]]) -> ReportTable:
    """A table that only spreadsheets get."""
    return ReportTable(name, [Column(None, key) for key in keys], list(map(Line, rows)), most=0)


def titled(*titles: str) -> list[Column]:
    """Columns that a spreadsheet names after their titles, which are English there."""
    return [Column(it, it.lower()) for it in titles]


def _is_number(value: Any) -> bool:
    return isinstance(value, (int, float, Figure, Shaded))


def _cell(column: Column, value: Any, hollow: bool) -> Cell:
    if isinstance(value, Shaded):
        return Cell(spans(value.text), value.tone)
    if isinstance(value, Figure):
        estimate, interval = column.wording(value)
        parts = [Span(estimate, "" if value.estimate is None else STRONG)]
        for aside in filter(None, [interval, raw_text(value) if column.raw else ""]):
            parts += [Span(" "), Span(aside, ASIDE)]
        scale = None if value.estimate is None else column.scale
        return Cell(parts, bar=(value, scale, hollow) if scale else None)
    if isinstance(value, (int, float)):
        return Cell([Span(localised(format(value, "," if isinstance(value, int) else "g")))])
    return Cell(spans(name_text(value) if isinstance(value, str) else value or ""))


def _datum(value: Any) -> Any:
    if value is None or _is_number(value):
        return value
    return printable(plain(english(value)))[:_LONGEST_CELL]
