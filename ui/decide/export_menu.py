"""Handing the piles over."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtWidgets import QApplication, QCheckBox, QWidget

from ... import core
from ...language import tr
from ..dialogs import Dialog, accepted
from ..results.fetcher import ResultsFetcher
from ..results.saving_menu import SavingMenu


class HandOverMenu(SavingMenu):
    """The page offers it only while the selected run has piles."""

    def __init__(
        self, fetcher: ResultsFetcher, report: Callable[[], None], parent: QWidget
    ) -> None:
        super().__init__(fetcher, parent)
        tables = {
            "decisions": tr("Every record's decision…"),
            "review": tr("The review pile's questions…"),
            "unclaimed": tr("OSM features that no record claims…"),
        }
        self.add_tables(tables)
        self.addSeparator()
        self.addAction(tr("Report…"), report)
        self.addAction(tr("MapRoulette challenge from the review pile…"), self._read_columns)
        self.addAction(tr("Copy the summary as wiki text"), partial(self.copy_text, False))
        self.addAction(tr("Copy the summary as Markdown"), partial(self.copy_text, True))

    def copy_text(self, markdown: bool) -> None:
        def copy(text: str) -> None:
            QApplication.clipboard().setText(text)
            self._workspace.messages.note(tr("The summary is on the clipboard."))

        call = partial(core.decision_text, run=self._fetcher.run, markdown=markdown)
        self._fetcher.read(self, call, copy)

    def save_challenge(self, path: Path, columns: Sequence[str], notes: bool) -> None:
        given = (self._fetcher.study, path, self._fetcher.run, columns)
        write = partial(core.write_challenge, *given, notes=notes, overwrite=True)
        self.save(tr("Writing the tasks"), path, lambda feedback: write(feedback=feedback))

    def _read_columns(self) -> None:
        self._fetcher.read(self, core.study_columns, self._ask_for_challenge)

    def _ask_for_challenge(self, held: Sequence[str]) -> None:
        title = tr("MapRoulette challenge")
        columns, notes = QgsCheckableComboBox(), QCheckBox(tr("Publish the labellers' notes"))
        columns.addItems(held)
        columns.setDefaultText(tr("(no column)"))
        purpose = tr(
            "A challenge is public. Each task has the record's id, location, reason and flags, and "
            "nothing else of it unless you pick it here."
        )
        rows = (tr("Columns to publish"), columns), notes
        if accepted(Dialog(self.parentWidget(), title, purpose, *rows)):
            picked = columns.checkedItems(), notes.isChecked()
            if path := self.ask_for_file(title, f"challenge-{self._fetcher.run}", (".geojson",)):
                self.save_challenge(path, *picked)
