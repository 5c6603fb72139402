"""What the dialogs that edit a recipe share, and the one for regions."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from qgis.core import Qgis
from qgis.PyQt.QtWidgets import QDialog, QFormLayout, QVBoxLayout, QWidget

from ...core import ConflationQAError, Feedback, Regions
from ...core.strata import Recipe
from ...language import tr
from ..dialogs import ButtonRow
from ..parts import Remark
from ..spelling import SpeltLayer
from ..style import Tone
from .layer_picker import LayerPicker

R = TypeVar("R", bound=Recipe, covariant=True)


@dataclass(frozen=True)
class PendingRecipe(Generic[R]):
    """A recipe, and the layer that is to be its source once a job has read it."""

    recipe: R
    layer: SpeltLayer | None = None

    def resolved(self, feedback: Feedback) -> R:
        if self.layer is None:
            return self.recipe
        change: dict[str, Any] = {"source": self.layer.source(feedback)}
        return replace(self.recipe, **change)


class RecipeDialog(QDialog):
    """Stays open, saying why, until its entries make a recipe. Then that is in `choice`."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(440)
        self.choice: PendingRecipe | None = None
        self.form = QFormLayout()
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.problem = Remark(Tone.BAD)
        self.picker = LayerPicker()
        self.picker.refused.connect(self.problem.say)
        self.column = QVBoxLayout(self)
        self.column.addLayout(self.form)
        self.column.addWidget(self.problem)
        self.column.addWidget(ButtonRow(self))

    def entered(self) -> PendingRecipe:
        raise NotImplementedError

    def accept(self) -> None:
        try:
            self.choice = self.entered()
        except ConflationQAError as error:
            self.problem.say(str(error))
        else:
            super().accept()


class RegionsDialog(RecipeDialog):
    def __init__(self, recipe: Regions | None, parent: QWidget) -> None:
        super().__init__(tr("Regions from a layer"), parent)
        known = (recipe.source, recipe.name_column) if recipe else ()
        self.picker.offer(Qgis.LayerFilter.PolygonLayer, *known)
        self.form.addRow(tr("Polygons"), self.picker)
        self.form.addRow(tr("Named by"), self.picker.field)
        rule = tr(
            "Where polygons overlap or touch, a record goes to the smallest. "
            "Records outside them all get a stratum of their own."
        )
        self.form.addRow(Remark(text=rule))

    def entered(self) -> PendingRecipe:
        source, layer = self.picker.picked()
        return PendingRecipe(Regions(source, self.picker.field.currentField()), layer)
