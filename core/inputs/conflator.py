"""OSM Conflator's preview, which leaves out the matches that change no tag."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import shapely

from ...language import tr
from ..arrays import Flags, Floats, count_each
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.places import Dataset
from ..phrases import a_few
from .cells import flags
from .columns import RunColumns
from .ids import cited_ids, find_records
from .loading import load_tables, only_table
from .run_columns import Known, settled, with_ref_tags
from .run_rows import RunRows, join_rows, stacked
from .source import RUN, Sources, as_sources
from .table import SourceTable, Subject

MISSING_CHOICES = ("tag", "unmatched")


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
