"""A run held against a table of all true pairs. It is exact, and needs no study."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from ..language import setting, tr
from .analysis.scores import Row
from .arrays import rows_of
from .cells import GAP_WORDS, filled, matches, split_lists
from .errors import InputError
from .feedback import SILENT, Feedback
from .inputs import RunColumns, loading_once, read_run
from .inputs.columns import RECORD_IDS, is_row_number
from .inputs.ids import (
    feature_id_column,
    id_columns,
    normalise_own,
    read_ids,
    refuse_lost_zeros,
    with_types,
)
from .inputs.loading import load_tables, only_table
from .inputs.run_columns import Known
from .inputs.run_rows import RunRows, are_composite, join_rows
from .inputs.source import OTHER, SourceLike, Sources, SourceTable, as_source
from .model.places import Places
from .model.runs import LINKS, RECORDS, UNITS, Run
from .phrases import a_few
from .stats.estimator import Figure


@dataclass(frozen=True)
class Evaluation:
    run: str  # the names of its files
    threshold: float | None
    unit: str
    overall: Row  # of the records that either table names


def evaluate(
    truth: SourceLike,
    run: Sources,
    threshold: float | None = None,
    columns: RunColumns | None = None,
    feedback: Feedback = SILENT,
    *,
    count: str = RECORDS,
    best_only: bool = False,
    truth_columns: RunColumns | None = None,
) -> Evaluation:
    """Score a run against all true pairs. A record that `truth` gives no pair has no counterpart.

    `count` is "records" or "links". The run is read as by `add_run`.
    """
    if count not in UNITS:
        raise InputError.tr("'{what}' is not one of {tables}.", what=count, tables=", ".join(UNITS))
    source = as_source(truth)
    table = only_table(load_tables(source, OTHER, feedback), source, OTHER)
    named = _truth_columns(table, truth_columns or RunColumns())
    records, features, true = _read_truth(table, named, feedback)
    asked = replace(columns or RunColumns(), allow_unknown=True)
    with loading_once():
        # The first reading finds the ids that only the run names.
        rows = read_run(run, records, features, replace(asked, missing="unmatched")).rows
        others = rows.record_id.filter(rows.record < 0).drop_null().unique()
        unknown = rows.osm_id.filter(rows.feature < 0).drop_null().unique()
        _refuse_apart(table, named.record_id or "", rows, others, columns)
        if len(unknown) and not (rows.feature >= 0).any():
            feedback.warn(tr("The run names no feature of the true pairs. Are the ids alike?"))
        records, features = _places(records.ids, others), _places(features.ids, unknown)
        reading = read_run(run, records, features, asked, feedback)
    scored = Run(reading.origin, reading.pairs.ranked(), len(records), threshold, False, best_only)
    width, paired = len(features) + 1, true.feature >= 0
    ours, theirs = (
        it.record.astype(np.int64) * width + it.feature + 1 for it in (scored.pairs, true)
    )
    keys = pa.array(theirs[paired]).unique()
    is_true = rows_of(pa.array(ours), keys) >= 0

    wrong, matchable = (
        int(np.count_nonzero(np.bincount(it)))
        for it in (scored.pairs.record[scored.in_proposal & ~is_true], true.record[paired])
    )
    proposals = int(scored.proposed.sum())
    row = _row(scored, proposals - wrong, proposals, matchable)
    if count == LINKS:
        links = replace(scored, by_link=True).in_proposal
        by_link = _row(scored, int((links & is_true).sum()), int(links.sum()), len(keys))
        row = replace(by_link, links=int(links.sum()), by_record=row)
    return Evaluation(reading.origin, threshold, count, row)


def _refuse_apart(
    truth: SourceTable, column: str, rows: RunRows, others: pa.Array, asked: RunColumns | None
) -> None:
    """A mismatch of ids would pass for a bad matcher."""
    if len(others) and not (asked and asked.allow_unknown):
        refuse_lost_zeros(truth, column, truth.text(column), np.full(len(truth), -1), others)
        if not (rows.record >= 0).any():
            raise InputError.tr(
                "The run names no record of {file}. Its ids look like {examples}. Name the right "
                "column with {@record_id} or, if it is right, {@allow_unknown:on}.",
                file=truth.label,
                examples=a_few(others),
            )


def _truth_columns(table: SourceTable, asked: RunColumns) -> RunColumns:
    record = table.choose(asked.record_id, setting("truth_record_id"), RECORD_IDS)
    osm = table.choose(asked.osm_id, setting("truth_osm_id"), ()) or feature_id_column(table) or ""
    if osm == record:  # a plain `id`
        osm = osm if asked.osm_id else ""
        record = "" if asked.osm_id else record
    taken = {record, *(id_columns(table, osm) if osm else ())}
    free = [it for it in table.columns if it not in taken and not is_row_number(it)]
    if len(free) == 1:
        record, osm = record or free[0], osm or free[0]
    if not (record and osm) or record == osm:
        raise InputError.tr(
            "{file} has no obvious columns of record ids and OSM ids. Name them with "
            "{@truth_record_id} and {@truth_osm_id}. {choices}",
            file=table.label,
            choices=table.choices,
        )
    verdict = table.find(["verdict", "is_match", "match", "label", "decision", "correct", "truth"])
    return RunColumns(record, osm, accept=None if verdict in (record, osm) else verdict)


def _read_truth(
    table: SourceTable, columns: RunColumns, feedback: Feedback
) -> tuple[Places, Places, RunRows]:
    def distinct(ids: pa.Array, may_list: bool = True) -> pa.Array:
        ids = split_lists(ids, matches(ids, ";") & may_list)[1].drop_null().unique()
        return ids.filter(~matches(ids, GAP_WORDS))

    name = columns.osm_id or ""
    cited = with_types(table, name, read_ids(table, name))
    ids = read_ids(table, columns.record_id or "")
    records = _places(distinct(ids, not are_composite(distinct(ids, False))))
    features = _places(normalise_own(distinct(cited)).unique())
    pairs = table if filled(cited).all() else table.take(np.flatnonzero(filled(cited)))
    true = join_rows(pairs, columns, Known(records.ids, features.ids))
    true = true.take(np.flatnonzero(true.record >= 0)) if -1 in true.record else true
    if not (true.feature >= 0).any():
        raise InputError.tr("The table holds no true pair, so it cannot be a gold set.")
    if count := int(true.undecided.sum()):
        feedback.warn(tr("Undecided pairs, taken as not true: {count:,}.", count=count))
    return records, features, true


def _places(*parts: pa.Array) -> Places:
    ids = pa.concat_arrays(parts)
    blank, nowhere = pa.nulls(len(ids), pa.string()), np.full(len(ids), np.nan)
    return Places(ids, blank, blank, nowhere, nowhere)


def _row(run: Run, right: int, proposed: int, true: int) -> Row:
    def exact(hits: int, of: int) -> Figure:
        share = hits / of if of else None
        return Figure(share, share, share, hits, of)

    count = run.record_count
    f1 = replace(exact(2 * right, proposed + true), hits=None, labelled=None)
    figures = (exact(right, proposed), exact(right, true), f1, f1)
    return Row("overall", count, int(run.proposed.sum()), count, 0, *figures)
