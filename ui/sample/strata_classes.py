"""The dialog to choose a class or column, and to regroup its values."""

from __future__ import annotations

from qgis.core import Qgis
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QComboBox,
    QHeaderView,
    QInputDialog,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ...core import Classes, ConflationQAError, Feedback, InputError
from ...core.strata import ClassValue, class_values, record_columns
from ...core.wording import whole
from ...language import tr
from ..parts import row, show_row
from ..style import Tone, ink
from ..workspace import Workspace
from .strata_dialog import PendingRecipe, RecipeDialog

MOST_LISTED = 1_000
CLASS, POLYGON, COLUMN = "class", "polygon", "column"


class ClassesDialog(RecipeDialog):
    """For the class or a polygon's; or, if the recipe names one (even ""), a records' column."""

    def __init__(self, recipe: Classes, workspace: Workspace, parent: QWidget) -> None:
        of_column = recipe.column is not None and recipe.source is None
        super().__init__(tr("Strata by a column") if of_column else tr("Classes"), parent)
        self._workspace = workspace
        self._recipe = recipe
        self._groups = dict(recipe.groups)
        self.origin = QComboBox()
        self.picker.offer(Qgis.LayerFilter.PolygonLayer, recipe.source, recipe.column)
        self.fold = QCheckBox(tr('Group rare values as "other"'), checked=recipe.folds)
        self.values = QTreeWidget(rootIsDecorated=False, uniformRowHeights=True)
        self.values.setHeaderLabels([tr("Value"), tr("Records"), tr("Group")])
        self.values.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.values.headerItem().setTextAlignment(1, Qt.AlignmentFlag.AlignRight)
        self.values.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.group = QPushButton(tr("Group as…"), enabled=False, autoDefault=False)
        self.separate = QPushButton(tr("Keep apart"), enabled=False, autoDefault=False)
        self.reset = QPushButton(tr("Reset"), autoDefault=False)

        self.form.addRow(tr("Column") if of_column else tr("Class from"), self.origin)
        self.form.addRow(tr("Polygons"), self.picker)
        self.form.addRow(tr("Attribute"), self.picker.field)
        self.column.insertWidget(1, self.values, 1)
        self.column.insertWidget(2, row(self.group, self.separate, None, self.reset))
        self.column.insertWidget(3, self.fold)
        self.resize(460, 460)

        self.origin.activated.connect(self._start_over)
        self.picker.layers.layerChanged.connect(self._start_over)
        self.picker.field.activated.connect(self._start_over)
        self.reset.clicked.connect(self._start_over)
        self.fold.toggled.connect(self._list)
        self.values.itemSelectionChanged.connect(self._enable_buttons)
        self.values.itemDoubleClicked.connect(self._ask_group)
        self.group.clicked.connect(self._ask_group)
        self.separate.clicked.connect(lambda: self._regroup(None))
        if of_column and (study := workspace.study) is not None:
            workspace.read_quietly(ClassesDialog, lambda _: record_columns(study), self._offer)
            self._arrange()
        else:
            self.origin.addItem(tr("The records"), CLASS)
            self.origin.addItem(tr("The polygon that a record lies in"), POLYGON)
            self.origin.setCurrentIndex(int(recipe.source is not None))
            self._list()

    def entered(self) -> PendingRecipe[Classes]:
        origin, source, layer = self.origin.currentData(), None, None
        if origin is None:
            raise InputError.tr("The records have no other columns.")
        column = self.origin.currentText() if origin == COLUMN else None
        if origin == POLYGON:
            (source, layer), column = self.picker.picked(), self.picker.field.currentField()
        groups = tuple(sorted(self._groups.items()))
        return PendingRecipe(Classes(column, source, self.fold.isChecked(), groups), layer)

    def _offer(self, columns: list[str]) -> None:
        if not sip.isdeleted(self):
            for column in dict.fromkeys(filter(None, [self._recipe.column, *columns])):
                self.origin.addItem(column, COLUMN)
            self._list()

    def _arrange(self) -> None:
        show_row(self.form, self.picker, self.origin.currentData() == POLYGON)
        show_row(self.form, self.picker.field, self.origin.currentData() == POLYGON)

    def _start_over(self) -> None:
        self._groups = {}
        self._list()

    def _list(self) -> None:
        self._arrange()
        self.values.clear()
        if (study := self._workspace.study) is None:
            return
        try:
            choice: PendingRecipe[Classes] | str = self.entered()
        except ConflationQAError as error:
            choice = str(error)

        def work(feedback: Feedback) -> list[ClassValue] | str:
            try:
                if isinstance(choice, str):
                    return choice
                return class_values(study, choice.resolved(feedback), feedback)
            except InputError as error:  # for the dialog to show, and not the dock behind it
                return str(error)

        self._workspace.read_quietly(ClassesDialog, work, self._show)

    def _show(self, values: list[ClassValue] | str) -> None:
        if sip.isdeleted(self):
            return
        self.problem.say(values if isinstance(values, str) else "")
        for value, records, label in [] if isinstance(values, str) else values[:MOST_LISTED]:
            item = QTreeWidgetItem(self.values, [value, f"{whole(records)}  ", label])
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setForeground(2, ink(Tone.MUTED if label == value else Tone.INFO))

    def _enable_buttons(self) -> None:
        for button in (self.group, self.separate):
            button.setEnabled(bool(self.values.selectedItems()))

    def _ask_group(self) -> None:
        names = list(dict.fromkeys(item.text(2) for item in self.values.selectedItems()))
        names += sorted(set(self._groups.values()) - set(names))
        name, accepted = QInputDialog.getItem(self, tr("Group"), tr("Name:"), names)
        if accepted and name.strip():
            self._regroup(name.strip())

    def _regroup(self, name: str | None) -> None:
        for item in self.values.selectedItems():
            self._groups[item.text(0)] = name or item.text(0)
        self._list()
