"""A matcher's output as pairs of records and features."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from ...language import tr, tr_n
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.places import Dataset, Places
from ..model.runs import Pairs
from . import conflator
from .cells import filled
from .columns import RunColumns
from .loading import load_tables, only_table, origin_of, require_rows
from .osm_ids import feature_id_column
from .run_columns import Known, settled, with_ref_tags
from .run_rows import RunRows, join_rows, refuse_other_ids, refuse_unknown, run_details, stacked
from .source import RUN, Source, SourceLike, Sources, as_source, as_sources, refusing_overflow
from .table import SourceTable, Subject
from .tags import packed_column

_GUESS = RunColumns()


@dataclass(frozen=True)
class RunReading:
    """A run's pairs, and what became of its rows. Each item of a `;` list counts as a row."""

    pairs: Pairs  # not ranked
    columns: RunColumns  # as taken from the first file
    origin: str
    rows_read: int
    joined: int  # rows that became pairs
    unknown_records: int  # rows left out
    unknown_features: int  # among the joined: they stay proposals
    no_match: int  # rows that give a known record no feature
    no_record: int  # rows that are not about a record
    rejected: int  # rows with a feature that the matcher's decision does not accept
    rows: RunRows


def guess_run_columns(source: SourceLike, records: Places, features: Places) -> RunColumns:
    """The columns that `read_run` would take; the empty string where it finds none."""
    known = Known(records.ids, features.ids)
    return settled(_load(as_source(source), _GUESS, known, SILENT)[0], _GUESS, known)[1]


@refusing_overflow(lambda: tr("A column of the run"))
def read_run(
    sources: Sources,
    records: Places,
    features: Places,
    columns: RunColumns = _GUESS,
    feedback: Feedback = SILENT,
    osm: Dataset | None = None,
    record_details: Callable[[], pa.Table] | None = None,
) -> RunReading:
    """Read one run from one or more files, and join it to the records and the features.

    `osm` has the tags for `missing="tag"`, unless an OSM file among the sources does.
    `record_details` gives the records' other columns, to name one that the run's ids fit.
    Raises `IncompletePreview` if an OSM Conflator preview omits records and nothing settles it.
    """
    if columns.missing not in (None, *conflator.MISSING_CHOICES):
        raise InputError.tr("{@missing} is 'tag' or 'unmatched', not '{it}'.", it=columns.missing)
    known, tables, origins = Known(records.ids, features.ids), [], []
    for source in as_sources(sources):
        tables += (loaded := _load(source, columns, known, feedback))
        origins.append(origin_of(loaded, source))
        RUN.check_size(sum(map(len, tables)), tr("The run"))
    run = Subject("; ".join(origins), feedback)
    feedback.progress(tr("Joining {origin}", origin=run.label), 0.5)
    previews = [table for table in tables if conflator.is_preview(table)]
    others = [table for table in tables if not conflator.is_preview(table)]
    if previews and any(map(conflator.is_list, others)):
        feedback.note(tr("The Conflator's list has every match, so its preview is not needed."))
        previews = []
    completing = bool(previews) and columns.missing == "tag"
    own = previews if completing else tables if previews else others
    asked = replace(columns, ref_tag=None) if previews else columns
    rows, taken, details = _join(own, asked, known, record_details)
    key = columns.ref_tag or conflator.ref_tag_of(previews)
    # OSM data that creates objects is a change to upload, and omits matches that change nothing.
    is_change = any(map(packed_column, own)) and ((rows.record >= 0) & ~filled(rows.osm_id)).any()
    missing = conflator.unnamed_records(rows, known) if previews or is_change else np.zeros(0, bool)
    if missing.any() and previews and columns.missing is None:
        raise conflator.IncompletePreview(run.label, records.ids.filter(missing), len(records), key)
    if missing.any() and completing:
        if osm is not None and not others:
            cells = {"full_id": osm.places.ids, "tags": osm.details["tags"]}
            others = [SourceTable(osm.origin, feedback, cells, np.arange(len(osm.places)) + 1)]
        added = conflator.completion(run, rows, key, others, known)
        missing &= conflator.unnamed_records(rows := stacked([rows, added]), known)
    run.warn_of(
        missing.sum(),
        "{file} says nothing of {count} record, taken as unmatched.",
        "{file} says nothing of {count:,} records, taken as unmatched.",
    )
    return _reading(run, rows, replace(taken, ref_tag=key), details)


def _load(source: Source, asked: RunColumns, known: Known, feedback: Feedback) -> list[SourceTable]:
    tables = load_tables(source, RUN, feedback)
    if source.where:
        require_rows(tables, source, RUN)
    tables = [with_ref_tags(table, asked, known) for table in tables]
    if len(tables) > 1:  # OSM data may come in several layers; else each may be a different run
        tag = asked.ref_tag or asked.record_id
        if tag and (asked.ref_tag or ":" in tag):
            return [table for table in tables if table.find([tag])] or tables[:1]
        tables = [table for table in tables if feature_id_column(table)] or tables
    return [only_table(tables, source, RUN)]


def _join(
    tables: Sequence[SourceTable], asked: RunColumns, known: Known, details: Callable | None
) -> tuple[RunRows, RunColumns, pa.Table]:
    """All rows, the columns of a table that proposes a match, and the other cells."""
    found = [settled(table, asked, known) for table in tables]
    # A layer of OSM data may have no tagged feature.
    found = [(table, it) for table, it in found if it.record_id or not table.layer] or found
    parts, kinds, proposer = [], {}, found[0][1]
    for table, taken in found:
        try:
            parts.append(rows := join_rows(table, taken, known))
            if not asked.allow_unknown:
                refuse_unknown(table, taken, rows, known)
        except InputError:
            if details:
                refuse_other_ids(table, taken.record_id, known, details)
            raise
        is_scored = taken.score and not np.isnan(rows.score[rows.proposing]).any()
        lower = bool(taken.lower_is_better) if is_scored else None
        score = {
            None: tr("no score"),
            True: tr("score from '{column}' (lower is better)", column=taken.score),
            False: tr("score from '{column}' (higher is better)", column=taken.score),
        }[lower]
        table.note_that(
            "{file}: record id from '{record_column}', OSM id from '{osm_column}', {score}.",
            record_column=taken.record_id,
            osm_column=taken.osm_id,
            score=score,
        )
        if column := taken.accept:
            table.note_that("{file}: only the rows accepted in '{column}' count.", column=column)
        if rows.proposing.any():
            kinds[lower], proposer = f"{table.label}: {score}", taken
    if len(kinds) > 1:
        raise InputError.tr(
            "The files of one run must be scored alike ({files}). Name a column that all have "
            "with {@score}, or {@score:none}.",
            files="; ".join(kinds.values()),
        )
    return stacked(parts), proposer, run_details(found, parts, known.records)


def _reading(run: Subject, rows: RunRows, taken: RunColumns, details: pa.Table) -> RunReading:
    about_record, joined = filled(rows.record_id), rows.proposing
    strangers = rows.record_id.filter(about_record & (rows.record < 0))
    run.warn_of(strangers, "{file}: rows left out for an unknown record: {count:,} ({examples}).")
    absent = rows.osm_id.filter(joined & (rows.feature < 0))
    run.warn_of(
        absent, "{file}: rows kept for features not in the OSM data: {count:,} ({examples})."
    )
    run.warn_of(
        rows.undecided.sum(),
        "{file} leaves {count} row for review, which is not counted as a match.",
        "{file} leaves {count:,} rows for review, which are not counted as matches.",
    )
    if not joined.any():
        run.warn_that("{file} proposes no match at all.")
    kept = rows if joined.all() else rows.take(np.flatnonzero(joined))
    scored = taken.score and not np.isnan(kept.score).any()
    score, lower = (kept.score, bool(taken.lower_is_better)) if scored else (None, False)
    reading = RunReading(
        Pairs(kept.record, kept.osm_id, kept.feature, score, lower, lambda: details),
        taken,
        run.label,
        rows_read=len(joined),
        joined=int(joined.sum()),
        unknown_records=len(strangers),
        unknown_features=len(absent),
        no_match=int(((rows.record >= 0) & ~joined & ~rows.rejected).sum()),
        no_record=int((~about_record).sum()),
        rejected=int(rows.rejected.sum()),
        rows=rows,
    )
    counts = [
        tr_n(reading.rows_read, "{count} row read", "{count:,} rows read"),
        tr("{count:,} joined", count=reading.joined),
        tr("{count:,} not accepted", count=reading.rejected) if reading.rejected else "",
        tr("{count:,} with no match", count=reading.no_match) if reading.no_match else "",
        tr("{count:,} not about a record", count=reading.no_record) if reading.no_record else "",
    ]
    run.note_that("{file}: {counts}.", counts=", ".join(filter(None, counts)))
    return reading
