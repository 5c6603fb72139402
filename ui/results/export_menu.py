"""Saving the report and the tables."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from qgis.PyQt.QtWidgets import QDialog, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from ... import core
from .. import libraries
from ..dialogs import ButtonRow, accepted
from .compare_view import CompareView
from .saving_menu import SavingMenu
from .scores_view import ScoresView

REPORT_ENDINGS = tuple(dict.fromkeys((".html", ".pdf", *core.REPORT_ENDINGS)))


class ExportMenu(SavingMenu):
    """The report takes its baseline, tolerance and confidence from the views."""

    def __init__(self, scores: ScoresView, compare: CompareView, parent: QWidget) -> None:
        super().__init__(scores.fetcher, parent)
        self._scores, self._compare = scores, compare
        self.addAction(self.tr("Report…"), self._ask_for_report)
        self.texts: dict[str, str] = {}
        self.addAction(self.tr("Its title, source and conclusion…"), self._ask_for_texts)
        self._workspace.study_closed.connect(self.texts.clear)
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
            "features": self.tr("All OSM features with their claims…"),
            "unclaimed": self.tr("OSM features that no record claims…"),
        }
        self.add_tables(tables)
        self.aboutToShow.connect(self._update)

    def save_report(self, path: Path) -> None:
        """Write the selected run's report in the format that the file's ending names."""
        if missing := libraries.missing_for_report(path):
            libraries.show_install_step(missing, self.parentWidget())
            return
        study, run = self._fetcher.study, self._fetcher.run
        baseline = self._compare.baseline if self.with_comparison.isChecked() else None
        tolerance = {"tolerance": self._compare.limits["tolerance"]}
        options: dict[str, Any] = self.texts | self._scores.choices | tolerance

        def work(feedback: core.Feedback) -> None:
            from ..pdf import write_pdf_report  # the charts' libraries are slow to load

            confirmed = partial(core.write_report, overwrite=True)  # by the dialog
            write = write_pdf_report if path.suffix.lower() == ".pdf" else confirmed
            write(study, run, path, baseline, feedback=feedback, **options)

        self.save(self.tr("Writing the report"), path, work)

    def _update(self) -> None:
        baseline = self._compare.baseline
        self.with_comparison.setVisible(baseline is not None)
        text = self.tr("Compare with {0} in the report").format(baseline)
        self.with_comparison.setText(text.replace("&", "&&"))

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
        if path := self.ask_for_file(self.tr("Save the report"), name, REPORT_ENDINGS):
            self.save_report(path)
