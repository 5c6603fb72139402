"""The strata and the drawn regions on the map."""

from __future__ import annotations

from functools import partial
from itertools import cycle

import numpy as np
from qgis.core import (
    QgsFillSymbol,
    QgsGeometry,
    QgsPalLayerSettings,
    QgsPointXY,
    QgsSingleSymbolRenderer,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtCore import QObject
from qgis.PyQt.QtGui import QColor

from ...core.arrays import Ints
from ...core.strata import Dimension, DrawnRegion, band_spans, drawn_regions
from ...core.strata.drawn import ELSEWHERE
from ...core.strata.regions import OUTSIDE
from ...core.study import Study
from .. import style
from ..locale_numbers import localised
from ..record_dots import (
    FADED,
    LIGHT_TO_DARK,
    Legend,
    RecordDots,
    named_feature,
    named_layer,
    refill,
)
from ..text import tr
from ..workspace import Workspace

MOST_IN_LEGEND = 30
OUTLINE = "#24292f"


class StrataMap(QObject):
    """Colours the records by one dimension, or picks out one stratum."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._layers = workspace.map_layers(self.tr("Strata"))
        self.dots = RecordDots(workspace, self._layers, self)
        self.dots.added.connect(self._raise_regions)

    def show(self, dimension: int | None, stratum: str = "") -> None:
        """With no `dimension` and no `stratum`, only the drawn regions show."""
        wanted = dimension is not None or stratum
        self.dots.show(partial(_colouring, dimension or 0, stratum) if wanted else None)
        self._show_regions()

    def hide(self) -> None:
        self.dots.hide()
        self._layers.clear()

    def _raise_regions(self) -> None:
        self._layers.remove("regions")
        self._show_regions()

    def _show_regions(self) -> None:
        study = self._workspace.study
        if regions := drawn_regions(study) if study else []:
            layer = self._layers.ensure("regions", _regions_layer)
            refill(layer, [named_feature(region.name, outline_of(region)) for region in regions])
        else:
            self._layers.remove("regions")


def outline_of(region: DrawnRegion) -> QgsGeometry:
    return QgsGeometry.fromPolygonXY([[QgsPointXY(*vertex) for vertex in region.outline]])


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
    if spans := band_spans(dimension):
        step = (len(LIGHT_TO_DARK) - 1) / max(len(spans) - 1, 1)
        bands = {
            name: (f"{name} ({localised(span)})", LIGHT_TO_DARK[round(n * step)])
            for n, (name, span) in enumerate(spans.items())
        }
        return [bands.get(label, (label, FADED)) for label in dimension.labels]
    hues = cycle(
        [QColor(hue).darker(shade).name() for shade in (100, 170) for hue in style.CATEGORIES]
    )
    return [
        (label, FADED if label in (ELSEWHERE, OUTSIDE) else next(hues))
        for label in dimension.labels
    ]


def _regions_layer() -> QgsVectorLayer:
    layer = named_layer("Polygon", tr("My regions"))
    look = {"style": "no", "outline_color": OUTLINE, "outline_width": "0.5"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(look)))
    text = QgsTextFormat()
    text.setColor(QColor(OUTLINE))
    text.setForcedBold(True)
    text.buffer().setEnabled(True)
    labels = QgsPalLayerSettings()
    labels.fieldName = "name"
    labels.setFormat(text)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)
    return layer
