"""An SQL condition on a table from any source. SQLite runs it, on the columns that it names."""

from __future__ import annotations

import re
import sqlite3
from contextlib import closing
from functools import cache, partial

import numpy as np
import pyarrow as pa

from ..arrays import Ints
from ..cells import contiguous, filled, without_gaps
from ..model.tags import tag_values
from .numbers import settled_numbers
from .source import SourceTable
from .tags import packed_tags

# Text, a comment, a number, or a function is passed over; a name is quoted or bare.
_TOKEN = re.compile(
    r"'(?:[^']|'')*'|--.*|\d[\w.]*|(?i:as\s+\w+|(?!ilike)\w+\s*(?=\())"
    r'|("(?:[^"]|"")+"|`[^`]+`|\[[^]]+\]|\w[\w.]*)'
)
_KEYWORD = re.compile("(?i)and|or|not|in|is|null|i?like|between|escape|true|false")
_CASE_WORD = re.compile("(?i)case|when|then|else|end|glob|collate|nocase|binary")
_COMPARED = r"(?i)\s*(?:[=<>!]+|(?:not\s+)?(?:in\s*\(|between|i?like|glob))\s*"


def names_in(where: str) -> list[str]:
    return [
        name[1:-1].replace('""', '"') if name[0] in '"`[' else name
        for name in filter(None, _TOKEN.findall(where))
    ]


def filter_rows(table: SourceTable, where: str | None, option: str) -> SourceTable:
    """`option` is what the user calls the setting that holds the condition."""
    if not where or not len(table):
        return table
    refusal = table.refusal(
        "{file}: cannot apply the filter {where} ({option}). Put text in single quotes and "
        "column names in double quotes. {choices}",
        where=where,
        option=option,
    )
    columns, tags = [pa.nulls(len(table))], cache(partial(packed_tags, table))

    def as_column(token: re.Match[str]) -> str:
        """Each mention gets a column of its own, since one may want text and another numbers."""
        word = "".join(names_in(token[1] or ""))
        if not word or _KEYWORD.fullmatch(token[0]):
            return re.sub("(?i)^ilike$", "LIKE", token[0])
        if not (name := table.find([word])):
            if _CASE_WORD.fullmatch(token[0]):
                return word
            if tags() is None:
                raise refusal
        named = table if name else table.with_columns({word: tag_values(tags(), word)})
        before, after = where[: token.start()], where[token.end() :]
        columns.append(_as_compared(named, name or word, before, after))
        return f" c{len(columns) - 1} "

    condition = _TOKEN.sub(as_column, where)
    first, columns[0] = _distinct(columns[1:], len(table))
    kinds = {pa.string(): "TEXT COLLATE NOCASE", pa.int64(): "INTEGER"}
    fields = ", ".join(f"c{i} {kinds.get(it.type, 'REAL')}" for i, it in enumerate(columns))
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.execute(f"CREATE TABLE t ({fields})")
            insert = f"INSERT INTO t VALUES ({','.join('?' * len(columns))})"  # nosec B608
            for batch in pa.table(columns, [""] * len(columns)).take(first).to_batches(65_536):
                database.executemany(insert, zip(*(it.to_pylist() for it in batch), strict=True))
            # The condition is the user's own, and this database holds nothing but their rows.
            query = f"SELECT c0 FROM t WHERE ({condition}\n)"  # nosec B608
            kept = [row for (row,) in database.execute(query)]
    except (sqlite3.Error, sqlite3.Warning):
        raise refusal from None
    return table.take(np.flatnonzero(np.isin(columns[0], kept)))


def _distinct(columns: list[pa.Array], count: int) -> tuple[Ints, pa.Array]:
    """One row for each combination of values, which is all that SQLite need see, and each row's."""
    groups = np.zeros(count, np.int64)
    for column in columns:
        codes = np.asarray(column.dictionary_encode("encode").indices)
        groups = np.asarray(pa.array(groups * count + codes).dictionary_encode().indices, np.int64)
    return np.unique(groups, return_index=True)[1], pa.array(groups)


def _as_compared(table: SourceTable, name: str, before: str, after: str) -> pa.Array:
    """The column as numbers or as text, whichever this place in the condition treats it as."""
    column, text = contiguous(table.columns[name]), table.text(name)
    if re.match(_COMPARED + "'", after) or re.search(r"'\s*[=<>!]+\s*$", before):
        return text
    if pa.types.is_integer(column.type) or pa.types.is_boolean(column.type):
        return column.cast(pa.int64(), safe=False)
    with_number = (
        re.match(_COMPARED + r"[-+.\d]|\s*[-+*/%]|\s+as\s+(int|real|float|num|big|doub)", after)
        or re.search(r"(?i)(\d\s*[=<>!]+|[-+*/%]|(abs|round)\s*\()\s*$", before)
        or pa.types.is_floating(column.type)
    )
    if not (with_number or re.match(_COMPARED, after) or re.search(r"[=<>]\s*$", before)):
        return text
    numbers = settled_numbers(table, name, compared=True)
    words = filled(text) & np.isnan(numbers)
    if words.any() and not with_number:
        return text
    if re.match(r"(?i)\s*(<>|!=|=|(not\s+)?in\b)", after) or re.search(r"([^<>]=|<>)\s*$", before):
        numbers[words] = np.inf  # a word equals no number
    table.warn_of(
        without_gaps(text.filter(words & np.isnan(numbers))).drop_null(),
        "{file}: the filter takes {count} cell that is no number as empty: {examples}.",
        "{file}: the filter takes {count:,} cells that are no numbers as empty: {examples}.",
    )
    return pa.array(numbers, from_pandas=True)
