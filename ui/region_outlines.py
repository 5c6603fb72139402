"""The regions that the user has drawn, outlined and named on the map."""

from __future__ import annotations

from qgis.core import (
    QgsFillSymbol,
    QgsGeometry,
    QgsPointXY,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)

from ..core.strata import DrawnRegion
from . import style
from .map_layers import MapLayers
from .memory_layers import feature_of, letter, lettering, memory_layer, refill
from .text import tr


def show_regions(layers: MapLayers, regions: list[DrawnRegion]) -> None:
    """Keeps the layer "regions" of `layers`, which goes when there are none."""
    if regions:
        features = [feature_of(outline_of(region), region.name) for region in regions]
        refill(layers.ensure("regions", _layer), features)
    else:
        layers.remove("regions")


def outline_of(region: DrawnRegion) -> QgsGeometry:
    return QgsGeometry.fromPolygonXY([[QgsPointXY(*vertex) for vertex in region.outline]])


def _layer() -> QgsVectorLayer:
    layer = memory_layer("Polygon", tr("My regions"), ["name"])
    look = {"style": "no", "outline_color": style.INK, "outline_width": "0.5"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(look)))
    letter(layer, lettering("name", style.INK, bold=True))
    return layer
