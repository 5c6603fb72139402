"""Saving the report and the tables."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from qgis.PyQt.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from ... import core
from ...language import tr
from .. import libraries
from ..dialogs import Button, Dialog, accepted
from .compare_view import CompareView
from .saving_menu import SavingMenu
from .scores_view import ScoresView

REPORT_ENDINGS = tuple(dict.fromkeys((".html", ".pdf", *core.REPORT_ENDINGS)))


class ExportMenu(SavingMenu):
    """The report takes its baseline, limits and confidence from the views."""

    def __init__(self, scores: ScoresView, compare: CompareView, parent: QWidget) -> None:
        super().__init__(scores.fetcher, parent)
        self._scores, self._compare = scores, compare
        self._texts: dict[str, str] = {}  # the author's, while the study is open
        self._compares = True
        self._workspace.study_closed.connect(self._texts.clear)
        self.addAction(tr("Report…"), self.ask_for_report)
        self.addSeparator()
        tables = {
            "outcomes": tr("Outcomes of the sampled records…"),
            "labels": tr("Labels…"),
            "sample": tr("Sample…"),
            "open": tr("Open questions…"),
            "records": tr("All records with their strata…"),
            "features": tr("All OSM features with their claims…"),
            "unclaimed": tr("OSM features that no record claims…"),
        }
        self.add_tables(tables)

    def save_report(self, path: Path) -> None:
        """Write the selected run's report in the format that the file's ending names."""
        if missing := libraries.missing_for_report(path):
            libraries.show_install_step(missing, self.parentWidget())
            return
        study, run = self._fetcher.study, self._fetcher.run
        baseline = self._compare.baseline if self._compares else None
        options: dict[str, Any] = self._texts | self._scores.choices | self._compare.limits

        def work(feedback: core.Feedback) -> None:
            from ..pdf import write_pdf_report  # the charts' libraries are slow to load

            confirmed = partial(core.write_report, overwrite=True)  # by the dialog
            write = write_pdf_report if path.suffix.lower() == ".pdf" else confirmed
            write(study, run, path, baseline, feedback=feedback, **options)

        self.save(tr("Writing the report"), path, work)

    def ask_for_report(self) -> None:
        run, baseline = self._fetcher.run, self._compare.baseline
        title, source = (QLineEdit(self._texts.get(it, "")) for it in ("title", "source"))
        source.setPlaceholderText(self._fetcher.study.records.origin)
        conclusion = QPlainTextEdit(self._texts.get("conclusion", ""), tabChangesFocus=True)
        text = tr("Compare with run {run}", run=baseline).replace("&", "&&")
        compares = QCheckBox(text, checked=self._compares)
        purpose = tr(
            "The report on run {run} opens with these texts. Any of them may stay empty.", run=run
        )
        rows = [(tr("Title"), title), (tr("Source of the records"), source)]
        rows += [(tr("Your conclusion"), conclusion)] + [("", compares)] * (baseline is not None)
        save = Button.Save | Button.Cancel
        if accepted(Dialog(self.parentWidget(), tr("The report"), purpose, *rows, buttons=save)):
            self._compares = compares.isChecked()
            self._texts.update(
                title=title.text(), source=source.text(), conclusion=conclusion.toPlainText()
            )
            if path := self.ask_for_file(tr("Save the report"), f"report-{run}", REPORT_ENDINGS):
                self.save_report(path)
