"""The scores: overall, by stratum or dimension, and precision@N."""

from __future__ import annotations

from dataclasses import replace

from qgis.PyQt.QtCore import Qt, pyqtSignal

from ... import core
from ...core.interfaces import DEFAULT_CONFIDENCE, TOPS, Row
from .. import numbers, parts, words
from ..style import Tone
from ..workspace import Workspace
from . import picks
from .fetcher import ResultsFetcher
from .figure_cell import Cell, share_cell
from .figure_table import Column, FigureTable, share_column
from .tiles import Tile
from .view import ResultsView

CONFIDENCES = (0.8, 0.9, 0.95, 0.99)


class ScoresView(ResultsView):
    settings_changed = pyqtSignal()

    def __init__(self, workspace: Workspace, fetcher: ResultsFetcher) -> None:
        super().__init__(workspace, fetcher)
        self.scores: core.Scores | None = None
        self._cramped = False
        self._wanted_breakdown: str | None = None
        self.precision = Tile(self.tr("Precision"), Tone.INFO, 1.7)
        self.recall = Tile(self.tr("Recall"), Tone.INFO, 1.7)
        self.f_score = Tile("", Tone.INFO, 1.7)
        self.breakdown = parts.choice(self.tr("Break the scores down"))
        self.confidence = parts.choice(self.tr("The confidence of the intervals"), 3)
        levels = [(numbers.stated(level), level) for level in CONFIDENCES]
        parts.offer(self.confidence, levels, DEFAULT_CONFIDENCE)
        beta_tip = self.tr("F-beta: above 1 favours recall, and below 1 precision")
        self.beta = parts.number(beta_tip, 0.1, 10, 1, decimals=2)
        self.beta.setSingleStep(0.5)
        self.table = FigureTable(self.tr("Scores by stratum"))
        self.table.horizontalHeader().setSortIndicator(3, Qt.SortOrder.AscendingOrder)  # weakest
        self.tops = FigureTable(self.tr("Precision@N"), most_rows=1)
        settings = (self.tr("Confidence"), self.confidence, "β", self.beta)
        parts.stack(
            self.body,
            parts.row(self.precision, self.recall, self.f_score),
            parts.row(self.breakdown, *settings, stretch=[self.breakdown]),
            self.table,
            self.tops,
        ).setStretchFactor(self.table, 1)

        workspace.breakdown_requested.connect(self._want_breakdown)
        self.breakdown.activated.connect(self._show_table)
        self.confidence.activated.connect(self.settings_changed)
        self.beta.valueChanged.connect(self.settings_changed)
        self.table.picked.connect(self._pick_row)
        self.precision.clicked.connect(lambda: self.picked.emit(picks.proposals()))
        self.recall.clicked.connect(lambda: self.picked.emit(picks.with_counterpart()))
        self.f_score.clicked.connect(lambda: self.picked.emit(picks.labelled()))

    @property
    def call(self) -> tuple[object, ...]:
        """The read that gives the selected run's scores under the chosen settings."""
        return core.score, self.fetcher.run, self.level(), self.beta.value()

    def level(self) -> float:
        """The confidence that is chosen."""
        return self.confidence.currentData()

    def refresh(self) -> None:
        self.fetch(self.call, self._show)

    def make_room(self, cramped: bool) -> None:
        self._cramped = cramped
        self._offer_tops()
        super().make_room(cramped)

    def _want_breakdown(self, dimension: str) -> None:
        self._wanted_breakdown = dimension

    def _show(self, scores: core.Scores) -> None:
        self.scores, overall = scores, scores.overall
        self.f_score.title = f"F{numbers.plain(scores.beta)}"
        self.precision.show_cell(
            share_cell(overall.precision), self.tr("The share of the proposals that are right")
        )
        self.recall.show_cell(
            share_cell(overall.recall),
            self.tr("Of the records that have a counterpart, the share with a right proposal"),
        )
        self.f_score.show_cell(share_cell(overall.f_beta), self.tr("Precision and recall in one"))

        choices: list[tuple[str, object]] = [(self.tr("By stratum"), None)]
        if len(scores.dimensions) > 1:
            by = self.tr("By {0}")
            choices += [(by.format(words.dimension(name)), name) for name in scores.dimensions]
        parts.offer(self.breakdown, choices, self._wanted_breakdown or self.breakdown.currentData())
        self._wanted_breakdown = None
        self._show_table()
        self._show_tops(scores)

    def _show_table(self) -> None:
        if (scores := self.scores) is None:
            return
        dimension = self.breakdown.currentData()
        title, rows = self.tr("Stratum"), scores.strata
        if dimension is not None:
            title, rows = words.dimension(dimension), scores.dimensions[dimension]
        order = {row.stratum: position for position, row in enumerate(rows)}
        columns = [
            Column(title, self._name_cell, key=lambda row: order[row.stratum]),
            share_column(self.tr("Precision"), lambda it: it.precision),
            share_column(self.tr("Recall"), lambda it: it.recall),
            share_column(self.f_score.title, lambda it: it.f_beta, 7.5),
        ]
        self.table.show_items(columns, rows)

    def _show_tops(self, scores: core.Scores) -> None:
        def column(top: int) -> Column:
            meaning = self.tr(
                "Precision@{0}: of the records that have a counterpart, the share with one among "
                "the run's first {0} candidates, whatever the threshold"
            ).format(top)
            cell = share_cell(scores.precision_at[top])
            cell = replace(cell, tip=f"{meaning}\n{cell.tip}")
            title = self.tr("Precision@1") if top == 1 else f"@{top}"
            return Column(title, lambda _: cell)

        self.tops.show_items([column(top) for top in TOPS], [scores])
        self._offer_tops()

    def _offer_tops(self) -> None:
        known = self.scores is not None and self.scores.overall.recall.estimate is not None
        self.tops.setVisible(known and not self._cramped)

    def _name_cell(self, row: Row) -> Cell:
        facts = self.tr("{0} records, {1} proposals, {2} labelled").format(
            *map(numbers.count, (row.records, row.proposals, row.labelled))
        )
        flags = []
        if row.has_few_labels:
            flags.append(self.tr("few labels") if row.labelled else self.tr("no labels"))
        if row.open:
            flags.append(self.tr("{0} open").format(numbers.count(row.open)))
        size = self.tr("{0} records").format(numbers.count(row.records))
        return Cell(
            row.stratum,
            detail="⚠ " + ", ".join(flags) if flags else size,
            tone=Tone.WARNING if flags else None,
            tip="\n".join([row.stratum, facts, *flags]),
        )

    def _pick_row(self, row: Row) -> None:
        dimension, strata = self.breakdown.currentData(), self.fetcher.study.strata
        names = [row.stratum] if dimension is None else strata.names_with(dimension, row.stratum)
        self.picked.emit(picks.in_strata(row.stratum, names))
