"""What the dialogs that edit a recipe share, and the one for regions."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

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
from qgis.PyQt.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ...core.errors import ConflationQAError, InputError
from ...core.feedback import Feedback
from ...core.inputs import Source
from ...core.strata import Recipe, Regions, Remembered
from ...core.strata.sources import AnySource
from ..layers import LayerSnapshot
from ..map_layers import is_temporary
from ..style import Tone, ink
from ..text import plain_label, tr

R = TypeVar("R", bound=Recipe, covariant=True)


@dataclass(frozen=True)
class Choice(Generic[R]):
    """A recipe, and the layer that is to be its source once a job has read it."""

    recipe: R
    layer: LayerSnapshot | None = None

    def resolved(self, feedback: Feedback) -> R:
        if self.layer is None:
            return self.recipe
        change: dict[str, Any] = {"source": self.layer.source(feedback)}
        return replace(self.recipe, **change)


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
        browse = QToolButton(text="…", toolTip=self.tr("Add a layer from a file"))
        browse.clicked.connect(self._browse)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.layers, 1)
        row.addWidget(browse)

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
            self.layers.setAllowEmptyLayer(
                True, self.tr("{name}, as before").format(name=source.name)
            )
            self.layers.setCurrentIndex(max(self.layers.findText(source.name), 0))
        elif self.layers.currentIndex() < 0:
            self.layers.setCurrentIndex(0)
        self._list_fields()

    def picked(self) -> tuple[Remembered | Source, LayerSnapshot | None]:
        """A source to build the recipe with and, for a vector layer, what will take its place."""
        layer = self.layers.currentLayer()
        if layer is None:
            if self._remembered is None:
                raise InputError(self.tr("Pick a layer, or add one from a file."))
            return self._remembered, None
        if isinstance(layer, QgsVectorLayer):
            return Remembered(layer.name(), None), LayerSnapshot(layer)
        path = QgsProviderRegistry.instance().decodeUri("gdal", layer.source()).get("path", "")
        if layer.providerType() != "gdal" or path != layer.source() or not Path(path).exists():
            raise InputError(self.tr("Save this raster as a file of its own, such as a GeoTIFF."))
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
        path, _ = QFileDialog.getOpenFileName(self, self.tr("Add a layer"), "", kinds)
        if path:
            layer = (QgsRasterLayer if self._raster else QgsVectorLayer)(path, Path(path).stem)
            if layer.isValid():
                self.layers.setLayer(QgsProject.instance().addMapLayer(layer))
            if self.layers.currentLayer() is not layer:
                QgsProject.instance().removeMapLayer(layer.id())
                self.refused.emit(self.tr("That file holds no layer of the kind needed."))


class RecipeDialog(QDialog):
    """Stays open, saying why, until its entries make a recipe. Then that is in `choice`."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(440)
        self.choice: Choice | None = None
        self.form = QFormLayout()
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.problem = toned_label("", Tone.BAD)
        self.problem.hide()
        self.picker = LayerPicker()
        self.picker.refused.connect(self.complain)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.column = QVBoxLayout(self)
        self.column.addLayout(self.form)
        self.column.addWidget(self.problem)
        self.column.addWidget(buttons)

    def entered(self) -> Choice:
        raise NotImplementedError

    def accept(self) -> None:
        try:
            self.choice = self.entered()
        except ConflationQAError as error:
            self.complain(str(error))
        else:
            super().accept()

    def complain(self, text: str) -> None:
        self.problem.setText(text)
        self.problem.setVisible(bool(text))

    def show_row(self, field: QWidget, visible: bool) -> None:
        field.setVisible(visible)
        if label := self.form.labelForField(field):
            label.setVisible(visible)


class RegionsDialog(RecipeDialog):
    def __init__(self, recipe: Regions | None, parent: QWidget) -> None:
        super().__init__(tr("Regions from a layer"), parent)
        known = (recipe.source, recipe.name_column) if recipe else ()
        self.picker.offer(Qgis.LayerFilter.PolygonLayer, *known)
        self.form.addRow(self.tr("Polygons"), self.picker)
        self.form.addRow(self.tr("Named by"), self.picker.field)
        rule = self.tr(
            "Where polygons overlap or touch, a record goes to the smallest. "
            "Records outside them all get a stratum of their own."
        )
        self.form.addRow(toned_label(rule, Tone.MUTED))

    def entered(self) -> Choice:
        source, layer = self.picker.picked()
        return Choice(Regions(source, self.picker.field.currentField()), layer)


def toned_label(text: str, tone: Tone) -> QLabel:
    label = plain_label(text)
    label.setStyleSheet(f"color: {ink(tone).name()}")
    return label
