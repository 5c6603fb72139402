"""Planning a sample and drawing it."""

from __future__ import annotations

from functools import partial
from typing import Any

from qgis.PyQt.QtCore import QDateTime, QLocale, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QMenu, QPushButton, QToolButton, QWidget

from ...core import Feedback, Plan, Progress, goal_progress, plan_sample, remove_draw, sample
from ...core.interfaces import STOP, default_labeller
from ...core.model.draws import METHODS, Draw
from ...core.model.strata import Strata
from ...core.phrases import term
from ...language import tr
from .. import remembered
from ..dialogs import confirmed
from ..parts import Remark, delayed, heading, narrow, paragraph, row, stack, with_menu
from ..style import Tone
from ..workspace import Step, Workspace
from .draw_form import FIRST_LOOK, DrawForm
from .plan_table import PlanTable

TYPING_PAUSE_MS = 200


class DrawPanel(QWidget):
    """Call `refresh` whenever the study may have changed."""

    stratum_selected = pyqtSignal(str)  # empty for none

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._form_is_for_study = False
        self.plan: Plan | None = None
        self._selected = ""
        self._pause = delayed(self._make_plan, TYPING_PAUSE_MS, self)

        self.run = narrow(QComboBox(accessibleName=tr("Run")))
        self.run.activated.connect(self._choose_run)
        self.draws = with_menu(QToolButton(autoRaise=True, text=tr("Take back")), QMenu(self))
        self.draws.setToolTip(tr("Remove a draw that was made by mistake. Labels stay."))
        self.form = DrawForm()
        self.form.changed.connect(self._plan_after_pause)
        self.table = PlanTable()
        self.table.stratum_selected.connect(self.stratum_selected)
        self.table.stratum_selected.connect(self._offer_only)
        self.only = narrow(QComboBox(accessibleName=tr("Records to sample")))
        self.only.setToolTip(tr("Label one stratum or region first. Its labels count at once."))
        self.only.activated.connect(self._make_plan)
        self.only_selected = QPushButton(tr("Only this one"), visible=False)
        self.only_selected.clicked.connect(self._keep_to_selected)
        self.summary, self.warnings = paragraph(), Remark(Tone.WARNING)
        self.button = QPushButton(tr("Draw"))
        self.button.clicked.connect(self._act)
        title = heading(tr("Sample for run"))
        title.setWordWrap(False)
        top = row(title, self.run, self.draws, stretch=[self.run], spacing=3)
        action = row(self.summary, self.button, stretch=[self.summary], spacing=3)
        where = row(self.only, self.only_selected, stretch=[self.only], spacing=3)
        parts = (top, self.form, where, action, self.warnings, self.table)
        stack(self, *parts, stretch=[self.table], spacing=3)
        workspace.study_closed.connect(self._forget_study)

    @property
    def is_planning(self) -> bool:
        return self._pause.isActive() or not self._workspace.jobs.idle

    def refresh(self) -> None:
        study = self._workspace.study
        self.run.clear()
        self.run.addItems(study.run_names if study else [])
        self.run.setCurrentIndex(self.run.findText(self._workspace.run_name or ""))
        draws = study.draws if study else []
        only = self.only.currentData()
        if study is not None and not self._form_is_for_study:
            self._form_is_for_study, only = True, study.goal and study.goal.only
            asked = [it.design.asked for it in draws if it.design.method in METHODS]
            asked = [it for it in asked if "only" not in it]
            self.form.start_from([*asked, study.goal._asdict()] if study.goal else asked)
        self._list_places(study.strata if study else None, only)
        self._list_draws(draws)
        self._make_plan()

    def _list_places(self, strata: Strata | None, chosen: str | None) -> None:
        self.only.clear()
        self.only.addItem(tr("From all records"), None)
        dimensions = strata.dimensions if strata and len(strata.dimensions) > 1 else ()
        labels = [f"{it.name}={label}" for it in dimensions for label in it.labels]
        for name in [*labels, *(strata.names if strata else ())]:
            self.only.addItem(tr("Only {name}", name=name), name)
        self.only.setCurrentIndex(max(self.only.findData(chosen), 0))

    def _offer_only(self, stratum: str) -> None:
        self._selected = stratum
        self.only_selected.setVisible(bool(stratum) and stratum != self.only.currentData())

    def _keep_to_selected(self) -> None:
        self.only.setCurrentIndex(self.only.findData(self._selected))
        self._make_plan()

    def _arguments(self) -> dict[str, Any]:
        labeller = remembered.value("labeller", "") or default_labeller(self._workspace.study)
        return self.form.arguments() | {"only": self.only.currentData(), "labeller": labeller}

    def _forget_study(self) -> None:
        self._form_is_for_study = False
        self._pause.stop()

    def _choose_run(self) -> None:
        self._workspace.select_run(self.run.currentText())
        self._make_plan()

    def _plan_after_pause(self) -> None:
        self._mark_stale()
        self._pause.start()

    def _mark_stale(self) -> None:
        """Nothing is drawn until its plan has been on show."""
        self.plan = None
        self.button.setEnabled(False)
        self.summary.setText(tr("Planning…"))

    def _make_plan(self) -> None:
        self._pause.stop()
        study, run = self._workspace.study, self._workspace.run_name
        self.form.setEnabled(run is not None)
        self._mark_stale()
        if study is None or run is None:
            self._show_no_plan(tr("Add a run on the Set up tab, and then draw a sample."))
            return
        arguments = self._arguments()
        self._offer_only(self._selected)

        def work(feedback: Feedback) -> tuple[Plan, Progress | None]:
            return plan_sample(study, run, feedback=feedback, **arguments), goal_progress(study)

        self._workspace.read_quietly(
            self, work, lambda found: self._show(*found), lambda _: self._show_no_plan("")
        )

    def _show_no_plan(self, text: str) -> None:
        self.table.show_plan(None)
        self.summary.setText(text)
        self.warnings.hide()

    def _show(self, plan: Plan, progress: Progress | None) -> None:
        if self._pause.isActive():
            return
        self.plan = plan
        self.table.show_plan(plan)
        self.warnings.say(*plan.warnings)
        total = plan.overall
        if not plan.changes_study or not plan.added:
            self.button.setText(tr("Label"))
        elif plan.added == total.sample:
            self.button.setText(tr("Draw {count:,}", count=plan.added))
        else:
            self.button.setText(tr("Top up by {count:,}", count=plan.added))
        self.button.setEnabled(plan.changes_study or total.unlabelled > 0)
        self.summary.setText(self._advice(plan, progress))
        self.summary.setToolTip(plan.timing.text)

    def _advice(self, plan: Plan, progress: Progress | None) -> str:
        asked = self._arguments()
        goal = (plan.run, plan.purpose, asked.get("overall", False))
        if (
            progress is not None
            and (progress.run, progress.purpose, progress.overall) == goal
            and all(getattr(progress, it) == asked.get(it) for it in ("margin", "target", "only"))
        ):
            return progress.text + ("" if progress.advice == STOP else f" {plan.text}")
        if self.form.goal.currentData() != FIRST_LOOK:
            return plan.text
        if plan.overall.unlabelled:
            then = tr("Start here: every label counts later too.")
        else:
            then = tr("See the Results tab, or choose a larger goal above.")
        return f"{plan.text} {then}"

    def _act(self) -> None:
        workspace = self._workspace
        if self.plan is None:
            return
        run, arguments = self.plan.run, self._arguments()

        def done(_: Draw) -> None:
            workspace.messages.clear()  # the plan has said it all, and labelling needs the room
            workspace.go_to(Step.LABEL)

        workspace.change_study(
            tr("Drawing the sample"),
            lambda study, feedback: sample(study, run, feedback=feedback, **arguments),
            done,
        )

    def _list_draws(self, draws: list[Draw]) -> None:
        menu = self.draws.menu()
        menu.clear()
        for draw in reversed(draws):
            made = QDateTime.fromString(draw.time, Qt.DateFormat.ISODateWithMs).toLocalTime()
            text = tr(
                "{count:,} records, {method}, {time}",
                count=len(draw.order),
                method=term(draw.design.method),
                time=QLocale().toString(made, QLocale.FormatType.ShortFormat),
            )
            menu.addAction(text).triggered.connect(partial(self._take_back, draw.uid))
        self.draws.setVisible(bool(draws))

    def _take_back(self, uid: str) -> None:
        question = tr(
            "Remove this draw? Its labels stay in the study, and count again when another draw "
            "reaches them.\n\nNever remove a draw because of what its labels show."
        )
        if confirmed(self, tr("Take back a draw"), question):
            title = tr("Removing the draw")
            self._workspace.change_study(title, lambda study, _: remove_draw(study, uid))
