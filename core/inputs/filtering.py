"""An SQL condition on a loaded table. GDAL evaluates it, on a copy of the columns it names."""

from __future__ import annotations

import re
import tempfile
from pathlib import Path

import numpy as np
import pyarrow as pa

from ..errors import InputError
from .cells import filled
from .numbers import parse_numbers
from .table import Table
from .tags import packed_tags, tag_values

_TOKEN = re.compile(r"""'(?:[^']|'')*'|"([^"]+)"|([^\W\d]\w*)""")
_COMPARISON = r"(?i)\s*(?:[=<>!]+|(?:not\s+)?(?:in\s*\(|between|i?like))\s*"
_ROW = "row of the table"


def _bad_condition(table: Table, where: str, option: str) -> InputError:
    return InputError(
        f"{table.label}: cannot apply the filter {where} ({option}). Put text in single quotes "
        f"and column names in double quotes. {table.choices}"
    )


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
    columns = {}
    for token in _TOKEN.finditer(where):
        word = token[1] or token[2]
        name = word and table.find([word])
        if not word or not (name or tags is not None):
            continue
        text = table.text(name) if name else tag_values(tags, word)
        rest = where[token.end() :]
        numbers = None if re.match(_COMPARISON + "'", rest) else parse_numbers(text, True)
        if numbers is not None:
            words = filled(text) & np.isnan(numbers)
            if re.match(_COMPARISON + r"[-+.\d]", rest) or (
                re.match(_COMPARISON, rest) and not words.any()
            ):
                if re.match(r"(?i)\s*(<>|!=|=|(not\s+)?in\b)", rest):
                    numbers[words] = np.finfo(np.float32).max  # a word equals no number
                columns[word] = pa.array(numbers, from_pandas=True)
                continue
        columns.setdefault(word, text)
    return columns
