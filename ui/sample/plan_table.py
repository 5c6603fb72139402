"""The plan of a draw as a table, a stratum to a line."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtCore import QAbstractTableModel, QModelIndex, QSize, Qt, pyqtSignal
from qgis.PyQt.QtGui import QFont, QKeyEvent
from qgis.PyQt.QtWidgets import QHeaderView, QSizePolicy, QTableView

from ...core import Plan, PlanRow
from ...core.wording import duration, margin_text, whole
from ...language import tr
from ..style import Tone, ink, sized
from ..text import plain_tooltip

FEWEST_LINES, USUAL_LINES = 4, 6
INDENT, MOST_NAME_LINES = 3, 4
NAME, RECORDS, SAMPLE, UNLABELLED, PRECISION, RECALL = range(6)
Role = Qt.ItemDataRole


class PlanModel(QAbstractTableModel):
    """The overall line comes first, where it stays in view however many strata there are."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.rows: list[PlanRow] = []
        margin = tr("Points either way: a forecast of half the 95% interval's width")
        self._headings = (
            (tr("Stratum"), tr("Click a stratum to see it on the map")),
            (tr("Total"), tr("All records in the stratum")),
            (tr("Sampled"), tr("After this draw, with what was drawn before")),
            (tr("To do"), tr("Sampled records that are not labelled yet")),
            (tr("Precision"), margin),
            (tr("Recall"), margin),
        )

    def set_plan(self, plan: Plan | None) -> None:
        self.beginResetModel()
        self.rows = [] if plan is None else [plan.overall, *plan.strata]
        self.endResetModel()

    def rowCount(self, parent: QModelIndex | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.rows)

    def columnCount(self, parent: QModelIndex | None = None) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal:
            return None
        title, tip = map(str, self._headings[section])
        return {Role.DisplayRole: title, Role.ToolTipRole: tip}.get(role)

    def data(self, index: QModelIndex, role: int = Role.DisplayRole) -> Any:
        row, column, is_overall = self.rows[index.row()], index.column(), index.row() == 0
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            texts = (
                self.name(index.row()),
                *map(whole, (row.records, row.sample, row.unlabelled)),
                *map(margin_text, (row.precision_margin, row.recall_margin)),
            )
            return str(texts[column])
        if role == Role.ToolTipRole:
            return plain_tooltip(self._details(row))
        if role == Role.TextAlignmentRole and column != NAME:
            return int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if role == Role.ForegroundRole and column == SAMPLE and row.thin:
            return ink(Tone.WARNING)
        if role == Role.FontRole and is_overall:
            return sized(QFont(), bold=True)
        return None

    def name(self, line: int) -> str:
        return self.rows[line].stratum if line else tr("Overall")

    def _details(self, row: PlanRow) -> str:
        lines = [
            row.stratum,
            tr("Proposals: {count:,}", count=row.proposals),
            tr("Time left: about {time}", time=duration(row.minutes)),
        ]
        if row.thin:
            lines.append(tr("Thin: the sample takes all that there is."))
        return "\n".join(lines)


class PlanTable(QTableView):
    stratum_selected = pyqtSignal(str)  # empty for none

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Plan of the sample"), showGrid=False)
        self.plan_model = PlanModel(self)
        self.setModel(self.plan_model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        lines, columns = self.verticalHeader(), self.horizontalHeader()
        lines.hide()
        lines.setMinimumSectionSize(1)
        columns.setHighlightSections(False)
        columns.setResizeContentsPrecision(20)
        columns.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        columns.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        columns.sectionResized.connect(self._fit_names)
        self._selected = ""
        self.selectionModel().selectionChanged.connect(self._announce)

    def show_plan(self, plan: Plan | None) -> None:
        """The selection and the scrolling stay, as far as the strata do."""
        scrolled = self.verticalScrollBar().value()
        self.plan_model.set_plan(plan)
        names = [row.stratum for row in self.plan_model.rows]
        self._fit_names(NAME, 0, self.columnWidth(NAME))
        if self._selected in names[1:]:
            self.selectRow(names.index(self._selected, 1))
        self._announce()
        self.verticalScrollBar().setValue(scrolled)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clearSelection()
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        return self._size_for(USUAL_LINES)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(FEWEST_LINES)

    def _size_for(self, lines: int) -> QSize:
        heading = self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth()
        return QSize(200, heading + lines * self._line_height())

    def _line_height(self) -> int:
        return self.fontMetrics().height() + 3

    def _fit_names(self, column: int, _old_width: int, width: int) -> None:
        """A long name wraps, and its numbers stay in line with the others."""
        if column != NAME:
            return
        flags, metrics = Qt.TextFlag.TextWordWrap, self.fontMetrics()
        room = width - 2 * INDENT - 1
        for at in range(self.plan_model.rowCount()):
            box = metrics.boundingRect(0, 0, room, 0, flags, self.plan_model.name(at))
            self.setRowHeight(at, min(box.height(), MOST_NAME_LINES * metrics.lineSpacing()) + 3)

    def _announce(self) -> None:
        rows = [index.row() for index in self.selectionModel().selectedRows() if index.row()]
        selected = self.plan_model.rows[rows[0]].stratum if rows else ""
        if selected != self._selected:
            self._selected = selected
            self.stratum_selected.emit(selected)
