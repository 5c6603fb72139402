"""A table of figures that fits the dock's width. Only the cells in view are ever worked out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

from qgis.PyQt.QtCore import QAbstractTableModel, QModelIndex, QRectF, QSize, Qt, pyqtSignal
from qgis.PyQt.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPalette, QResizeEvent
from qgis.PyQt.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from ...core import Figure
from ..style import faint
from ..text import plain_tooltip
from .figure_cell import LEFT, Cell, paint_cell, share_cell, text_colour

ROOT = QModelIndex()
NAME_SHARE = 0.36


@dataclass(frozen=True)
class Column:
    title: str
    cell: Callable[[Any], Cell]
    digits: float = 0  # its width; a column with none takes what is left
    key: Callable[[Any], Any] | None = None  # to sort by; rows where it is None go last


def share_column(title: str, figure_of: Callable[[Any], Figure], digits: float = 12.5) -> Column:
    return Column(
        title,
        lambda item: share_cell(figure_of(item), short=True),
        digits,
        lambda item: figure_of(item).estimate,
    )


class FigureTable(QTableView):
    """It is as tall as its rows, up to `most_rows`; without that it fills the room it is given."""

    picked = pyqtSignal(object)

    def __init__(self, name: str, most_rows: int | None = None, two_lines: bool = True) -> None:
        super().__init__(accessibleName=name, showGrid=False, tabKeyNavigation=False)
        self._most_rows = most_rows
        self._given: list[Any] = []
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self, two_lines))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        policy = QSizePolicy.Policy.Fixed if most_rows else QSizePolicy.Policy.Expanding
        self.setSizePolicy(QSizePolicy.Policy.Ignored, policy)
        self._lines = 2.3 if two_lines else 1.3
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setDefaultAlignment(LEFT)
        header.setHighlightSections(False)
        header.setMinimumSectionSize(1)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self._arrange)
        self.clicked.connect(self._pick)

    @property
    def items(self) -> list[Any]:
        """In the order shown."""
        return self._model.items

    def cell(self, row: int, column: int) -> Cell:
        return self._model.cell(row, column)

    def show_items(self, columns: Sequence[Column], items: Sequence[Any], pinned: int = 0) -> None:
        """The first `pinned` items are in bold, and stay on top when the rest are sorted."""
        self._given = list(items)
        self._arrange(columns=list(columns), pinned=pinned)
        self.ensurePolished()
        metrics, header = QFontMetrics(self.font()), self.horizontalHeader()
        self.verticalHeader().setDefaultSectionSize(round(self._lines * metrics.height()))
        for at, column in enumerate(columns):
            modes = QHeaderView.ResizeMode
            header.setSectionResizeMode(at, modes.Fixed if column.digits else modes.Stretch)
        self._share_width()
        self.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        """In a narrow dock or a large font, the figures leave room for the names."""
        digits = [column.digits for column in self._model.columns]
        room = (1 - NAME_SHARE) * self.viewport().width() / max(sum(digits), 1)
        digit = min(self.fontMetrics().horizontalAdvance("0"), room)
        for at in compress(range(len(digits)), digits):
            self.horizontalHeader().resizeSection(at, round(digits[at] * digit))

    def sizeHint(self) -> QSize:
        rows = min(len(self.items), self._most_rows or 3)
        rows_height = rows * self.verticalHeader().defaultSectionSize()
        frame = self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth()
        return QSize(200, rows_height + frame)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex().row()
        super().keyPressEvent(event)
        chosen = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if chosen or self.currentIndex().row() != before:
            self._pick(self.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        # Entered from Python, the view need not win the interpreter from a job for every cell.
        super().paintEvent(event)

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.picked.emit(self.items[index.row()])

    def _arrange(
        self, *_: object, columns: list[Column] | None = None, pinned: int | None = None
    ) -> None:
        model, header = self._model, self.horizontalHeader()
        model.beginResetModel()
        model.columns = model.columns if columns is None else columns
        model.pinned = model.pinned if pinned is None else pinned
        top, rest = self._given[: model.pinned], self._given[model.pinned :]
        at = header.sortIndicatorSection()
        if 0 <= at < len(model.columns):
            column = model.columns[at]
            key = column.key or (lambda item: column.cell(item).text.casefold())
            falling = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            known = sorted((it for it in rest if key(it) is not None), key=key, reverse=falling)
            rest = known + [it for it in rest if key(it) is None]
        model.items = top + rest
        model.endResetModel()


class _Model(QAbstractTableModel):
    def __init__(self, parent: FigureTable) -> None:
        super().__init__(parent)
        self.columns: list[Column] = []
        self.items: list[Any] = []
        self.pinned = 0

    def cell(self, row: int, column: int) -> Cell:
        cell = self.columns[column].cell(self.items[row])
        return replace(cell, bold=True) if row < self.pinned and not column else cell

    def rowCount(self, parent: QModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.items)

    def columnCount(self, parent: QModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: QModelIndex, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.cell(index.row(), index.column()).text
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self.cell(index.row(), index.column()).spoken
        if role == Qt.ItemDataRole.ToolTipRole:
            cell = self.cell(index.row(), index.column())
            return plain_tooltip(cell.tip or cell.spoken)
        return None

    def headerData(self, at: int, side: Qt.Orientation, role: int = 0) -> str | None:
        if side == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return self.columns[at].title
        return None


class _Delegate(QStyledItemDelegate):
    def __init__(self, table: FigureTable, two_lines: bool) -> None:
        super().__init__(table)
        self._two_lines = two_lines

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex) -> None:
        table, box = self.parent(), QRectF(option.rect)
        painter.save()
        painter.setOpacity(1 if table.isEnabled() else 0.4)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, option.palette.base())  # over the style's own solid highlight
            painter.fillRect(box, faint(option.palette.color(QPalette.ColorRole.Highlight), 0.22))
        painter.fillRect(box.adjusted(0, box.height() - 1, 0, 0), faint(text_colour(), 0.08))
        box.adjust(3, 1, -7, -3 if self._two_lines else -1)
        cell = table.cell(index.row(), index.column())
        paint_cell(painter, box, cell, table.font(), self._two_lines)
        painter.restore()
