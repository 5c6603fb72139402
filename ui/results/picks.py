"""Which records a row or a cell stands for."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass

from ...core import Case
from ...core.interfaces import (
    OPEN,
    PARTLY_RIGHT,
    UNLABELLED,
    UNRESOLVED,
    WRONG,
    Outcome,
    term,
)
from ..text import tr

RIGHT, RIGHTLY_UNMATCHED = Outcome.RIGHT.label, Outcome.RIGHTLY_UNMATCHED.label
WRONG_FEATURE, FALSE_MATCH = Outcome.WRONG_FEATURE.label, Outcome.FALSE_MATCH.label
MISSED = Outcome.MISSED.label
ERRORS = (WRONG_FEATURE, FALSE_MATCH, WRONG, MISSED, PARTLY_RIGHT, OPEN)
WORST_FIRST = (*ERRORS, RIGHT, RIGHTLY_UNMATCHED, UNLABELLED)


@dataclass(frozen=True)
class Pick:
    """Some of a run's sampled records. `holds` is called in the background."""

    title: str
    holds: Callable[[Case], bool]
    strata: frozenset[str] = frozenset()  # whose other records the map shows too
    run: str | None = None  # if not the selected one


def counts_for_precision(case: Case) -> bool:
    return case.precision_weight is not None


def _among_searched(title: str, holds: Callable[[Case], bool]) -> Pick:
    """Of the records that count for recall."""
    return Pick(title, lambda case: case.recall_weight is not None and holds(case))


def labelled(run: str | None = None) -> Pick:
    title = tr("All labelled records") if run is None else tr("Labelled records under {0}")
    return Pick(title.format(run), counts_for_precision, run=run)


def errors() -> Pick:
    return Pick(
        tr("Errors in the sample"),
        lambda case: counts_for_precision(case) and case.outcome in ERRORS,
    )


def in_strata(title: str, strata: Collection[str]) -> Pick:
    names = frozenset(strata)
    return Pick(title, lambda case: case.stratum in names and counts_for_precision(case), names)


def with_ids(title: str, record_ids: Collection[str], strata: Collection[str] = ()) -> Pick:
    """With `strata`, only those that lie in them."""
    ids, names = frozenset(record_ids), frozenset(strata)
    return Pick(
        title, lambda case: case.record_id in ids and (not names or case.stratum in names), names
    )


def proposals() -> Pick:
    return Pick(
        tr("Labelled proposals"), lambda case: counts_for_precision(case) and bool(case.osm_id)
    )


def wrong_proposals() -> Pick:
    proposed = proposals().holds
    wrong = (WRONG_FEATURE, FALSE_MATCH, WRONG)
    return Pick(
        tr("Wrong proposals"),
        lambda it: proposed(it) and bool(it.wrong_links or it.outcome in wrong),
    )


def shared_proposals(shared: bool) -> Pick:
    proposed = proposals().holds
    title = tr("Proposals that share a feature") if shared else tr("The other proposals")
    return Pick(title, lambda case: proposed(case) and (case.claimed_by > 1) == shared)


def of_match(match: str) -> Pick:
    return Pick(match, lambda case: counts_for_precision(case) and case.match == match)


def with_counterpart() -> Pick:
    having = (RIGHT, PARTLY_RIGHT, WRONG_FEATURE, MISSED)
    return _among_searched(tr("Records with a counterpart"), lambda it: it.counted_as in having)


def with_outcome(outcome: str) -> Pick:
    title = tr("Outcome: {0}").format(term(outcome))
    wanted = (OPEN, WRONG) if outcome == UNRESOLVED else (outcome,)
    return _among_searched(title, lambda case: case.outcome in wanted)


def missed_because(reason: str) -> Pick:
    if reason == UNRESOLVED:
        return with_outcome(reason)
    title = tr("Not found: {0}").format(term(reason))
    return _among_searched(title, lambda case: reason in (case.missed_because or ""))


def with_classes(actual: str, predicted: str) -> Pick:
    cell = actual, predicted
    title = tr("Counterpart: {0}; proposed: {1}").format(*cell)
    return _among_searched(title, lambda it: (it.actual_class, it.predicted_class) == cell)


def with_class(name: str) -> Pick:
    title = tr("Counterpart or proposal: {0}").format(name)
    return _among_searched(title, lambda case: name in (case.actual_class, case.predicted_class))
