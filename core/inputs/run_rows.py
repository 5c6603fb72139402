"""One table of a matcher's output, joined to the records and the features."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import setting, tr, tr_n
from ..arrays import Flags, Floats, Ints
from ..cells import GAP_WORDS, as_text, blank_out, filled, flags, matches, split_lists
from ..errors import InputError
from ..model.tags import keys_holding
from ..phrases import a_few
from .columns import RunColumns, header_key, looks_like_id, meanings
from .ids import cited_features, cited_ids, find_features, find_records, refuse_lost_zeros
from .numbers import read_numbers
from .run_columns import Known
from .source import SourceTable

_MOST_DETAILS, _ROWS_SEEN, _LONGEST_DETAIL = 40, 2_000, 200


@dataclass(frozen=True)
class RunRows:
    """A row for each pair that the matcher wrote, including those that name nothing."""

    record_id: pa.StringArray  # null in a row that is not about a record
    record: Ints  # or -1
    osm_id: pa.StringArray  # null for no match
    feature: Ints  # or -1
    score: Floats  # NaN for none
    rejected: Flags  # the matcher turned the pair down, so it is among those with no match
    undecided: Flags  # it left the pair for review, which is one way of doing so
    row: Ints  # in its table

    def take(self, rows: Ints) -> RunRows:
        return RunRows(*(column.take(rows) for column in vars(self).values()))

    @property
    def proposing(self) -> Flags:
        return (self.record >= 0) & filled(self.osm_id)


def stacked(parts: Sequence[RunRows]) -> RunRows:
    whole = (
        pa.concat_arrays(pieces) if isinstance(pieces[0], pa.Array) else np.concatenate(pieces)
        for pieces in zip(*(vars(part).values() for part in parts), strict=True)
    )
    return parts[0] if len(parts) == 1 else RunRows(*whole)


def join_rows(table: SourceTable, columns: RunColumns, known: Known) -> RunRows:
    record_column, osm_column = columns.record_id, columns.osm_id
    if not record_column:
        raise table.refusal(
            "{file} has no obvious column of this study's record ids. Name it with "
            "{@record_id} (or {@ref_tag}, for a tag in OSM data). {choices}"
        )
    if not osm_column:
        raise table.refusal(
            "{file} has no obvious column of OSM ids. Name it with {@osm_id}. {choices}"
        )
    if record_column == osm_column:
        raise table.refusal("{@record_id} and {@osm_id} both name '{column}'.", column=osm_column)
    own: Ints = np.arange(len(table))
    # Splink also lists the duplicates within each side, if asked to.
    if len(sides := table.find_all(["source_dataset_l", "source_dataset_r"])) == 2:
        table = table.take(own := np.flatnonzero(~flags(pc.equal(*map(table.text, sides)))))
    record_ids, record, osm_ids = _cited(table, record_column, osm_column, known)
    rows: Ints = np.arange(len(table))  # the table's row for each, as lists are split
    if (record < 0).any():
        record_ids = blank_out(record_ids, (record < 0) & matches(record_ids, GAP_WORDS))
        lists = (record < 0) & matches(record_ids, ";")
        if lists.any() and not are_composite(known.records):
            rows, record_ids = split_lists(record_ids, lists)
        if len(rows) > len(table):
            record, osm_ids = find_records(record_ids, known.records), osm_ids.take(rows)
    accepted, undecided = np.ones(len(rows), bool), np.zeros(len(rows), bool)
    if columns.accept:
        said = meanings(table.text(columns.accept))
        table.refuse(
            filled(table.text(columns.accept)) & ~filled(said),
            columns.accept,
            "{cell} is not a decision such as yes, no or review. Name another column with "
            "{@accept}, or {@accept:none} and keep the matches with {@where}.",
        )
        accepted, undecided = (flags(pc.equal(said, it))[rows] for it in ("same", "unsure"))
    rejected = ~accepted & (record >= 0) & filled(osm_ids)
    undecided = undecided & rejected
    osm_ids = blank_out(osm_ids, ~filled(record_ids) | ~accepted)

    def place(position: int) -> str:
        return table.place(rows[position])

    osm_ids, feature = find_features(osm_ids, known.features, place)
    if (feature < 0).any() and (lists := (feature < 0) & matches(osm_ids, ";")).any():
        items, osm_ids = split_lists(osm_ids, lists)
        rows, record, record_ids = rows[items], record[items], record_ids.take(items)
        rejected, undecided = rejected[items], undecided[items]
        osm_ids, feature = find_features(osm_ids, known.features, place)
    score = _scores(table, columns.score, rows[filled(osm_ids) & (record >= 0)])[rows]
    return RunRows(record_ids, record, osm_ids, feature, score, rejected, undecided, own[rows])


def are_composite(ids: pa.Array) -> bool:
    """Whether every id has a `;`, which then joins the parts of one id and makes no list."""
    return len(ids) > 1 and bool(matches(ids, ";").all())


def _cited(
    table: SourceTable, record_column: str, osm_column: str, known: Known
) -> tuple[pa.Array, Ints, pa.Array]:
    """Each row's record id, that record's row, and its OSM id."""
    record_ids = cited_ids(table, record_column, known.records)
    osm_ids = cited_features(table, osm_column, known.features)
    # A node that the matcher would create is no match.
    if action := table.find(["action"]):
        osm_ids = blank_out(osm_ids, matches(table.text(action), "(?i)^(create|delete)$"))
    osm_ids = blank_out(osm_ids, matches(osm_ids, r"^(node|way|relation)/-"))
    record = find_records(record_ids, known.records)
    # In Splink's output, which side is left can change from row to row.
    if {header_key(record_column), header_key(osm_column)} == {"uniqueidl", "uniqueidr"}:
        other = find_records(osm_ids, known.records)
        turned, left, right = (record < 0) & (other >= 0), record_ids, osm_ids
        record = np.where(turned, other, record)
        record_ids, osm_ids = pc.if_else(turned, right, left), pc.if_else(turned, left, right)
    refuse_lost_zeros(table, record_column, record_ids, record, known.records)
    return record_ids, record, osm_ids


def _scores(table: SourceTable, name: str | None, proposing: Ints) -> Floats:
    """Only proposals need a score. A column that is empty for all of them is no score."""
    scores = np.full(len(table), np.nan)
    if not name:
        return scores
    needed = np.flatnonzero(np.bincount(proposing))
    proposals = table if len(needed) == len(table) else table.take(needed)
    try:
        scores[needed] = given = read_numbers(proposals, name)
        if not (lacking := np.isnan(given)).all():
            proposals.refuse(lacking, name, "{cell} leaves a match with no score.")
    except InputError as error:
        advice = tr("Name another column with {@score}, or {@score:none}.")
        raise InputError(" ".join([str(error), advice])) from None
    return scores


def refuse_unknown(table: SourceTable, taken: RunColumns, rows: RunRows, known: Known) -> None:
    """If most rows name nothing known, the wrong column was probably taken."""
    for option, nothing, cited, found, ids in (
        ("record_id", tr("no record"), rows.record_id, rows.record, known.records),
        ("osm_id", tr("no OSM feature"), rows.osm_id, rows.feature, known.features),
    ):
        count, unknown = filled(cited).sum(), cited.filter(found < 0).drop_null()
        if len(unknown) * 2 > count:
            raise table.refusal(
                "{file}: for {values} in column '{column}' there is {nothing} in the study. The "
                "run has {examples}, and the study {known}. Name the right column with {option} "
                "or, if the run covers more than the study does, {@allow_unknown:on}.",
                values=tr_n(count, "the only value", "{n:,} of {count:,} values", n=len(unknown)),
                column=getattr(taken, option),
                nothing=nothing,
                examples=a_few(unknown),
                known=a_few(ids),
                option=setting(option),
            )
    if len(table) and not filled(rows.record_id).any():
        raise table.refusal(
            "{file}: column '{column}' is empty. Name the column of record ids with {@record_id}.",
            column=taken.record_id,
        )


def refuse_other_ids(
    table: SourceTable, column: str | None, known: Known, details: Callable[[], pa.Table]
) -> None:
    """Says so if the run cites the records by another column than the study's ids."""
    cited = table.text(column).drop_null()
    if column and (find_records(cited, known.records) >= 0).sum() * 2 >= len(cited):
        return
    tags = details()["tags"]
    for name in [column] if column else filter(looks_like_id, table.columns):
        cited = table.text(name).unique().drop_null()
        for other, count in keys_holding(tags, cited).most_common():
            if len(cited) / 2 < count <= len(cited):
                raise table.refusal(
                    "{file}: the ids in '{column}' are not the study's record ids, but they fit "
                    "the records' column '{other}'. Make the study with that column as the id.",
                    column=name,
                    other=other,
                )


def run_details(
    tables: Sequence[tuple[SourceTable, RunColumns]], parts: Sequence[RunRows], ids: pa.Array
) -> pa.Table:
    """The ids of the records, and the other cells of each one's best row, to slice figures by."""
    names = [*dict.fromkeys(name for it in tables for name in _worth_keeping(*it))][:_MOST_DETAILS]
    if not names:
        return pa.table({})
    rows, signs = stacked(parts), [1 if taken.lower_is_better else -1 for _, taken in tables]
    owner = np.repeat(np.arange(len(parts)), [len(it.row) for it in parts])
    order = np.lexsort((rows.score * np.take(signs, owner), ~rows.proposing, rows.record))
    best, pieces = np.sort(order[np.diff(rows.record[order], prepend=-1) > 0]), []
    for at, (table, _) in enumerate(tables):
        its, blank = best[owner[best] == at], table.text(None)
        cells = {it: as_text(table.columns.get(it, blank).take(rows.row[its])) for it in names}
        pieces.append(pa.table({"": ids.take(rows.record[its]), **cells}))  # unlike any header
    return pa.concat_tables(pieces)


def _worth_keeping(table: SourceTable, taken: RunColumns) -> Iterator[str]:
    """Numbers, and texts that repeat. Names and ids slice nothing, and may be private."""
    used = (taken.record_id, taken.osm_id, taken.score, taken.accept)
    for name, column in table.columns.items():
        if name in used or pa.types.is_nested(column.type) or pa.types.is_binary(column.type):
            continue
        text = as_text(column.take(np.arange(0, len(table), len(table) // _ROWS_SEEN + 1)))
        values = text.drop_null().unique()
        is_packed = matches(values, r'^{|"\s*=>').any()  # tags, of which some may be left out
        if len(values) and not is_packed and max(map(len, values.to_pylist())) <= _LONGEST_DETAIL:
            is_number = matches(values, r"^[-+]?[\d.,]+([eE][-+]?\d+)?$").mean() > 0.9
            if (is_number and not looks_like_id(name)) or 4 * len(values) <= filled(text).sum():
                yield name
