"""Where a run fails: its weak slices, or its figures by one column."""

from __future__ import annotations

from functools import partial

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QListWidget

from ... import core
from ...core.interfaces import slice_sentences
from ...language import tr
from .. import parts
from . import picks
from .fetcher import ResultsFetcher
from .figure_cell import Cell
from .figure_table import Column, FigureTable, metric_columns
from .view import ResultsView


class SlicesView(ResultsView):
    def __init__(self, fetcher: ResultsFetcher) -> None:
        super().__init__(fetcher)
        self.by = parts.choice(tr("What to slice the figures by"), 12)
        self.table, self.note = FigureTable(tr("Slices")), parts.Remark()
        self.weak = QListWidget(accessibleName=tr("The weak slices"), wordWrap=True, spacing=3)
        self.weak.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.weak.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.weak.setAlternatingRowColors(True)
        self.weak.setTextElideMode(Qt.TextElideMode.ElideNone)
        self._slices: list[core.Slice] = []
        parts.stack(self.controls, self.by)
        parts.stack(
            self.body, self.weak, self.table, self.note, None, stretch=[self.weak, self.table]
        )
        for signal in (self.weak.clicked, self.weak.activated):
            signal.connect(lambda index: self._pick(self._slices[index.row()]))
        self.by.activated.connect(self._change_column)
        self.table.picked.connect(self._pick)

    def refresh(self) -> None:
        call = partial(core.slice_columns, run=self.fetcher.run)
        self.fetcher.read(self, call, self._offer, self.clear)

    def _offer(self, columns: dict[str, str]) -> None:
        items = [(tr("By: {name}", name=title), key) for key, title in columns.items()]
        parts.offer(self.by, [(tr("The weak slices"), ""), *items], self.by.currentData())
        by, level = self.by.currentData() or None, self.scores.confidence
        self.fetch(partial(core.explain, run=self.fetcher.run, by=by, confidence=level), self._show)

    def _change_column(self) -> None:
        self.picked.emit(None)
        self.follow_controls()

    def _show(self, found: core.Explanation) -> None:
        def name_cell(it: core.Slice) -> Cell:
            name = it.name.removeprefix(f"{found.by} = ").replace(f"{found.by} ", "… ")
            size = tr("Records: {count:,}", count=it.records)
            return Cell(name, detail=size, tip=_story(it))

        self.table.show_items([Column(tr("Slice"), name_cell), *metric_columns()], found.slices)
        self.table.setVisible(bool(found.by))
        self._slices = [] if found.by else found.slices
        self.weak.clear()
        self.weak.addItems([f"{at}. {_story(it)}" for at, it in enumerate(self._slices, 1)])
        self.weak.setVisible(bool(self._slices))
        self.note.say(found.note)

    def _pick(self, it: core.Slice) -> None:
        self.picked.emit(picks.Pick(it.name, picks.counts_for_precision, conditions=it.conditions))


def _story(it: core.Slice) -> str:
    return "\n".join([it.name, *slice_sentences(it)])
