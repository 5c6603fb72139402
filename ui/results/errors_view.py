"""Where a run's errors come from, and what importing it would do."""

from __future__ import annotations

import math
from functools import partial

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtGui import QHideEvent
from qgis.PyQt.QtWidgets import QDialog, QGridLayout, QPushButton, QWidget

from ... import core
from ...core import wording
from ...core.interfaces import PARTLY_RIGHT, UNRESOLVED, RadiusPoint
from ...core.phrases import term
from ...language import tr
from .. import parts
from ..style import Tone
from . import picks
from .chart import Chart, Plot
from .confusion_panel import MOST_IN_DOCK, WINDOW_SIZE, ConfusionPanel
from .fetcher import ResultsFetcher
from .figure_cell import CENTRE, Cell, cell_of, share_cell
from .figure_table import Column, FigureTable
from .tiles import Tile
from .view import ResultsView

# Each outcome's row, column and width in the matrix
OUTCOME_PLACES = {
    picks.RIGHT: (1, 0, 1),
    picks.WRONG_FEATURE: (1, 1, 1),
    picks.MISSED: (1, 2, 1),
    picks.FALSE_MATCH: (2, 0, 2),
    picks.RIGHTLY_UNMATCHED: (2, 2, 1),
}
RADIUS_TICKS_M = (10, 50, 250, 1000, 5000)
Line = tuple[str, core.Figure, picks.Pick]


class ErrorsView(ResultsView):
    columns_wanted = pyqtSignal()

    def __init__(self, fetcher: ResultsFetcher) -> None:
        super().__init__(fetcher)
        self.duplicates = Tile(tr("Duplicates"), Tone.BAD)
        self.wrong_edits = Tile(tr("Wrong edits"), Tone.BAD)
        self.impact, self.sharing, self.note = parts.paragraph(), parts.paragraph(), parts.Remark()
        self.outcomes = {
            name: Tile(term(name), Tone.BAD if name in picks.ERRORS else Tone.INFO, 1.15)
            for name in OUTCOME_PLACES
        }
        self.further = {
            name: Tile(term(name), Tone.WARNING, 1.15) for name in (PARTLY_RIGHT, UNRESOLVED)
        }
        self.shared = FigureTable(tr("Precision where a feature is shared"), most_rows=2)
        self.misses = FigureTable(tr("Why matches are missed"), most_rows=4)
        meaning = tr("If every counterpart within the radius were found")
        self.radius = Chart(self.workspace, meaning, lines=9)
        self.reach = parts.Remark()
        self.classes = ConfusionPanel()
        self.window_of_classes = QDialog(self, windowTitle=tr("Classes"))
        self.window_of_classes.resize(*WINDOW_SIZE)
        self._all = ConfusionPanel(roomy=True)
        parts.stack(self.window_of_classes, self._all, margins=(8, 8, 8, 8))
        self.all_classes = QPushButton(tr("All classes…"), clicked=self.window_of_classes.show)
        self.any_columns = QPushButton(tr("Compare any two columns…"), clicked=self.columns_wanted)
        self._lay_out()

        self.duplicates.clicked.connect(partial(self._pick_outcome, picks.MISSED))
        self.wrong_edits.clicked.connect(lambda: self.picked.emit(picks.wrong_proposals()))
        for name, tile in (self.outcomes | self.further).items():
            tile.clicked.connect(partial(self._pick_outcome, name))
        for table in (self.shared, self.misses):
            table.picked.connect(lambda line: self.picked.emit(line[2]))
        for panel in (self.classes, self._all):
            panel.cell_picked.connect(lambda *it: self.picked.emit(picks.with_classes(*it)))
            panel.class_picked.connect(lambda name: self.picked.emit(picks.with_class(name)))

    def refresh(self) -> None:
        call = partial(core.diagnose, run=self.fetcher.run, confidence=self.scores.confidence)
        self.fetch(call, self._show)

    def hideEvent(self, event: QHideEvent) -> None:
        self.window_of_classes.hide()  # it would go on showing old figures
        super().hideEvent(event)

    def _lay_out(self) -> None:
        outcomes = QWidget()
        matrix = QGridLayout(outcomes)
        parts.tighten(matrix, 4)
        captions = ((tr("with a proposal"), 0, 2), (tr("without"), 2, 1))
        for text, column, width in captions:
            caption = parts.Remark(text=text)
            caption.setAlignment(CENTRE)
            matrix.addWidget(caption, 0, column, 1, width)
        for name, (row, column, width) in OUTCOME_PLACES.items():
            matrix.addWidget(self.outcomes[name], row, column, 1, width)
        for column, stretch in enumerate((10, 11, 14)):
            matrix.setColumnStretch(column, stretch)
        section = partial(parts.heading, room_above=8)
        parts.stack(
            self.body,
            parts.heading(tr("What an import would do")),
            parts.row(self.wrong_edits, self.duplicates),
            self.impact,
            section(tr("Outcomes")),
            outcomes,
            parts.row(*self.further.values()),
            self.note,
            section(tr("Features claimed by several records")),
            self.sharing,
            self.shared,
            section(tr("Why counterparts are not found")),
            self.misses,
            section(tr("Was the radius right?")),
            self.radius,
            self.reach,
            section(tr("Classes")),
            self.classes,
            parts.row(self.all_classes, None, self.any_columns),
        ).addStretch()

    def _show(self, found: core.Diagnosis) -> None:
        self.duplicates.show_cell(self._count_cell(found.duplicates))
        self.wrong_edits.show_cell(self._count_cell(found.wrong_edits))
        said = wording.import_effect(found, self.scores.overall) + wording.diagnosis_notes(found)
        self.impact.setText(" ".join(said))
        for name, tile in (self.outcomes | self.further).items():
            tile.setVisible(name in found.outcomes)
            if figure := found.outcomes.get(name):
                partly = tr("A right link, and a wrong or a missing one too")
                tile.show_cell(self._count_cell(figure), partly * (name == PARTLY_RIGHT))
        note = tr(
            "Weighted to all records, with {level} intervals; n is the count in the sample. "
            "Records in the upper row have a counterpart.",
            level=wording.level_text(self.scores.confidence),
        )
        self.note.say(note)
        self._show_sharing(found)
        lines = [
            (term(reason), figure, picks.missed_because(reason))
            for reason, figure in found.possible_misses.items()
        ]
        self._show_lines(self.misses, tr("The counterpart was"), tr("Recall lost"), lines)
        self._show_radius(found.radius)
        for panel in (self.classes, self._all):
            panel.show_confusion(found.classes, tr("counterpart"), tr("proposal"))
        self.all_classes.setVisible(len(found.classes.classes) > MOST_IN_DOCK)

    def _show_sharing(self, found: core.Diagnosis) -> None:
        count = found.contested_proposals
        none = tr("No feature is proposed for more than one record.")
        some = tr("{count:,} proposals share their feature with another record.", count=count)
        self.sharing.setText(some if count else none)
        sharing, others = map(picks.shared_proposals, (True, False))
        lines = [
            (tr("that share a feature"), found.contested_precision, sharing),
            (tr("all others"), found.uncontested_precision, others),
        ]
        self._show_lines(self.shared, tr("Proposals"), tr("Precision"), lines)
        self.shared.setVisible(bool(count))

    def _show_lines(self, table: FigureTable, what: str, figure: str, lines: list[Line]) -> None:
        columns = [
            Column(what, lambda line: Cell(line[0])),
            Column(figure, lambda line: share_cell(line[1]), 24, lambda line: line[1].estimate),
        ]
        table.show_items(columns, lines)

    def _show_radius(self, points: list[RadiusPoint]) -> None:
        plot = Plot(
            [math.log(point.radius_m) for point in points],
            {tr("best possible recall"): [point.recall for point in points]},
            [(math.log(radius), wording.distance_text(radius)) for radius in RADIUS_TICKS_M],
            lambda at: tr("Within {radius}", radius=wording.distance_text(points[at].radius_m)),
        )
        self.radius.show_plot(plot)
        read_out = [
            tr(
                "{share} within {radius}",
                share=wording.share_text(it.recall, brief=True),
                radius=wording.distance_text(it.radius_m),
            )
            for it in points
            if it.radius_m in RADIUS_TICKS_M[1:-1] and it.recall.estimate is not None
        ]
        text = tr("Of the counterparts: {shares}.", shares="; ".join(read_out))
        self.reach.say(text if read_out else "")

    def _count_cell(self, figure: core.Figure) -> Cell:
        if figure.estimate is None:
            return cell_of(figure, wording.count_parts(figure))
        tip = tr(
            "{estimate}; {count:,} in the labelled sample",
            estimate=wording.count_text(figure),
            count=figure.hits,
        )
        return cell_of(
            figure, wording.count_parts(figure), aside=f"n={wording.whole(figure.hits)}", tip=tip
        )

    def _pick_outcome(self, name: str, *_: object) -> None:
        self.picked.emit(picks.with_outcome(name))
