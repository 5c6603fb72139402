"""The choice of a table's column."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from qgis.core import QgsField, QgsFields
from qgis.gui import QgsFieldComboBox
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QWheelEvent
from qgis.PyQt.QtWidgets import QLabel, QWidget

from ...language import tr
from ..parts import narrow, plain_tooltip, row


class ColumnPicker(QgsFieldComboBox):
    """Shows the guess until the user chooses. `asked` is None for "guess" and "" for "none"."""

    changed = pyqtSignal()

    def __init__(self, label: str, *, optional: bool = False) -> None:
        super().__init__()
        self.label = label
        self.asked: str | None = None
        self._optional = optional
        self._values: list[str | None] = []
        self.setAccessibleName(label)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        narrow(self)
        self.activated.connect(self._take_choice)

    def offer(self, columns: Sequence[str], guess: str | None, automatic: str = "") -> None:
        """List `columns`. `automatic` names an entry that leaves the choice to the reader."""
        entries: dict[str | None, str] = {None: automatic} if automatic else {}
        if self._optional:
            entries[""] = tr("(none)")
        shown = guess if self.asked is None else self.asked
        entries |= {name: name for name in (*columns, shown) if name}
        fields, self._values = QgsFields(), []
        for value, text in entries.items():
            if fields.append(QgsField(text)):
                self._values.append(value)
        self.setFields(fields)
        fallback = 0 if automatic else -1
        self.setCurrentIndex(self._values.index(shown) if shown in self._values else fallback)
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 400))
        self.setToolTip(plain_tooltip(self.currentText()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change a column

    def _take_choice(self, index: int) -> None:
        self.asked = self._values[index]
        self.changed.emit()


def picker_row(pickers: Mapping[str, ColumnPicker]) -> QWidget:
    parts = [part for picker in pickers.values() for part in (picker.label, picker)]
    return row(*parts, stretch=list(pickers.values()))


def line_up(*rows: QWidget) -> None:
    """Give the rows' first labels one width, and so on for as many as they all have."""
    for labels in zip(*(it.findChildren(QLabel) for it in rows), strict=False):
        width = max(it.sizeHint().width() for it in labels)
        for label in labels:
            label.setFixedWidth(width)
