"""All records as dots, coloured by their stratum's figure."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from qgis.PyQt.QtCore import QObject

from ... import core
from ...core.strata.thinning import thinned
from .. import style
from ..map_layers import MapLayers
from ..sample.strata_map import FADED, LIGHT_TO_DARK, MOST_DOTS, Box, Dots, StrataMap
from ..text import tr
from ..workspace import Workspace
from . import numbers, words

BREAKS = (0.7, 0.8, 0.9, 0.95)  # fixed, so that a colour means the same in every run


class Colouring(NamedTuple):
    legend: list[tuple[str, str]]  # label and colour
    of_stratum: dict[str, int]  # a position in the legend; the last for any other stratum


def plain(picked: frozenset[str]) -> Colouring:
    rest = tr("other strata") if picked else tr("all records")
    return Colouring([(tr("chosen strata"), style.SKY), (rest, FADED)], dict.fromkeys(picked, 0))


def by_figure(scores: core.Scores, metric: str, picked: frozenset[str]) -> Colouring:
    """The weakest strata are the darkest."""
    ends = [numbers.stated(share) for share in BREAKS]
    spans = [
        tr("under {0}").format(ends[0]),
        *(tr("{0} to {1}").format(*pair) for pair in pairwise(ends)),
        tr("{0} or more").format(ends[-1]),
    ]
    legend = [
        (f"{words.metric(metric)} {span}", colour)
        for span, colour in zip(spans, LIGHT_TO_DARK[::-1], strict=True)
    ]
    of_stratum = {
        row.stratum: sum(estimate >= share - 1e-9 for share in BREAKS)
        for row in scores.strata
        if (estimate := getattr(row, metric).estimate) is not None
        and (not picked or row.stratum in picked)
    }
    rest = tr("other strata") if picked else tr("no figure")
    return Colouring([*legend, (rest, FADED)], of_stratum)


class FigureDots(StrataMap):
    """The Sample page's dots, which thin out to suit the view, in other colours."""

    def __init__(self, workspace: Workspace, layers: MapLayers, parent: QObject) -> None:
        super().__init__(workspace, parent)
        self._layers = layers
        self._colouring = Colouring([], {})

    def colour(self, colouring: Colouring | None, keep_view: bool = False) -> None:
        if keep_view:
            self._framed = self._workspace.study
        self._colouring = colouring or self._colouring
        self.show(None if colouring is None else 0)

    def hide(self) -> None:
        self._framed = None  # labelling leaves the map on a single record
        super().hide()

    def _fetch(self) -> None:
        study, colouring = self._workspace.study, self._colouring
        if study is not None and self._showing is not None:
            view = self._view() if study is self._framed else None
            self._workspace.read_quietly(
                self, lambda _: _dots(study, colouring, view), self._show_dots
            )

    def _show_regions(self) -> None:
        pass


def _dots(study: core.Study, colouring: Colouring, view: Box | None) -> list[Dots]:
    strata, records, legend = study.strata, study.records, colouring.legend
    of_stratum = [colouring.of_stratum.get(it, len(legend) - 1) for it in strata.names]
    groups = np.array(of_stratum, np.int8)[strata.codes]
    rows = thinned(records.located, groups, study.tickets, MOST_DOTS)
    if view is not None and len(records) > MOST_DOTS:
        west, south, east, north = view
        span = east - west + (360 if east < west else 0)
        seen = (records.lat >= south) & (records.lat <= north)
        seen &= (records.lon - west) % 360 <= span
        rows = np.union1d(rows, thinned(seen, groups, study.tickets, MOST_DOTS))
    points = np.column_stack([records.lon[rows], records.lat[rows]])
    members = [points[groups[rows] == group] for group in range(len(legend))]
    return [
        Dots(label, colour, len(some), shapely.multipoints(some).wkb)
        for (label, colour), some in zip(legend, members, strict=True)
        if len(some)
    ]
