"""A gold set: a table that holds all the true pairs of some records."""

from __future__ import annotations

import numpy as np
import pyarrow as pa

from ...language import setting, tr
from ..arrays import Flags, as_list
from ..errors import InputError
from ..feedback import Feedback
from ..inputs import LabelRow
from ..inputs.filtering import filter_rows, names_in
from ..inputs.table import SourceTable
from ..inputs.tags import tag_keys, tag_values
from ..model.draws import GOLD, gold_draw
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


def implied_rows(
    study: Study, rows: list[LabelRow], gold: Flags, feedback: Feedback
) -> list[LabelRow]:
    """What a table says by leaving things out: that these records have no other counterpart."""
    ids = study.records.ids
    if not any(row.verdict == SAME for row in rows):
        raise InputError.tr("The table holds no true pair, so it cannot be a gold set.")
    # A `complete` confirms the pairs of its own labeller.
    named = {(it.record_id, it.labeller) for it in rows if it.verdict not in (DIFFERENT, NONE)}
    closed = {row.record_id for row in rows if row.osm_id is None}
    paired = {record_id for record_id, _ in named}
    members = as_list(ids.filter(gold))
    wanted = set(members) - closed
    implied = [LabelRow(0, it, None, NONE) for it in members if it in wanted and it not in paired]
    feedback.note(
        tr(
            "The gold set covers {count:,} records. Those that it gives no counterpart: {none:,}.",
            count=len(members),
            none=len(set(members) - paired),
        )
    )
    implied += [LabelRow(0, it, None, COMPLETE, None, by) for it, by in named if it in wanted]
    if earlier := paired.intersection(study.log.record_ids(), members):
        listed = {(row.record_id, row.osm_id) for row in rows}
        implied += [
            LabelRow(0, record_id, osm_id, DIFFERENT)
            for record_id in earlier
            for osm_id in study.log.facts(record_id).same
            if (record_id, osm_id) not in listed
        ]
    return implied


def gold_changes(study: Study, gold: Flags | None) -> Changes:
    """The draw that makes these records count, unless the study has one that covers them."""
    drawn = [draw.cells >= 0 for draw in study.draws if draw.design.method == GOLD]
    if gold is None or np.any([~gold, *drawn], 0).all():
        return Changes()
    return Changes().put_draw(gold_draw(gold, study.tickets))
