"""The form that makes a study from records, OSM data and a first run."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from qgis.core import QgsProcessingUtils, QgsProject
from qgis.PyQt.QtCore import QStandardPaths
from qgis.PyQt.QtWidgets import QFileDialog, QLineEdit, QPushButton, QSpinBox, QToolButton

from ...core import Feedback, InputError, Study
from ...core.form_reading import Preview, Request, read_preview
from ...core.interfaces import DEFAULT_SEED, save_study
from ...core.model.rule import default_rule
from ...core.model.runs import LINKS
from ...core.strata import default_dimensions
from ...language import tr
from ..dialogs import accepted
from ..parts import Remark, plain_tooltip, row, stack
from ..style import Tone
from ..workspace import Workspace
from .column_picker import line_up
from .form import Form
from .further_rows import unit_choice
from .place_sections import OsmSection, RecordsSection
from .rule_dialog import RuleDialog
from .run_section import RunSection

# Files' names that tell no two studies apart, so that a study is called after the folder instead.
_BLAND_NAMES = {"records", "data", "dataset", "input", "source", "export", "output", "points"}


class NewStudyForm(Form):
    def __init__(self, workspace: Workspace) -> None:
        records, osm, run = RecordsSection(), OsmSection(), RunSection(can_limit=True)
        super().__init__(workspace, [records, osm, run], tr("Create the study"))
        self.records, self.osm, self.run = records, osm, run
        self.preview = Preview()
        self._edited_rule: str | None = None
        self.overlap_warning, self.overlap_problem = Remark(Tone.WARNING), Remark(Tone.BAD)

        self.path = QLineEdit(accessibleName=tr("Save as"))
        self.browse_button = QToolButton(text="…", toolTip=tr("Choose where the study goes"))
        self.seed = QSpinBox(maximum=2**31 - 1, maximumWidth=80, accessibleName=tr("Seed"))
        self.seed.setValue(DEFAULT_SEED)
        self.seed.setToolTip(tr("The same seed and records always give the same sample."))
        self.rule_button = QPushButton(tr("Rule…"), clicked=self._edit_rule)
        self.rule_button.setToolTip(tr("What counts as the same when you label"))
        self.unit = unit_choice()
        counting = row(tr("Count"), self.unit, stretch=[self.unit])
        saving = row(tr("Save as"), self.path, self.browse_button, stretch=[self.path])
        rare = row(tr("Seed"), self.seed, self.rule_button, None)
        rare.hide()
        self.more = QPushButton(tr("More"), checkable=True, toggled=rare.setVisible)
        last = row(self.more, None, self.submit_button)
        line_up(records.column_row, osm.column_row, run.column_row)
        line_up(records.leave_out.line, run.naming, counting, saving, rare)
        overlap = (self.overlap_warning, self.overlap_problem)
        stack(self, records, osm, *overlap, run, counting, saving, rare, last, self.hint)

        records.replaced.connect(self._suggest_path)
        run.edited.connect(self.show_readiness)
        self.unit.currentIndexChanged.connect(
            lambda: run.count_by_link(self.unit.currentData() == LINKS)
        )
        run.further.links.clicked.connect(lambda: self._count(LINKS))
        self.path.textChanged.connect(self._show_path)
        self.browse_button.clicked.connect(self._browse)
        self.show_readiness()

    def reader(self, requests: list[Request]) -> Callable[[Feedback], Preview]:
        records, osm, run = requests
        return partial(read_preview, records, osm, run, self.preview)

    def show_preview(self, preview: Preview) -> None:
        if preview.unit and preview.unit != self.preview.unit:
            self._count(preview.unit)
        self.preview = preview
        self.records.show_reading(preview.records)
        self.osm.show_reading(preview.osm)
        self.run.show_reading(preview.run)
        overlap = preview.overlap
        problem = str(overlap.problem or "") if overlap else ""
        warnings = overlap.remarks.warnings if overlap else []
        self.overlap_warning.say(*warnings)
        self.overlap_problem.say(problem)
        if problem:
            self.records.reveal_for(problem)

    def saver(self) -> Callable[[], None]:
        records, osm, run = self.preview.records, self.preview.osm, self.preview.run
        if any(part and part.problem for part in (records, osm, self.preview.overlap, run)):
            raise InputError.tr("Settle the point above to go on.")
        if not (records and records.value):
            raise InputError.tr("Choose the records: the data that you match to OSM.")
        if not (osm and osm.value):
            raise InputError.tr("Choose the OSM data around the records.")
        if not (run and run.value):
            raise InputError.tr("Choose the matcher's output.")
        population, features = run.value.records or records.value, osm.value
        runs = [(self.run.named_run(run.value), run.value.origin)]
        path, seed, rule = self._free_path(), self.seed.value(), self._rule()
        unit, workspace = self.unit.currentData(), self.workspace

        def work(feedback: Feedback) -> Study:
            feedback.progress(tr("Making the strata"), 0.3)
            dimensions = default_dimensions(population, features, feedback)
            return save_study(
                path, population, features, dimensions, seed, rule, feedback, runs, unit
            )

        def done(study: Study) -> None:
            workspace.use_study(study)
            workspace.messages.drop_notes()  # the form and the Sample page say the same
            workspace.messages.note(
                tr("Saved {name}. Next, draw a sample to label.", name=path.name)
            )

        return partial(workspace.run_job, tr("Creating the study"), work, done)

    def _count(self, unit: str) -> None:
        self.unit.setCurrentIndex(self.unit.findData(unit))

    def _free_path(self) -> Path:
        typed = self.path.text().strip()
        if not typed:
            raise InputError.tr("Say where to save the study.")
        path = Path(self._folder(), os.path.expanduser(typed))  # noqa: PTH111 - never raises
        path = path if path.suffix.lower() == ".gpkg" else Path(f"{path}.gpkg")
        if os.path.lexists(path):
            raise InputError.tr(
                "{name} exists, and is never overwritten. Choose another name.", name=path.name
            )
        if not os.access(path.parent, os.W_OK):
            raise InputError.tr("The folder {folder} is missing or read-only.", folder=path.parent)
        return path

    def _folder(self) -> Path:
        """Beside the project or else the records, in a lasting place that can be written."""
        records = self.records.pickers[0].path
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        folders = (QgsProject.instance().homePath(), records and records.parent, documents)
        for folder in map(Path, filter(None, folders)):
            is_scratch = folder.is_relative_to(QgsProcessingUtils.tempFolder())
            if os.access(folder, os.W_OK) and not is_scratch:
                return folder
        return Path.home()

    def _suggest_path(self) -> None:
        name, file = self.records.source_name, self.records.pickers[0].path
        if file and name.lower() in _BLAND_NAMES:
            name = file.parent.name or name
        if name and not self.path.isModified():
            stem = "".join(c if c.isalnum() or c in "-_" else "-" for c in name[:60]) + "-study"
            names = (
                f"{stem}-{number}.gpkg" if number > 1 else f"{stem}.gpkg" for number in count(1)
            )
            paths = (self._folder() / name for name in names)
            self.path.setText(str(next(path for path in paths if not path.exists())))

    def _show_path(self, text: str) -> None:
        self.path.setToolTip(plain_tooltip(text))
        self.show_readiness()

    def _browse(self) -> None:
        path, _ = QFileDialog.getSaveFileName(
            self,
            tr("Save the study as"),
            self.path.text() or str(self._folder()),
            tr("Studies (*.gpkg)"),
            options=QFileDialog.Option.DontConfirmOverwrite,
        )
        if path:
            self.path.setText(path)
            self.path.setModified(True)

    def _rule(self) -> str:
        return self._edited_rule or default_rule(self.unit.currentData())

    def _edit_rule(self) -> None:
        dialog = RuleDialog(self._rule(), self)
        if accepted(dialog):
            self._edited_rule = dialog.text
