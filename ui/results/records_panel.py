"""The list of the records behind a row or a cell."""

from __future__ import annotations

from qgis.PyQt.QtCore import QUrl, pyqtSignal
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QSizePolicy, QToolButton, QWidget

from ... import core
from ...core import wording
from ...core.interfaces import feature_url, term
from .. import parts
from ..style import Tone
from ..text import plain_tooltip
from . import picks
from .figure_cell import Cell
from .figure_table import Column, FigureTable


class RecordsPanel(QWidget):
    closed = pyqtSignal()
    case_picked = pyqtSignal(object)
    relabel_wanted = pyqtSignal(str)  # a record's id

    def __init__(self) -> None:
        super().__init__()
        self._url: str | None = None
        self.is_made_up = False  # then its ids only look like OSM's
        self.title, self.count = parts.heading(), parts.Remark()
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for label in (self.title, self.count):
            label.setWordWrap(False)
        self.count.setMinimumWidth(0)
        self.osm = QToolButton(autoRaise=True, text="OSM")
        self.osm.setToolTip(self.tr("Open the record's feature on openstreetmap.org"))
        self.relabel = QToolButton(autoRaise=True, text=self.tr("Relabel"), clicked=self._relabel)
        self.relabel.setToolTip(self.tr("Open the record on the Label page (double click)"))
        self.close_button = QToolButton(autoRaise=True, text="×", toolTip=self.tr("Close the list"))
        self.whole = QToolButton(autoRaise=True, text=self.tr("All"))
        self.whole.setToolTip(self.tr("All records of this slice, labelled or not"))
        self.table = FigureTable(self.tr("Records"))
        buttons = (self.whole, self.relabel, self.osm, self.close_button)
        top = parts.row(self.title, self.count, *buttons, stretch=[self.title])
        parts.stack(self, top, self.table, spacing=0)
        self.table.picked.connect(self._note_feature)
        self.table.picked.connect(self.case_picked)
        self.osm.clicked.connect(lambda: QDesktopServices.openUrl(QUrl(self._url)))
        self.table.doubleClicked.connect(self._relabel)
        self.close_button.clicked.connect(self.closed)
        self.hide()

    def begin(self, title: str) -> None:
        """Open the panel, empty until `show_cases`."""
        self.title.setText(title)
        self.title.setToolTip(plain_tooltip(title))
        self.show_cases([], 0)
        self.count.say("…")
        self.show()

    def show_cases(self, cases: list[core.Case], all_records: int) -> None:
        self.whole.setText(self.tr("All {0}").format(wording.whole(all_records)))
        self.whole.setVisible(all_records > 0)
        self.count.say(wording.whole(len(cases)) if cases else self.tr("none in the sample"))
        columns = [
            Column(self.tr("Record"), self._record_cell),
            Column(self.tr("Outcome"), self._outcome_cell, 15, picks.gravity),
            Column(self.tr("Proposal"), self._proposal_cell, 14.5, lambda case: case.score),
        ]
        self.table.show_items(columns, cases)
        for button in (self.relabel, self.osm):
            button.setVisible(bool(cases))
            button.setEnabled(False)

    def _relabel(self) -> None:
        if (chosen := self.table.currentIndex()).isValid():
            self.relabel_wanted.emit(self.table.items[chosen.row()].record_id)

    def _record_cell(self, case: core.Case) -> Cell:
        name = case.name or case.record_id
        lines = [name, case.record_id, case.stratum]
        if case.lon is None:
            lines.append(self.tr("no location"))
        return Cell(name, detail=case.stratum, tip="\n".join(dict.fromkeys(lines)))

    def _outcome_cell(self, case: core.Case) -> Cell:
        reasons = dict.fromkeys((case.missed_because or "").split(";"))
        faults = {
            self.tr("Wrong: {0}"): case.wrong_links,
            self.tr("Missed: {0}"): case.missed_links,
        }
        faults = {text: ids for text, ids in faults.items() if ids}
        detail = why = ", ".join(map(term, reasons))
        if case.outcome == picks.PARTLY_RIGHT:
            detail = ", ".join(text.format(ids.count(";") + 1) for text, ids in faults.items())
        if not detail and case.claimed_by > 1:
            detail = self.tr("shared by {0}").format(case.claimed_by)
        outcome = term(case.outcome)
        lines = [outcome, *(text.format(ids) for text, ids in faults.items()), why or detail]
        if case.counterparts:
            lines.append(self.tr("Counterpart: {0}").format(case.counterparts))
        wrong = case.outcome in picks.ERRORS
        tip = "\n".join(filter(None, lines))
        return Cell(outcome, detail=detail, tone=Tone.BAD if wrong else None, tip=tip, bold=wrong)

    def _proposal_cell(self, case: core.Case) -> Cell:
        score = "" if case.score is None else self.tr("score {0}").format(wording.plain(case.score))
        return Cell(case.osm_id or "–", detail=score)

    def _note_feature(self, case: core.Case) -> None:
        self.relabel.setEnabled(True)
        self._url = feature_url((case.osm_id or case.counterparts).split(";")[0])
        self.osm.setEnabled(self._url is not None and not self.is_made_up)
