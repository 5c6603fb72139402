"""Labelling a share of the records again, without sight of the first answers."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np
import pyarrow as pa

from ...language import tr, tr_n
from ..analysis.questions import Item, Question, items_for
from ..arrays import rows_of
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..inputs import read_labels
from ..inputs.source import SourceLike
from ..labelling.answers import Answer, contradicts, default_labeller, record_answers, same_subject
from ..labelling.repeats import without_stale_repeats
from ..model.tickets import make_tickets
from ..model.verdicts import History
from ..study import Study

DEFAULT_SHARE = 0.2


def second_pass_items(study: Study, share: float = DEFAULT_SHARE) -> list[Item]:
    """A seeded share of the labelled records, for a `Session` with `blind`.

    They are those with the lowest tickets for the text `SEED:blind:RECORD_ID`, in that order. So
    every copy picks the same ones, and a larger share keeps those of a smaller.
    """
    if not 0 < share <= 1:
        raise InputError.tr("The share must be above 0 and at most 1, not {share:g}.", share=share)
    study.refresh()
    ids = [id_ for id_ in study.log.record_ids() if _has_first_answer(study.log.history(id_))]
    rows = rows_of(ids, study.records.ids)
    if not np.any(rows >= 0):
        raise InputError.tr("No record is labelled yet, so there is nothing to label again.")
    tickets = make_tickets(study.seed, pa.array([f"blind:{id_}" for id_ in ids]))
    rows = rows[np.argsort(tickets)]
    rows = rows[rows >= 0]
    return items_for(study.snapshot(), rows[: share_of(len(rows), share)])


def share_of(count: int, share: float) -> int:
    """Rounded up, but not for the error of floating point."""
    return max(1, math.ceil(round(share * count, 6)))


def second_pass_queue(
    study: Study, share: float = DEFAULT_SHARE, labeller: str | None = None
) -> list[Question]:
    """The questions that one labeller's second pass has open. Answering one can open another."""
    items, by = second_pass_items(study, share), labeller or default_labeller(study)
    return [
        asked
        for item in items
        for asked in item.questions(study.log.history(item.record_id).blind_by(by).facts)
    ]


def import_second_pass(
    study: Study, source: SourceLike, labeller: str | None = None, feedback: Feedback = SILENT
) -> int:
    """Add a table of blind answers, all or none, and return how many were new.

    They replace nothing but the same labeller's blind answers.
    """
    study.refresh()
    by = labeller or default_labeller(study)
    rows = read_labels(source, study.records, study.features, feedback)
    said: dict[str, list[Answer]] = {}
    answers = []
    for row in without_stale_repeats(study, rows, source, by, feedback, blind=True):
        given = (row.record_id, row.verdict, row.osm_id, row.radius_m, row.note)
        new = Answer(*given, blind=True, flag=row.flag)
        earlier = said.setdefault(row.record_id, [])
        twins = {old.verdict for old in earlier if same_subject(old, new)}
        if any(contradicts(old, new) for old in earlier):
            raise InputError.tr(
                "Line {line} contradicts an earlier one on record {record_id}. Keep one of them.",
                line=row.line,
                record_id=row.record_id,
            )
        earlier.append(new)
        seen = study.log.history(row.record_id).blind_by(by)
        rivals = [old for old in seen.standing if same_subject(old, new)]
        if not twins and not any(
            (old.verdict, old.radius_m) == (new.verdict, new.radius_m)
            for old in rivals
            if old.uid not in seen.outdated
        ):
            answers.append(replace(new, replaces=tuple(old.uid for old in rivals)))
    feedback.progress(tr("Saving the labels"), 0.6)
    record_answers(study, answers, by)
    known = len(rows) - len(answers)
    feedback.note(
        tr_n(
            len(answers),
            "Added {count} blind answer; {known}.",
            "Added {count:,} blind answers; {known}.",
            known=tr_n(known, "{count} was known", "{count:,} were known"),
        )
    )
    return len(answers)


def _has_first_answer(history: History) -> bool:
    """One that was later overruled counts too, or settling would change who is picked."""
    return bool(history.standing) and any(not row.blind for row in history.rows)
