"""An SQL condition on a loaded table. GDAL evaluates it, on a copy of the columns it names."""

from __future__ import annotations

import re
import tempfile
from pathlib import Path

import numpy as np
import pyarrow as pa

from ...language import tr
from ..errors import InputError
from .cells import filled
from .columns import GEOMETRIES
from .numbers import parse_numbers
from .table import Table
from .tags import packed_tags, tag_values

_TOKEN = re.compile(r"""'(?:[^']|'')*'|"([^"]+)"|([^\W\d]\w*)""")
_COMPARISON = r"(?i)\s*(?:[=<>!]+|(?:not\s+)?(?:in\s*\(|between|i?like))\s*"
_ROW = "row of the table"


def _bad_condition(table: Table, where: str, option: str) -> InputError:
    return InputError(
        tr(
            "{file}: cannot apply the filter {where} ({option}). Put text in single quotes and "
            "column names in double quotes. {choices}",
            file=table.label,
            where=where,
            option=option,
            choices=table.choices,
        )
    )


def has_quoted_columns(table: Table, where: str) -> bool:
    """SQLite takes a misspelt "column" for text, and so would keep the wrong rows in silence."""
    names = (token[1] for token in _TOKEN.finditer(where) if token[1])
    return all(table.find([name]) or name.lower() in GEOMETRIES for name in names)


def filter_rows(table: Table, where: str, option: str) -> Table:
    import pyogrio
    from pyarrow import csv

    if not len(table):
        return table
    columns = {_ROW: pa.array(np.arange(len(table))), **_named_columns(table, where)}
    kinds = ["String" if column.type == pa.string() else "Real" for column in columns.values()]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rows.csv")
        # GDAL does not take a single column for a CSV file.
        csv.write_csv(pa.table({**columns, "no column": pa.nulls(len(table))}), path)
        path.with_suffix(".csvt").write_text(",".join([*kinds, "String"]), "ascii")
        try:
            kept = pyogrio.raw.read(
                path, where=where, encoding="utf-8", EMPTY_STRING_AS_NULL="YES", SEPARATOR="COMMA"
            )[3][0]
        except (ValueError, pyogrio.errors.DataLayerError):
            raise _bad_condition(table, where, option) from None
    return table.take(kept.astype(np.int64))


def _named_columns(table: Table, where: str) -> dict[str, pa.Array]:
    """Each column or tag in the condition, as numbers if the condition treats it so."""
    tags = packed_tags(table)
    columns: dict[str, pa.Array] = {}
    for token in _TOKEN.finditer(where):
        word = token[1] or token[2]
        name = word and table.find([word])
        if not word or not (name or tags is not None):
            continue
        text = table.text(name) if name else tag_values(tags, word)
        numbers = _as_compared(text, where[: token.start()], where[token.end() :])
        columns[word] = columns.get(word, text) if numbers is None else numbers
    return columns


def _as_compared(text: pa.Array, before: str, after: str) -> pa.Array | None:
    """The column as numbers, or None if this place in the condition treats it as text."""
    compared = re.match(_COMPARISON + r"|\s*[-+*/%]", after) or re.search(r"[=<>]\s*$", before)
    if not compared or re.match(_COMPARISON + "'", after) or re.search(r"'\s*[=<>!]+\s*$", before):
        return None
    numbers = np.asarray(parse_numbers(text, decimal_comma=True))
    words = filled(text) & np.isnan(numbers)
    if words.any() and not re.match(_COMPARISON + r"[-+.\d]", after):
        return None
    if re.match(r"(?i)\s*(<>|!=|=|(not\s+)?in\b)", after):
        numbers[words] = np.finfo(np.float32).max  # a word equals no number
    return pa.array(numbers, from_pandas=True)
