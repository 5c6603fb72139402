"""Drawing a sample."""

from __future__ import annotations

import numpy as np

from ..arrays import Flags, Ints
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..study import Study, contents
from .draws import Draw, make_draw

METHODS = ("simple",)
PURPOSES = ("both", "precision", "recall")


def sample(
    study: Study,
    run: str,
    per_stratum: int,
    method: str = METHODS[0],
    purpose: str = PURPOSES[0],
    feedback: Feedback = SILENT,
) -> Draw:
    """Bring each stratum's sample up to `per_stratum` records. No label is lost."""
    if method not in METHODS or purpose not in PURPOSES:
        raise InputError(f"The method is one of {METHODS}, and the purpose one of {PURPOSES}.")
    study.refresh()
    proposed = study.run(run).proposed
    among = proposed if purpose == "precision" else np.ones_like(proposed)
    design = {"method": method, "purpose": purpose, "runs": [run], "per_stratum": per_stratum}
    draw = _equal_draw(study, among, per_stratum, purpose != "precision", design)
    _warn_of_thin_strata(study, draw.sizes, per_stratum, feedback)
    return save_draw(study, draw)


def sample_changed(
    study: Study,
    baseline: str,
    run: str,
    per_stratum: int,
    strata: list[str] | None = None,
    feedback: Feedback = SILENT,
) -> Draw:
    """Sample the records on which two runs differ, in the named strata or in all."""
    study.refresh()
    among = study.run(run).differs_from(study.run(baseline))
    if strata is not None:
        among &= np.isin(study.strata.names, strata)[study.strata.codes]
    design = {"method": "changed", "runs": [baseline, run], "per_stratum": per_stratum}
    if not among.any():
        feedback.note(f"Runs '{baseline}' and '{run}' propose the same, so nothing was drawn.")
    return save_draw(study, _equal_draw(study, among, per_stratum, True, design))


def save_draw(study: Study, draw: Draw) -> Draw:
    if len(draw.order):
        study.write({contents.DRAW + draw.uid: contents.draw_content(draw)})
    return draw


def _equal_draw(
    study: Study, among: Flags, per_stratum: int, searches: bool, design: dict[str, object]
) -> Draw:
    if per_stratum < 1:
        raise InputError(f"The sample must be at least 1 a stratum, not {per_stratum}.")
    wanted = np.full(len(study.strata), min(per_stratum, len(among)))
    return make_draw(
        np.where(among, study.strata.codes, -1), wanted, study.tickets, searches, design
    )


def _warn_of_thin_strata(study: Study, sizes: Ints, wanted: int, feedback: Feedback) -> None:
    thin = [
        f"{name} ({size})"
        for name, size in zip(study.strata.names, sizes, strict=True)
        if size < wanted
    ]
    if thin:
        feedback.warn(f"Thin strata, with fewer than {wanted} to draw from: {', '.join(thin)}.")
