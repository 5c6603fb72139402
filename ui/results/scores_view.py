"""The scores: overall, by stratum or dimension, and precision@N."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox

from ... import core
from ...core import wording
from ...core.interfaces import COUNT, DEFAULT_CONFIDENCE, INFINITE, SIZE, THESE, TOPS, Row
from ...core.model.runs import RECORDS
from ...core.phrases import dimension_name
from ...language import tr
from .. import parts
from ..style import Tone
from . import picks
from .fetcher import ResultsFetcher
from .figure_cell import Cell, share_cell
from .figure_table import Column, FigureTable, metric_columns, share_column
from .tiles import Tile
from .view import ResultsView

CONFIDENCES = (0.8, 0.9, 0.95, 0.99)
MATCH = ""  # among the breakdowns, as no dimension has this name


class ScoresView(ResultsView):
    settings_changed = pyqtSignal()

    def __init__(self, fetcher: ResultsFetcher) -> None:
        super().__init__(fetcher)
        self._cramped = False
        self._wanted_breakdown: str | None = None
        self.finding = parts.paragraph(selectable=True)
        self.precision = Tile(tr("Precision"), Tone.INFO, 1.7)
        self.recall = Tile(tr("Recall"), Tone.INFO, 1.7)
        self.f_score = Tile("", Tone.INFO, 1.7)
        self.breakdown = parts.choice(tr("Break the scores down"))
        self.counting = parts.choice(tr("What the figures count"), 8)
        self.details = QCheckBox(tr("Details"), toggled=self._show_parts)
        self.population = parts.choice(tr("Records that the intervals are for"))
        these, infinite = tr("these records"), tr("records like these")
        parts.offer(self.population, [(these, THESE), (infinite, INFINITE)])
        self.confidence = parts.choice(tr("The confidence of the intervals"), 3)
        levels = [(wording.level_text(level), level) for level in CONFIDENCES]
        parts.offer(self.confidence, levels, DEFAULT_CONFIDENCE)
        beta_tip = tr("F-beta: above 1 favours recall, and below 1 precision")
        self.beta = parts.number(beta_tip, 0.1, 10, 1, decimals=2)
        self.beta.setSingleStep(0.5)
        self.table = FigureTable(tr("Scores by stratum"))
        self.table.horizontalHeader().setSortIndicator(3, Qt.SortOrder.AscendingOrder)  # weakest
        self.chart = FigureTable(tr("Precision and recall by stratum"), two_lines=False)
        self.note = parts.Remark()
        self.tops = FigureTable(tr("Precision@N"), most_rows=1)
        settings = (self.confidence, tr("for"), self.population, "β", self.beta)
        self.settings = parts.row(*settings, stretch=[self.population])
        lists = (self.breakdown, self.counting)
        parts.stack(
            self.body,
            self.finding,
            parts.row(self.precision, self.recall, self.f_score),
            parts.row(*lists, self.details, stretch=lists),
            self.settings,
            self.chart,
            self.table,
            self.tops,
            self.note,
            stretch=[self.chart, self.table],
        )

        self.workspace.breakdown_requested.connect(self._want_breakdown)
        self.breakdown.activated.connect(self._show_table)
        self.workspace.study_closed.connect(self.counting.clear)
        for box in (self.confidence, self.population, self.counting):
            box.activated.connect(self.settings_changed)
        self.counting.activated.connect(self._show_table)
        self.chart.picked.connect(self._pick_row)
        self.beta.valueChanged.connect(self.settings_changed)
        self.table.picked.connect(self._pick_row)
        self.precision.clicked.connect(lambda: self.picked.emit(picks.proposals()))
        self.recall.clicked.connect(lambda: self.picked.emit(picks.with_counterpart()))
        self.f_score.clicked.connect(lambda: self.picked.emit(picks.labelled()))

    @property
    def call(self) -> partial[core.Scores]:
        """The read that gives the selected run's scores under the chosen settings."""
        return partial(core.score, run=self.fetcher.run, beta=self.beta.value(), **self.choices)

    @property
    def choices(self) -> dict[str, Any]:
        """Those that hold for the report too."""
        return {
            "confidence": self.confidence.currentData(),
            "population": self.population.currentData(),
            "weight": SIZE if self.counting.currentData() == SIZE else COUNT,
        }

    def refresh(self) -> None:
        self.fetch(self.call, self._show)

    def make_room(self, cramped: bool) -> None:
        self._cramped = cramped
        self._show_parts()
        super().make_room(cramped)

    def _want_breakdown(self, dimension: str) -> None:
        self._wanted_breakdown = dimension

    def _show(self, scores: core.Scores) -> None:
        self.finding.setText(" ".join(wording.headline(scores) + wording.partly_right(scores)))
        ways = [(wording.counting(it), it) for it in dict.fromkeys([scores.unit, RECORDS])]
        ways += [(tr("by size"), SIZE)] * self.fetcher.study.records.mostly_shapes
        parts.offer(self.counting, ways, self.counting.currentData())
        self.counting.setVisible(len(ways) > 1)
        choices: list[tuple[str, object]] = [(tr("By stratum"), None)]
        if len(scores.dimensions) > 1:
            choices += [
                (tr("By {name}", name=dimension_name(name)), name) for name in scores.dimensions
            ]
        choices += [(tr("By kind of match"), MATCH)] * bool(scores.matches)
        parts.offer(self.breakdown, choices, self._wanted_breakdown or self.breakdown.currentData())
        self._wanted_breakdown = None
        self._show_table()
        self.tops.show_items([self._top_column(top) for top in TOPS], [scores])
        self._show_parts()

    def _show_table(self) -> None:
        scores, dimension = self.scores, self.breakdown.currentData()
        title, rows = tr("Stratum"), scores.strata
        if dimension == MATCH:
            title, rows = tr("Match"), scores.matches
        elif dimension is not None:
            title, rows = dimension_name(dimension), scores.dimensions[dimension]
        overall, beside = scores.overall, scores.overall.by_record
        if beside and self.counting.currentData() == RECORDS:
            overall, rows = beside, [row.by_record or row for row in rows]
            beside = None
        self._show_overall(overall)
        notes = wording.beside_links(beside)
        if scores.size_unit:
            size = wording.size_text(scores.overall.size, scores.size_unit)
            notes = [tr("Each record weighs its size, of {size} in all.", size=size)]
        if dimension == MATCH:
            notes.append(tr("1:n is a record with several links, and n:1 a shared feature."))
        if any(row.has_few_labels or row.open for row in rows):
            notes.append(tr("⚠ marks rows with few labels, or with answers still to settle."))
        self.note.say(" ".join(notes))
        order = {row.stratum: position for position, row in enumerate(rows)}
        columns = [
            Column(title, self._name_cell, key=lambda row: order[row.stratum]),
            *metric_columns(),
            share_column(self.f_score.title, lambda it: it.f_beta, 7.5),
        ]
        self.table.show_items(columns, rows)
        bars = [
            replace(columns[0], cell=self._short_name_cell),
            *(replace(it, digits=13) for it in columns[1:3]),
        ]
        self.chart.show_items(bars, self.table.items)

    def _show_overall(self, row: Row) -> None:
        self.f_score.title = f"F{wording.plain(self.scores.beta)}"
        for tile, figure, meaning in (
            (self.precision, row.precision, tr("How much of what the run proposes is right")),
            (self.recall, row.recall, tr("How much of what there is to match it finds")),
            (self.f_score, row.f_beta, tr("Precision and recall in one")),
        ):
            tile.show_cell(share_cell(figure), meaning)

    def _top_column(self, top: int) -> Column:
        meaning = tr(
            "Precision@{top}: of the records that have a counterpart, the share with one among "
            "the run's first {top} candidates, whatever the threshold",
            top=top,
        )
        cell = share_cell(self.scores.precision_at[top])
        title = tr("Precision@1") if top == 1 else f"@{top}"
        return Column(title, lambda _: replace(cell, tip=f"{meaning}\n{cell.tip}"))

    def _show_parts(self) -> None:
        detailed = self.details.isChecked()
        self.chart.setVisible(not detailed)
        self.table.setVisible(detailed)
        self.settings.setVisible(detailed)
        self.finding.setVisible(not detailed and not self._cramped)
        known = bool(self.tops.items) and self.scores.overall.recall.estimate is not None
        self.tops.setVisible(known and detailed and not self._cramped)

    def _short_name_cell(self, row: Row) -> Cell:
        cell = self._name_cell(row)
        return replace(cell, text="⚠ " * bool(cell.tone) + cell.text)

    def _name_cell(self, row: Row) -> Cell:
        facts = tr(
            "{records:,} records, {proposals:,} proposals, {labelled:,} labelled",
            records=row.records,
            proposals=row.proposals,
            labelled=row.labelled,
        )
        flags = []
        if row.has_few_labels:
            flags.append(tr("few labels") if row.labelled else tr("no labels"))
        if row.open:
            flags.append(tr("{count:,} open", count=row.open))
        size = tr("{count:,} records", count=row.records)
        if row.size is not None:
            size = wording.size_text(row.size, self.scores.size_unit)
        beside = wording.beside_links(row.by_record)
        return Cell(
            row.stratum,
            detail=f"⚠ {flags[-1]}" if flags else size,
            tone=Tone.WARNING if flags else None,
            tip="\n".join([row.stratum, facts, *flags, *beside]),
        )

    def _pick_row(self, row: Row) -> None:
        dimension, strata = self.breakdown.currentData(), self.fetcher.study.strata
        if dimension == MATCH:
            self.picked.emit(picks.of_match(row.stratum))
            return
        names = [row.stratum] if dimension is None else strata.names_with(dimension, row.stratum)
        self.picked.emit(picks.in_strata(row.stratum, names))
