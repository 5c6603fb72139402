"""A study's records, sample, labels, outcomes and scores as plain tables."""

from __future__ import annotations

from dataclasses import fields
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..language import tr
from .analysis.cases import Case
from .analysis.questions import Question
from .api import cases
from .arrays import Ints
from .decide.claims import features_table, unclaimed_table
from .decide.decision import review_items, sorting_of
from .decide.table import decisions_table, with_remarks
from .errors import InputError
from .feedback import SILENT, Feedback, Stage, in_steps
from .labelling.exchange import labels_table
from .labelling.queue import drawn_items, open_questions, queue
from .model.exposure import is_for_training
from .model.requests import PILE_COLOURS
from .outputs import style_table, write_layers, write_table
from .stats.treatment import next_in_line
from .study import Changes, Study
from .study.files import replacing

TABLES = (
    "records",
    "sample",
    "labels",
    "outcomes",
    "queue",
    "open",
    "training",
    "decisions",
    "review",
    "features",
    "unclaimed",
)
_NUMBERS = {"float | None": pa.float64(), "int": pa.int64()}


def export(
    study: Study,
    what: str,
    path: str | Path,
    run: str | None = None,
    *,
    overwrite: bool = False,
    feedback: Feedback = SILENT,
) -> int:
    """Write one of `TABLES` to a file, and return its number of rows.

    An existing file is replaced only with `overwrite`, and a study never.
    """
    with replacing(path, overwrite) as draft:
        table = _table(study, what, run, feedback)
        writing = Stage(feedback, tr("Writing the table"), 0.5, 1)
        if what == "decisions" and draft.suffix.lower() == ".gpkg":
            writing.progress("", 0)
            style = style_table(what, "decision", PILE_COLOURS)
            write_layers(draft, [(what, table), ("layer_styles", style)])
        else:
            write_table(table, draft, what, writing)
        _remember(study, what, table)
    return len(table)


def table_of(study: Study, what: str, run: str | None = None) -> pa.Table:
    """One of `TABLES`. Those that are about a run need its name, unless the study has only one.

    The piles are by default those last asked for.
    The study remembers the labels that "training" hands out, and scores later runs without them.
    """
    table = _table(study, what, run)
    _remember(study, what, table)
    return table


def _remember(study: Study, what: str, table: pa.Table) -> None:
    if what == "training":
        snapshot = study.snapshot()
        sampled = study.records.ids.take(np.union1d(snapshot.drawn, next_in_line(snapshot)))
        ids = sampled.filter(pc.is_in(sampled, table["record_id"].combine_chunks())).to_pylist()
        study.write(Changes().put_handed_out({*study.handed_out, *ids}))


def _table(study: Study, what: str, run: str | None, feedback: Feedback = SILENT) -> pa.Table:
    feedback.progress(making := tr("Making the table"), 0)
    study.refresh()
    if what == "records":
        return records_at(study, np.arange(len(study.records)))
    if what == "sample":
        items = drawn_items(study)
        table = records_at(study, np.array([item.row for item in items], int))
        done = [not item.questions(study.log.facts(item.record_id)) for item in items]
        return table.append_column("answered", pa.array(done, pa.bool_()))
    if what == "labels":
        return labels_table(study, None, Stage(feedback, making, 0, 0.5))
    if what == "training":
        rows = study.snapshot().rows_that_are("judged")
        rows = rows[is_for_training(study.tickets[rows])]
        ids = set(study.records.ids.take(rows).to_pylist())
        return labels_table(study, ids, Stage(feedback, making, 0, 0.5))
    if what == "decisions":
        sorting = sorting_of(study, run)
        feedback.progress(making, 0.15)
        return with_remarks(decisions_table(sorting), study)
    if what == "features":
        return features_table(study, run)
    if what == "unclaimed":
        return unclaimed_table(study, _chosen(study, run))
    if what == "review":
        items, facts = review_items(study, run), study.log.facts
        each = in_steps(items, feedback, making, 0.25, 0.5)
        return questions_table([ask for it in each for ask in it.questions(facts(it.record_id))])
    if what == "outcomes":
        schema = pa.schema(
            (it.name, _NUMBERS.get(str(it.type), pa.string())) for it in fields(Case)
        )
        found = [vars(it) for it in cases(study, _chosen(study, run))]
        return with_remarks(pa.Table.from_pylist(found, schema), study)
    if what in ("queue", "open"):
        return questions_table(queue(study) if what == "queue" else open_questions(study))
    raise InputError.tr("'{what}' is not one of {tables}.", what=what, tables=", ".join(TABLES))


def questions_table(questions: list[Question]) -> pa.Table:
    schema = pa.schema((name, pa.string()) for name in Question._fields)
    return pa.Table.from_pylist([asked._asdict() for asked in questions], schema)


def _chosen(study: Study, run: str | None) -> str:
    if run is None and len(study.run_names) != 1:
        raise InputError.tr(
            "Name the run with {@run}. The study has {count}.", count=len(study.run_names)
        )
    return study.run_names[0] if run is None else run


def records_at(study: Study, rows: Ints) -> pa.Table:
    records, strata = study.records, study.strata
    unlocated = np.isnan(records.lon[rows])
    columns = {
        "record_id": records.ids.take(rows),
        "stratum": pa.array(strata.names).take(strata.codes[rows]),
        "name": records.names.take(rows),
        "class": records.classes.take(rows),
        "lon": pa.array(records.lon[rows], mask=unlocated),
        "lat": pa.array(records.lat[rows], mask=unlocated),
        "ticket": pa.array(study.tickets[rows] / 2.0**64),
    }
    for dimension in strata.dimensions:
        columns[f"by_{dimension.name}"] = pa.array(dimension.labels).take(dimension.codes[rows])
    return pa.table(columns)
