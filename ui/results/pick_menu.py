"""What can be done with all records of a pick, labelled or not."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from qgis.PyQt.QtWidgets import QWidget

from ... import core
from ...core.interfaces import records_at, replacing, write_table
from ...language import tr
from ..workspace import Step
from .fetcher import ResultsFetcher
from .picks import Pick, rows_of_pick
from .saving_menu import SavingMenu

MORE_LABELS = 30


class PickMenu(SavingMenu):
    def __init__(self, fetcher: ResultsFetcher, parent: QWidget) -> None:
        super().__init__(fetcher, parent)
        self.pick: Pick | None = None  # the page offers the menu only while there is one
        self.addAction(tr("Export all its records…"), self._ask_for_records)
        self.more = self.addAction(tr("Label {count} more here", count=MORE_LABELS), self._draw)
        self.review = self.addAction(tr("Send them all to review"), self._send_to_review)

    def save_records(self, path: Path) -> None:
        study, run, pick = self._fetcher.study, self._fetcher.run, self.pick

        def work(_: core.Feedback) -> int:
            table = records_at(study, rows_of_pick(study, run, pick))
            with replacing(path, True) as draft:
                write_table(table, draft, "records")
            return len(table)

        self.save(tr("Writing the table"), path, work)

    def _ask_for_records(self) -> None:
        if path := self.ask_for_file(tr("Save the table"), "slice"):
            self.save_records(path)

    def _draw(self) -> None:
        draw = partial(core.sample_more, count=MORE_LABELS)
        self._change(tr("Drawing the sample"), draw, Step.LABEL)

    def _send_to_review(self) -> None:
        self._change(tr("Sorting the records"), core.send_to_review, Step.DECIDE)

    def _change(self, title: str, change: Callable[..., object], then: Step) -> None:
        run, pick = self._fetcher.run, self.pick

        def work(study: core.Study, feedback: core.Feedback) -> None:
            ids = study.records.ids.take(rows_of_pick(study, run, pick)).to_pylist()
            change(study, run, ids, feedback=feedback)

        self._workspace.change_study(title, work, lambda _: self._workspace.go_to(then))
