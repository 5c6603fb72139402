"""Drawing a sample."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...language import tr, tr_n
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.draws import Draw
from ..study import Study, contents
from ..study.catalog import Content
from .outlook import Outlook
from .planner import METHODS, PURPOSES, Planner
from .plans import warnings_of
from .progress import GOAL
from .sizing import requested_draw


def sample(
    study: Study,
    run: str,
    per_stratum: int | None = None,
    method: str = METHODS[0],
    purpose: str = PURPOSES[0],
    feedback: Feedback = SILENT,
    *,
    margin: float | None = None,
    minutes: float | None = None,
) -> Draw:
    """Draw a sample, or top one up. No label is lost.

    Give one of `per_stratum`, the size that each stratum's sample should reach; `margin`, the
    half-width that each stratum's intervals should come down to (0.05 is 5 points); and `minutes`
    of labelling. `plan_sample` shows the result beforehand. The draw's order is empty if the
    sample already goes as far. A margin stays the study's goal, for `goal_progress`, until
    another sample is drawn.
    """
    study.refresh()
    planner = Planner(study, run, method, purpose)
    draw = requested_draw(Outlook(planner), per_stratum, margin, minutes, feedback)
    for warning in warnings_of(planner, draw):
        feedback.warn(warning)
    feedback.progress(tr("Saving the sample"), 0.95)
    is_new, changes = planner.reach.is_extended_by(draw), {}
    goal = margin and {"run": run, "method": method, "purpose": purpose, "margin": margin}
    if goal != study.setting(GOAL) and (goal or is_new):
        changes[contents.SETTING + GOAL] = Content(goal)
    if is_new:
        changes[contents.DRAW + draw.uid] = contents.draw_content(draw)
    if changes:
        study.write(changes)
    if not is_new:
        if planner.among.any():
            feedback.note(tr("The sample already goes as far, so nothing was drawn."))
        else:
            feedback.note(tr("No proposals, so nothing was drawn."))
        return unsaved(draw)
    added, total = np.count_nonzero(~planner.reach.drawn[draw.order]), planner.sampled(draw).sum()
    if added == total:
        feedback.note(tr_n(added, "Drew {count} record.", "Drew {count:,} records."))
    else:
        feedback.note(
            tr_n(
                added,
                "Drew {count} record, making {total:,}.",
                "Drew {count:,} records, making {total:,}.",
                total=total,
            )
        )
    return draw


def remove_draw(study: Study, uid: str) -> None:
    """Take back a draw that was made by mistake.

    Its verdicts stay, and count again when another draw reaches their records. Never remove a
    draw because of what its labels show: that would bias the figures.
    """
    study.refresh()
    draws = {draw.uid: draw for draw in study.draws}
    if uid not in draws:
        raise InputError(tr("The study has no draw '{uid}'.", uid=uid))
    its_goal = {contents.SETTING + GOAL: None} if "margin" in draws[uid].design else {}
    study.write({contents.DRAW + uid: None, **its_goal})


def unsaved(draw: Draw) -> Draw:
    return replace(draw, order=draw.order[:0])
