"""The choice of a layer that strata are made from."""

from __future__ import annotations

from pathlib import Path

from qgis.core import (
    Qgis,
    QgsField,
    QgsFields,
    QgsProject,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.gui import QgsFieldComboBox, QgsMapLayerComboBox
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QFileDialog, QToolButton, QWidget

from ...core import InputError, Source
from ...core.strata import AnySource, Remembered
from ...language import tr
from ..map_layers import is_temporary
from ..parts import row
from ..spelling import SpeltLayer


class LayerPicker(QWidget):
    """A layer of the project, or the one that the study remembers. `field` is placed apart."""

    refused = pyqtSignal(str)  # why a file was not taken

    def __init__(self) -> None:
        super().__init__()
        self.layers = QgsMapLayerComboBox()
        self.field = QgsFieldComboBox()
        self._remembered: Remembered | None = None
        self._column: str | None = None
        self._raster = False
        self.layers.layerChanged.connect(self._list_fields)
        browse = QToolButton(text="…", toolTip=tr("Add a layer from a file"))
        browse.clicked.connect(self._browse)
        row(self.layers, browse, stretch=[self.layers], within=self)

    def offer(
        self, kind: Qgis.LayerFilter, source: AnySource | None = None, column: str | None = None
    ) -> None:
        source = None if source is None else Remembered.of(source)
        self._remembered, self._column = source, column
        self._raster = kind == Qgis.LayerFilter.RasterLayer
        layers = QgsProject.instance().mapLayers().values()
        self.layers.setFilters(kind)
        self.layers.setExcludedProviders(["wms", "wcs", "arcgismapserver"])
        self.layers.setExceptedLayerList([layer for layer in layers if is_temporary(layer)])
        self.layers.setAllowEmptyLayer(False)
        if source is not None:
            self.layers.setAllowEmptyLayer(True, tr("{name}, as before", name=source.name))
            self.layers.setCurrentIndex(max(self.layers.findText(source.name), 0))
        elif self.layers.currentIndex() < 0:
            self.layers.setCurrentIndex(0)
        self._list_fields()

    def picked(self) -> tuple[Remembered | Source, SpeltLayer | None]:
        """A source to build the recipe with and, for a vector layer, what will take its place."""
        layer = self.layers.currentLayer()
        if layer is None:
            if self._remembered is None:
                raise InputError.tr("Pick a layer, or add one from a file.")
            return self._remembered, None
        if isinstance(layer, QgsVectorLayer):
            return Remembered(layer.name(), None), SpeltLayer(layer)
        path = QgsProviderRegistry.instance().decodeUri("gdal", layer.source()).get("path", "")
        if layer.providerType() != "gdal" or path != layer.source() or not Path(path).exists():
            raise InputError.tr("Save this raster as a file of its own, such as a GeoTIFF.")
        crs = layer.crs().toWkt(Qgis.CrsWktVariant.Preferred)
        return Source(Path(path), crs=crs or None, name=layer.name()), None

    def _list_fields(self) -> None:
        layer, fields = self.layers.currentLayer(), QgsFields()
        if isinstance(layer, QgsVectorLayer):
            fields = layer.fields()
        elif self._column:
            fields.append(QgsField(self._column))
        self.field.setFields(fields)
        names = fields.names()
        likely = [name for name in names if name == self._column]
        likely += [name for name in names if "name" in name.casefold()]
        likely += [name for name in names if name.casefold() not in ("fid", "id")]
        self.field.setField(next(iter(likely + names), ""))

    def _browse(self) -> None:
        registry = QgsProviderRegistry.instance()
        kinds = registry.fileRasterFilters() if self._raster else registry.fileVectorFilters()
        path, _ = QFileDialog.getOpenFileName(self, tr("Add a layer"), "", kinds)
        if path:
            layer = (QgsRasterLayer if self._raster else QgsVectorLayer)(path, Path(path).stem)
            if layer.isValid():
                self.layers.setLayer(QgsProject.instance().addMapLayer(layer))
            if self.layers.currentLayer() is not layer:
                QgsProject.instance().removeMapLayer(layer.id())
                self.refused.emit(tr("That file holds no layer of the kind needed."))
