"""Verdicts from a file: an export, or a queue sheet that someone has filled in."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr, tr_n
from ..arrays import as_list
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.places import Places
from ..model.verdicts import ANSWERS
from ..phrases import a_few
from .cells import GAP_WORDS, blank_out, filled, flags, matches, no_text
from .columns import SCORES, is_row_number
from .escaping import unescape_column
from .ids import cited_ids, find_records, refuse_lost_zeros
from .loading import load_tables, only_table
from .numbers import read_numbers
from .osm_columns import id_columns, with_types
from .osm_ids import find_features
from .source import OTHER, SourceLike, as_source
from .table import SourceTable
from .yes_no import with_verdicts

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

    @property
    def blind(self) -> bool:
        return (self.which_pass or "").lower() == BLIND


def read_labels(
    source: SourceLike,
    records: Places,
    features: Places,
    feedback: Feedback = SILENT,
    labelled: Collection[str] = (),
    is_gold: bool = False,
) -> list[LabelRow]:
    """Read verdicts, in the file's order. Rows with no verdict are skipped.

    A record that has left the study may be named if it is among the `labelled`, or in an export.
    A table of nothing but ids lists true pairs, as does a gold set with no verdicts.

    Raises:
        InputError: At the first row with an unknown verdict or record, or without the feature
            that its verdict needs. It names the line and the value.
    """
    source = as_source(source)
    tables = [with_verdicts(table) for table in load_tables(source, OTHER, feedback)]
    table = only_table([t for t in tables if t.find(["verdict"])] or tables[:1], source, OTHER)
    table = table if table.find(["verdict"]) else _as_true_pairs(table, is_gold)
    record_column, verdict_column = _required(table, "record_id"), _required(table, "verdict")
    table = _answered(table, verdict_column, feedback)
    verdicts = pc.utf8_lower(table.text(verdict_column))
    table.refuse(
        ~flags(pc.is_in(verdicts, pa.array(ANSWERS))),
        verdict_column,
        lambda cell: tr(
            "{cell} is not a verdict. Write same, different, none, complete or unsure.", cell=cell
        ),
    )
    cited = cited_ids(table, record_column, records.ids)
    record = find_records(cited, records.ids)
    refuse_lost_zeros(table, record_column, cited, record, records.ids)
    has_left = flags(pc.is_in(cited, pa.array(list(labelled) if -1 in record else [], cited.type)))
    if (exported := table.find(["verdict_id"])) and (record >= 0).any():
        has_left = has_left | (filled(cited) & filled(table.text(exported)))
    table.refuse(
        (record < 0) & ~has_left,
        record_column,
        lambda cell: tr("{cell} is not a record of this study.", cell=cell),
    )
    record_ids = pc.coalesce(records.ids.take(pa.array(record, mask=record < 0)), cited)
    osm_ids = _features(table, verdict_column, verdicts, record_ids, features, feedback)

    texts = [table.find([name]) for name in _TEXT_COLUMNS]
    columns = [record_ids, osm_ids, verdicts, _radii(table)]
    columns += [_as_written(table, name) if name else no_text(len(table)) for name in texts]
    cells = zip(table.lines.tolist(), *map(as_list, columns), strict=True)
    return list(map(LabelRow._make, cells))


def _as_true_pairs(table: SourceTable, is_gold: bool) -> SourceTable:
    name = table.find(["osm_id"])
    if not name or table.find(["question", *SCORES]):  # a sheet yet to be filled in, or a run
        return table
    others = {it for it in table.columns if not is_row_number(it)} - id_columns(table, name)
    if len(others) > 1 and not is_gold:
        return table
    paired = filled(table.text(name)) & ~matches(table.text(name), GAP_WORDS)
    return replace(table, columns=table.columns | {"verdict": pc.if_else(paired, "same", "")})


def _required(table: SourceTable, name: str) -> str:
    found = table.find([name])
    if found is None:
        raise InputError.tr(
            "{file} has no column '{name}'. Labels need record_id, osm_id and verdict. {choices}",
            file=table.label,
            name=name,
            choices=table.choices,
        )
    return found


def _answered(table: SourceTable, verdict_column: str, feedback: Feedback) -> SourceTable:
    answered = filled(table.text(verdict_column))
    if not answered.all():
        feedback.note(
            tr_n(
                (~answered).sum(),
                "{file}: skipped {count} row with no verdict.",
                "{file}: skipped {count:,} rows with no verdict.",
                file=table.label,
            )
        )
    return table.take(np.flatnonzero(answered))


def _features(
    table: SourceTable,
    verdict_column: str,
    verdicts: pa.Array,
    record_ids: pa.Array,
    features: Places,
    feedback: Feedback,
) -> pa.StringArray:
    about_pair, is_none = matches(verdicts, "same|different"), matches(verdicts, "none")
    name = _required(table, "osm_id") if about_pair.any() else table.find(["osm_id"])
    if name is None:
        return no_text(len(table))
    cited = with_types(table, name, cited_ids(table, name, features.ids), features.ids)
    # Beside a feature, `none` may have been meant as "not this one". Read as "no counterpart",
    # it would overturn the `same` on the record's other row.
    left_over = is_none & filled(cited) & ~matches(cited, GAP_WORDS)
    found_elsewhere = pc.is_in(record_ids, record_ids.filter(matches(verdicts, "same")))
    table.refuse(
        left_over & flags(found_elsewhere),
        verdict_column,
        lambda cell: tr(
            "{cell} says that the record has no counterpart, but another row gives it one. Write "
            "'different' to reject this feature only.",
            cell=cell,
        ),
    )
    if left_over.any():
        feedback.warn(
            tr_n(
                left_over.sum(),
                "{file} has {count} row with 'none' beside an OSM id, read as 'searched, and no "
                "feature is the counterpart'. To reject only that feature, write 'different'.",
                "{file} has {count:,} rows with 'none' beside an OSM id, read as 'searched, and "
                "no feature is the counterpart'. To reject only that feature, write 'different'.",
                file=table.label,
            )
        )
    closes = matches(verdicts, "complete")
    table.refuse(
        closes & filled(cited) & ~matches(cited, GAP_WORDS),
        verdict_column,
        lambda cell: tr("{cell} needs a row of its own, with no 'osm_id'.", cell=cell),
    )
    osm_ids, feature = find_features(blank_out(cited, is_none | closes), features.ids, table.place)
    table.refuse(
        about_pair & ~filled(osm_ids),
        verdict_column,
        lambda cell: tr("{cell} needs a feature in 'osm_id'.", cell=cell),
    )
    outside = filled(osm_ids) & (feature < 0)
    table.refuse(
        outside & matches(osm_ids, ";"),
        name,
        lambda cell: tr("{cell} is a list. Give each feature a row.", cell=cell),
    )
    if outside.any():
        feedback.warn(
            tr_n(
                outside.sum(),
                "{file} has {count} verdict on a feature that is not in the OSM data ({examples}).",
                "{file} has {count:,} verdicts on a feature that is not in the OSM data "
                "({examples}).",
                file=table.label,
                examples=a_few(osm_ids.filter(outside).unique()),
            )
        )
    return osm_ids


def _radii(table: SourceTable) -> pa.Array:
    name = table.find(["radius_m"])
    if name is None:
        return pa.nulls(len(table))
    radii = read_numbers(table, name)
    table.refuse(radii < 0, name, lambda cell: tr("{cell} is not a radius in metres.", cell=cell))
    return pa.array(radii, from_pandas=True)


def _as_written(table: SourceTable, name: str) -> pa.StringArray:
    return unescape_column(table.text(name))
