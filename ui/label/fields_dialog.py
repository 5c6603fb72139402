"""Which fields the comparison shows, and in what order. It is remembered by their names."""

from __future__ import annotations

import json
from collections.abc import Iterable

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QListWidget, QListWidgetItem, QWidget

from ...language import tr
from .. import remembered
from ..dialogs import Dialog


def arrangement() -> tuple[list[str], list[str]]:
    """The fields that come first, and those that are hidden."""
    order, hidden = json.loads(remembered.value("fields", "[[], []]"))
    return order, hidden


class FieldsDialog(Dialog):
    def __init__(self, at_hand: Iterable[str], parent: QWidget) -> None:
        how = tr("Untick a field to hide it, and drag it to move it. This holds in all studies.")
        fields = QListWidget(dragDropMode=QListWidget.DragDropMode.InternalMove)
        super().__init__(parent, tr("Fields"), how, fields)
        order, hidden = arrangement()
        names = dict.fromkeys([*at_hand, *hidden])
        self._offered = [it for it in dict.fromkeys([*order, *names]) if it in names]
        self.list = fields
        for name in self._offered:
            state = Qt.CheckState.Unchecked if name in hidden else Qt.CheckState.Checked
            QListWidgetItem(name, self.list).setCheckState(state)
        self.resize(440, 460)
        self.accepted.connect(self._save)

    def _save(self) -> None:
        items = [self.list.item(at) for at in range(self.list.count())]
        names, order = [it.text() for it in items], arrangement()[0]
        if names != self._offered:  # until then, the fields that agree come first
            order = list(dict.fromkeys(names + order))
        hidden = [it.text() for it in items if it.checkState() == Qt.CheckState.Unchecked]
        remembered.store("fields", json.dumps([order, hidden]))
