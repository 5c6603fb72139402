"""Drawing a sample."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..study import Study, contents
from .draws import Draw
from .outlook import Outlook
from .planner import METHODS, PURPOSES, Planner
from .plans import warnings_of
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
    sample already goes as far, and then nothing is saved.
    """
    study.refresh()
    planner = Planner(study, run, method, purpose)
    draw = requested_draw(Outlook(planner), per_stratum, margin, minutes, feedback)
    for warning in warnings_of(planner, draw):
        feedback.warn(warning)
    if not planner.reach.is_extended_by(draw):
        reason = "The sample already goes as far" if planner.among.any() else "No proposals"
        feedback.note(f"{reason}, so nothing was drawn.")
        return unsaved(draw)
    feedback.progress("Saving the sample", 0.95)
    save_draw(study, draw)
    added, total = np.count_nonzero(~planner.reach.drawn[draw.order]), planner.sampled(draw).sum()
    feedback.note(f"Drew {added:,} records" + ("." if added == total else f", making {total:,}."))
    return draw


def remove_draw(study: Study, uid: str) -> None:
    """Take back a draw that was made by mistake.

    Its verdicts stay, and count again when another draw reaches their records. Never remove a
    draw because of what its labels show: that would bias the figures.
    """
    study.refresh()
    if uid not in {draw.uid for draw in study.draws}:
        raise InputError(f"The study has no draw '{uid}'.")
    study.write({contents.DRAW + uid: None})


def save_draw(study: Study, draw: Draw) -> Draw:
    if len(draw.order):
        study.write({contents.DRAW + draw.uid: contents.draw_content(draw)})
    return draw


def unsaved(draw: Draw) -> Draw:
    return replace(draw, order=draw.order[:0])
