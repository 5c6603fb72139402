"""OSM Conflator's preview, which leaves out the matches that change no tag."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import setting, tr, tr_n
from ..arrays import Flags, Floats, rows_of
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.places import Dataset, Places
from ..phrases import a_few
from .cells import filled, flags, split_lists
from .ids import cited_ids, find_records
from .loading import load_table
from .records import take_records
from .run_rows import RunRows
from .source import RUN, Sources, as_sources
from .table import SourceTable
from .tags import tag_values

MISSING_CHOICES = ("tag", "unmatched")


class IncompletePreview(InputError):
    """An OSM Conflator preview says nothing of some records, so the user must choose.

    Attributes:
        missing: How many records it leaves out.
        total: How many records there are.
        ref_tag: The tag that holds record ids in the preview, if there is one.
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


def unnamed_records(rows: RunRows, records: Places) -> Flags:
    unnamed = np.ones(len(records), bool)
    unnamed[rows.record[rows.record >= 0]] = False
    return unnamed


def ref_tag_of(previews: Sequence[SourceTable]) -> str | None:
    """The tag in which the preview shows, or adds, its rows' own record ids."""
    for table in previews:
        ids = table.text(table.named("ref_id", setting("record_id")))
        for name in table.columns:
            prefix, _, key = name.partition(".")
            if prefix in ("tags", "tags_new") and key:
                values = table.text(name)
                if flags(pc.equal(values, ids)).sum() * 2 > (filled(values) & filled(ids)).sum():
                    return key
    return None


def rows_from_tag(osm: Dataset, key: str, records: Places, features: Places) -> RunRows:
    values = tag_values(osm.details["tags"], key)
    tagged = np.flatnonzero(filled(values))
    values = values.take(tagged)
    items, record_ids = split_lists(values, find_records(values, records.ids) < 0)
    osm_ids = osm.places.ids.take(tagged[items])
    record = find_records(record_ids, records.ids)
    return RunRows(record_ids, record, osm_ids, rows_of(osm_ids, features.ids), None)


def completion(preview: RunRows, tagged: RunRows, records: Places) -> RunRows:
    """The tagged pairs whose record and feature the preview does not speak of."""
    wanted = np.append(unnamed_records(preview, records), False)[tagged.record]
    wanted &= filled(tagged.osm_id) & ~flags(pc.is_in(tagged.osm_id, preview.osm_id))
    rows = tagged.take(np.flatnonzero(wanted))
    # The Conflator matches by the tag at any distance, so no threshold should drop these.
    score = None if preview.score is None else np.zeros(len(rows.record))
    return RunRows(rows.record_id, rows.record, rows.osm_id, rows.feature, score)


def covered_records(records: Dataset, previews: Sources, feedback: Feedback = SILENT) -> Dataset:
    """Narrow the records to the area that OSM Conflator previews cover.

    A preview's area is the convex hull of the records that it names. A record inside it that the
    preview leaves out stays, since dropping the unchanged matches would bias the figures.

    Raises:
        InputError: If a file is not a preview, or names none of the records.
    """
    import shapely

    places, sources = records.places, as_sources(previews)
    covered, outlines = np.zeros(len(places), bool), []
    for source in sources:
        table = load_table(source, RUN, feedback)
        if not is_preview(table):
            raise InputError.tr(
                "{file} is not an OSM Conflator preview ({@covered_by}).", file=table.label
            )
        cited = cited_ids(table, table.named("ref_id", setting("covered_by")), places.ids)
        named = find_records(cited, places.ids)
        named = named[named >= 0]
        if not len(named):
            raise InputError.tr(
                "{file} names none of the records ({@covered_by}).", file=table.label
            )
        covered[named] = True
        named = named[places.located[named]]
        if len(named):
            lon = _around(places.lon[named], places.lon[named[0]])
            hull = shapely.multipoints(np.column_stack([lon, places.lat[named]])).convex_hull
            outlines.append(shapely.to_wkt(hull, rounding_precision=-1))
    files = ", ".join(source.label for source in sources)
    return records_within(records, files, outlines, covered, feedback)


def records_within(
    records: Dataset, files: str, outlines: list[str], anyway: Flags, feedback: Feedback
) -> Dataset:
    """Those in the outlines of some previews, and those that stay `anyway`."""
    import shapely

    places, covered = records.places, anyway.copy()
    for outline in shapely.from_wkt(outlines):
        shapely.prepare(outline)
        covered |= shapely.intersects_xy(
            outline, _around(places.lon, outline.bounds[0]), places.lat
        )
    feedback.note(
        tr_n(
            covered.sum(),
            "Kept {count} record of {total:,}: those in the area of {files}.",
            "Kept {count:,} records of {total:,}: those in the area of {files}.",
            total=len(places),
            files=files,
        )
    )
    return replace(
        take_records(records, np.flatnonzero(covered)),
        origin=f"{records.origin}, within the area of {files}",
        options=replace(records.options, previews=files, outlines=outlines),
    )


def _around(lon: Floats, middle: float) -> Floats:
    """Longitudes that run on across the antimeridian."""
    return lon + 360 * np.round((middle - lon) / 360)
