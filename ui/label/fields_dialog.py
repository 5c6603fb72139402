"""Which fields the comparison shows, and in what order. It is remembered by their names."""

from __future__ import annotations

import json
from collections.abc import Iterable

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from .. import remembered
from ..dialogs import ButtonRow
from ..parts import paragraph, stack


def arrangement() -> tuple[list[str], list[str]]:
    """The fields that come first, and those that are hidden."""
    order, hidden = json.loads(remembered.value("fields", "[[], []]"))
    return order, hidden


class FieldsDialog(QDialog):
    def __init__(self, at_hand: Iterable[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Fields"))
        order, hidden = arrangement()
        names = dict.fromkeys([*at_hand, *hidden])
        self._offered = [it for it in dict.fromkeys([*order, *names]) if it in names]
        self.list = QListWidget(dragDropMode=QListWidget.DragDropMode.InternalMove)
        for name in self._offered:
            state = Qt.CheckState.Unchecked if name in hidden else Qt.CheckState.Checked
            QListWidgetItem(name, self.list).setCheckState(state)
        how = self.tr(
            "Untick a field to hide it, and drag it to move it. This holds in all studies."
        )
        stack(self, paragraph(how), self.list, ButtonRow(self), margins=(8, 8, 8, 8))
        self.resize(340, 460)
        self.accepted.connect(self._save)

    def _save(self) -> None:
        items = [self.list.item(at) for at in range(self.list.count())]
        names, order = [it.text() for it in items], arrangement()[0]
        if names != self._offered:  # until then, the fields that agree come first
            order = list(dict.fromkeys(names + order))
        hidden = [it.text() for it in items if it.checkState() == Qt.CheckState.Unchecked]
        remembered.store("fields", json.dumps([order, hidden]))
