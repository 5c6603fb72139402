"""Whether the labelling has met the goal that its sample was drawn for."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..metrics.scores import score
from ..study import Study
from .design import Design
from .outlook import TELLING_LABELS, margins_of
from .planner import CHANGED, PRECISION
from .sizing import worst_margins

STOP, GO_ON, TOP_UP = "stop", "go on", "top up"


@dataclass(frozen=True)
class Progress:
    """To top up, call `sample` again with `run`, `method`, `purpose` and `margin`."""

    advice: str  # "stop", "go on" or "top up"
    run: str
    method: str
    purpose: str
    margin: float
    strata: int
    short: list[str]  # the strata that are not within the margin yet
    too_small: list[str]  # those that miss it even though all their records are labelled
    left: int  # drawn records whose labels do not count yet

    @property
    def text(self) -> str:
        goal = f"within {100 * self.margin:g} points"
        if self.advice == STOP:
            but = f", but for {len(self.too_small):,} labelled in full" if self.too_small else ""
            return f"You can stop: every stratum is {goal}{but}."
        met = self.strata - len(self.short) - len(self.too_small)
        then = "Go on labelling." if self.advice == GO_ON else "Top up the sample for the others."
        return f"{met:,} of {self.strata:,} strata are {goal}. {then}"


def goal_progress(study: Study) -> Progress | None:
    """Whether the user can stop. None unless the latest sample was drawn for a margin.

    It scores the run, so call it off the GUI thread. A stratum needs 20 labels, or all its
    records, before its intervals are believed.
    """
    study.refresh()
    samples = [draw for draw in study.draws if draw.design.get("method") != CHANGED]
    asked = samples[-1].design if samples else {}
    if "margin" not in asked or asked["runs"][0] not in study.run_names:
        return None
    run, purpose, strata, design = (
        asked["runs"][0],
        asked["purpose"],
        study.strata,
        Design.of(study),
    )
    searches = purpose != PRECISION
    groups, among = (
        design.searched if searches else design.judged,
        study.run(run).proposed | searches,
    )
    labels = np.bincount(
        strata.codes[groups.labelled[among[groups.labelled]]], minlength=len(strata)
    )
    whole = labels == np.bincount(strata.codes[among], minlength=len(strata))
    wide = worst_margins(margins_of(score(study, run)), purpose) > asked["margin"]
    short = (wide | (labels < TELLING_LABELS)) & ~whole

    drawn = np.concatenate([draw.order for draw in samples if draw.searches or not searches])
    left = np.setdiff1d(drawn, groups.labelled)
    names = np.array(strata.names, object)
    return Progress(
        advice=GO_ON if short[strata.codes[left]].any() else TOP_UP if short.any() else STOP,
        run=run,
        method=asked["method"],
        purpose=purpose,
        margin=asked["margin"],
        strata=len(strata),
        short=names[short].tolist(),
        too_small=names[wide & whole].tolist(),
        left=len(left),
    )
