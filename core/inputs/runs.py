"""A matcher's output as pairs of records and features."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from ...language import setting, tr, tr_n
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.places import Dataset, Places
from ..model.runs import Pairs
from ..phrases import a_few
from . import conflator
from .capacity import refusing_overflow
from .cells import filled
from .columns import RunColumns, looks_like_id
from .ids import find_records
from .loading import load_tables, only_table, origin_of, require_rows
from .osm_columns import feature_id_column
from .run_columns import settle_columns, with_ref_tags
from .run_forms import cluster_pairs, with_header
from .run_rows import RunRows, join_rows, stacked
from .source import RUN, Source, SourceLike, Sources, as_source, as_sources
from .table import SourceTable
from .tags import keys_holding, packed_column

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


def guess_run_columns(source: SourceLike, records: Places, features: Places) -> RunColumns:
    """The columns that `read_run` would take; the empty string where it finds none."""
    table = _load(as_source(source), _GUESS, records, SILENT)[0]
    return _settled(table, _GUESS, records, features)[1]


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

    Args:
        sources: The matcher's output, or OSM data in which a tag holds record ids.
        records: The study's records.
        features: The study's OSM features.
        columns: The columns to take, and what to do about an incomplete preview.
        feedback: Told what was taken for what, and of rows that name nothing known.
        osm: OSM data with its tags, for `missing="tag"`. An OSM file among the sources does too.
        record_details: Gives the records' other columns, to name one that the run's ids fit.

    Raises:
        IncompletePreview: If an OSM Conflator preview leaves records out and nothing settles it.
        InputError: If a file cannot be read, or most of its rows name nothing known.
    """
    if columns.missing not in (None, *conflator.MISSING_CHOICES):
        raise InputError.tr(
            "{@missing} is 'tag' or 'unmatched', not '{missing}'.", missing=columns.missing
        )
    tables, origins = [], []
    for source in as_sources(sources):
        loaded = _load(source, columns, records, feedback)
        tables += loaded
        origins.append(origin_of(loaded, source))
        RUN.check_size(sum(map(len, tables)), tr("The run"))
    origin = "; ".join(origins)
    feedback.progress(tr("Joining {origin}", origin=origin), 0.5)
    previews = [table for table in tables if conflator.is_preview(table)]
    others = [table for table in tables if not conflator.is_preview(table)]
    if previews and any(map(conflator.is_list, others)):
        feedback.note(tr("The Conflator's list has every match, so its preview is not needed."))
        previews = []
    completing = bool(previews) and columns.missing == "tag"
    own = previews if completing else tables if previews else others
    asked = replace(columns, ref_tag=None) if previews else columns
    rows, taken = _join(own, asked, records, features, feedback, record_details)
    key = columns.ref_tag or conflator.ref_tag_of(previews)
    # OSM data that creates objects is a change to upload, and omits matches that change nothing.
    is_change = any(map(packed_column, own)) and ((rows.record >= 0) & ~filled(rows.osm_id)).any()
    missing = conflator.unnamed_records(rows, records) & bool(previews or is_change)
    if missing.any() and previews and columns.missing is None:
        raise conflator.IncompletePreview(origin, records.ids.filter(missing), len(records), key)
    if missing.any() and completing:
        tagged = _tagged(key, others, osm, records, features)
        added = conflator.completion(rows, tagged, records)
        feedback.note(
            tr_n(
                len(added.record),
                "Added {count} pair from the tag '{key}'.",
                "Added {count:,} pairs from the tag '{key}'.",
                key=key,
            )
        )
        rows = stacked([rows, added])
        missing = conflator.unnamed_records(rows, records)
    if missing.any():
        feedback.warn(
            tr_n(
                missing.sum(),
                "{origin} says nothing of {count} record, taken as unmatched.",
                "{origin} says nothing of {count:,} records, taken as unmatched.",
                origin=origin,
            )
        )
    return _reading(rows, replace(taken, ref_tag=key), origin, feedback)


def _load(
    source: Source, asked: RunColumns, records: Places, feedback: Feedback
) -> list[SourceTable]:
    tables = load_tables(source, RUN, feedback)
    if source.where:
        require_rows(tables, source, RUN)
    tables = [with_ref_tags(table, asked, records) for table in tables]
    if len(tables) > 1:  # OSM data may come in several layers; else each may be a different run
        tag = asked.ref_tag or asked.record_id
        if tag and (asked.ref_tag or ":" in tag):
            return [table for table in tables if table.find([tag])] or tables[:1]
        tables = [table for table in tables if feature_id_column(table)] or tables
    return [only_table(tables, source, RUN)]


def _settled(
    table: SourceTable, asked: RunColumns, records: Places, features: Places
) -> tuple[SourceTable, RunColumns]:
    table = with_header(table, records, features)
    if clusters := cluster_pairs(table, asked, records, features):
        table, asked = clusters
    return table, settle_columns(table, asked, records, features)


def _join(
    tables: Sequence[SourceTable],
    asked: RunColumns,
    records: Places,
    features: Places,
    feedback: Feedback,
    record_details: Callable[[], pa.Table] | None,
) -> tuple[RunRows, RunColumns]:
    settled = [_settled(table, asked, records, features) for table in tables]
    # A layer of OSM data may have no tagged feature.
    settled = [(t, c) for t, c in settled if c.record_id or not t.layer] or settled
    parts, kinds = [], {}
    for table, taken in settled:
        try:
            rows = join_rows(table, taken, records, features)
            if not asked.allow_unknown:
                _refuse_mostly_unknown(table, taken, rows, records, features)
        except InputError:
            if record_details:
                _refuse_other_ids(table, taken, records, record_details)
            raise
        lower = None if rows.score is None else bool(taken.lower_is_better)
        feedback.note(
            tr(
                "{file}: record id from '{record_column}', OSM id from '{osm_column}', {score}.",
                file=table.label,
                record_column=taken.record_id,
                osm_column=taken.osm_id,
                score=_score_description(taken.score, lower),
            )
        )
        if taken.accept:
            feedback.note(
                tr(
                    "{file}: only the rows accepted in '{column}' count.",
                    file=table.label,
                    column=taken.accept,
                )
            )
        parts.append(rows)
        if (filled(rows.osm_id) & (rows.record >= 0)).any():
            kinds[lower] = (table.label, taken)
    if len(kinds) > 1:
        *some, last = (
            tr("{file} has no score", file=label)
            if lower is None
            else tr("{file} has score from '{column}'", file=label, column=taken.score)
            for lower, (label, taken) in kinds.items()
        )
        raise InputError.tr(
            "The files of one run must be scored alike, but {some} and {last}. Name a column "
            "that all have with {@score}, or {@score:none}.",
            some=", ".join(some),
            last=last,
        )
    rows = stacked(parts)
    if None in kinds:
        rows = replace(rows, score=None)
    return rows, next((taken for _, taken in kinds.values()), settled[0][1])


def _score_description(column: str | None, lower_is_better: bool | None) -> str:
    if lower_is_better is None:
        return tr("no score")
    if lower_is_better:
        return tr("score from '{column}' (lower is better)", column=column)
    return tr("score from '{column}' (higher is better)", column=column)


def _refuse_mostly_unknown(
    table: SourceTable, taken: RunColumns, rows: RunRows, records: Places, features: Places
) -> None:
    sides = (
        (rows.record_id, rows.record, records, taken.record_id, setting("record_id")),
        (rows.osm_id, rows.feature, features, taken.osm_id, setting("osm_id")),
    )
    for cited, found, places, column, option in sides:
        given = filled(cited)
        unknown = given & (found < 0)
        if unknown.sum() * 2 <= given.sum():
            continue
        if places is records:
            problem = tr_n(
                given.sum(),
                "the only value in column '{column}' names no record of the study.",
                "{unknown:,} of {count:,} values in column '{column}' name no record of the study.",
                unknown=unknown.sum(),
                column=column,
            )
        else:
            problem = tr_n(
                given.sum(),
                "the only value in column '{column}' names no OSM feature of the study.",
                "{unknown:,} of {count:,} values in column '{column}' name no OSM feature of the "
                "study.",
                unknown=unknown.sum(),
                column=column,
            )
        raise InputError.tr_n(
            given.sum(),
            "{file}: {problem} It is {examples}; the study has {known}. Name the right column "
            "with {option} or, if the run covers more than the study does, "
            "{@allow_unknown:on}.",
            "{file}: {problem} They look like {examples}; the study has {known}. Name the "
            "right column with {option} or, if the run covers more than the study does, "
            "{@allow_unknown:on}.",
            file=table.label,
            problem=problem,
            examples=a_few(cited.filter(unknown)),
            known=a_few(places.ids),
            option=option,
        )
    if len(table) and not filled(rows.record_id).any():
        raise InputError.tr(
            "{file}: column '{column}' is empty. Name the column of record ids with {@record_id}.",
            file=table.label,
            column=taken.record_id,
        )


def _refuse_other_ids(
    table: SourceTable, taken: RunColumns, records: Places, details: Callable[[], pa.Table]
) -> None:
    """Says so if the run cites the records by another column than the study's ids."""
    if taken.record_id:
        cited = table.text(taken.record_id).drop_null()
        if (find_records(cited, records.ids) >= 0).sum() * 2 >= len(cited):
            return
    tags = details()["tags"]
    for name in [taken.record_id] if taken.record_id else filter(looks_like_id, table.columns):
        cited = table.text(name).unique().drop_null()
        for other, count in keys_holding(tags, cited).most_common():
            if len(cited) / 2 < count <= len(cited):
                problem = tr(
                    "{file}: the ids in '{column}' are not the study's record ids, but they fit "
                    "the records' column '{other}'. Make the study with that column as the id.",
                    file=table.label,
                    column=name,
                    other=other,
                )
                raise InputError(problem)


def _tagged(
    key: str | None,
    tables: Sequence[SourceTable],
    osm: Dataset | None,
    records: Places,
    features: Places,
) -> RunRows:
    if not key:
        raise InputError.tr("Name the tag that holds the record ids with {@ref_tag}.")
    asked = RunColumns(ref_tag=key)
    parts = [
        join_rows(table, settle_columns(table, asked, records, features), records, features)
        for table in (with_ref_tags(table, asked, records) for table in tables)
        if table.find([key])
    ]
    if osm is not None and not tables:
        parts.append(conflator.rows_from_tag(osm, key, records, features))
    if not any((part.record >= 0).any() for part in parts):
        raise InputError.tr(
            "No OSM feature has a record id in the tag '{key}' ({@ref_tag}). Give OSM data "
            "that has the tag as a further file, after the preview.",
            key=key,
        )
    return stacked(parts)


def _reading(rows: RunRows, taken: RunColumns, origin: str, feedback: Feedback) -> RunReading:
    about_record, known, matched = filled(rows.record_id), rows.record >= 0, filled(rows.osm_id)
    unknown_record, joined = about_record & ~known, known & matched
    unknown_feature = joined & (rows.feature < 0)
    if unknown_record.any():
        feedback.warn(
            tr_n(
                unknown_record.sum(),
                "{origin}: left out {count} row naming an unknown record ({examples}).",
                "{origin}: left out {count:,} rows naming an unknown record ({examples}).",
                origin=origin,
                examples=a_few(rows.record_id.filter(unknown_record).unique()),
            )
        )
    if unknown_feature.any():
        feedback.warn(
            tr_n(
                unknown_feature.sum(),
                "{origin}: kept {count} row naming an unknown feature, not in the OSM data "
                "({examples}).",
                "{origin}: kept {count:,} rows naming an unknown feature, not in the OSM data "
                "({examples}).",
                origin=origin,
                examples=a_few(rows.osm_id.filter(unknown_feature).unique()),
            )
        )
    if rows.undecided:
        feedback.warn(
            tr_n(
                rows.undecided,
                "{origin} leaves {count} row for review, which is not counted as a match.",
                "{origin} leaves {count:,} rows for review, which are not counted as matches.",
                origin=origin,
            )
        )
    if not joined.any():
        feedback.warn(tr("{origin} proposes no match at all.", origin=origin))
    kept = rows if joined.all() else rows.take(np.flatnonzero(joined))
    lower = bool(taken.lower_is_better) and kept.score is not None
    reading = RunReading(
        Pairs(kept.record, kept.osm_id, kept.feature, kept.score, lower),
        taken,
        origin,
        rows_read=len(known),
        joined=int(joined.sum()),
        unknown_records=int(unknown_record.sum()),
        unknown_features=int(unknown_feature.sum()),
        no_match=int((known & ~matched).sum()) - rows.rejected,
        no_record=int((~about_record).sum()),
        rejected=rows.rejected,
    )
    counts = [
        tr_n(reading.rows_read, "{count} row read", "{count:,} rows read"),
        tr("{count:,} joined", count=reading.joined),
    ]
    if reading.rejected:
        counts.append(tr("{count:,} not accepted", count=reading.rejected))
    if reading.no_match:
        counts.append(tr("{count:,} with no match", count=reading.no_match))
    if reading.no_record:
        counts.append(tr("{count:,} not about a record", count=reading.no_record))
    feedback.note(tr("{origin}: {counts}.", origin=origin, counts=", ".join(counts)))
    return reading
