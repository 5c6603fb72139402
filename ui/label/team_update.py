"""Pointing the study at newer data. The dialog shows what would change before anything does."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from qgis.PyQt.QtWidgets import QCheckBox, QDialog, QPushButton, QVBoxLayout

from ...core import Feedback, InputError, Study, Update, plan_update
from ...core.feedback import Remarks
from ...core.form_reading import ChosenSource, Preview, Request, read_newer_preview
from ...core.strata import AnySource, SourceMissing
from ...language import naming, tr
from ..parts import Remark, heading, paragraph, row, stack
from ..setup.form import Form
from ..setup.newer_files import prefill
from ..setup.place_sections import OsmSection, RecordsSection
from ..setup.source_picker import SourcePicker
from ..style import Tone
from ..workspace import Workspace


@dataclass(frozen=True)
class _Outlook:
    data: Preview
    update: Update | None = None
    problem: InputError | None = None
    warnings: tuple[str, ...] = ()


class UpdateDialog(QDialog):
    def __init__(self, workspace: Workspace, study: Study) -> None:
        super().__init__(workspace.iface.mainWindow())  # a job disables the dock's pages
        self.setWindowTitle(tr("Use newer records or OSM data"))
        self._jobs = workspace.jobs
        self.form = _UpdateForm(workspace, study, self)
        QVBoxLayout(self).addWidget(self.form)
        self.resize(560, 560)

    def ask(self) -> Update | None:
        """The update that the user agreed to. The dialog then deletes itself."""
        update = self.form.outlook.update if self.exec() else None
        if self._jobs.busy:  # the preview still reports to the form
            self._jobs.cancel()
            self._jobs.busy_changed.connect(self.deleteLater)
        else:
            self.deleteLater()
        return update


class _UpdateForm(Form):
    def __init__(self, workspace: Workspace, study: Study, dialog: QDialog) -> None:
        self.moved: dict[str, SourcePicker] = {}
        before = study.records.options
        self.keep_area = QCheckBox(tr("Keep to the area of {files}", files=before.previews))
        self.keep_area.setChecked(True)
        records, osm = RecordsSection(), OsmSection()
        super().__init__(workspace, [records, osm], tr("Update the study"))
        self.records, self.osm, self._study, self._dialog = records, osm, study, dialog
        self.outlook = _Outlook(Preview())
        purpose = tr(
            "Choose either or both. Every label is kept, and only those that the change puts in "
            "doubt are asked again. The study now uses {records} and {osm}.",
            records=study.records.origin,
            osm=study.features.origin,
        )
        intro = paragraph(purpose)
        self.summary = paragraph(selectable=True)
        self.warnings, self.problem = Remark(Tone.WARNING), Remark(Tone.BAD)
        self.consent = QCheckBox(tr("The files and their columns are right"))
        self.consent.hide()
        cancel = QPushButton(tr("Cancel"), autoDefault=False)
        self.submit_button.setAutoDefault(False)  # Enter in a filter box must not update the study
        remarks = (self.summary, self.warnings, self.problem, self.consent)
        self._column = stack(self, intro, records, self.keep_area, osm, *remarks, spacing=8)
        self.keep_area.setVisible(bool(before.previews))
        self._column.addStretch()
        self._column.addWidget(self.hint)
        self._column.addWidget(row(None, cancel, self.submit_button))
        self.keep_area.clicked.connect(records.changed)
        stay_out = before.columns.get("leave_out", ())
        records.replaced.connect(partial(records.leave_out.offer, [], stay_out))
        records.replaced.connect(partial(prefill, records, records.pickers[0], before))
        self._prefill_last_osm()
        osm.add_button.clicked.connect(self._prefill_last_osm)
        cancel.clicked.connect(dialog.reject)
        self.consent.toggled.connect(self.show_readiness)
        workspace.jobs.progressed.connect(self._show_progress)
        self.show_readiness()

    def reader(self, requests: list[Request]) -> Callable[[Feedback], _Outlook]:
        records, osm, moved = requests
        picks = dict(zip(moved.columns, moved.picks, strict=True))
        return partial(_look_ahead, self._study, records, osm, picks, self.outlook.data)

    def show_preview(self, preview: _Outlook) -> None:
        if preview.update and (alarms := self._filters_not_given_again()):
            alarmed = replace(preview.update, alarms=[*preview.update.alarms, *alarms])
            preview = replace(preview, update=alarmed)
        self.outlook, update = preview, preview.update
        self.records.show_reading(preview.data.records)
        self.osm.show_reading(preview.data.osm)
        self.summary.setText("\n".join(update.summary()) if update else "")
        warnings = [*preview.warnings, *(update.alarms if update else ())]
        self.warnings.say(*warnings)
        self.problem.say(str(preview.problem or ""))
        self.consent.setChecked(False)
        self.consent.setVisible(bool(update and update.alarms))
        if isinstance(preview.problem, SourceMissing):
            self._ask_for(preview.problem.source.name)

    def saver(self) -> Callable[[], None]:
        update, data = self.outlook.update, self.outlook.data
        if not (data.records or data.osm):
            raise InputError.tr("Choose newer records, newer OSM data or both.")
        if update is None:
            raise InputError.tr("Settle the point above to go on.")
        if update.alarms and not self.consent.isChecked():
            raise InputError.tr("That much change suggests a wrong file or column.")
        return self._dialog.accept

    def _requests(self) -> list[Request]:
        picks = {name: pick for name, picker in self.moved.items() if (pick := picker.pick())}
        records, osm = super()._requests()
        records = replace(records, within_preview=self.keep_area.isChecked())
        return [records, osm, Request(tuple(picks.values()), tuple(picks))]

    def _prefill_last_osm(self) -> None:
        picker = self.osm.pickers[-1]
        picker.replaced.connect(partial(prefill, self.osm, picker, self._study.features.options))

    def _filters_not_given_again(self) -> list[str]:
        picker, sources = self.records.pickers[0], self._study.records.options.sources
        withheld = any(it.get("filter_withheld") for it in sources)
        alarm = tr("The study's filter named a column that is left out, so it is not on record.")
        return [alarm] if withheld and picker.name and not picker.where.text() else []

    def _ask_for(self, name: str) -> None:
        if name not in self.moved:
            title = tr("Where is the layer “{name}” now?", name=name)
            self.moved[name] = picker = SourcePicker(title, located=True)
            picker.changed.connect(self.records.changed)
            for widget in (heading(title), picker):
                self._column.insertWidget(self._column.indexOf(self.summary), widget)

    def _show_progress(self, title: str, step: str, _fraction: float) -> None:
        self.submit_button.setEnabled(False)
        self.hint.say(f"{step or title}…")


def _look_ahead(
    study: Study,
    records: Request,
    osm: Request,
    moved: dict[str, ChosenSource],
    old: Preview,
    feedback: Feedback,
) -> _Outlook:
    outlook = _Outlook(read_newer_preview(study, records, osm, old, feedback))
    readings = [outlook.data.records, outlook.data.osm]
    if not any(readings) or any(it and it.problem for it in readings):
        return outlook
    population, features = (it.value if it else None for it in readings)
    remarks = Remarks(feedback)
    try:
        places: dict[str, AnySource] = {}
        for name, pick in moved.items():
            source = pick.open(feedback)
            # A bare path keeps the layer name and filter that the strata were made with.
            is_bare = source.path and not (source.layer or source.where or source.crs)
            places[name] = source.data if is_bare else source
        with naming(records.labels):
            update = plan_update(study, population, features, places, remarks)
    except InputError as problem:
        return replace(outlook, problem=problem.with_traceback(None))
    return replace(outlook, update=update, warnings=tuple(remarks.warnings))
