"""The model of a table that works its cells out as they come into view."""

from __future__ import annotations

from collections.abc import Callable

from qgis.PyQt.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

ROOT = QModelIndex()
Role = Qt.ItemDataRole


class TableModel(QAbstractTableModel):
    """`cell` takes a row, a column and a role, and `heading` a column and a role."""

    def __init__(
        self,
        parent: QObject,
        cell: Callable[[int, int, int], object],
        heading: Callable[[int, int], object],
    ) -> None:
        super().__init__(parent)
        self._cell, self._heading = cell, heading
        self._rows = self._columns = 0

    def renew(self, rows: int, columns: int) -> None:
        self.beginResetModel()
        self._rows, self._columns = rows, columns
        self.endResetModel()

    def rowCount(self, parent: QModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: QModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else self._columns

    def data(self, index: QModelIndex, role: int = Role.DisplayRole) -> object:
        return for_qt(self._cell(index.row(), index.column(), role))

    def headerData(self, at: int, _: Qt.Orientation, role: int = Role.DisplayRole) -> object:
        return for_qt(self._heading(at, role)) if at < self._columns else None


def for_qt(value: object) -> object:
    """A translated text is a subclass of `str`, which Qt would hold as an object and not show."""
    return str(value) if isinstance(value, str) else value
