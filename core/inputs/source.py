"""A source of rows, the file as it is being read, and each table in it, as yet without meaning."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import setting, tr, worded
from .. import limits
from ..arrays import Flags, Ints
from ..cells import as_text, contiguous, flags, no_text
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..limits import too_large
from ..phrases import a_few
from .columns import header_key

LAYER = "source layer"  # the column that stacking adds
Columns = dict[str, pa.Array | pa.ChunkedArray]


@dataclass(frozen=True)
class Source:
    """A file or a table in memory, and how to read it.

    `data` is a path, a pandas DataFrame, a GeoDataFrame, or a pyarrow Table whose geometry, if it
    has any, is WKB in a column called `geometry`.
    """

    data: Any
    layer: str | None = None  # the layer, sheet or file, or several, as in `north,south` or `*`
    where: str | None = None  # an SQL condition that rows must meet
    crs: str | None = None  # the coordinate system, as an authority code or WKT
    encoding: str | None = None  # of a text file or shapefile
    name: str | None = None  # what messages and the report call it; a file's name by default

    @property
    def path(self) -> Path | None:
        """The file, or None for a table in memory."""
        return Path(self.data) if isinstance(self.data, (str, os.PathLike)) else None

    @property
    def label(self) -> str:
        """What messages call it. Never a folder, which would leak into shared reports."""
        return self.name or (self.path.name if self.path else "the table")

    @property
    def options(self) -> dict[str, Any]:
        """How to read it: the fields that are set, as JSON."""
        return {k: str(it) for k, it in vars(self).items() if k not in ("data", "name") and it}

    def remembered(self, declared_crs: str | None) -> dict[str, Any]:
        """An item of `ReadOptions.sources`."""
        ending = self.path.suffix.lower() if self.path else ""
        return {**self.options, "file": self.label, "ending": ending, "declared_crs": declared_crs}


SourceLike = Source | str | os.PathLike[str]
Sources = SourceLike | Sequence[SourceLike]


def as_source(source: SourceLike) -> Source:
    return source if isinstance(source, Source) else Source(source)


def as_sources(sources: Sources) -> list[Source]:
    several: Sequence[Any] = sources if isinstance(sources, (list, tuple)) else [sources]
    if not several:
        raise InputError.tr("No file was given.")
    return [as_source(source) for source in several]


@dataclass(frozen=True)
class Role:
    """What a table is read as: that sets its size limit and the options that messages name."""

    rows: str
    limit: int
    option_prefix: str = ""

    def option(self, name: str) -> str:
        return setting(self.option_prefix + name)

    def check_size(self, count: int, label: str) -> None:
        if count > self.limit:
            raise too_large(label, self.limit, self.noun)

    @property
    def noun(self) -> str:
        nouns = {"records": tr("records"), "OSM features": tr("OSM features")}
        return (nouns | {"run rows": tr("run rows")}).get(self.rows, tr("rows"))


RECORDS = Role("records", limits.MAX_RECORDS)
FEATURES = Role("OSM features", limits.MAX_FEATURES, "osm_")
RUN = Role("run rows", limits.MAX_RUN_ROWS)
OTHER = Role("rows", limits.MAX_FEATURES)


@dataclass(frozen=True)
class Subject:
    """What messages are about. Its methods translate a literal, like `tr`, and fill in {file}."""

    label: str
    feedback: Feedback

    def refusal(self, text: str, /, **values: object) -> InputError:
        return InputError(self._worded(text, values))

    def note_that(self, text: str, /, **values: object) -> None:
        self.feedback.note(self._worded(text, values))

    def warn_that(self, text: str, /, **values: object) -> None:
        self.feedback.warn(self._worded(text, values))

    def warn_of(self, found: Any, /, *texts: str, **values: object) -> None:
        """Only if something was `found`: a {count}, or the values, which also give {examples}."""
        if isinstance(found, pa.Array):
            found, values = len(found), values | {"examples": a_few(found.unique())}
        if found:
            text = texts[0 if found == 1 else -1]  # a second text is the plural
            self.feedback.warn(self._worded(text, dict(values, count=found)))

    def _worded(self, text: str, values: dict[str, object]) -> str:
        return worded(text, {"file": self.label} | values)


@dataclass(frozen=True)
class SourceFile(Subject):
    """A source, or a file or layer inside it, as a reader sees it."""

    source: Source
    role: Role

    @staticmethod
    def of(source: SourceLike, role: Role = OTHER, feedback: Feedback = SILENT) -> SourceFile:
        return SourceFile(as_source(source).label, feedback, as_source(source), role)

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

    def table(self, columns: Columns, lines: Ints, wkb: Any = None, **more: Any) -> SourceTable:
        if wkb is not None:
            _check_bytes(tr("{file}: the geometry", file=self.label), wkb)
            wkb = contiguous(wkb).cast(pa.binary())
        return SourceTable(self.label, self.feedback, columns, lines, wkb, **more)

    def _worded(self, text: str, values: dict[str, object]) -> str:
        """Settings that the OSM data has of its own are named as its own."""
        own = {f"@{name}": self.role.option(name) for name in ("layer", "where", "encoding")}
        return super()._worded(text, own | values)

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
            _check_bytes(tr("{file}: column '{column}'", file=self.label, column=name), column)

    @property
    def numbers(self) -> Ints:
        return np.arange(len(self)) + 1 if self.row_numbers is None else self.row_numbers

    def __len__(self) -> int:
        return len(self.lines)

    def take(self, rows: Ints) -> SourceTable:
        columns = {name: column.take(rows) for name, column in self.columns.items()}
        wkb = None if self.geometry is None else self.geometry.take(rows)
        part = replace(self, columns=columns, geometry=wkb, _text={})
        return replace(part, lines=self.lines[rows], row_numbers=self.numbers[rows])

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

    def check_length(self, name: str, text: pa.Array, most: int) -> None:
        if (pc.max(pc.binary_length(text)).as_py() or 0) > most:  # counting bytes is far quicker
            long = flags(pc.greater(pc.utf8_length(text), most))
            self.refuse(long, name, "{cell} is longer than the limit of {n:,} characters.", n=most)

    def find(self, names: Iterable[str]) -> str | None:
        """The first of these headers that the table has, whatever its case and padding."""
        for name in names:
            if found := [it for it in self.columns if header_key(it) == header_key(name)]:
                # A repeated header is never told apart by its spelling; `name` and `NAME` can be.
                best, *rivals = [name] if name in found else found
                rivals += self.columns.keys() & {f"{best} (2)"}
                if all(self.text(rival).equals(self.text(best)) for rival in rivals):
                    return best
                raise self.refusal(
                    "{file} has two columns called '{column}', with different values. Rename or "
                    "remove one.",
                    column=best,
                )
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
        listed = tr("Its columns are {columns}.", columns=a_few(self.columns, 25))
        return listed if self.columns else tr("It has none.")

    def place(self, row: int) -> str:
        return f"{self.label}, {self.line(row)}"

    def line(self, row: int) -> str:
        number = self.lines[row]
        if LAYER in self.columns:
            return tr("row {number} of '{layer}'", number=number, layer=self.text(LAYER)[row])
        line, row_ = tr("line {number}", number=number), tr("row {number}", number=number)
        return line if self.delimiter else row_

    def refuse(self, bad: Flags, name: str, text: str, /, **values: object) -> None:
        """If any row is bad, stop at the first, with a sentence about its {cell} in a column.

        Of a value that is an array, that row's item is filled in.
        """
        if not bad.any():
            return
        row = int(np.argmax(bad))
        values |= {k: it[row] for k, it in values.items() if isinstance(it, (np.ndarray, pa.Array))}
        cell = tr("the empty cell in column '{column}'", column=name)
        if name and (value := as_text(self.columns[name].slice(row, 1)).drop_null()):
            cell = tr("{value} in column '{column}'", value=a_few(value), column=name)
        problem = self._worded(text, values | {"cell": cell})
        if (count := np.count_nonzero(bad)) > 1:
            problem = tr("{problem} {count:,} rows are like this.", problem=problem, count=count)
        raise InputError.tr("{place}: {problem}", place=self.place(row), problem=problem)

    def _worded(self, text: str, values: dict[str, object]) -> str:
        return super()._worded(text, {"choices": self.choices} | values)


def stacked(file: SourceFile, tables: Sequence[SourceTable]) -> SourceTable:
    """The rows of several layers in turn, under the headers that any of them has."""
    first, layers = tables[0], [str(table.layer) for table in tables]
    if len(tables) == 1:
        return first
    if len({(table.crs, table.geometry is None) for table in tables}) > 1:
        raise file.refusal("{file}: {layers} differ in coordinate system.", layers=a_few(layers))
    columns: Columns = {}
    for name in dict.fromkeys(name for table in tables for name in table.columns):
        if name in first.columns or header_key(name) not in map(header_key, columns):
            columns[name] = pa.chunked_array([table.text(table.find([name])) for table in tables])
    columns[LAYER] = pa.array(layers).take(np.repeat(range(len(tables)), [*map(len, tables)]))
    lines, numbers = np.hstack([(table.lines, table.numbers) for table in tables])
    wkb = None if first.geometry is None else pa.concat_arrays([it.geometry for it in tables])
    whole = replace(first, label=file.label, layer=", ".join(layers), _text={})
    return replace(whole, columns=columns, lines=lines, row_numbers=numbers, geometry=wkb)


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


def _check_bytes(what: str, column: pa.Array | pa.ChunkedArray) -> None:
    """Arrow counts a column's bytes in 32 bits."""
    if column.nbytes > limits.MAX_COLUMN_BYTES:
        raise too_large(what, limits.MAX_COLUMN_BYTES)
