"""The OpenStreetMap basemap, which is fetched only when the user asks for it."""

from __future__ import annotations

from qgis.core import QgsRasterLayer

from .map_layers import MapLayers

TILES = "type=xyz&url=https://tile.openstreetmap.org/%7Bz%7D/%7Bx%7D/%7By%7D.png&zmin=0&zmax=19"
CREDIT = "© OpenStreetMap contributors"


class Basemap:
    def __init__(self, layers: MapLayers) -> None:
        self._layers = layers

    @property
    def layer(self) -> QgsRasterLayer | None:
        return self._layers.get("tiles")

    def toggle(self) -> None:
        if self.layer is not None:
            self._layers.clear()
            return
        layer = QgsRasterLayer(TILES, CREDIT, "wms")
        layer.hueSaturationFilter().setSaturation(-50)  # so that the marks stand out
        self._layers.add("tiles", layer)
