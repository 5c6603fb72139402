"""Saving the report and the tables."""

from __future__ import annotations

import re
from functools import partial
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import (
    QDialog,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from ... import core
from .. import libraries, numbers
from ..dialogs import ButtonRow, accepted
from ..workspace import Workspace
from .compare_view import CompareView
from .scores_view import ScoresView

REPORT_ENDINGS = tuple(dict.fromkeys((".html", ".pdf", *core.REPORT_ENDINGS)))
TABLE_ENDINGS = (".csv", ".xlsx", ".gpkg", ".geojson", ".json")


class ExportMenu(QMenu):
    """The report takes its baseline, tolerance and confidence from the views."""

    def __init__(
        self, workspace: Workspace, scores: ScoresView, compare: CompareView, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._workspace, self._scores, self._compare = workspace, scores, compare
        self._fetcher = scores.fetcher
        self._saved: Path | None = None
        self.report = self.addAction(self.tr("Report…"), self._ask_for_report)
        self.texts: dict[str, str] = {}
        self.addAction(self.tr("Its title, source and conclusion…"), self._ask_for_texts)
        workspace.study_closed.connect(self.texts.clear)
        self.with_comparison = self.addAction("")
        self.with_comparison.setCheckable(True)
        self.with_comparison.setChecked(True)
        self.addSeparator()
        tables = {
            "outcomes": self.tr("Outcomes of the sampled records…"),
            "labels": self.tr("Labels…"),
            "sample": self.tr("Sample…"),
            "open": self.tr("Open questions…"),
            "records": self.tr("All records with their strata…"),
        }
        self.tables = {
            what: self.addAction(text, partial(self._ask_for_table, what))
            for what, text in tables.items()
        }
        self.addSeparator()
        self.open_saved = self.addAction("", self._open_saved)
        self.aboutToShow.connect(self._update)

    def save_report(self, path: Path) -> None:
        """Write the selected run's report in the format that the file's ending names."""
        if missing := libraries.missing_for_report(path):
            libraries.show_install_step(missing, self.parentWidget())
            return
        workspace, study, run = self._workspace, self._fetcher.study, self._fetcher.run
        baseline = self._compare.baseline if self.with_comparison.isChecked() else None
        confidence, tolerance = self._scores.level(), self._compare.allowed_drop
        options: dict[str, Any] = self.texts | self._scores.choices

        def work(feedback: core.Feedback) -> None:
            from ..pdf import write_pdf_report  # the charts' libraries are slow to load

            confirmed = partial(core.write_report, overwrite=True)  # by the dialog
            write = write_pdf_report if path.suffix.lower() == ".pdf" else confirmed
            write(study, run, path, baseline, confidence, tolerance, feedback, **options)

        workspace.run_job(self.tr("Writing the report"), work, lambda _: self._note_saved(path))

    def save_table(self, what: str, path: Path) -> None:
        workspace, study, run = self._workspace, self._fetcher.study, self._fetcher.run
        workspace.run_job(
            self.tr("Writing the table"),
            lambda _: core.export(study, what, path, run, overwrite=True),
            partial(self._note_saved, path),
        )

    def _update(self) -> None:
        baseline = self._compare.baseline
        self.with_comparison.setVisible(baseline is not None)
        text = self.tr("Compare with {0} in the report").format(baseline)
        self.with_comparison.setText(text.replace("&", "&&"))
        self.open_saved.setVisible(self._saved is not None)
        if self._saved is not None:
            self.open_saved.setText(self.tr("Open {0}").format(self._saved.name).replace("&", "&&"))

    def _ask_for_texts(self) -> None:
        dialog = QDialog(self.parentWidget(), windowTitle=self.tr("The report"))
        title, source = (QLineEdit(self.texts.get(it, "")) for it in ("title", "source"))
        conclusion = QPlainTextEdit(plainText=self.texts.get("conclusion", ""))
        form = QFormLayout(dialog)
        form.addRow(self.tr("Title"), title)
        form.addRow(self.tr("Source of the records"), source)
        form.addRow(self.tr("Your conclusion"), conclusion)
        form.addRow(ButtonRow(dialog))
        if accepted(dialog):
            self.texts.update(
                title=title.text(), source=source.text(), conclusion=conclusion.toPlainText()
            )

    def _ask_for_report(self) -> None:
        name = f"report-{self._fetcher.run}"
        if path := self._ask(self.tr("Save the report"), name, REPORT_ENDINGS):
            self.save_report(path)

    def _ask_for_table(self, what: str) -> None:
        name = f"{what}-{self._fetcher.run}" if what == "outcomes" else what
        if path := self._ask(self.tr("Save the table"), name, TABLE_ENDINGS):
            self.save_table(what, path)

    def _ask(self, title: str, name: str, endings: tuple[str, ...]) -> Path | None:
        kinds = {
            ".html": self.tr("Web page"),
            ".md": "Markdown",
            ".xlsx": self.tr("Workbook"),
            ".gpkg": "GeoPackage",
            ".geojson": "GeoJSON",
        }
        filters = {f"{kinds.get(it, it[1:].upper())} (*{it})": it[1:] for it in endings}
        study = self._fetcher.study.path
        folder = (self._saved or study).parent
        dialog = QFileDialog(self.parentWidget(), title, str(folder), ";;".join(filters))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        # The dialog adds the ending itself, so that it asks before replacing that very file.
        dialog.setDefaultSuffix(endings[0][1:])
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
        known_as = study.absolute().parent.name if study.stem == "study" else study.stem
        dialog.selectFile(re.sub(r"[^\w-]+", "_", f"{known_as}-{name}"))
        return Path(dialog.selectedFiles()[0]) if accepted(dialog) else None

    def _note_saved(self, path: Path, rows: int | None = None) -> None:
        self._saved = path
        text = self.tr("Saved {0}.") if rows is None else self.tr("Saved {1} rows to {0}.")
        self._workspace.messages.note(text.format(path, numbers.count(rows)))

    def _open_saved(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._saved)))
