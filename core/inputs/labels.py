"""Verdicts from a file: an export, or a queue sheet that someone has filled in."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr, tr_n
from .. import cells
from ..arrays import Ints, as_list
from ..cells import blank_out, contiguous, filled, flags, matches, without_gaps
from ..feedback import SILENT, Feedback
from ..model.places import Places
from ..model.verdicts import ANSWERS, FLAGS
from . import ids
from .columns import SCORES, is_row_number, meanings
from .ids import cited_features, cited_ids, find_features, find_records
from .loading import load_tables, only_table
from .numbers import read_numbers
from .source import OTHER, SourceLike, SourceTable

_VERDICT_COLUMNS = ("verdict", "is_match", "match", "label", "decision", "correct", "truth")
_TEXT_COLUMNS = ("labeller", "time", "note", "verdict_id", "pass", "given_on")
BLIND = "blind"


class LabelRow(NamedTuple):
    """One verdict. `line` is its line in the file, or its row in a sheet or layer."""

    line: int
    record_id: str
    osm_id: str | None  # None for `none`, and for `unsure` about the record as a whole
    verdict: str
    radius_m: float | None = None
    labeller: str | None = None
    time: str | None = None
    note: str | None = None
    verdict_id: str | None = None
    which_pass: str | None = None
    given_on: str | None = None  # in an export, the data that the answer was given on
    flag: str | None = None

    @property
    def blind(self) -> bool:
        return (self.which_pass or "").lower() == BLIND


def read_labels(source: SourceLike, *args: Any, **options: Any) -> list[LabelRow]:
    """As `read_label_table`, a row at a time."""
    return label_rows(read_label_table(source, *args, **options))


def label_rows(labels: pa.Table) -> list[LabelRow]:
    columns = (as_list(contiguous(labels[name])) for name in LabelRow._fields)
    return list(map(LabelRow._make, zip(*columns, strict=True)))


def read_label_table(
    source: SourceLike,
    records: Places,
    features: Places,
    feedback: Feedback = SILENT,
    labelled: Collection[str] = (),
    is_gold: bool = False,
) -> pa.Table:
    """The fields of `LabelRow` for each verdict, and the rows of its `record` and `feature`, or -1.

    A record that has left the study may be named if it is among the `labelled`, or in an export.
    A table of nothing but ids lists true pairs, as does a gold set with no verdicts.
    """
    tables = [_with_verdicts(table) for table in load_tables(source, OTHER, feedback)]
    table = only_table([t for t in tables if t.find(["verdict"])] or tables[:1], source)
    table = table if table.find(["verdict"]) else _as_true_pairs(table, is_gold)
    needed = tr("labels need record_id, osm_id and verdict")
    record_column, column = table.named("record_id", needed), table.named("verdict", needed)
    answered = filled(table.text(column))
    if n := np.count_nonzero(~answered):
        rows = tr_n(n, "{count} row", "{count:,} rows")
        table.note_that("{file}: skipped {rows} with no verdict.", rows=rows)
        table = table.take(np.flatnonzero(answered))
    verdicts = pc.utf8_lower(table.text(column))
    table.refuse(
        ~flags(pc.is_in(verdicts, pa.array(ANSWERS))),
        column,
        "{cell} is not a verdict. Write same, different, none, complete or unsure.",
    )
    cited = cited_ids(table, record_column, records.ids)
    record = find_records(cited, records.ids)
    ids.refuse_lost_zeros(table, record_column, cited, record, records.ids)
    has_left = flags(pc.is_in(cited, pa.array(list(labelled) if -1 in record else [], cited.type)))
    if (exported := table.find(["verdict_id"])) and (record >= 0).any():
        has_left = has_left | (filled(cited) & filled(table.text(exported)))
    table.refuse((record < 0) & ~has_left, record_column, "{cell} is not a record of this study.")
    record_ids = pc.coalesce(cells.at_rows(records.ids, record), cited)
    osm_ids, feature = _features(table, column, verdicts, record_ids, features.ids)
    radius = table.find(["radius_m"]) or ""
    radii = read_numbers(table, radius) if radius else np.full(len(table), np.nan)
    table.refuse(radii < 0, radius, "{cell} is not a radius in metres.")

    columns = [table.lines, record_ids, osm_ids, verdicts, pa.array(radii, from_pandas=True)]
    columns += [cells.unescape_column(table.text(table.find([it]))) for it in _TEXT_COLUMNS]
    columns += [_flags(table, verdicts), record.astype(np.int32), feature.astype(np.int32)]
    return pa.table(columns, [*LabelRow._fields, "record", "feature"])


def _as_true_pairs(table: SourceTable, is_gold: bool) -> SourceTable:
    name = table.find(["osm_id"])
    if not name or table.find(["question", *SCORES]):  # a sheet yet to be filled in, or a run
        return table
    others = {it for it in table.columns if not is_row_number(it)} - ids.id_columns(table, name)
    if len(others) > 1 and not is_gold:
        return table
    paired = filled(without_gaps(table.text(name)))
    return table.with_columns({"verdict": pc.if_else(paired, "same", "")})


def _with_verdicts(table: SourceTable) -> SourceTable:
    """A label file that says True and False, match and no_match or the like, in our words."""
    if not (name := table.find(_VERDICT_COLUMNS)):
        return table
    said = table.text(name)
    if not matches(said, "(?i)^(same|different)$").any():  # beside those, `yes` is a slip
        ours = meanings(said, plain=True)
        alone = ~filled(without_gaps(table.text(table.find(["osm_id"]))))
        unmatched = alone & matches(ours, "different") & matches(said, "(?i)match")
        said = pc.if_else(unmatched, "none", pc.coalesce(ours, said))
    return table.with_columns({table.find(["verdict"]) or "verdict": said})


def _features(
    table: SourceTable, column: str, verdicts: pa.Array, records: pa.Array, known: pa.Array
) -> tuple[pa.Array, Ints]:
    about_pair, is_none = matches(verdicts, "same|different"), matches(verdicts, "none")
    if not table.find(["osm_id"]) and not about_pair.any():
        return table.text(None), np.full(len(table), -1)
    name = table.named("osm_id", tr("labels need record_id, osm_id and verdict"))
    names_one = filled(without_gaps(cited := cited_features(table, name, known)))
    # Beside a feature, `none` may have been meant as "not this one". Read as "no counterpart",
    # it would overturn the `same` on the record's other row.
    left_over = is_none & names_one
    matched = pc.is_in(records, records.filter(left_over.any() & matches(verdicts, "same")))
    table.refuse(
        left_over & flags(matched),
        column,
        "{cell} says that the record has no counterpart, but another row gives it one. Write "
        "'different' to reject this feature only.",
    )
    table.warn_of(
        left_over.sum(),
        "{file}: 'none' beside an OSM id was read as 'searched, and no feature is the counterpart' "
        "(rows: {count:,}). To reject only that feature, write 'different'.",
    )
    closes = matches(verdicts, "complete")
    table.refuse(closes & names_one, column, "{cell} needs a row of its own, with no 'osm_id'.")
    osm_ids, feature = find_features(blank_out(cited, is_none | closes), known, table.place)
    table.refuse(about_pair & ~filled(osm_ids), column, "{cell} needs a feature in 'osm_id'.")
    outside = filled(osm_ids) & (feature < 0)
    table.refuse(outside & matches(osm_ids, ";"), name, "{cell} is a list. Give each item a row.")
    lost = osm_ids.filter(outside)
    table.warn_of(lost, "{file}: verdicts on features not in the OSM data: {count:,} ({examples}).")
    return osm_ids, feature


def _flags(table: SourceTable, verdicts: pa.Array) -> pa.Array:
    """A flag's first word is enough. A column that has none of them is about something else."""
    name = table.find(["flag"])
    said = without_gaps(table.text(name))
    words = cells.captured(pc.utf8_lower(said), r"^([a-z]+)[ _a-z]*$")
    known = pa.array(FLAGS).take(pc.index_in(words, pa.array([it.split()[0] for it in FLAGS])))
    if name and filled(known).any():
        table.refuse(
            filled(said) & ~(filled(known) & matches(verdicts, "same")),
            name,
            "{cell} cannot be read. A flag goes with 'same', and is one of {flags}.",
            flags=", ".join(FLAGS),
        )
    else:
        table.warn_of(said.drop_null(), "{file}: unknown flags, left out: {count:,} ({examples}).")
    return known
