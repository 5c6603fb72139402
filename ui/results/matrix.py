"""A confusion matrix: actual classes down the side, and predicted ones along the top."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from qgis.PyQt.QtCore import QModelIndex, QRect, QRectF, QSize, Qt, pyqtSignal
from qgis.PyQt.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from qgis.PyQt.QtWidgets import (
    QFrame,
    QHeaderView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from ...core import wording
from ..parts import plain_tooltip
from ..style import Tone, faint, ink, sized
from ..table_model import Role, TableModel
from .figure_cell import CENTRE, LEFT, RIGHT, SMALL, text_colour, write

Entry = Callable[[str, str], tuple[float, str]]  # a cell's number and its tooltip
BARE = "QTableView, QHeaderView, QTableCornerButton::section { background: transparent; border: 0 }"
CELL_DIGITS, NAME_DIGITS = 4.6, 11
LEVEL_DIGITS = 36  # the names along the top are turned on end if together they are wider


class Matrix(QTableView):
    """Agreement is blue and confusion orange, each the stronger the more records it holds."""

    picked = pyqtSignal(str, str)  # actual, predicted

    def __init__(self, name: str, scrolls: bool) -> None:
        super().__init__(accessibleName=name, showGrid=False, tabKeyNavigation=False)
        self.labels: list[str] = []
        self.entry: Entry = lambda *_: (0, "")
        self.largest = (1.0, 1.0)  # off the diagonal, and on it
        self.turned = False
        self.setModel(TableModel(self, self._data, self._heading))
        self.setItemDelegate(_Delegate(self))
        self.setHorizontalHeader(_Names(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_Names(Qt.Orientation.Vertical, self))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setCornerButtonEnabled(False)
        self.setStyleSheet(BARE)
        self._scrolls = scrolls
        if not scrolls:
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(self._pick)

    def show_entries(
        self, labels: Sequence[str], entry: Entry, largest: tuple[float, float]
    ) -> None:
        self.labels, self.entry, self.largest = list(labels), entry, largest
        self.model().renew(len(labels), len(labels))
        metrics = self.fontMetrics()
        digit = metrics.horizontalAdvance("0")
        longest = max((metrics.horizontalAdvance(it[:40]) for it in labels), default=0)
        room = round(min(SMALL * longest + 10, NAME_DIGITS * digit * (1.5 if self._scrolls else 1)))
        top, side = self.horizontalHeader(), self.verticalHeader()
        self.turned = len(labels) * (SMALL * longest + 6) > LEVEL_DIGITS * digit
        top.setFixedHeight(room if self.turned else metrics.height() + 2)
        side.setFixedWidth(room)
        top.setDefaultSectionSize(
            round(
                CELL_DIGITS * digit if self.turned else LEVEL_DIGITS * digit / max(len(labels), 3)
            )
        )
        side.setDefaultSectionSize(round(1.4 * metrics.height()))
        self.updateGeometries()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        rows = min(len(self.labels), 12) * self.verticalHeader().defaultSectionSize()
        return QSize(200, self.horizontalHeader().minimumHeight() + rows)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._pick(self.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)  # as in `FigureTable`

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.picked.emit(self.labels[index.row()], self.labels[index.column()])

    def _data(self, row: int, column: int, role: int) -> object:
        if role not in (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole):
            return None
        number, tip = self.entry(self.labels[row], self.labels[column])
        return {Role.DisplayRole: number, Role.ToolTipRole: plain_tooltip(tip)}.get(role, tip)

    def _heading(self, at: int, role: int) -> str | None:
        label = self.labels[at]
        return {Role.ToolTipRole: plain_tooltip(label), Role.AccessibleTextRole: label}.get(role)


class _Names(QHeaderView):
    def __init__(self, side: Qt.Orientation, matrix: Matrix) -> None:
        super().__init__(side, matrix)
        self.setMinimumSectionSize(1)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, rect: QRect, at: int) -> None:
        box, align = QRectF(rect).adjusted(0, 0, -4, 0), RIGHT
        painter.save()
        if self.orientation() == Qt.Orientation.Horizontal and not self.parent().turned:
            box, align = QRectF(rect), CENTRE
        elif self.orientation() == Qt.Orientation.Horizontal:
            painter.translate(rect.bottomLeft())
            painter.rotate(-90)
            box, align = QRectF(3, 0, rect.height() - 4, rect.width()), LEFT
        font = sized(self.parent().font(), SMALL)
        write(painter, box, self.parent().labels[at], font, text_colour(), align)
        painter.restore()


class _Delegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex) -> None:
        matrix, number, agrees = self.parent(), index.data(), index.row() == index.column()
        box = QRectF(option.rect).adjusted(0, 0, -1, -1)
        painter.save()
        painter.setOpacity(1 if matrix.isEnabled() else 0.4)
        if number:
            strength = 0.12 + 0.33 * (number / matrix.largest[agrees]) ** 0.5
            painter.fillRect(box, faint(ink(Tone.INFO if agrees else Tone.BAD), strength))
            font = sized(matrix.font(), SMALL)
            write(painter, box, wording.short_whole(number), font, text_colour(), CENTRE)
        else:
            painter.fillRect(box, faint(text_colour(), 0.04))
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(text_colour(), 1))
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        painter.restore()
