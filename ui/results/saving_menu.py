"""What the Export menus share: asking for a file, saving a table, and opening what was saved."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QAction, QMenu, QWidget

from ... import core
from ...language import tr
from ..dialogs import file_to_save
from .fetcher import ResultsFetcher

TABLE_ENDINGS = (".csv", ".xlsx", ".gpkg", ".geojson", ".json")
_OF_A_RUN = ("outcomes", "decisions", "review", "features", "unclaimed")


class SavingMenu(QMenu):
    def __init__(self, fetcher: ResultsFetcher, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._fetcher = fetcher.workspace, fetcher
        self._saved: Path | None = None
        self.open_saved = QAction(self, triggered=self._open_saved)
        self.aboutToShow.connect(self._offer_saved)

    def add_tables(self, titles: Mapping[str, str]) -> None:
        """An entry for each of these of the core's tables."""
        self.tables = {
            what: self.addAction(text, partial(self._ask_for_table, what))
            for what, text in titles.items()
        }

    def save_table(self, what: str, path: Path) -> None:
        write = partial(core.export, self._fetcher.study, what, path, self._fetcher.run)
        self.save(tr("Writing the table"), path, lambda it: write(overwrite=True, feedback=it))

    def _offer_saved(self) -> None:
        if self._saved is not None:
            self.open_saved.setText(tr("Open {file}", file=self._saved.name).replace("&", "&&"))
            self.addSeparator()  # Qt shows several in a row as one
            self.addAction(self.open_saved)

    def _ask_for_table(self, what: str) -> None:
        name = f"{what}-{self._fetcher.run}" if what in _OF_A_RUN else what
        if path := self.ask_for_file(tr("Save the table"), name):
            self.save_table(what, path)

    def ask_for_file(
        self, title: str, name: str, endings: Sequence[str] = TABLE_ENDINGS
    ) -> Path | None:
        study = self._fetcher.study.path
        known_as = study.absolute().parent.name if study.stem == "study" else study.stem
        folder = (self._saved or study).parent
        return file_to_save(self.parentWidget(), title, folder, f"{known_as}-{name}", endings)

    def save(self, title: str, path: Path, write: Callable[[core.Feedback], int | None]) -> None:
        """`write` runs in the background, and may return the number of rows."""

        def done(rows: int | None) -> None:
            self._saved = path
            text = tr("Saved {file}.", file=path)
            if rows is not None:
                text = tr("Saved {count:,} rows to {file}.", file=path, count=rows)
            self._workspace.messages.note(text)

        self._workspace.run_job(title, write, done)

    def _open_saved(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._saved)))
