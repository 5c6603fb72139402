"""One table of a matcher's output, joined to the records and the features."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import tr
from ..arrays import Flags, Floats, Ints
from ..errors import InputError
from ..model.places import Places
from .cells import GAP_WORDS, blank_out, filled, flags, matches, split_lists
from .columns import RunColumns, header_key
from .ids import cited_ids, find_records, refuse_lost_zeros
from .numbers import read_numbers
from .osm_columns import with_types
from .osm_ids import find_features
from .table import SourceTable
from .yes_no import meanings


@dataclass(frozen=True)
class RunRows:
    """A row for each pair that the matcher wrote, including those that name nothing."""

    record_id: pa.StringArray  # null in a row that is not about a record
    record: Ints  # or -1
    osm_id: pa.StringArray  # null for no match
    feature: Ints  # or -1
    score: Floats | None
    rejected: int = 0  # rows that the matcher turned down, which are among those with no match
    undecided: int = 0  # of those, the ones that it left for review

    def take(self, rows: Ints) -> RunRows:
        return RunRows(
            self.record_id.take(rows),
            self.record[rows],
            self.osm_id.take(rows),
            self.feature[rows],
            None if self.score is None else self.score[rows],
        )


def stacked(parts: Sequence[RunRows]) -> RunRows:
    if len(parts) == 1:
        return parts[0]
    scores = [np.full(len(p.record), np.nan) if p.score is None else p.score for p in parts]
    return RunRows(
        pa.concat_arrays([part.record_id for part in parts]),
        np.concatenate([part.record for part in parts]),
        pa.concat_arrays([part.osm_id for part in parts]),
        np.concatenate([part.feature for part in parts]),
        None if all(part.score is None for part in parts) else np.concatenate(scores),
        sum(part.rejected for part in parts),
        sum(part.undecided for part in parts),
    )


def join_rows(
    table: SourceTable, columns: RunColumns, records: Places, features: Places
) -> RunRows:
    record_column, osm_column = columns.record_id, columns.osm_id
    if not record_column:
        raise InputError.tr(
            "{file} has no obvious column of this study's record ids. Name it with "
            "{@record_id} (or {@ref_tag}, for a tag in OSM data). {choices}",
            file=table.label,
            choices=table.choices,
        )
    if not osm_column:
        raise InputError.tr(
            "{file} has no obvious column of OSM ids. Name it with {@osm_id}. {choices}",
            file=table.label,
            choices=table.choices,
        )
    if record_column == osm_column:
        raise InputError.tr(
            "{@record_id} and {@osm_id} both name the column '{column}'.", column=osm_column
        )
    table = _without_self_links(table)
    record_ids = cited_ids(table, record_column, records.ids)
    osm_ids = with_types(
        table, osm_column, cited_ids(table, osm_column, features.ids), features.ids
    )
    osm_ids = _without_new_nodes(table, osm_ids)
    record = find_records(record_ids, records.ids)
    if _is_splink(record_column, osm_column):  # which side is left can change from row to row
        other = find_records(osm_ids, records.ids)
        turned = (record < 0) & (other >= 0)
        record = np.where(turned, other, record)
        record_ids, osm_ids = (
            pc.if_else(turned, osm_ids, record_ids),
            pc.if_else(turned, record_ids, osm_ids),
        )
    refuse_lost_zeros(table, record_column, record_ids, record, records.ids)

    rows: Ints = np.arange(len(table))
    if (record < 0).any():
        record_ids = blank_out(record_ids, (record < 0) & matches(record_ids, GAP_WORDS))
        rows, record_ids = split_lists(record_ids, (record < 0) & matches(record_ids, ";"))
        if len(rows) > len(table):
            record, osm_ids = find_records(record_ids, records.ids), osm_ids.take(rows)
    accepted, undecided = (decided[rows] for decided in _decisions(table, columns.accept))
    rejected = ~accepted & (record >= 0) & filled(osm_ids)
    left_out = int(rejected.sum()), int((rejected & undecided).sum())
    osm_ids = blank_out(osm_ids, ~filled(record_ids) | ~accepted)

    def place(position: int) -> str:
        return table.place(rows[position])

    osm_ids, feature = find_features(osm_ids, features.ids, place)
    if (feature < 0).any() and (lists := (feature < 0) & matches(osm_ids, ";")).any():
        items, osm_ids = split_lists(osm_ids, lists)
        rows, record, record_ids = rows[items], record[items], record_ids.take(items)
        osm_ids, feature = find_features(osm_ids, features.ids, place)
    proposing = np.zeros(len(table), bool)
    proposing[rows[filled(osm_ids) & (record >= 0)]] = True
    score = _scores(table, columns.score, np.flatnonzero(proposing)) if columns.score else None
    score = None if score is None else score[rows]
    return RunRows(record_ids, record, osm_ids, feature, score, *left_out)


def _decisions(table: SourceTable, name: str | None) -> tuple[Flags, Flags]:
    """Which rows the matcher accepts, and which it leaves for someone to review."""
    if not name:
        return np.ones(len(table), bool), np.zeros(len(table), bool)
    said = meanings(table, name)
    table.refuse(
        filled(table.text(name)) & ~filled(said),
        name,
        lambda cell: tr(
            "{cell} is not a decision such as yes, no or review. Name another column with "
            "{@accept}, or {@accept:none} and keep the matches with {@where}.",
            cell=cell,
        ),
    )
    return flags(pc.equal(said, "same")), flags(pc.equal(said, "unsure"))


def _scores(table: SourceTable, name: str, needed: Ints) -> Floats | None:
    """Only proposals need a score. A column that is empty for all of them is no score."""
    proposals = table if len(needed) == len(table) else table.take(needed)
    advice = " " + tr("Name another column with {@score}, or {@score:none}.")
    given = read_numbers(proposals, name, advice)
    if len(given) and np.isnan(given).all():
        return None
    proposals.refuse(
        np.isnan(given),
        name,
        lambda cell: tr("{cell} leaves a match with no score.", cell=cell) + advice,
    )
    scores = np.full(len(table), np.nan)
    scores[needed] = given
    return scores


def _is_splink(*columns: str) -> bool:
    return {header_key(name) for name in columns} == {"uniqueidl", "uniqueidr"}


def _without_self_links(table: SourceTable) -> SourceTable:
    """Splink also lists the duplicates within each side, if asked to."""
    left, right = table.find(["source_dataset_l"]), table.find(["source_dataset_r"])
    if not left or not right:
        return table
    return table.take(np.flatnonzero(~flags(pc.equal(table.text(left), table.text(right)))))


def _without_new_nodes(table: SourceTable, osm_ids: pa.Array) -> pa.StringArray:
    """A node that the matcher would create is no match."""
    if action := table.find(["action"]):
        osm_ids = blank_out(osm_ids, matches(table.text(action), "(?i)^(create|delete)$"))
    return blank_out(osm_ids, matches(osm_ids, r"^(node|way|relation)/-"))
