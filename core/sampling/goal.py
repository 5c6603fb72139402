"""Whether the labelling has met the goal that its sample was drawn for."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from ...language import tr
from ..analysis.regression import PASS, UNDECIDED
from ..analysis.scores import score_slices
from ..arrays import Flags
from ..model.draws import PRECISION, Design, drawn_rows
from ..stats.snapshot import Snapshot
from ..stats.tally import Slices
from .forecast import TELLING_LABELS, margins_of, worst_margins
from .planner import Planner, draws_towards_size, records_named
from .target import trials

STOP, GO_ON, TOP_UP = "stop", "go on", "top up"
FAIL = "fail"
_LONGEST_DETOUR = 20  # needless records that are not worth a new draw


@dataclass(frozen=True)
class Progress:
    """To top up, call `sample` again with `run` and the goal's other arguments."""

    run: str
    method: str
    purpose: str
    margin: float | None
    advice: str  # "stop", "go on" or "top up"
    met: list[str]  # the strata that are within the margin, or have passed the target
    short: list[str]  # those that need more labels
    too_small: list[str]  # those labelled in full, which unsure answers keep from the goal
    failed: list[str] = field(default_factory=list)  # those shown to be below the target
    target: float | None = None
    overall: bool = False  # the records are taken as one stratum
    only: str | None = None
    result: str | None = None  # of a target: "pass", "fail" or "undecided"

    @property
    def text(self) -> str:
        then = {GO_ON: tr("Go on labelling."), TOP_UP: tr("Top up the sample.")}.get(self.advice)
        if self.advice == STOP and self.too_small:
            then = tr("Only unsure answers are left to settle.")
        count = len(self.met) + len(self.short) + len(self.too_small) + len(self.failed)
        if self.target is not None:
            text = self._answer(100 * self.target, count) + " " + (then or tr("You can stop."))
        else:
            text = self._reached(100 * (self.margin or 0), count, then)
        return text if self.only is None else f"{self.only}: {text}"

    def _reached(self, points: float, count: int, then: str | None) -> str:
        if self.overall and then:
            return tr("Not yet within {points:g} points.", points=points) + f" {then}"
        if self.overall:
            return tr("You can stop: the figures are within {points:g} points.", points=points)
        if not then:
            return tr("You can stop: every stratum is within {points:g} points.", points=points)
        return tr(
            "Strata within {points:g} points: {met:,} of {count:,}. {then}",
            points=points,
            met=len(self.met),
            count=count,
            then=then,
        )

    def _answer(self, percent: float, count: int) -> str:
        if self.purpose == PRECISION:
            asked = tr("Is precision at least {percent:g}%?", percent=percent)
        else:
            asked = tr("Is recall at least {percent:g}%?", percent=percent)
        if self.overall and count:
            answers = {PASS: tr("Yes: pass."), FAIL: tr("No: fail.")}
            return asked + " " + answers.get(self.result or "", tr("Not decided yet."))
        tally = tr(
            "Strata that pass: {met:,} of {count:,}; that fail: {failed:,}.",
            met=len(self.met),
            count=count,
            failed=len(self.failed),
        )
        return f"{asked} {tally}"


def goal_progress(snapshot: Snapshot) -> Progress | None:
    """Whether the user can stop. None unless the latest sample was asked for by margin or target.

    It scores the run, so call it off the GUI thread. A stratum needs 20 labels, or all its
    records, before its intervals are believed.
    """
    goal = snapshot.goal
    if not goal or goal.run not in snapshot.run_names:
        return None
    snapshot, chosen = snapshot.for_runs(goal.run), records_named(snapshot.strata, goal.only)
    return progress_of(Planner(snapshot, goal.design, chosen)) if chosen.any() else None


def progress_of(planner: Planner) -> Progress:
    snapshot, design, strata = planner.snapshot, planner.design, planner.strata
    counted = (snapshot.weights.searched if planner.searches else snapshot.weights.judged).labelled
    labels = planner.count(counted[planner.among[counted]])
    whole, listed = labels == planner.available, planner.count(planner.chosen) > 0
    draws, result = draws_towards_size(snapshot.draws, planner.searches), None
    if design.target is None:
        margins = margins_of(score_slices(snapshot, planner.run, Slices.of(strata)))
        unjudged = np.isnan(margins[0, 1:]) & (planner.count(planner.run.proposed) > 0)
        margins[0, 1:][unjudged] = 1
        met = worst_margins(margins, design.purpose) <= (design.margin or 0)
        met &= whole | (labels >= TELLING_LABELS)
        failed: Flags = np.zeros_like(met)
    else:
        results = [it.result for it in trials(planner)]
        met, failed = (np.array([it is answer for it in results]) for answer in (True, False))
        listed = planner.available > 0
        draws = [it for it in draws if _asks_the_same(it.design, design)]
        passed = listed.any() and met[listed].all()
        result = FAIL if failed.any() else PASS if passed else UNDECIDED
    short = ~met & ~failed & ~whole

    queue = drawn_rows(reversed(draws))
    queue = queue[np.sort(np.unique(queue, return_index=True)[1])]
    queue = queue[~np.isin(queue, counted)]
    needed = np.flatnonzero(short[strata.codes[queue]] & planner.among[queue])
    # A stratum's last record comes last of all. A top-up puts the strata that fall short in front.
    near = len(needed) and needed[-1] + 1 - len(needed) <= max(len(needed), _LONGEST_DETOUR)
    advice = GO_ON if near else TOP_UP if short.any() else STOP
    names = np.array(strata.names, object)
    lists = {"met": met, "short": short, "too_small": ~met & ~failed & ~short, "failed": failed}
    return Progress(
        *(planner.run.name, design.method, design.purpose, design.margin, advice),
        **{name: names[state & listed].tolist() for name, state in lists.items()},
        target=design.target,
        overall=bool(design.overall),
        only=design.only,
        result=result,
    )


def _asks_the_same(drawn: Design, asked: Design) -> bool:
    """Only such a draw takes the records in the order that the test needs."""
    fields = ("runs", "purpose", "target", "overall", "only")
    return all(getattr(drawn, it) == getattr(asked, it) for it in fields)
