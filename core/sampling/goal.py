"""Whether the labelling has met the goal that its sample was drawn for."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..analysis.scores import score_slices
from ..model.draws import PRECISION, drawn_rows
from ..stats.snapshot import Snapshot
from ..stats.tally import Slices
from .forecast import TELLING_LABELS, margins_of
from .planner import draws_towards_size
from .sizing import worst_margins

STOP, GO_ON, TOP_UP = "stop", "go on", "top up"


@dataclass(frozen=True)
class Progress:
    """To top up, call `sample` again with `run`, `method`, `purpose` and `margin`."""

    run: str
    method: str
    purpose: str
    margin: float
    advice: str  # "stop", "go on" or "top up"
    met: list[str]  # the strata that are within the margin
    short: list[str]  # those that are not yet
    too_small: list[str]  # those that would miss it unless labelled in full

    @property
    def text(self) -> str:
        goal = f"within {100 * self.margin:g} points"
        if self.advice == STOP and not self.too_small:
            return f"You can stop: every stratum is {goal}."
        then = {
            STOP: "You can stop: the others have too few records to get there.",
            GO_ON: "Go on labelling.",
            TOP_UP: "Top up the sample for the others.",
        }
        strata = len(self.met) + len(self.short) + len(self.too_small)
        return f"Strata {goal}: {len(self.met):,} of {strata:,}. {then[self.advice]}"


def goal_progress(snapshot: Snapshot) -> Progress | None:
    """Whether the user can stop. None unless the latest sample was asked for by its margin.

    It scores the run, so call it off the GUI thread. A stratum needs 20 labels, or all its
    records, before its intervals are believed.
    """
    goal = snapshot.goal
    if not goal or goal.run not in snapshot.run_names:
        return None
    snapshot = snapshot.for_runs(goal.run)
    strata, weights, searches = snapshot.strata, snapshot.weights, goal.purpose != PRECISION
    run = snapshot.run(goal.run)
    among = run.proposed | searches
    counted = (weights.searched if searches else weights.judged).labelled
    labels, available, proposals = (
        np.bincount(strata.codes[rows], minlength=len(strata))
        for rows in (counted[among[counted]], among, run.proposed)
    )
    margins = margins_of(score_slices(snapshot, run, Slices.of(strata)))
    margins[0, 1:][np.isnan(margins[0, 1:]) & (proposals > 0)] = 1  # none is judged yet
    excess = worst_margins(margins, goal.purpose) / goal.margin
    whole = labels == available
    met = (excess <= 1) & (whole | (labels >= TELLING_LABELS))
    short = ~met & ~whole
    # A small stratum's last record comes last of all, and must not keep the user at it for nothing.
    hopeless = excess**2 * labels > available
    if (met & (available > 0)).any() and hopeless[short].all():
        short[:] = False

    left = np.setdiff1d(drawn_rows(draws_towards_size(snapshot.draws, searches)), counted)
    advice = GO_ON if short[strata.codes[left]].any() else TOP_UP if short.any() else STOP
    names = np.array(strata.names, object)
    by_state = (names[state].tolist() for state in (met, short, ~met & ~short))
    return Progress(*goal, advice, *by_state)
