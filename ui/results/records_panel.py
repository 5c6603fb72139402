"""The list of the records behind a row or a cell."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from qgis.PyQt.QtCore import QUrl, pyqtSignal
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QSizePolicy, QToolButton, QWidget

from ... import core
from ...core import wording
from ...core.links import feature_url
from ...core.phrases import term
from ...language import tr
from .. import parts
from ..parts import plain_tooltip
from ..style import Tone
from . import picks
from .figure_cell import Cell
from .figure_table import Column, FigureTable


def _faults(case: core.Case, shown: Callable[[str], object] = str) -> Iterator[str]:
    if case.wrong_links:
        yield tr("Wrong: {links}", links=shown(case.wrong_links))
    if case.missed_links:
        yield tr("Missed: {links}", links=shown(case.missed_links))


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
        self.osm.setToolTip(tr("Open the record's feature on openstreetmap.org"))
        self.relabel = QToolButton(autoRaise=True, text=tr("Relabel"), clicked=self._relabel)
        self.relabel.setToolTip(tr("Open the record on the Label page (double click)"))
        self.close_button = QToolButton(autoRaise=True, text="×", toolTip=tr("Close the list"))
        self.whole = QToolButton(autoRaise=True, text=tr("All"))
        self.whole.setToolTip(tr("All records of this slice, labelled or not"))
        self.table = FigureTable(tr("Records"))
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
        self.whole.setText(tr("All {count:,}", count=all_records))
        self.whole.setVisible(all_records > 0)
        self.count.say(wording.whole(len(cases)) if cases else tr("none in the sample"))
        columns = [
            Column(tr("Record"), self._record_cell),
            Column(tr("Outcome"), self._outcome_cell, 15, picks.gravity),
            Column(tr("Proposal"), self._proposal_cell, 14.5, lambda case: case.score),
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
            lines.append(tr("no location"))
        return Cell(name, detail=case.stratum, tip="\n".join(dict.fromkeys(lines)))

    def _outcome_cell(self, case: core.Case) -> Cell:
        reasons = dict.fromkeys((case.missed_because or "").split(";"))
        detail = why = ", ".join(map(term, reasons))
        if case.outcome == picks.PARTLY_RIGHT:
            detail = ", ".join(_faults(case, lambda ids: ids.count(";") + 1))
        if not detail and case.claimed_by > 1:
            detail = tr("shared by {count}", count=case.claimed_by)
        outcome = term(case.outcome)
        lines = [outcome, *_faults(case), why or detail]
        if case.counterparts:
            lines.append(tr("Counterpart: {ids}", ids=case.counterparts))
        wrong = case.outcome in picks.ERRORS
        tip = "\n".join(filter(None, lines))
        return Cell(outcome, detail=detail, tone=Tone.BAD if wrong else None, tip=tip, bold=wrong)

    def _proposal_cell(self, case: core.Case) -> Cell:
        score = "" if case.score is None else tr("score {score}", score=wording.plain(case.score))
        return Cell(case.osm_id or "–", detail=score)

    def _note_feature(self, case: core.Case) -> None:
        self.relabel.setEnabled(True)
        self._url = feature_url((case.osm_id or case.counterparts).split(";")[0])
        self.osm.setEnabled(self._url is not None and not self.is_made_up)
