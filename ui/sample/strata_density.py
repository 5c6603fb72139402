"""The dialog for density bands."""

from __future__ import annotations

import re

from qgis.core import Qgis
from qgis.gui import QgsDoubleSpinBox, QgsRasterBandComboBox
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QLayout, QLineEdit, QWidget

from ...core import Density, InputError, Size
from ...core.strata import WINDOW_LIMITS_KM, Dimension, band_names, band_spans, number_text
from ...language import localised, tr
from ..locale_numbers import parsed
from ..parts import Remark, show_row
from .strata_dialog import PendingRecipe, RecipeDialog

LAYER_KINDS = {
    "points": Qgis.LayerFilter.PointLayer,
    "polygons": Qgis.LayerFilter.PolygonLayer,
    "raster": Qgis.LayerFilter.RasterLayer,
}


class DensityDialog(RecipeDialog):
    def __init__(self, recipe: Density, made: Dimension | None, parent: QWidget) -> None:
        super().__init__(tr("Density bands"), parent)
        self._recipe = recipe
        self._found = made.recipe["breaks"] if made else []
        self.of = QComboBox()
        self.of.addItem(tr("The records"), "records")
        self.of.addItem(tr("The OSM features"), "features")
        self.of.addItem(tr("A point layer"), "points")
        self.of.addItem(tr("A polygon layer's attribute"), "polygons")
        self.of.addItem(tr("A raster, such as a population grid"), "raster")
        self.of.setCurrentIndex(self.of.findData(recipe.of))
        self.band = QgsRasterBandComboBox()
        self.picker.layers.layerChanged.connect(self.band.setLayer)
        self.divide = QCheckBox(tr("The values are counts: divide them by the area"))
        self.divide.setChecked(recipe.divide_by_area)
        self.side = QgsDoubleSpinBox()
        self.side.setRange(0, WINDOW_LIMITS_KM[1])
        self.side.setDecimals(1)
        self.side.setSuffix(tr(" km square"))
        self.side.setClearValue(0, tr("A square that suits the data"))
        self.side.setValue(recipe.window_km or 0)
        self.breaks = QLineEdit(localised("  ".join(map(number_text, recipe.breaks or ()))))
        self.breaks.setPlaceholderText(tr("Automatic; or type numbers, such as 10 100"))
        self.names = QLineEdit(", ".join(recipe.names or ()))

        self.form.addRow(tr("Density of"), self.of)
        self.form.addRow(tr("Layer"), self.picker)
        self.form.addRow(tr("Attribute"), self.picker.field)
        self.form.addRow(tr("Band"), self.band)
        self.form.addRow("", self.divide)
        self.form.addRow(tr("Counted in"), self.side)
        self.form.addRow(tr("Breaks"), self.breaks)
        self.form.addRow(tr("Band names"), self.names)
        if made:
            self.form.addRow(tr("At present"), Remark(text=describe_bands(made)))
        self.column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.breaks.setMinimumWidth(340)
        self.of.currentIndexChanged.connect(self._arrange)
        self.breaks.textChanged.connect(self._suggest_names)
        self._arrange()
        self._suggest_names()
        self.band.setBand(recipe.band)

    def entered(self) -> PendingRecipe:
        of = self.of.currentData()
        source, layer = self.picker.picked() if of in LAYER_KINDS else (None, None)
        counted = of not in ("polygons", "raster")
        names = tuple(name.strip() for name in re.split("[,;]", self.names.text()) if name.strip())
        breaks = self._typed_breaks()
        if names and not breaks and of == self._recipe.of:
            breaks = tuple(self._found)  # the names are for the bands on show
        recipe = Density(
            of,
            source,
            column=self.picker.field.currentField() if of == "polygons" else None,
            band=self.band.currentBand() if self.band.layer() else self._recipe.band,
            divide_by_area=not counted and self.divide.isChecked(),
            window_km=(counted and self.side.value()) or None,
            breaks=breaks or None,
            names=names or None,
        )
        return PendingRecipe(recipe, layer)

    def _typed_breaks(self) -> tuple[float, ...]:
        words = [word.rstrip(",") for word in re.split(r"[\s;]+", self.breaks.text())]
        try:
            # Unless it is the decimal mark, a comma within a word may part thousands or breaks.
            return tuple(parsed(word) for word in words if word)
        except ValueError as error:
            raise InputError.tr(
                "Type the breaks with spaces between and no thousands mark: {example}.",
                example=localised("0.5 10 1000"),
            ) from error

    def _suggest_names(self) -> None:
        try:
            self.names.setPlaceholderText(
                ", ".join(band_names(self._typed_breaks() or self._found))
            )
        except InputError:
            self.names.setPlaceholderText("")

    def _arrange(self) -> None:
        of, recipe = self.of.currentData(), self._recipe
        if of in LAYER_KINDS:
            known = (recipe.source, recipe.column) if of == recipe.of else ()
            self.picker.offer(LAYER_KINDS[of], *known)
        self.band.setLayer(self.picker.layers.currentLayer() if of == "raster" else None)
        show_row(self.form, self.picker, of in LAYER_KINDS)
        show_row(self.form, self.picker.field, of == "polygons")
        show_row(self.form, self.band, of == "raster")
        show_row(self.form, self.divide, of in ("polygons", "raster"))
        show_row(self.form, self.side, of not in ("polygons", "raster"))


def short_unit(dimension: Dimension) -> str:
    """Of bands. A layer's own values have a unit that we do not know."""
    unit: str = dimension.recipe["unit"]
    return unit if dimension.recipe["kind"] == Size.kind else "/km²" * ("km²" in unit)


def describe_bands(dimension: Dimension) -> str:
    lines = [f"{name}: {localised(span)}" for name, span in band_spans(dimension).items()]
    return "\n".join([*lines, dimension.recipe["unit"]])
