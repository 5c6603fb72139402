"""What became of each labelled record under a run."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Flags, Ints
from ..model.judging import all_counterparts
from ..model.runs import Run
from ..model.verdicts import Facts
from ..stats.estimator import Figure, Ratio, estimate
from ..stats.groups import Groups
from ..stats.snapshot import Snapshot
from ..stats.tally import Observations, Slices, tally
from .counting import Quantities


class Outcome(IntEnum):
    """An open item counts as the first of these that it could be, so never in the run's favour."""

    WRONG_FEATURE = 0
    FALSE_MATCH = 1
    MISSED = 2
    RIGHT = 3
    RIGHTLY_UNMATCHED = 4

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


def _among(*outcomes: Outcome) -> Flags:
    return np.array([outcome in outcomes for outcome in Outcome])


IS_RIGHT = _among(Outcome.RIGHT)
IS_PROPOSED = _among(Outcome.RIGHT, Outcome.WRONG_FEATURE, Outcome.FALSE_MATCH)
HAS_COUNTERPART = _among(Outcome.RIGHT, Outcome.WRONG_FEATURE, Outcome.MISSED)
ALLOWED = np.array([~IS_PROPOSED, IS_PROPOSED])  # for a record without a proposal, and with one

BY_RECORD = Quantities(IS_RIGHT, IS_PROPOSED, IS_RIGHT, HAS_COUNTERPART)
PRECISION, RECALL, f_beta = BY_RECORD.precision, BY_RECORD.recall, BY_RECORD.f_beta


@dataclass(frozen=True)
class Possibilities:
    """What the verdicts on some records allow. Both of a pair hold where the matter is open."""

    may_be_right: Flags  # of the proposal; a record without one is not right
    may_be_wrong: Flags
    may_have_other: Flags  # a counterpart, supposing that the proposal is not right
    may_have_none: Flags

    @classmethod
    def of(
        cls, facts: list[Facts], may_be_right: ArrayLike, may_be_wrong: ArrayLike
    ) -> Possibilities:
        return cls(
            np.asarray(may_be_right, bool),
            np.asarray(may_be_wrong, bool),
            np.array([known.found is not False for known in facts], bool),
            np.array([known.found is not True for known in facts], bool),
        )

    def possible(self, proposed: Flags) -> Flags:
        """For each record and `Outcome`. `proposed` may hold back proposals that were judged."""
        other = self.may_have_other | (self.may_be_right & ~proposed)
        none = self.may_have_none & self.may_be_wrong
        return np.column_stack(
            [
                proposed & self.may_be_wrong & other,
                proposed & none,
                ~proposed & other,
                proposed & self.may_be_right,
                ~proposed & none,
            ]
        )


def possibilities(snapshot: Snapshot, run: Run, rows: Ints) -> Possibilities:
    facts, offers = snapshot.facts(rows), snapshot.proposals(run, rows)
    right = [all_counterparts(known, tied) for known, tied in zip(facts, offers, strict=True)]
    return Possibilities.of(
        facts, [it is not False for it in right], [it is not True for it in right]
    )


def outcomes_of(snapshot: Snapshot, run: Run, groups: Groups) -> Observations:
    rows = groups.labelled
    possible = possibilities(snapshot, run, rows).possible(run.proposed[rows])
    return Observations(run.proposed.astype(np.int8), ALLOWED, possible)


def overall_figures(
    groups: Groups, observed: Observations, ratios: Iterable[Ratio], critical: float
) -> list[Figure]:
    """One for each ratio, for all records together."""
    counted = tally(groups, observed, Slices.whole(len(observed.kind)))
    return [it.figures()[0] for it in estimate([(counted, it) for it in ratios], critical)]


def is_open(observed: Observations, ratio: Ratio) -> Flags:
    """Whether what is not yet known of each labelled record could change what it adds."""
    adds, possible = np.array([ratio.numerator, ratio.denominator], float).T, observed.possible
    if observed.amounts is not None:
        return np.ptp(observed.amounts.found @ adds, axis=1).any(1)[observed.amounts.finding]
    return (possible & (adds != adds[possible.argmax(1)][:, None]).any(-1)).any(1)
