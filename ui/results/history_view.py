"""Precision, recall and F1 of every run."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

from ... import core
from ...core import wording
from ...core.interfaces import Caveat, Kind
from ...core.model.runs import RECORDS
from ...language import tr
from .. import parts
from ..style import Tone
from . import picks
from .chart import Chart, Plot
from .fetcher import ResultsFetcher
from .figure_cell import Cell
from .figure_table import Column, FigureTable, metric_columns, share_column
from .view import ResultsView

METRICS = ("precision", "recall", "f1")
MOST_TICKS = 6


class HistoryView(ResultsView):
    def __init__(self, fetcher: ResultsFetcher) -> None:
        super().__init__(fetcher)
        self.chart = Chart(self.workspace, tr("Oldest run first"), lines=10)
        self.table = FigureTable(tr("Scores by run"), most_rows=50)
        self.note = parts.Remark()
        parts.stack(self.body, self.chart, self.table, self.note).addStretch()
        self.table.picked.connect(lambda scores: self.picked.emit(picks.labelled(scores.run)))

    def refresh(self) -> None:
        settings = {it: getattr(self.scores, it) for it in ("confidence", "population", "weight")}
        self.fetch(partial(core.history, **settings), self._show)

    def _show(self, runs: list[core.Scores]) -> None:
        names = [it.run for it in runs]
        series = {
            wording.metric_name(name): [getattr(it.overall, name) for it in runs]
            for name in METRICS
        }
        ticks = list(enumerate(names))[:: math.ceil(len(runs) / MOST_TICKS)]
        self.chart.show_plot(Plot(range(len(runs)), series, ticks, names.__getitem__, bands=False))
        self.chart.setVisible(len(runs) > 1)
        columns = [
            Column(tr("Run"), self._name_cell, key=lambda it: names.index(it.run)),
            *metric_columns(lambda it: it.overall),
            share_column(tr("F1"), lambda it: it.overall.f1, 8),
        ]
        lines = []
        for it in reversed(runs):
            lines.append(it)
            if beside := it.overall.by_record:
                lines.append(replace(it, overall=beside, unit=RECORDS, size_unit=None))
        self.table.show_items(columns, lines)
        level = wording.level_text(runs[0].confidence)
        if len(runs) > 1:
            note = tr("With {level} intervals. To test a difference, use Compare.", level=level)
        else:
            note = tr(
                "With {level} intervals. Any run that you add is scored from these labels.",
                level=level,
            )
        self.note.say(note, *wording.counting_notes(runs[0]))

    def _name_cell(self, scores: core.Scores) -> Cell:
        if scores.provisional:
            detail = wording.caveat(Caveat(Kind.PROVISIONAL, scores.overall.open)).brief
            return Cell(scores.run, detail=detail, tone=Tone.WARNING)
        if self.fetcher.study.by_link or scores.size_unit:
            return Cell(scores.run, detail=wording.counting(scores.unit, scores.size_unit))
        detail = tr("no threshold")
        if scores.threshold is not None:
            detail = tr("threshold {score}", score=wording.plain(scores.threshold))
        return Cell(scores.run, detail=detail)
