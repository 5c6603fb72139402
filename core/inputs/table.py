"""A file as it is being read, and each table in it, before any column has a meaning."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import setting, tr, worded
from .. import limits
from ..arrays import Flags, Ints
from ..errors import InputError
from ..feedback import Feedback
from ..phrases import a_few
from .cells import as_text, contiguous, no_text
from .columns import header_key
from .source import Role, Source, check_bytes, fault_at

LAYER = "source layer"  # the column that stacking adds
Columns = dict[str, pa.Array | pa.ChunkedArray]


@dataclass(frozen=True)
class Subject:
    """What messages are about. Its methods translate a literal, as `tr` does, and fill in {file}.

    Those that end in `_of` speak only if something was `found`: a number, or else the values.
    They fill in {count}, and {examples} of the values.
    """

    label: str
    feedback: Feedback

    def refusal(self, text: str, /, **values: object) -> InputError:
        return InputError(self._worded(text, values))

    def note_that(self, text: str, /, **values: object) -> None:
        self.feedback.note(self._worded(text, values))

    def warn_that(self, text: str, /, **values: object) -> None:
        self.feedback.warn(self._worded(text, values))

    def note_of(self, found: Any, one: str, many: str, /, **values: object) -> None:
        self._tell_of(self.feedback.note, found, one, many, values)

    def warn_of(self, found: Any, one: str, many: str, /, **values: object) -> None:
        self._tell_of(self.feedback.warn, found, one, many, values)

    def _tell_of(self, tell: Callable, found: Any, one: str, many: str, values: dict) -> None:
        if isinstance(found, pa.Array):
            found, values = len(found), values | {"examples": a_few(found.unique())}
        if found:
            tell(self._worded(one if found == 1 else many, values | {"count": found}))

    def _worded(self, text: str, values: dict[str, object]) -> str:
        return worded(text, {"file": self.label} | values)


@dataclass(frozen=True)
class SourceFile(Subject):
    """A source, or a file or layer inside it, as a reader sees it."""

    source: Source
    role: Role

    @property
    def path(self) -> Path:
        return Path(self.source.data)

    def with_source(self, **changes: Any) -> SourceFile:
        return replace(self, source=replace(self.source, **changes))

    def of_layer(self, layer: str | None) -> SourceFile:
        """Named as messages call one of its layers."""
        label = tr("{file} (layer {layer})", file=self.label, layer=layer) if layer else self.label
        return replace(self.with_source(layer=None), label=label)

    def has_read(self, count: int) -> None:
        """Stops if that is too many rows, or the user has cancelled."""
        self.role.check_size(count, self.label)
        self.feedback.progress(tr("Reading {file}", file=self.label), 0.0)

    def table(
        self, columns: Columns, lines: Ints, geometry: Any = None, **more: Any
    ) -> SourceTable:
        if geometry is not None:
            check_bytes(tr("{file}: the geometry", file=self.label), geometry)
            geometry = contiguous(geometry).cast(pa.binary())
        return SourceTable(self.label, self.feedback, columns, lines, geometry, **more)

    def unreadable(self, reason: object) -> InputError:
        return self.refusal("{file} cannot be read: {reason}", reason=reason)

    def damaged(self) -> InputError:
        return self.refusal("{file} cannot be read: it is cut short or damaged. Fetch it again.")


@dataclass(frozen=True)
class SourceTable(Subject):
    """One layer, sheet or text file. In its messages, {choices} lists its columns."""

    columns: Columns
    lines: Ints  # where the user finds each row, counted from 1
    geometry: pa.Array | None = None  # WKB
    crs: str | None = None  # as the file declares it
    layer: str | None = None
    delimiter: str | None = None  # of a text file
    row_numbers: Ints | None = None  # from 1, once rows have been left out
    # Each column with its text. Copies share this, so it is checked against the column.
    _text: dict[str, tuple[object, pa.StringArray]] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        for name, column in self.columns.items():
            check_bytes(tr("{file}: column '{column}'", file=self.label, column=name), column)

    @property
    def numbers(self) -> Ints:
        return np.arange(len(self)) + 1 if self.row_numbers is None else self.row_numbers

    def __len__(self) -> int:
        return len(self.lines)

    def take(self, rows: Ints) -> SourceTable:
        return replace(
            self,
            columns={name: column.take(rows) for name, column in self.columns.items()},
            lines=self.lines[rows],
            row_numbers=self.numbers[rows],
            geometry=None if self.geometry is None else self.geometry.take(rows),
            _text={},
        )

    def with_columns(self, columns: Columns) -> SourceTable:
        return replace(self, columns=self.columns | columns)

    def text(self, name: str | None) -> pa.StringArray:
        """A column as trimmed text, null where blank. With no name, it is blank throughout."""
        if not name:
            return no_text(len(self))
        if name not in self._text or self._text[name][0] is not self.columns[name]:
            text = as_text(self.columns[name])
            self.check_length(name, text, limits.MAX_FIELD_LENGTH)
            self._text[name] = self.columns[name], text
        return self._text[name][1]

    def check_length(self, name: str, text: pa.Array, limit: int) -> None:
        if (pc.max(pc.binary_length(text)).as_py() or 0) > limit:
            self.refuse(
                np.asarray(pc.utf8_length(text).fill_null(0)) > limit,
                name,
                "{cell} is longer than the limit of {limit:,} characters.",
                limit=limit,
            )

    def find(self, names: Iterable[str]) -> str | None:
        """The first of these headers that the table has, whatever its case and padding."""
        for name in names:
            if not (found := [it for it in self.columns if header_key(it) == header_key(name)]):
                continue
            # A repeated header is never told apart by its spelling; `name` and `NAME` can be.
            best, *rivals = [name] if name in found else found
            rivals += self.columns.keys() & {f"{best} (2)"}
            if not all(self.text(rival).equals(self.text(best)) for rival in rivals):
                raise self.refusal(
                    "{file} has two columns called '{column}', with different values. Rename or "
                    "remove one.",
                    column=best,
                )
            return best
        return None

    def find_all(self, names: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(found for name in names if (found := self.find([name]))))

    def named(self, name: str, option: str) -> str:
        """The column that the user named."""
        if found := name if name in self.columns else self.find([name]):
            return found
        raise self.refusal(
            "{file} has no column '{name}' ({option}). {choices}", name=name, option=option
        )

    def choose(self, name: str | None, option: str, usual: Iterable[str] = ()) -> str:
        """The column that a setting names, or else the usual one; the empty string for none."""
        if name is None:
            return self.find(usual) or ""
        return self.named(name, setting(option)) if name else ""

    @property
    def choices(self) -> str:
        if not self.columns:
            return tr("It has none.")
        return tr("Its columns are {columns}.", columns=a_few(self.columns, 25))

    def place(self, row: int) -> str:
        return f"{self.label}, {self.line(row)}"

    def line(self, row: int) -> str:
        number = self.lines[row]
        if LAYER in self.columns:
            return tr("row {number} of '{layer}'", number=number, layer=self.text(LAYER)[row])
        line, row_ = tr("line {number}", number=number), tr("row {number}", number=number)
        return line if self.delimiter else row_

    def refuse(self, bad: Flags, name: str, text: str, /, **values: object) -> None:
        """If any row is bad, stop at the first, with a sentence about its {cell}."""
        if not bad.any():
            return
        row = int(np.argmax(bad))
        cell = tr("the empty cell in column '{column}'", column=name)
        if value := as_text(self.columns[name].slice(row, 1)).drop_null():
            cell = tr("{value} in column '{column}'", value=a_few(value), column=name)
        raise InputError.tr_n(
            np.count_nonzero(bad),
            "{place}: {problem}",
            "{place}: {problem} {count:,} rows are like this.",
            place=self.place(row),
            problem=self._worded(text, values | {"cell": cell}),
        )

    def _worded(self, text: str, values: dict[str, object]) -> str:
        return super()._worded(text, {"choices": self.choices} | values)


def stacked(tables: Sequence[SourceTable], label: str) -> SourceTable:
    """The rows of several layers in turn, under the headers that any of them has."""
    first, layers = tables[0], [str(table.layer) for table in tables]
    if len(tables) == 1:
        return first
    if len({(table.crs, table.geometry is None) for table in tables}) > 1:
        problem = tr("the layers {layers} differ in their coordinate system.", layers=a_few(layers))
        raise fault_at(label, problem)
    columns: Columns = {}
    for name in dict.fromkeys(name for table in tables for name in table.columns):
        if name in first.columns or header_key(name) not in map(header_key, columns):
            columns[name] = pa.chunked_array([table.text(table.find([name])) for table in tables])
    columns[LAYER] = pa.array(layers).take(np.repeat(range(len(tables)), [*map(len, tables)]))
    return replace(
        first,
        label=label,
        columns=columns,
        lines=np.concatenate([table.lines for table in tables]),
        row_numbers=np.concatenate([table.numbers for table in tables]),
        geometry=None if first.geometry is None else pa.concat_arrays([t.geometry for t in tables]),
        layer=", ".join(layers),
        _text={},
    )


def by_header(headers: Iterable[str | None], columns: Iterable[Any]) -> Columns:
    """Columns under trimmed, distinct headers. A blank header is named as pandas names it."""
    named: Columns = {}
    for position, (header, column) in enumerate(zip(headers, columns, strict=True)):
        name = first = " ".join((header or "").split()) or f"Unnamed: {position}"
        count = 1
        while name in named:
            name = f"{first} ({(count := count + 1)})"
        named[name] = column
    return named
