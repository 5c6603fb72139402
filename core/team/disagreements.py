"""The records on which labellers contradict each other, and settling them."""

from __future__ import annotations

from dataclasses import replace

import pyarrow as pa

from ...language import tr, tr_n
from ..analysis.questions import Item, items_for
from ..arrays import rows_of
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..inputs import read_labels
from ..inputs.source import SourceLike
from ..labelling.answers import Answer, contradicts, default_labeller, to_verdicts
from ..model.verdicts import NONE, History
from ..study import Study

_LISTED = pa.schema(
    [
        *((name, pa.string()) for name in ("record_id", "osm_id", "verdict")),
        ("radius_m", pa.float64()),
        *((name, pa.string()) for name in ("said_by", "said_at", "remark", "feature_name")),
    ]
)


def disputed_records(study: Study) -> list[str]:
    """The ids of the study's records with a disagreement, which count as unsure until settled."""
    study.refresh()
    ids = sorted(study.log.ids_that_are("disputed"))
    return [id_ for id_, row in zip(ids, rows_of(ids, study.records.ids), strict=True) if row >= 0]


def disputed_items(study: Study) -> list[Item]:
    """The same records, for a `Session` with `settle`."""
    return items_for(study.snapshot(), rows_of(disputed_records(study), study.records.ids))


def disagreements(study: Study) -> pa.Table:
    """A row for each answer in a disagreement. Keep the right ones and pass them to `settle`."""
    rows = []
    for record_id in disputed_records(study):
        history = study.log.history(record_id)
        rows += [
            {**row._asdict(), "said_by": row.labeller, "said_at": row.time, "remark": row.note}
            for row in sorted(history.standing, key=lambda row: (row.time, row.uid))
            if row.uid not in history.doubted
            and (row.verdict == NONE or row.osm_id in history.facts.disputed)
        ]
    return pa.Table.from_pylist(rows, _LISTED)


def settle(
    study: Study, source: SourceLike, labeller: str | None = None, feedback: Feedback = SILENT
) -> int:
    """Decide disagreements from a table of labels, and return how many records that settled.

    Each row replaces the answers that contradict it, whoever gave them; those stay in the log.
    Rows about records with no disagreement are left out.
    """
    before = set(disputed_records(study))
    rows = read_labels(source, study.records, study.features, feedback)
    decisions: dict[str, list[Answer]] = {}
    for row in rows:
        if row.record_id in before:
            new = Answer(row.record_id, row.verdict, row.osm_id, row.radius_m, row.note)
            earlier = decisions.setdefault(row.record_id, [])
            if any(contradicts(old, new) for old in earlier):
                raise InputError.tr(
                    "Line {line} contradicts an earlier one on record {record_id}. Keep only "
                    "the answer that is right.",
                    line=row.line,
                    record_id=row.record_id,
                )
            earlier.append(_overruling(new, study.log.history(row.record_id)))
    answers = [answer for decided in decisions.values() for answer in decided]
    feedback.progress(tr("Saving the decisions"), 0.8)
    study.write(verdicts=to_verdicts(study, answers, labeller or default_labeller(study)))
    if left_out := len(rows) - len(answers):
        feedback.warn(
            tr_n(
                left_out,
                "Left out {count} row about a record with no disagreement.",
                "Left out {count:,} rows about records with no disagreement.",
            )
        )
    left = set(disputed_records(study))
    feedback.note(
        tr(
            "Disagreements settled: {settled:,}. Left: {left:,}.",
            settled=len(before - left),
            left=len(left),
        )
    )
    return len(before - left)


def _overruling(new: Answer, history: History) -> Answer:
    rivals = (
        old.uid for old in history.standing if contradicts(old, new) and old.uid not in history.gone
    )
    return replace(new, replaces=tuple(rivals))
