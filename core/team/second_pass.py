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
from ..labelling.answers import default_labeller, record_answers, same_subject
from ..labelling.exchange import answers_by_record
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
    fresh = without_stale_repeats(study, rows, source, by, feedback, blind=True)
    answers = []
    for record_id, said in answers_by_record(fresh, blind=True).items():
        seen = study.log.history(record_id).blind_by(by)
        for at, new in enumerate(said):
            rivals = [old for old in seen.standing if same_subject(old, new)]
            holding = [(it.verdict, it.radius_m) for it in rivals if it.uid not in seen.outdated]
            is_repeat = any(same_subject(old, new) for old in said[:at])
            if not is_repeat and (new.verdict, new.radius_m) not in holding:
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
