"""The form that adds a run to the open study."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QPushButton

from ...core import Feedback, InputError, Study, set_count
from ...core.form_reading import Joined, Reading, Request, read_further_run
from ...core.interfaces import check_run_name, save_run
from ...core.model.runs import LINKS
from ...language import tr
from ..parts import row, stack
from ..workspace import Workspace
from .form import Form
from .run_section import RunSection


class FurtherRunForm(Form):
    finished = pyqtSignal()

    def __init__(self, workspace: Workspace, study: Study) -> None:
        run = RunSection(study.run_names, can_limit=False)
        super().__init__(workspace, [run], tr("Add the run"))
        self.run = run
        run.count_by_link(study.by_link)
        self._study = study
        # The rows that a reading points to. They hold for as long as the study keeps these.
        self.places = (study.records, study.features)
        self._reading: Reading[Joined] | None = None
        self.cancel_button = QPushButton(tr("Cancel"))
        self.trained = QCheckBox(tr("It was trained or tuned on my labels"))
        self.trained.setToolTip(tr("Then only labels that you make from now on score it."))
        self.trained.setHidden(not study.log.row_count)
        buttons = row(None, self.cancel_button, self.submit_button)
        stack(self, run, self.trained, buttons, self.hint, spacing=6)
        run.edited.connect(self.show_readiness)
        self.cancel_button.clicked.connect(self.finished)
        self.show_readiness()

    def reader(self, requests: list[Request]) -> Callable[[Feedback], Reading[Joined] | None]:
        records, features = self.places
        return partial(
            read_further_run, requests[0], self._reading, records, features, features.dataset
        )

    def show_preview(self, preview: Reading[Joined] | None) -> None:
        self._reading = preview
        self.run.show_reading(preview)

    def saver(self) -> Callable[[], None]:
        if self._reading is None:
            raise InputError.tr("Choose the matcher's output. The labels so far count for it.")
        if self._reading.value is None:
            raise InputError.tr("Settle the point above to go on.")
        study, places, origin = self._study, self.places, self._reading.value.origin
        run = self.run.named_run(self._reading.value)
        counts_links = self.run.further.isVisible() and self.run.further.links.isChecked()
        meaning = {"best_only": run.best_only, "trained": self.trained.isChecked()}

        def work(_: Feedback) -> None:
            study.refresh()
            if (study.records, study.features) != places:
                raise InputError.tr("The study's data has changed. Choose the run again.")
            check_run_name(study, run.name, replace=False)
            save_run(study, run.name, run.pairs, run.threshold, origin, None, **meaning)
            if counts_links:
                set_count(study, LINKS)

        def done(_: None) -> None:
            self.finished.emit()
            self.workspace.study_changed.emit()
            self.workspace.select_run(run.name)

        return partial(self.workspace.run_job, tr("Adding the run"), work, done)
