"""The plan of a draw as a table, a stratum to a line."""

from __future__ import annotations

from dataclasses import replace

from qgis.PyQt.QtCore import QSize, Qt, pyqtSignal
from qgis.PyQt.QtGui import QFont, QKeyEvent
from qgis.PyQt.QtWidgets import QHeaderView, QSizePolicy, QTableView

from ...core import Plan, PlanRow
from ...core.wording import duration, margin_text, whole
from ...language import tr
from ..parts import plain_tooltip
from ..style import Tone, ink, sized
from ..table_model import Role, TableModel

FEWEST_LINES, USUAL_LINES = 4, 6
INDENT, MOST_NAME_LINES = 3, 4
NAME, RECORDS, SAMPLE, UNLABELLED, PRECISION, RECALL = range(6)


class PlanTable(QTableView):
    """The overall line comes first, where it stays in view however many strata there are."""

    stratum_selected = pyqtSignal(str)  # empty for none

    def __init__(self) -> None:
        super().__init__(accessibleName=tr("Plan of the sample"), showGrid=False)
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
        self.setModel(TableModel(self, self._data, self._heading))
        self.model().renew(0, len(self._headings))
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
        self.rows = [replace(plan.overall, stratum=tr("Overall")), *plan.strata] if plan else []
        self.model().renew(len(self.rows), len(self._headings))
        names = [row.stratum for row in self.rows]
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

    def _heading(self, at: int, role: int) -> str | None:
        title, tip = self._headings[at]
        return {Role.DisplayRole: title, Role.ToolTipRole: tip}.get(role)

    def _data(self, line: int, column: int, role: int) -> object:
        row = self.rows[line]
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            counts = map(whole, (row.records, row.sample, row.unlabelled))
            margins = map(margin_text, (row.precision_margin, row.recall_margin))
            return (row.stratum, *counts, *margins)[column]
        if role == Role.ToolTipRole:
            return plain_tooltip(_details(row))
        if role == Role.TextAlignmentRole and column != NAME:
            return int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        if role == Role.ForegroundRole and column == SAMPLE and row.thin:
            return ink(Tone.WARNING)
        return sized(QFont(), bold=True) if role == Role.FontRole and not line else None

    def _size_for(self, lines: int) -> QSize:
        heading = self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth()
        return QSize(200, heading + lines * (self.fontMetrics().height() + 3))

    def _fit_names(self, column: int, _old_width: int, width: int) -> None:
        """A long name wraps, and its numbers stay in line with the others."""
        if column != NAME:
            return
        flags, metrics = Qt.TextFlag.TextWordWrap, self.fontMetrics()
        room = width - 2 * INDENT - 1
        for at, row in enumerate(self.rows):
            box = metrics.boundingRect(0, 0, room, 0, flags, row.stratum)
            self.setRowHeight(at, min(box.height(), MOST_NAME_LINES * metrics.lineSpacing()) + 3)

    def _announce(self) -> None:
        rows = [index.row() for index in self.selectionModel().selectedRows() if index.row()]
        selected = self.rows[rows[0]].stratum if rows else ""
        if selected != self._selected:
            self._selected = selected
            self.stratum_selected.emit(selected)


def _details(row: PlanRow) -> str:
    lines = [
        row.stratum,
        tr("Proposals: {count:,}", count=row.proposals),
        tr("Time left: about {time}", time=duration(row.minutes)),
    ]
    return "\n".join(lines + [tr("Thin: the sample takes all that there is.")] * row.thin)
