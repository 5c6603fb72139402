"""One layer, sheet or text file as loaded, before any column has a meaning."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr
from .. import limits
from ..arrays import Flags, Ints
from ..errors import InputError
from ..phrases import a_few
from .capacity import check_bytes
from .cells import as_text, filled, no_text
from .columns import header_key

LAYER = "source layer"  # the column that stacking adds


@dataclass(frozen=True)
class SourceTable:
    label: str
    columns: dict[str, pa.Array | pa.ChunkedArray]
    lines: Ints  # where the user finds each row, counted from 1
    geometry: pa.Array | None = None  # WKB
    crs: str | None = None  # as the file declares it
    layer: str | None = None
    delimiter: str | None = None  # of a text file
    row_numbers: Ints | None = None  # from 1, once rows have been left out
    notes: Sequence[str] = ()  # for the user, each time that the table is loaded
    warnings: Sequence[str] = ()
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

    def text(self, name: str) -> pa.StringArray:
        """A column as trimmed text, null where blank."""
        if name not in self._text or self._text[name][0] is not self.columns[name]:
            text = as_text(self.columns[name])
            self.check_length(name, text, limits.MAX_FIELD_LENGTH)
            self._text[name] = self.columns[name], text
        return self._text[name][1]

    def check_length(self, name: str, text: pa.Array, limit: int) -> None:
        if (pc.max(pc.binary_length(text)).as_py() or 0) > limit:
            too_long = np.asarray(pc.utf8_length(text).fill_null(0)) > limit
            self.refuse(
                too_long,
                name,
                lambda cell: tr(
                    "{cell} is longer than the limit of {limit:,} characters.",
                    cell=cell,
                    limit=limit,
                ),
            )

    def find(self, names: Iterable[str]) -> str | None:
        """The first of these headers that the table has, whatever its case and padding."""
        for name in names:
            found = [have for have in self.columns if header_key(have) == header_key(name)]
            if not found:
                continue
            best = name if name in found else found[0]
            # A repeated header is never told apart by its spelling; `name` and `NAME` can be.
            rivals = [] if name in found else found[1:]
            rivals += [have for have in self.columns if have == _repeat_of(best, 2)]
            for rival in rivals:
                if not self.text(rival).equals(self.text(best)):
                    raise InputError.tr(
                        "{file} has two columns called '{column}', with different values. "
                        "Rename or remove one.",
                        file=self.label,
                        column=best,
                    )
            return best
        return None

    def find_all(self, names: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(found for name in names if (found := self.find([name]))))

    def named(self, name: str, option: str) -> str:
        """The column that the user named."""
        found = name if name in self.columns else self.find([name])
        if found is None:
            values = {"file": self.label, "name": name, "option": option, "choices": self.choices}
            raise InputError.tr("{file} has no column '{name}' ({option}). {choices}", **values)
        return found

    def choose(self, name: str | None, option: str, usual: Iterable[str]) -> str:
        """The column named, or else the usual one; the empty string for none."""
        if name is None:
            return self.find(usual) or ""
        return self.named(name, option) if name else ""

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

    def refuse(self, bad: Flags, name: str, reason: Callable[[str], str]) -> None:
        """If any row is bad, stop at the first. `reason` makes a sentence about its cell."""
        if not bad.any():
            return
        row = int(np.argmax(bad))
        value = as_text(self.columns[name].slice(row, 1))
        if filled(value)[0]:
            cell = tr("{value} in column '{column}'", value=a_few(value.to_pylist()), column=name)
        else:
            cell = tr("the empty cell in column '{column}'", column=name)
        raise InputError.tr_n(
            np.count_nonzero(bad),
            "{place}: {problem}",
            "{place}: {problem} {count:,} rows are like this.",
            place=self.place(row),
            problem=reason(cell),
        )


def stacked(tables: Sequence[SourceTable], label: str) -> SourceTable:
    """The rows of several layers in turn, under the headers that any of them has."""
    if len(tables) == 1:
        return tables[0]
    layers = [str(table.layer) for table in tables]
    if len({(table.crs, table.geometry is None) for table in tables}) > 1:
        problem = tr("the layers {layers} differ in their coordinate system.", layers=a_few(layers))
        raise InputError(f"{label}: {problem}")
    columns: dict[str, pa.Array] = {}
    for name in dict.fromkeys(name for table in tables for name in table.columns):
        if name in tables[0].columns or header_key(name) not in map(header_key, columns):
            parts = (t.text(it) if (it := t.find([name])) else no_text(len(t)) for t in tables)
            columns[name] = pa.chunked_array(parts, pa.string())
    columns[LAYER] = pa.array(layers).take(np.repeat(range(len(tables)), [*map(len, tables)]))
    shapes = [table.geometry for table in tables if table.geometry is not None]
    lines = np.concatenate([table.lines for table in tables])
    numbers = np.concatenate([table.numbers for table in tables])
    geometry = pa.concat_arrays(shapes) if shapes else None
    first = tables[0]
    return SourceTable(
        label, columns, lines, geometry, first.crs, ", ".join(layers), first.delimiter, numbers
    )


def _repeat_of(name: str, count: int) -> str:
    return f"{name} ({count})"


def by_header(
    headers: Sequence[str | None], columns: Sequence[pa.Array | pa.ChunkedArray]
) -> dict[str, pa.Array | pa.ChunkedArray]:
    """Columns under trimmed, distinct headers. A blank header is named as pandas names it."""
    named: dict[str, pa.Array | pa.ChunkedArray] = {}
    for position, (header, column) in enumerate(zip(headers, columns, strict=True)):
        name = first = " ".join((header or "").split()) or f"Unnamed: {position}"
        count = 1
        while name in named:
            count += 1
            name = _repeat_of(first, count)
        named[name] = column
    return named
