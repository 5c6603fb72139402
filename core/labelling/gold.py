"""A gold set: a table that holds all the true pairs of some records."""

from __future__ import annotations

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import setting, tr
from ..arrays import Flags, Ints, count_each, rows_of
from ..errors import InputError
from ..feedback import Feedback
from ..inputs import label_rows
from ..inputs.filtering import filter_rows, names_in
from ..inputs.source import SourceTable
from ..model.draws import GOLD, gold_draw
from ..model.tags import tag_keys, tag_values
from ..model.verdicts import COMPLETE, DIFFERENT, NONE, SAME
from ..study import Changes, Study


def records_meeting(study: Study, condition: str | None, feedback: Feedback) -> Flags:
    """An SQL condition may name the records' own columns, and those of `export records`."""
    records, strata = study.records, study.strata
    if not condition:
        return np.ones(len(records), bool)
    columns = {"record_id": records.ids, "name": records.names, "class": records.classes}
    columns |= {"lon": pa.array(records.lon), "lat": pa.array(records.lat)}
    columns["stratum"] = pa.array(strata.names).take(strata.codes)
    for it in strata.dimensions:
        columns[f"by_{it.name}"] = pa.array(it.labels).take(it.codes)
    held = records.dataset()
    for role, own in (("id", records.ids), ("name", records.names), ("cls", records.classes)):
        if header := held.options.columns.get(role):
            columns[header] = own
    tags, named = held.details["tags"], {it.casefold() for it in names_in(condition)}
    columns |= {it: tag_values(tags, it) for it in tag_keys(tags) if it.casefold() in named}
    table = SourceTable(study.path.name, feedback, columns, np.arange(len(records)))
    table = filter_rows(table, condition, setting("among"))
    if not len(table):
        raise InputError.tr("No record meets the condition {condition}.", condition=condition)
    return np.bincount(table.lines, minlength=len(records)) > 0


def with_implied(study: Study, table: pa.Table, gold: Flags, feedback: Feedback) -> pa.Table:
    """With what a table says by leaving things out: that records have no other counterpart."""
    record, ids = table["record"].to_numpy(), study.records.ids
    if not says(table, SAME).any():
        raise InputError.tr("The table holds no true pair, so it cannot be a gold set.")
    naming = np.flatnonzero(~says(table, DIFFERENT, NONE) & (record >= 0))
    paired = count_each(record[naming], len(ids)) > 0
    wanted = gold & (count_each(record[np.asarray(table["osm_id"].is_null())], len(ids)) == 0)
    feedback.note(
        tr(
            "The gold set covers {count:,} records. Those that it gives no counterpart: {none:,}.",
            count=gold.sum(),
            none=np.sum(gold & ~paired),
        )
    )

    def implied(verdict: str, rows: Ints, **more: Any) -> pa.Table:
        said = {"line": np.zeros(len(rows), int), "verdict": pa.repeat(verdict, len(rows))}
        about = {"record": rows, "record_id": ids.take(rows), "feature": np.full(len(rows), -1)}
        return pa.table(said | about | more)

    # A `complete` confirms the pairs of its own labeller.
    closing = naming[wanted[record[naming]]]
    closing = closing[firsts(record[closing], table["labeller"].take(closing))]
    parts = [
        table,
        implied(NONE, np.flatnonzero(wanted & ~paired)),
        implied(COMPLETE, record[closing], labeller=table["labeller"].take(closing)),
    ]
    earlier = gold & paired & has_rows(study)
    listed = label_rows(table.filter(np.append(earlier, False)[record]))
    known = {(it.record_id, same) for it in listed for same in study.log.facts(it.record_id).same}
    if dropped := sorted(known - {(it.record_id, it.osm_id) for it in listed}):
        record_ids, osm_ids = zip(*dropped, strict=True)
        parts.append(implied(DIFFERENT, rows_of(record_ids, ids), osm_id=pa.array(osm_ids)))
    return pa.concat_tables(parts, promote_options="permissive")


def says(table: pa.Table, *verdicts: str) -> Flags:
    """For each row of a table of labels, whether it has one of these verdicts."""
    return np.asarray(pc.is_in(table["verdict"], pa.array(verdicts)))


def firsts(record: Ints, column: pa.ChunkedArray) -> Ints:
    """The first of the rows that have the same record and the same value, for each such pair."""
    values = pc.dictionary_encode(column.combine_chunks(), null_encoding="encode").indices
    return np.unique((record.astype(np.int64) << 32) + values.to_numpy(), return_index=True)[1]


def has_rows(study: Study) -> Flags:
    """For each record, whether the log says anything of it."""
    return count_each(rows_of(study.log.record_ids(), study.records.ids), len(study.records)) > 0


def gold_changes(study: Study, gold: Flags | None) -> Changes:
    """The draw that makes these records count, unless the study has one that covers them."""
    drawn = [draw.cells >= 0 for draw in study.draws if draw.design.method == GOLD]
    if gold is None or np.any([~gold, *drawn], 0).all():
        return Changes()
    return Changes().put_draw(gold_draw(gold, study.tickets))
