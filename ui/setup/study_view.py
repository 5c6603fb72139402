"""What the open study holds, and its runs."""

from __future__ import annotations

from collections.abc import Callable

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QHeaderView,
    QPushButton,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ...core import Feedback, Study, remove_run, set_best_only, set_count, set_rule, set_threshold
from ...core.model.judging import further_rows
from ...core.model.runs import Run
from ...core.wording import whole
from ...language import tr
from ..dialogs import accepted, confirmed
from ..label.team import TeamActions
from ..parts import discard, heading, paragraph, plain_tooltip, row, stack, tighten
from ..workspace import Step, Workspace
from .further_rows import unit_choice
from .further_run import FurtherRunForm
from .rule_dialog import RuleDialog
from .threshold import ThresholdDialog, threshold_text

_MOST_ROWS_SHOWN = 8


class StudyView(QWidget):
    def __init__(self, workspace: Workspace, study: Study, team: TeamActions) -> None:
        super().__init__()
        self._workspace, self._study = workspace, study
        self._runs: list[Run] = []
        self.form: FurtherRunForm | None = None
        self.records, self.features, self.design = (paragraph(selectable=True) for _ in range(3))
        facts = QWidget()
        lines = QFormLayout(facts)
        tighten(lines, 3)
        lines.setHorizontalSpacing(12)
        titles = (tr("Records"), tr("OSM features"), tr("Labelled"))
        for title, label in zip(titles, (self.records, self.features, self.design), strict=True):
            lines.addRow(title, label)
        self.unit = unit_choice()
        self.unit.activated.connect(self._change_unit)
        lines.addRow(tr("Count"), self.unit)
        self.best_only = QCheckBox(tr("This run's further rows are runners-up"))
        self.best_only.clicked.connect(self._change_best_only)

        self.table = QTreeWidget(rootIsDecorated=False, accessibleName=tr("Runs"))
        self.table.setHeaderLabels([tr("Run"), tr("Proposals"), tr("Threshold")])
        self.table.header().setStretchLastSection(False)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.add_button = QPushButton(tr("Add a run…"), clicked=self._begin_adding)
        self.threshold_button = QPushButton(tr("Threshold…"), clicked=self._change_threshold)
        self.remove_button = QPushButton(tr("Remove…"), clicked=self._remove)
        self.rule_button = QPushButton(tr("Rule…"), clicked=self._edit_rule)
        self.new_button = QPushButton(tr("Start a new study"), clicked=workspace.close_study)
        self.next_button = QPushButton(clicked=lambda: workspace.go_to(self._next_step()))
        self.import_button = QPushButton(tr("Import labels…"))
        self.import_button.clicked.connect(lambda: team.import_labels(study))
        self.update_button = QPushButton(tr("Use newer data…"))
        self.update_button.clicked.connect(lambda: team.update(study))
        self._buttons = QWidget()
        stack(
            self._buttons,
            row(self.add_button, None, self.threshold_button, self.remove_button),
            row(self.import_button, self.update_button, None),
            row(self.new_button, self.rule_button, None, self.next_button),
            spacing=24,
        )
        about, runs = heading(tr("This study")), heading(tr("Runs"))
        stack(self, about, facts, runs, self.table, self.best_only, self._buttons, spacing=6)
        self.table.currentItemChanged.connect(self._enable_buttons)
        self.table.itemDoubleClicked.connect(self.threshold_button.click)
        self._enable_buttons()

    def refresh(self) -> None:
        study = self._study
        if self.form is not None and self.form.places != (study.records, study.features):
            self._end_adding()
        self.unit.setCurrentIndex(self.unit.findData(study.unit))
        is_sampled = self._next_step() is Step.RESULTS
        self.next_button.setText(tr("Go on to Results") if is_sampled else tr("Go on to Sample"))
        for label, places in ((self.records, study.records), (self.features, study.features)):
            label.setText(tr("{count:,} from {origin}", count=len(places), origin=places.origin))

        def load(_: Feedback) -> list[tuple[Run, int, str]]:
            return [(it, int(it.proposed.sum()), study.run_origin(it.name)) for it in study.runs]

        self._workspace.read_quietly(
            "labels of the study",
            lambda _: len(study.log.ids_that_are("judged")),
            self._show_design,
        )
        self._workspace.read_quietly("runs of the study", load, self._show_runs)

    def _show_design(self, labelled: int) -> None:
        version, seed = self._study.rules[-1].version, self._study.seed
        self.design.setText(
            tr(
                "{count:,} of the records; rule version {version}; seed {seed}",
                count=labelled,
                version=version,
                seed=seed,
            )
        )

    def _show_runs(self, runs: list[tuple[Run, int, str]]) -> None:
        current = self._current()
        wanted = (
            current.name if current and len(runs) == len(self._runs) else self._workspace.run_name
        )
        self.table.clear()
        self._runs = [run for run, *_ in runs]
        for run, proposals, origin in runs:
            item = QTreeWidgetItem(
                self.table, [run.name, whole(proposals), self._threshold_text(run)]
            )
            item.setToolTip(0, plain_tooltip(origin))
            for column in (1, 2):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignRight)
            if run.name == wanted:
                self.table.setCurrentItem(item)
        line = max(self.table.sizeHintForRow(0), self.fontMetrics().height())
        rows = min(len(runs) + 1, _MOST_ROWS_SHOWN)
        self.table.setFixedHeight(self.table.header().sizeHint().height() + rows * line + 4)
        self._enable_buttons()

    def _next_step(self) -> Step:
        """A further run is scored from the sample that is there."""
        return Step.RESULTS if self._study.draws else Step.SAMPLE

    def _threshold_text(self, run: Run) -> str:
        if run.pairs.score is None:
            return tr("no scores")
        if run.threshold is None:
            return tr("none")
        return ("≤ " if run.pairs.lower_is_better else "≥ ") + threshold_text(run.threshold)

    def _current(self) -> Run | None:
        index = self.table.indexOfTopLevelItem(self.table.currentItem())
        return self._runs[index] if 0 <= index < len(self._runs) else None

    def _enable_buttons(self) -> None:
        run = self._current()
        self.remove_button.setEnabled(run is not None)
        self.threshold_button.setEnabled(run is not None and run.pairs.score is not None)
        self.best_only.setVisible(run is not None and further_rows(run) > 0)
        self.best_only.setChecked(run is not None and run.best_only)
        self.next_button.setEnabled(bool(self._runs))

    def _begin_adding(self) -> None:
        self.form = FurtherRunForm(self._workspace, self._study)
        self.form.finished.connect(self._end_adding)
        self.layout().addWidget(self.form)
        self._buttons.hide()

    def _end_adding(self) -> None:
        discard(self.form)
        self.form = None
        self._buttons.show()

    def _change_threshold(self) -> None:
        if (run := self._current()) is None:
            return
        dialog = ThresholdDialog(run, self)
        if accepted(dialog):
            title = tr("Changing the threshold")
            self._change(title, set_threshold, run.name, dialog.threshold)

    def _change_unit(self) -> None:
        self._change(tr("Changing what is counted"), set_count, self.unit.currentData())

    def _change_best_only(self, best_only: bool) -> None:
        if run := self._current():
            self._change(tr("Changing what is counted"), set_best_only, run.name, best_only)

    def _remove(self) -> None:
        if (run := self._current()) is None:
            return
        question = tr("Remove the run “{run}”? Every label is kept.", run=run.name)
        if confirmed(self, tr("Remove a run"), question):
            self._change(tr("Removing the run"), remove_run, run.name)

    def _edit_rule(self) -> None:
        dialog = RuleDialog(self._study.rules[-1].text, self)
        if accepted(dialog):
            self._change(tr("Saving the rule"), set_rule, dialog.text)

    def _change(self, title: str, change: Callable[..., None], *arguments: object) -> None:
        self._workspace.change_study(title, lambda study, _: change(study, *arguments))
