"""Which records a row or a cell stands for."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np

from ...core import Case, Study
from ...core.arrays import Ints
from ...core.interfaces import (
    EVIDENCE,
    OPEN,
    PARTLY_RIGHT,
    UNLABELLED,
    UNRESOLVED,
    WRONG,
    Column,
    Condition,
    Outcome,
    rows_in,
)
from ...core.phrases import term
from ...language import tr

RIGHT, RIGHTLY_UNMATCHED = Outcome.RIGHT.label, Outcome.RIGHTLY_UNMATCHED.label
WRONG_FEATURE, FALSE_MATCH = Outcome.WRONG_FEATURE.label, Outcome.FALSE_MATCH.label
MISSED = Outcome.MISSED.label
ERRORS = (WRONG_FEATURE, FALSE_MATCH, WRONG, MISSED, PARTLY_RIGHT, OPEN)
_WORST_FIRST = (*ERRORS, RIGHT, RIGHTLY_UNMATCHED, UNLABELLED)
_PROPOSALS, _CLAIMS = Column(EVIDENCE, "proposals"), Column(EVIDENCE, "claims")
PROPOSED, UNPROPOSED = (Condition(_PROPOSALS, low=1),), (Condition(_PROPOSALS, high=1),)


@dataclass(frozen=True)
class Pick:
    """Some of a run's sampled records. `holds` is called in the background."""

    title: str
    holds: Callable[[Case], bool]
    strata: frozenset[str] = frozenset()  # whose other records the map shows too
    run: str | None = None  # if not the selected one
    # The slice of all records that it lies in. The run alone decides that, and never a label.
    conditions: tuple[Condition, ...] = ()


def rows_of_pick(study: Study, run: str, pick: Pick | None) -> Ints:
    """All records of its slice or strata, labelled or not."""
    if pick and pick.conditions:
        return rows_in(study, pick.run or run, pick.conditions)
    wanted = [not pick or not pick.strata or it in pick.strata for it in study.strata.names]
    return np.flatnonzero(np.array(wanted)[study.strata.codes])


def gravity(case: Case) -> int:
    return _WORST_FIRST.index(case.outcome)


def counts_for_precision(case: Case) -> bool:
    return case.precision_weight is not None


def _among_searched(
    title: str, holds: Callable[[Case], bool], among: tuple[Condition, ...] = ()
) -> Pick:
    """Of the records that count for recall."""
    return Pick(
        title, lambda case: case.recall_weight is not None and holds(case), conditions=among
    )


def labelled(run: str | None = None) -> Pick:
    title = tr("Labelled records under {run}", run=run) if run else tr("All labelled records")
    return Pick(title, counts_for_precision, run=run)


def errors() -> Pick:
    title = tr("Errors in the sample")
    return Pick(title, lambda case: counts_for_precision(case) and case.outcome in ERRORS)


def in_strata(title: str, strata: Collection[str]) -> Pick:
    names = frozenset(strata)
    return Pick(title, lambda case: case.stratum in names and counts_for_precision(case), names)


def with_ids(title: str, record_ids: Collection[str], strata: Collection[str] = ()) -> Pick:
    """With `strata`, only those that lie in them."""
    ids, names = frozenset(record_ids), frozenset(strata)
    return Pick(
        title, lambda case: case.record_id in ids and (not names or case.stratum in names), names
    )


def _is_proposal(case: Case) -> bool:
    return counts_for_precision(case) and bool(case.osm_id)


def proposals() -> Pick:
    return Pick(tr("Labelled proposals"), _is_proposal, conditions=PROPOSED)


def wrong_proposals() -> Pick:
    wrong = (WRONG_FEATURE, FALSE_MATCH, WRONG)
    return Pick(
        tr("Wrong proposals"),
        lambda it: _is_proposal(it) and bool(it.wrong_links or it.outcome in wrong),
        conditions=PROPOSED,
    )


def shared_proposals(shared: bool) -> Pick:
    title = tr("Proposals that share a feature") if shared else tr("The other proposals")
    claims = Condition(_CLAIMS, low=2) if shared else Condition(_CLAIMS, high=2)
    return Pick(title, _is_proposal, conditions=(claims,))


def of_match(match: str) -> Pick:
    return Pick(match, lambda case: counts_for_precision(case) and case.match == match)


def with_counterpart() -> Pick:
    having = (RIGHT, PARTLY_RIGHT, WRONG_FEATURE, MISSED)
    return _among_searched(tr("Records with a counterpart"), lambda it: it.counted_as in having)


def with_outcome(outcome: str) -> Pick:
    title = tr("Outcome: {outcome}", outcome=term(outcome))
    wanted = (OPEN, WRONG) if outcome == UNRESOLVED else (outcome,)
    among = UNPROPOSED if outcome in (MISSED, RIGHTLY_UNMATCHED) else PROPOSED
    return _among_searched(title, lambda it: it.outcome in wanted, among * (outcome != UNRESOLVED))


def missed_because(reason: str) -> Pick:
    if reason == UNRESOLVED:
        return with_outcome(reason)
    title = tr("Not found: {reason}", reason=term(reason))
    return _among_searched(title, lambda case: reason in (case.missed_because or ""))


def with_classes(actual: str, predicted: str) -> Pick:
    cell = actual, predicted
    title = tr("Counterpart: {actual}; proposed: {predicted}", actual=actual, predicted=predicted)
    return _among_searched(title, lambda it: (it.actual_class, it.predicted_class) == cell)


def with_class(name: str) -> Pick:
    title = tr("Counterpart or proposal: {name}", name=name)
    return _among_searched(title, lambda case: name in (case.actual_class, case.predicted_class))
