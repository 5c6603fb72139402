"""Colours for the records' dots, by their stratum's figure."""

from __future__ import annotations

from functools import partial
from itertools import pairwise

import numpy as np

from ... import core
from ...core import wording
from ...core.arrays import Ints
from ...language import tr
from .. import style
from ..record_dots import FADED, LIGHT_TO_DARK, Colouring, Legend

BREAKS = (0.7, 0.8, 0.9, 0.95)  # fixed, so that a colour means the same in every run


def plain(picked: frozenset[str]) -> Colouring:
    rest = tr("other strata") if picked else tr("all records")
    legend = [(tr("chosen strata"), style.SKY), (rest, FADED)]
    return partial(_by_stratum, legend, dict.fromkeys(picked, 0))


def in_slice(rows: Ints) -> Colouring:
    legend = [(tr("the slice"), style.SKY), (tr("other records"), FADED)]
    return lambda study: (1 - np.bincount(rows, minlength=len(study.records)), legend)


def by_figure(scores: core.Scores, metric: str, picked: frozenset[str]) -> Colouring:
    """The weakest strata are the darkest."""
    ends = [wording.level_text(share) for share in BREAKS]
    spans = [
        tr("under {low}", low=ends[0]),
        *(tr("{low} to {high}", low=low, high=high) for low, high in pairwise(ends)),
        tr("{high} or more", high=ends[-1]),
    ]
    legend = [
        (f"{wording.metric_name(metric)} {span}", colour)
        for span, colour in zip(spans, LIGHT_TO_DARK[::-1], strict=True)
    ]
    of_stratum = {
        row.stratum: sum(estimate >= share - 1e-9 for share in BREAKS)
        for row in scores.strata
        if (estimate := getattr(row, metric).estimate) is not None
        and (not picked or row.stratum in picked)
    }
    rest = tr("other strata") if picked else tr("no figure")
    return partial(_by_stratum, [*legend, (rest, FADED)], of_stratum)


def _by_stratum(legend: Legend, entries: dict[str, int], study: core.Study) -> tuple[Ints, Legend]:
    """A stratum that is not in `entries` gets the legend's last."""
    of_stratum = [entries.get(name, len(legend) - 1) for name in study.strata.names]
    return np.array(of_stratum, np.int8)[study.strata.codes], legend
