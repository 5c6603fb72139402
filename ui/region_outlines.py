"""The regions that the user has drawn, outlined and named on the map."""

from __future__ import annotations

from qgis.core import QgsGeometry, QgsPointXY, QgsVectorLayer

from ..core.strata import DrawnRegion
from ..language import tr
from . import style
from .map_layers import MapLayers
from .memory_layers import feature_of, hollow, letter, lettering, memory_layer, refill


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
    layer.renderer().setSymbol(hollow(style.INK, 0.5))
    letter(layer, lettering("name", style.INK, bold=True))
    return layer
