"""How far a blind second pass agrees with the first answers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..analysis.confusion import confusion_of
from ..analysis.questions import JUDGE, SEARCH, Item, items_for
from ..arrays import rows_of
from ..model.judging import Offer, is_counterpart
from ..model.verdicts import ANSWERS, DIFFERENT, NONE, SAME, UNDO, UNSURE, Facts, History
from ..stats.estimator import DEFAULT_CONFIDENCE, Figure
from ..stats.groups import Groups
from ..study import Study

FOUND = "found"
CATEGORIES = {JUDGE: (SAME, DIFFERENT, UNSURE), SEARCH: (FOUND, NONE, UNSURE)}


@dataclass(frozen=True)
class Agreement:
    """Two labellers on one kind of question. For one person's two sittings the names are equal."""

    first: str
    second: str  # who answered blind
    question: str  # JUDGE: is a proposal the same? SEARCH: has the record a counterpart?
    agreement: Figure
    kappa: float | None  # Cohen's; None if both always gave one and the same answer
    matrix: dict[str, dict[str, int]]  # by first answer, then second


def agreement(study: Study, confidence: float = DEFAULT_CONFIDENCE) -> list[Agreement]:
    """Agreement and Cohen's kappa for each pair of a first and a blind labeller.

    First answers are taken as they stood before the blind ones, so settling changes no figure.
    """
    study.refresh()
    log = study.log
    ids = [id_ for id_ in log.record_ids() if any(row.blind for row in log.history(id_).rows)]
    rows = rows_of(ids, study.records.ids)
    answers: dict[tuple[str, str, str], list[tuple[str, str]]] = {}
    for item in items_for(study.snapshot(), rows[rows >= 0]):
        for first, second, *facts in _readings(log.history(item.record_id)):
            for question, one, other in _both_answered(item, *facts):
                answers.setdefault((first, second, question), []).append((one, other))
    return [_figures(*key, answers[key], confidence) for key in sorted(answers)]


def cohens_kappa(pairs: Sequence[tuple[str, str]]) -> float | None:
    """Agreement beyond what two labellers' own rates of each answer would give by chance."""
    first, second = Counter(one for one, _ in pairs), Counter(other for _, other in pairs)
    count, agreed = len(pairs), sum(one == other for one, other in pairs)
    by_chance = sum(first[answer] * second[answer] for answer in first)
    return None if by_chance == count**2 else (agreed * count - by_chance) / (count**2 - by_chance)


def _readings(history: History) -> Iterator[tuple[str, str, Facts, Facts]]:
    """Each first labeller and each blind one, with what each of them held on their own."""
    # Each answer is read as it was meant when it was given, whatever has changed since.
    given = [row for row in history.rows if row.verdict in (*ANSWERS, UNDO)]
    for second in {row.labeller for row in given if row.blind}:
        blind = History(tuple(row for row in given if row.blind and row.labeller == second))
        if not blind.standing:
            continue
        begun = min(row.time for row in blind.rows if row.verdict in ANSWERS)
        earlier = [row for row in given if not row.blind and row.time <= begun]
        for first in {row.labeller for row in earlier}:
            reading = History(tuple(row for row in earlier if row.labeller == first))
            # If the data changed in between, the two were not asked the same thing.
            lapsed = [row.uid for row in reading.standing if history.lapse(row.uid)]
            if not any(history.outdated[uid].since <= begun for uid in lapsed):
                yield first, second, reading.facts, blind.facts


def _both_answered(item: Item, one: Facts, other: Facts) -> Iterator[tuple[str, str, str]]:
    # Only proposals are compared as pairs. A feature that both came upon by searching would
    # enter just when they agree.
    offers = {offer for tied in item.proposals for offer in tied}
    said = [(JUDGE, _judged(one, offer), _judged(other, offer)) for offer in offers]
    if item.searches:
        links = {offer.osm_id for offer in offers} if item.by_link else None
        said.append((SEARCH, _searched(one, links), _searched(other, links)))
    return ((question, first, second) for question, first, second in said if first and second)


def _judged(facts: Facts, offer: Offer) -> str | None:
    answer = is_counterpart(facts, offer)
    if answer is None:
        return UNSURE if facts.was_unsure_of(offer.osm_id) else None
    return SAME if answer else DIFFERENT


def _searched(facts: Facts, links: set[str] | None) -> str | None:
    """By link, the question is whether there is a counterpart besides the runs' `links`."""
    if links is not None:
        if facts.same - links:
            return FOUND
        return NONE if facts.complete else UNSURE if facts.skipped else None
    if facts.found is None:
        return UNSURE if facts.gave_up else None
    return FOUND if facts.found else NONE


def _figures(
    first: str, second: str, question: str, pairs: list[tuple[str, str]], confidence: float
) -> Agreement:
    labels, count = CATEGORIES[question], len(pairs)
    one, other = np.array([[labels.index(answer) for answer in pair] for pair in pairs]).T
    everyone = Groups.all_labelled(count)
    table = confusion_of(labels, one, other, everyone, confidence)
    return Agreement(
        first, second, question, table.accuracy_figure, cohens_kappa(pairs), table.matrix
    )
