"""A run's other columns, which are kept to slice its figures by."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa

from ..model.runs import Run
from .cells import as_text, matches
from .columns import RunColumns, header_words, looks_like_id
from .run_rows import RunRows, stacked
from .table import SourceTable

MOST_COLUMNS = 40
_ROWS_SEEN, _LONGEST = 2_000, 200
_ID = ""  # no column of a file has this header


def run_details(
    parts: Sequence[tuple[SourceTable, RunColumns, RunRows]], ids: pa.Array
) -> pa.Table:
    """The ids of the records, and then the other cells of each one's best row."""
    kept = [_worth_keeping(table, taken) for table, taken, _ in parts]
    names = list(dict.fromkeys(name for some in kept for name in some))[:MOST_COLUMNS]
    if not names:
        return pa.table({})
    rows = stacked([it for _, _, it in parts])
    worst = np.concatenate([it.score * (1 if of.lower_is_better else -1) for _, of, it in parts])
    order = np.lexsort((worst, ~rows.proposing, rows.record))
    best = np.zeros(len(order), bool)
    best[order[np.diff(rows.record[order], prepend=-1) > 0]] = True
    ends, tables = np.cumsum([len(it.record) for _, _, it in parts]), []
    for (table, _, its), at in zip(parts, np.split(best, ends[:-1]), strict=True):
        blank = pa.nulls(len(table), pa.string())
        cells = {name: as_text(table.columns.get(name, blank).take(its.row[at])) for name in names}
        tables.append(pa.table({_ID: ids.take(its.record[at]), **cells}))
    return pa.concat_tables(tables)


def without_details(run: Run, names: Collection[str]) -> Run:
    """Matchers copy a column such as `owner` as `owner_l` or `source.owner`, which go too."""
    if not names:
        return run
    details, unwanted = run.pairs.details(), [set(header_words(it) or [it]) for it in names]
    kept = details.select(
        [
            header
            for header in details.column_names
            if header == _ID or not any(it <= {header, *header_words(header)} for it in unwanted)
        ]
    )
    return replace(run, pairs=replace(run.pairs, details=lambda: kept))


def _worth_keeping(table: SourceTable, taken: RunColumns) -> list[str]:
    """Numbers, and texts that repeat. Names and ids slice nothing, and may be private."""
    kept, used = [], (taken.record_id, taken.osm_id, taken.score, taken.accept)
    for name, column in table.columns.items():
        is_plain = not (pa.types.is_nested(column.type) or pa.types.is_binary(column.type))
        if name in used or not is_plain:
            continue
        text = as_text(column.take(np.arange(0, len(table), len(table) // _ROWS_SEEN + 1)))
        values = text.drop_null().unique()
        if not len(values) or max(map(len, values.to_pylist())) > _LONGEST:
            continue
        is_number = matches(values, r"^[-+]?[\d.,]+([eE][-+]?\d+)?$").mean() > 0.9
        if (is_number and not looks_like_id(name)) or len(values) <= (
            len(text) - text.null_count
        ) / 4:
            kept.append(name)
    return kept
