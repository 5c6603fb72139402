"""Planning a sample and drawing it."""

from __future__ import annotations

from functools import partial

from qgis.PyQt.QtCore import QDateTime, QLocale, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QMenu, QPushButton, QToolButton, QWidget

from ...core import Feedback, Plan, Progress, goal_progress, plan_sample, remove_draw, sample
from ...core.interfaces import STOP
from ...core.model.draws import METHODS, Draw
from .. import words
from ..dialogs import confirmed
from ..locale_numbers import formatted
from ..parts import ShortLabel, delayed, heading, narrow, row, stack, with_menu
from ..style import Tone
from ..text import plain_label
from ..workspace import Step, Workspace
from .draw_form import DrawForm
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
        self._pause = delayed(self._make_plan, TYPING_PAUSE_MS, self)

        self.run = narrow(QComboBox(accessibleName=self.tr("Run")))
        self.run.activated.connect(self._choose_run)
        self.draws = with_menu(QToolButton(autoRaise=True, text=self.tr("Take back")), QMenu(self))
        self.draws.setToolTip(self.tr("Remove a draw that was made by mistake. Labels stay."))
        self.form = DrawForm()
        self.form.changed.connect(self._plan_after_pause)
        self.table = PlanTable()
        self.table.stratum_selected.connect(self.stratum_selected)
        self.summary, self.warnings = plain_label(), ShortLabel()
        self.button = QPushButton(self.tr("Draw"))
        self.button.clicked.connect(self._act)
        title = heading(self.tr("Sample for run"))
        title.setWordWrap(False)
        top = row(title, self.run, self.draws, stretch=[self.run], spacing=3)
        action = row(self.summary, self.button, stretch=[self.summary], spacing=3)
        parts = (top, self.form, self.table, action, self.warnings)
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
        if study is not None and not self._form_is_for_study:
            self._form_is_for_study = True
            asked = [it.design.asked for it in draws if it.design.method in METHODS]
            self.form.start_from([*asked, study.goal._asdict()] if study.goal else asked)
        self._list_draws(draws)
        self._make_plan()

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
        self.summary.setText(self.tr("Planning…"))

    def _make_plan(self) -> None:
        self._pause.stop()
        study, run = self._workspace.study, self._workspace.run_name
        self.form.setEnabled(run is not None)
        self._mark_stale()
        if study is None or run is None:
            self._show_no_plan(self.tr("Add a run on the Set up tab, and then draw a sample."))
            return
        arguments = self.form.arguments()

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
        self.warnings.say("\n".join(plan.warnings), "\n\n".join(plan.warnings), Tone.WARNING)
        self.warnings.setVisible(bool(plan.warnings))
        total = plan.overall
        if not plan.changes_study:
            self.button.setText(self.tr("Label"))
        elif plan.added == total.sample:
            self.button.setText(self.tr("Draw {count}").format(count=formatted(plan.added)))
        else:
            self.button.setText(self.tr("Top up by {count}").format(count=formatted(plan.added)))
        self.button.setEnabled(plan.changes_study or total.unlabelled > 0)
        if total.unlabelled:
            text = self.tr("{count} to label: about {time} (effort {effort}).").format(
                count=formatted(total.unlabelled),
                time=words.duration(total.minutes),
                effort=formatted(total.effort, ",.0f"),
            )
        else:
            text = self.tr("The sample is labelled.") if total.sample else ""
        asked = self.form.arguments()
        goal = (plan.run, asked["purpose"], asked.get("margin"))
        if progress is not None and (progress.run, progress.purpose, progress.margin) == goal:
            text = words.goal(progress) + ("" if progress.advice == STOP else f" {text}")
        self.summary.setText(text)

    def _act(self) -> None:
        workspace = self._workspace
        if self.plan is None:
            return
        run, arguments = self.plan.run, self.form.arguments()

        def done(_: Draw) -> None:
            workspace.messages.clear()  # the plan has said it all, and labelling needs the room
            workspace.go_to(Step.LABEL)

        workspace.change_study(
            self.tr("Drawing the sample"),
            lambda study, feedback: sample(study, run, feedback=feedback, **arguments),
            done,
        )

    def _list_draws(self, draws: list[Draw]) -> None:
        menu = self.draws.menu()
        menu.clear()
        for draw in reversed(draws):
            made = QDateTime.fromString(draw.time, Qt.DateFormat.ISODateWithMs).toLocalTime()
            text = self.tr("{count} records, {method}, {time}").format(
                count=formatted(len(draw.order)),
                method=words.method(draw.design.method),
                time=QLocale().toString(made, QLocale.FormatType.ShortFormat),
            )
            menu.addAction(text).triggered.connect(partial(self._take_back, draw.uid))
        self.draws.setVisible(bool(draws))

    def _take_back(self, uid: str) -> None:
        question = self.tr(
            "Remove this draw? Its labels stay in the study, and count again when another draw "
            "reaches them.\n\nNever remove a draw because of what its labels show."
        )
        if confirmed(self, self.tr("Take back a draw"), question):
            title = self.tr("Removing the draw")
            self._workspace.change_study(title, lambda study, _: remove_draw(study, uid))
