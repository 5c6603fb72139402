"""The records on which labellers contradict each other, and settling them."""

from __future__ import annotations

import pyarrow as pa

from ...language import tr, tr_n
from ..analysis.questions import Item, items_for
from ..arrays import rows_of
from ..feedback import SILENT, Feedback
from ..inputs import read_labels
from ..inputs.source import SourceLike
from ..labelling.answers import Answer, default_labeller, overruling, to_verdicts
from ..labelling.exchange import answers_by_record
from ..model.verdicts import COMPLETE, DIFFERENT, NONE, SAME, History, Verdict
from ..study import Study

_LISTED = pa.schema(
    [
        *((name, pa.string()) for name in ("record_id", "osm_id", "verdict")),
        ("radius_m", pa.float64()),
        *((name, pa.string()) for name in ("said_by", "said_at", "remark", "feature_name", "flag")),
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
            for row in sorted(_at_odds(history), key=lambda row: (row.time, row.uid))
        ]
    return pa.Table.from_pylist(rows, _LISTED)


def _at_odds(history: History) -> list[Verdict]:
    """A `complete` is listed as what it implies: `different`, for each feature that it omits."""
    rows = [row for row in history.standing if row.uid not in history.doubted]
    disputed = history.facts.disputed
    rejected = {(row.labeller, row.osm_id) for row in rows if row.verdict == DIFFERENT}
    return [row for row in rows if row.verdict == NONE or row.osm_id in disputed] + [
        row._replace(verdict=DIFFERENT, osm_id=it, radius_m=None)
        for row in rows
        for it in sorted(disputed)
        if row.verdict == COMPLETE and history.omits(row, it) and (row.labeller, it) not in rejected
    ]


def settle(
    study: Study, source: SourceLike, labeller: str | None = None, feedback: Feedback = SILENT
) -> int:
    """Decide disagreements from a table of labels, and return how many records that settled.

    Each row replaces the answers that contradict it, whoever gave them; those stay in the log.
    Rows about records with no disagreement are left out.
    """
    before = set(disputed_records(study))
    rows = read_labels(source, study.records, study.features, feedback)
    answers = []
    for record_id, decided in answers_by_record(
        it for it in rows if it.record_id in before
    ).items():
        history = study.log.history(record_id)
        answers += [overruling(answer, history) for answer in _spelt_out(decided, history)]
    feedback.progress(tr("Saving the decisions"), 0.8)
    study.write(verdicts=to_verdicts(study, answers, labeller or default_labeller(study)))
    if left_out := sum(row.record_id not in before for row in rows):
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


def _spelt_out(answers: list[Answer], history: History) -> list[Answer]:
    """A `complete` keeps the counterparts that nobody disputes, and rejects the rest."""
    facts, said = history.facts, {it.osm_id for it in answers}
    if NONE in (verdicts := {it.verdict for it in answers}) or COMPLETE not in verdicts:
        return answers
    left = sorted((facts.same - facts.gone | facts.disputed) - said)
    return answers + [
        Answer(answers[0].record_id, SAME if it in facts.same else DIFFERENT, it) for it in left
    ]
