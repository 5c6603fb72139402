"""The strata and the drawn regions on the map."""

from __future__ import annotations

from functools import partial
from itertools import cycle

import numpy as np
from qgis.PyQt.QtCore import QObject
from qgis.PyQt.QtGui import QColor

from ...core import Study
from ...core.arrays import Ints
from ...core.strata import ELSEWHERE, OUTSIDE, Dimension, band_spans, drawn_regions
from ...language import localised, tr
from .. import style
from ..record_dots import FADED, LIGHT_TO_DARK, Legend, RecordDots
from ..region_outlines import show_regions
from ..workspace import Workspace
from .strata_density import short_unit

MOST_IN_LEGEND = 30


class StrataMap(QObject):
    """Colours the records by one dimension, or picks out one stratum."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._layers = workspace.map_layers(tr("Strata"))
        self.dots = RecordDots(workspace, self._layers, self)

    def show(self, dimension: int | None, stratum: str = "") -> None:
        """With no `dimension` and no `stratum`, only the drawn regions show."""
        wanted = dimension is not None or stratum
        self.dots.show(partial(_colouring, dimension or 0, stratum) if wanted else None)
        study = self._workspace.study
        show_regions(self._layers, drawn_regions(study) if study else [])

    def hide(self) -> None:
        self.dots.hide()
        self._layers.clear()


def _colouring(dimension: int, stratum: str, study: Study) -> tuple[Ints, Legend]:
    strata = study.strata
    if stratum in strata.names:
        groups = (strata.codes != strata.names.index(stratum)).astype(np.int8)
        return groups, [(stratum, style.VERMILION), (tr("other strata"), FADED)]
    if dimension >= len(strata.dimensions):
        return np.zeros(len(study.records), np.int8), [(tr("all records"), style.BLUE)]
    shown = strata.dimensions[dimension]
    if len(shown.labels) > MOST_IN_LEGEND:
        legend = [(tr("several strata"), colour) for colour in style.CATEGORIES]
        return shown.codes % len(legend), legend
    return shown.codes, _legend(shown)


def _legend(dimension: Dimension) -> Legend:
    if bands := dimension.recipe.get("names"):  # of density or size, from low to high
        shades = np.linspace(0, len(LIGHT_TO_DARK) - 1, len(bands)).round().astype(int)
        colours = {name: LIGHT_TO_DARK[at] for name, at in zip(bands, shades, strict=True)}
        spans = band_spans(dimension, short_unit(dimension))
        texts = {name: f"{name} ({localised(span)})" for name, span in spans.items()}
        return [(texts.get(it, it), colours.get(it, FADED)) for it in dimension.labels]
    hues = cycle(
        [QColor(hue).darker(shade).name() for shade in (100, 170) for hue in style.CATEGORIES]
    )
    return [
        (label, FADED if label in (ELSEWHERE, OUTSIDE) else next(hues))
        for label in dimension.labels
    ]
