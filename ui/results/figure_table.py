"""A table of figures that fits the dock's width. Only the cells in view are ever worked out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from qgis.PyQt.QtCore import QModelIndex, QRectF, QSize, Qt, pyqtSignal
from qgis.PyQt.QtGui import QKeyEvent, QPainter, QPaintEvent, QPalette, QResizeEvent
from qgis.PyQt.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from ...core import Figure, wording
from ...language import tr
from ..parts import plain_tooltip
from ..style import faint
from ..table_model import Role, TableModel
from .figure_cell import LEFT, RIGHT, Cell, paint_cell, share_cell, text_colour

NAME_SHARE = 0.36


@dataclass(frozen=True)
class Column:
    title: str
    cell: Callable[[Any], Cell]
    digits: float = 0  # its width; a column with none takes what is left
    key: Callable[[Any], Any] | None = None  # to sort by; rows where it is None go last
    right: bool = False  # aligned as numbers are


def share_column(title: str, figure_of: Callable[[Any], Figure], digits: float) -> Column:
    return Column(
        title,
        lambda item: share_cell(figure_of(item), short=True),
        digits,
        lambda item: figure_of(item).estimate,
    )


def count_column(title: str, name: str) -> Column:
    count = attrgetter(name)
    return Column(title, lambda it: Cell(wording.whole(count(it))), 8, count, right=True)


def metric_columns(
    row_of: Callable[[Any], Any] = lambda it: it, digits: float = 12.5
) -> list[Column]:
    """The precision and recall of each item, or of a part of it."""
    return [
        share_column(tr("Precision"), lambda it: row_of(it).precision, digits),
        share_column(tr("Recall"), lambda it: row_of(it).recall, digits),
    ]


class FigureTable(QTableView):
    """It is as tall as its rows, up to `most_rows`; without that it fills the room it is given."""

    picked = pyqtSignal(object)

    def __init__(self, name: str, most_rows: int | None = None, two_lines: bool = True) -> None:
        super().__init__(accessibleName=name, showGrid=False, tabKeyNavigation=False)
        self._most_rows, self.two_lines = most_rows, two_lines
        self._given: list[Any] = []
        self._pinned = 0
        self.items: list[Any] = []  # in the order shown
        self.columns: Sequence[Column] = []
        self.setModel(TableModel(self, self._data, self._heading))
        self.setItemDelegate(_Delegate(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        policy = QSizePolicy.Policy.Fixed if most_rows else QSizePolicy.Policy.Expanding
        self.setSizePolicy(QSizePolicy.Policy.Ignored, policy)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setMinimumSectionSize(1)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self._sort)
        self.clicked.connect(self._pick)

    def cell(self, row: int, column: int) -> Cell:
        cell = self.columns[column].cell(self.items[row])
        return replace(cell, bold=True) if row < self._pinned and not column else cell

    def show_items(self, columns: Sequence[Column], items: Sequence[Any], pinned: int = 0) -> None:
        """The first `pinned` items are in bold, and stay on top when the rest are sorted."""
        self._given, self._pinned = list(items), pinned
        self._arrange(columns)
        self.ensurePolished()
        lines, header = 2.3 if self.two_lines else 1.3, self.horizontalHeader()
        self.verticalHeader().setDefaultSectionSize(round(lines * self.fontMetrics().height()))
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
        width_of = self.fontMetrics().horizontalAdvance
        wanted = {
            at: max(column.digits * width_of("0"), width_of(column.title) + 12)
            for at, column in enumerate(self.columns)
            if column.digits
        }
        room = (1 - NAME_SHARE) * self.viewport().width()
        for at, width in wanted.items():
            self.horizontalHeader().resizeSection(
                at, round(width * min(1, room / sum(wanted.values())))
            )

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

    def _sort(self) -> None:
        self._arrange(self.columns)

    def _arrange(self, columns: Sequence[Column]) -> None:
        top, rest = self._given[: self._pinned], self._given[self._pinned :]
        header = self.horizontalHeader()
        if 0 <= (at := header.sortIndicatorSection()) < len(columns):
            key = columns[at].key or (lambda item: columns[at].cell(item).text.casefold())
            falling = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            known = sorted((it for it in rest if key(it) is not None), key=key, reverse=falling)
            rest = known + [it for it in rest if key(it) is None]
        self.columns, self.items = columns, top + rest
        self.model().renew(len(self.items), len(columns))

    def _data(self, row: int, column: int, role: int) -> str | None:
        if role == Role.ToolTipRole:
            cell = self.cell(row, column)
            return plain_tooltip(cell.tip or cell.spoken)
        if role == Role.AccessibleTextRole:
            return self.cell(row, column).spoken
        return self.cell(row, column).text if role == Role.DisplayRole else None

    def _heading(self, at: int, role: int) -> object:
        title, side = self.columns[at].title, RIGHT if self.columns[at].right else LEFT
        return {Role.DisplayRole: title, Role.TextAlignmentRole: side}.get(role)


class _Delegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex) -> None:
        table, box = self.parent(), QRectF(option.rect)
        painter.save()
        painter.setOpacity(1 if table.isEnabled() else 0.4)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, option.palette.base())  # over the style's own solid highlight
            painter.fillRect(box, faint(option.palette.color(QPalette.ColorRole.Highlight), 0.22))
        painter.fillRect(box.adjusted(0, box.height() - 1, 0, 0), faint(text_colour(), 0.08))
        box.adjust(3, 1, -7, -3 if table.two_lines else -1)
        cell = table.cell(index.row(), index.column())
        column = table.columns[index.column()]
        align = RIGHT if column.right else LEFT
        paint_cell(painter, box, cell, table.font(), table.two_lines, align, bool(column.digits))
        painter.restore()
