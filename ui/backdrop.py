"""The base map that comes with the demo."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import QgsVectorLayer

from .map_layers import MapLayers

if TYPE_CHECKING:
    from ..core.study import Study


class Backdrop:
    def __init__(self, layers: MapLayers) -> None:
        self._layers = layers

    def show(self, study: Study) -> None:
        if not (name := study.setting("backdrop")):
            return
        path = Path(study.path).parent / name
        for key in ("green", "water", "buildings", "streets"):
            layer = QgsVectorLayer(f"{path}|layername={key}", key, "ogr")
            if layer.isValid():
                self._layers.add(key, layer)
