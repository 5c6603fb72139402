"""A matcher's output as pairs. An OSM Conflator preview needs completing, or a smaller study."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import shapely

from ...language import tr, tr_n
from ..arrays import Flags, Floats, count_each
from ..cells import filled, flags
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..limits import refusing_overflow
from ..model.places import Dataset, Places
from ..model.runs import Pairs
from ..phrases import a_few
from .columns import RunColumns
from .ids import cited_ids, feature_id_column, find_records
from .loading import load_tables, only_table, origin_of, require_rows
from .run_columns import Known, settled, with_ref_tags
from .run_rows import RunRows, join_rows, refuse_other_ids, refuse_unknown, run_details, stacked
from .source import RUN, Source, SourceLike, Sources, SourceTable, Subject, as_source, as_sources
from .tags import packed_column

_GUESS = RunColumns()
MISSING_CHOICES = ("tag", "unmatched")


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
    if columns.missing not in (None, *MISSING_CHOICES):
        raise InputError.tr("{@missing} is 'tag' or 'unmatched', not '{it}'.", it=columns.missing)
    known, tables, origins = Known(records.ids, features.ids), [], []
    for source in as_sources(sources):
        tables += (loaded := _load(source, columns, known, feedback))
        origins.append(origin_of(loaded, source))
        RUN.check_size(sum(map(len, tables)), tr("The run"))
    run = Subject("; ".join(origins), feedback)
    feedback.progress(tr("Joining {origin}", origin=run.label), 0.5)
    previews = [table for table in tables if is_preview(table)]
    others = [table for table in tables if not is_preview(table)]
    if previews and any(map(is_list, others)):
        feedback.note(tr("The Conflator's list has every match, so its preview is not needed."))
        previews = []
    completing = bool(previews) and columns.missing == "tag"
    own = previews if completing else tables if previews else others
    asked = replace(columns, ref_tag=None) if previews else columns
    rows, taken, details = _join(own, asked, known, record_details)
    key = columns.ref_tag or ref_tag_of(previews)
    # OSM data that creates objects is a change to upload, and omits matches that change nothing.
    is_change = any(map(packed_column, own)) and ((rows.record >= 0) & ~filled(rows.osm_id)).any()
    missing = unnamed_records(rows, known) if previews or is_change else np.zeros(0, bool)
    if missing.any() and previews and columns.missing is None:
        raise IncompletePreview(run.label, records.ids.filter(missing), len(records), key)
    if missing.any() and completing:
        if osm is not None and not others:
            cells = {"full_id": osm.places.ids, "tags": osm.details["tags"]}
            others = [SourceTable(osm.origin, feedback, cells, np.arange(len(osm.places)) + 1)]
        added = completion(run, rows, key, others, known)
        missing &= unnamed_records(rows := stacked([rows, added]), known)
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


class IncompletePreview(InputError):
    """An OSM Conflator preview says nothing of `missing` of the `total` records.

    The user must choose. `ref_tag` is the tag that holds record ids in it, if there is one.
    """

    def __init__(self, label: str, missing: pa.Array, total: int, ref_tag: str | None) -> None:
        self.missing, self.total, self.ref_tag = len(missing), total, ref_tag
        super().__init__(
            tr(
                "{file} is an OSM Conflator preview, and says nothing of {missing:,} of the "
                "{total:,} records ({examples}). A preview leaves out matches that change no tag, "
                "so these are not known to be unmatched. Choose one:\n"
                "  - complete it from the OSM data: {@missing} tag {@ref_tag} {key}\n"
                "  - bring the file that the Conflator writes with --list, in place of the "
                "preview\n"
                "  - limit the study to the area covered: init with {@covered_by} PREVIEW\n"
                "  - declare them unmatched: {@missing} unmatched",
                file=label,
                missing=len(missing),
                total=total,
                examples=a_few(missing),
                key=ref_tag or "KEY",
            )
        )


def is_preview(table: SourceTable) -> bool:
    has_ids = all(table.find([name]) for name in ("ref_id", "osm_type", "osm_id"))
    return has_ids and table.find(["action", "ref_distance"]) is not None


def is_list(table: SourceTable) -> bool:
    return all(table.find([name]) for name in ("ref", "osm_type", "osm_id", "action"))


def unnamed_records(rows: RunRows, known: Known) -> Flags:
    return count_each(rows.record, len(known.records)) == 0


def ref_tag_of(previews: Sequence[SourceTable]) -> str | None:
    """The tag in which the preview shows, or adds, its rows' own record ids."""
    for table in previews:
        ids = table.text(table.find(["ref_id"]))
        for name in (name for name in table.columns if name.startswith(("tags.", "tags_new."))):
            if (pc.mean(pc.equal(table.text(name), ids)).as_py() or 0) > 0.5:
                return name.partition(".")[2]
    return None


def completion(
    run: Subject, preview: RunRows, key: str | None, tables: list[SourceTable], known: Known
) -> RunRows:
    """The pairs that a tag makes, where the preview speaks of neither record nor feature."""
    if not key:
        raise InputError.tr("Name the tag that holds the record ids with {@ref_tag}.")
    asked = RunColumns(ref_tag=key)
    tables = [with_ref_tags(table, asked, known) for table in tables]
    parts = [join_rows(*settled(it, asked, known), known) for it in tables if it.find([key])]
    if not any((part.record >= 0).any() for part in parts):
        raise InputError.tr(
            "No OSM feature has a record id in the tag '{key}' ({@ref_tag}). Give OSM data "
            "that has the tag as a further file, after the preview.",
            key=key,
        )
    tagged = stacked(parts)
    wanted = tagged.proposing & unnamed_records(preview, known)[tagged.record]
    added = tagged.take(np.flatnonzero(wanted & ~flags(pc.is_in(tagged.osm_id, preview.osm_id))))
    run.note_that("Pairs added from the tag '{key}': {count:,}.", key=key, count=len(added.record))
    # The Conflator matches by the tag at any distance, so no threshold should drop these.
    return replace(added, score=np.zeros(len(added.record)))


def covered_records(records: Dataset, previews: Sources, feedback: Feedback = SILENT) -> Dataset:
    """Narrow the records to the area that OSM Conflator previews cover.

    A preview's area is the convex hull of the records that it names. A record inside it that the
    preview leaves out stays, since dropping the unchanged matches would bias the figures.
    """
    places, sources = records.places, as_sources(previews)
    covered, outlines = np.zeros(len(places), bool), []
    for source in sources:
        table = only_table(load_tables(source, RUN, feedback), source, RUN)
        if not is_preview(table):
            raise table.refusal("{file} is not an OSM Conflator preview ({@covered_by}).")
        cited = cited_ids(table, table.choose("ref_id", "covered_by"), places.ids)
        named = find_records(cited, places.ids)
        if not len(named := named[named >= 0]):
            raise table.refusal("{file} names none of the records ({@covered_by}).")
        covered[named] = True
        if len(named := named[places.located[named]]):
            lon = _around(places.lon[named], places.lon[named[0]])
            hull = shapely.multipoints(np.column_stack([lon, places.lat[named]])).convex_hull
            outlines.append(shapely.to_wkt(hull, rounding_precision=-1))
    files = ", ".join(source.label for source in sources)
    return records_within(records, files, outlines, covered, feedback)


def records_within(
    records: Dataset, files: str, outlines: list[str], anyway: Flags, feedback: Feedback
) -> Dataset:
    """Those in the outlines of some previews, and those that stay `anyway`."""
    places, covered = records.places, anyway.copy()
    for outline in shapely.from_wkt(outlines):
        shapely.prepare(outline)
        lon = _around(places.lon, outline.bounds[0])
        covered |= shapely.intersects_xy(outline, lon, places.lat)
    rows, origin = np.flatnonzero(covered), f"{records.origin}, within the area of {files}"
    share = tr("{count:,} of {total:,}", count=len(rows), total=len(places))
    feedback.note(tr("Kept the records in the area of {files}: {share}.", files=files, share=share))
    options = replace(records.options, previews=files, outlines=outlines)
    return Dataset(places.take(rows), records.details.take(rows), origin, options)


def _around(lon: Floats, middle: float) -> Floats:
    """Longitudes that run on across the antimeridian."""
    return lon + 360 * np.round((middle - lon) / 360)
