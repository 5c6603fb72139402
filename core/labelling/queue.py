"""The open questions of a study, in labelling order."""

from __future__ import annotations

import math

import numpy as np

from ..analysis.cases import OPEN
from ..analysis.questions import Item, Question, items_for
from ..api import cases
from ..arrays import Ints, rows_of
from ..model.draws import GOLD, Draw
from ..stats.snapshot import Snapshot
from ..study import Study


def queue(study: Study) -> list[Question]:
    """Every open question for the study's runs. Answering one can open another."""
    study.refresh()
    items = drawn_items(study)
    return [asked for item in items for asked in item.questions(study.log.facts(item.record_id))]


def open_questions(study: Study) -> list[Question]:
    """The queue's questions, and then those that were answered `unsure` or are disputed."""
    asked = queue(study)
    for item in drawn_items(study):
        facts = study.log.facts(item.record_id)
        asked += item.questions(facts._replace(unsure=frozenset(), gave_up=False, skipped=False))
    return list(dict.fromkeys(asked))


def drawn_items(study: Study) -> list[Item]:
    """All drawn records, answered or not, in labelling order.

    Those that a decision waits for come first, and then those that already count, since a question
    on one leaves the results provisional.
    Then come the draws, newest first, since the newest is what the user asked for last. A copy that
    was made for one labeller leaves out the colleagues' shares.
    """
    snapshot = study.snapshot()
    if study.share and study.share.review:
        rows = rows_of(study.share.review, study.records.ids)
        return items_for(snapshot, rows[rows >= 0], rows)
    draws = [*snapshot.whole_strata, *snapshot.draws]
    rows = np.concatenate([np.empty(0, int), *(_askable(snapshot, it) for it in reversed(draws))])
    rows = rows[np.argsort(~np.isin(rows, snapshot.weights.judged.labelled), kind="stable")]
    standing = [it.asked for it in study.requests if not study.is_void(it)]
    asked = np.concatenate([np.empty(0, int), *standing])
    rows = np.append(asked, rows)
    rows = rows[np.sort(np.unique(rows, return_index=True)[1])]
    elsewhere = study.share.left_to_others if study.share else ()
    return [item for item in items_for(snapshot, rows, asked) if item.record_id not in elsewhere]


def _askable(snapshot: Snapshot, draw: Draw) -> Ints:
    """A gold set may hold a million records about which no run can raise a question."""
    if draw.design.method != GOLD:
        return draw.order
    return draw.order[
        [
            it.searched_m < math.inf or bool(it.searches or it.recheck or it.unsure)
            for it in snapshot.facts(draw.order)
        ]
    ]


def unsure_items(study: Study, run: str) -> list[Item]:
    """The records that leave a run's figures provisional, if the queue would ask about none."""
    ids = {
        it.record_id
        for it in cases(study, run)
        if it.precision_weight is not None
        and (it.outcome == OPEN or (it.recall_weight is not None and it.actual_class is None))
    }
    items = [item for item in drawn_items(study) if item.record_id in ids]
    return [] if any(it.questions(study.log.facts(it.record_id)) for it in items) else items
