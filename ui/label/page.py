"""The Label page: which items are worked on, by whom, and where the keys go."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from qgis.PyQt.QtCore import Qt, QTimer, QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QInputDialog, QMenu

from ...core import Feedback, Progress, goal_progress
from ...core.arrays import rows_of
from ...core.inspection import Choices, Screens, Session, first_radius_m, josm_query, osm_url
from ...core.interfaces import STOP, TOP_UP, Item, default_labeller
from ...core.phrases import term
from ...language import tr
from .. import remembered
from ..dialogs import accepted
from ..notice import Notice
from ..page import Page
from ..parts import stack
from ..style import Tone
from ..workspace import Step, Workspace
from .controller import LabelController
from .josm import Josm
from .keys import FLAG_OF, Command, KeyListener, describe, save_keys
from .keys_dialog import KeysDialog
from .map_clicks import MapClickHandler
from .overview import Overview
from .question_view import QuestionView
from .team import TeamActions
from .watch import Watch

ANSWERS_BETWEEN_LOOKS = 10  # a look at the goal scores the run, too much work for every key
QUICK_RECORDS = 50_000  # up to here a target is tested after every answer


@dataclass(frozen=True)
class _Assignment:
    items: Sequence[Item] | None = None  # None is the ordinary queue
    title: str = ""
    blind: bool = False
    settle: bool = False
    then: Callable[[], object] | None = None  # once the last item is answered


class LabelPage(Page):
    """Others may add actions to `menu`, and hand the labeller any items with `work_on`."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._assignment = _Assignment()
        self._loading = False
        self._told_at = 0
        self._wanted: str | None = None  # a record to show once the queue is loaded
        self.controller = controller = LabelController(workspace, self)
        self.map_clicks = MapClickHandler(controller, workspace)
        self.keys = KeyListener(self, controller.map.canvas)
        self.overview = Overview(workspace)
        self.goal: Watch[Progress | None] = Watch(workspace, self._show_next_step)
        self.josm = Josm(workspace.messages, self)
        self.menu = QMenu(self)
        self.view = view = QuestionView(controller, workspace, self.menu, self)
        self.assignment_notice = Notice(Tone.MUTED)
        self.assignment_notice.add_button(tr("Back to the queue"), self.return_to_queue)
        self.next_step = Notice()
        self._go_on_button = self.next_step.add_button("", self._go_on)
        self.failure_notice = Notice(Tone.BAD, below=True)
        self.failure_notice.add_button(tr("Try again"), controller.retry)
        self.failure_notice.add_button(tr("Drop this answer"), controller.give_up)
        self.check_notice = Notice()
        notices = (self.assignment_notice, self.failure_notice, self.next_step, self.check_notice)
        stack(self, *notices, view, None, stretch=[view], spacing=3, margins=(4, 3, 4, 2))

        self.keys.commanded.connect(self._command)
        self.keys.digit_pressed.connect(controller.pick)
        self.keys.listening_changed.connect(view.set_listening)
        view.buttons.commanded.connect(self._command)
        controller.board.clicked.connect(controller.pick)
        controller.board.clicked.connect(lambda _: self.setFocus())
        controller.checked.connect(self._tell_of_check)
        controller.changed.connect(self._show_state)
        controller.refused.connect(view.explain_refusal)
        workspace.settling_requested.connect(partial(self.work_on, settle=True))
        workspace.visit_requested.connect(self.visit)
        controller.moved_on.connect(view.meet_question)
        workspace.labels_changed.connect(self._follow_labels)
        self._fill_menu()
        view.name_keys(self.keys.bindings)
        self._show_state()

    @property
    def labeller(self) -> str:
        """The name that this user's verdicts carry."""
        return remembered.value("labeller", "") or default_labeller(self.workspace.study)

    def set_labeller(self, name: str) -> None:
        remembered.store("labeller", name.strip())
        self._load()

    def work_on(
        self,
        items: Sequence[Item],
        title: str,
        blind: bool = False,
        settle: bool = False,
        then: Callable[[], object] | None = None,
    ) -> None:
        """Label `items` in place of the ordinary queue. See `Session` for the two flags."""
        self._assignment = _Assignment(list(items), title, blind, settle, then)
        self._load()
        self.workspace.go_to(Step.LABEL)

    def visit(self, record_id: str) -> None:
        """Show a record, so that its answer can be corrected."""
        self.workspace.go_to(Step.LABEL)
        self._wanted = record_id
        if self._assignment.items is not None:
            self.return_to_queue()  # a blind pass would hide the answer
        elif not self._loading:
            self._show_wanted()

    def _show_wanted(self) -> None:
        study, wanted, self._wanted = self.workspace.study, self._wanted, None
        if study and wanted and (row := int(rows_of([wanted], study.records.ids)[0])) >= 0:
            self.controller.visit(row)

    def return_to_queue(self) -> None:
        self._assignment = _Assignment()
        self._load()

    def study_changed(self) -> None:
        study, session = self.workspace.study, self.controller.session
        if study is None or (session is not None and session.outdated):
            self.return_to_queue()  # items name places by row, and proposals by run
        elif session is None:
            self._load()
        else:
            self.controller.perform(session.refresh)

    def entered(self) -> None:
        self.keys.switch(True)
        self.controller.set_on_map(True)
        self.setFocus()

    def left(self) -> None:
        self.keys.switch(False)
        self.controller.set_on_map(False)

    def shut_down(self) -> None:
        self.keys.switch(False)
        self.controller.shut_down()
        self.overview.remove()

    def _load(self) -> None:
        study, asked, labeller = self.workspace.study, self._assignment, self.labeller
        self._loading = study is not None
        self.controller.start(None)
        finder = self.controller.use_study(study)
        if study is None or finder is None:
            return

        by_screen = self.screens_action.isChecked() and not (asked.blind or asked.settle)

        def work(_: Feedback) -> tuple[Session, float, Screens | None]:
            session = Session(
                study, asked.items, labeller=labeller, blind=asked.blind, settle=asked.settle
            )
            radius_m = first_radius_m(study)
            if session.prompt is not None:  # reads the large columns here, off the GUI thread
                Choices(study, session.prompt, radius_m)
            finder.prepare()
            has_work = session.prompt and study.run_names
            screens = Screens(session, radius_m) if by_screen and has_work else None
            if screens:
                list(screens.prepare())
            return session, radius_m, screens

        def begin(loaded: tuple[Session, float, Screens | None] | Exception) -> None:
            self._loading = False
            self.controller.start(*loaded if isinstance(loaded, tuple) else (None,))
            self._show_wanted()
            if self.is_current:
                self.setFocus()

        self.workspace.read_quietly(self, work, begin, begin)

    def _follow_labels(self) -> None:
        session = self.controller.session
        if session is not None and self.is_current and (session.is_behind or session.outdated):
            QTimer.singleShot(0, self._refresh)

    def _command(self, command: Command) -> None:
        view, choices = self.view, self.controller.choices
        if command is Command.RULE:
            view.toggle_rule()
        elif command is Command.INTERVALS:
            view.toggle_intervals()
        elif command is Command.BASEMAP:
            self.workspace.basemap.toggle()
        elif command is Command.IMAGERY:
            bar = self.workspace.iface.mainWindow().statusBar()
            bar.showMessage(self.workspace.basemap.cycle(), 5000)
        elif command is Command.NONE and choices and view.hides_candidates(choices):
            view.tabs.setCurrentWidget(view.candidates)
        elif command is Command.NOTE:
            view.note_box.begin()
        elif command is Command.FIND and choices is not None:
            view.begin_finding(choices.record.name or "")
        elif command is Command.OPEN_OSM and choices is not None:
            if url := osm_url(choices.record, choices.focus):
                QDesktopServices.openUrl(QUrl(url))
        elif command is Command.OPEN_JOSM and choices is not None:
            shown = [it for it in choices.listed if it is choices.focus or it.id in choices.picks]
            self.josm.show(josm_query(choices.record, shown))
        else:
            self.controller.command(command)

    def _tell_of_check(self, caught: bool) -> None:
        """It stays in sight until the next answer."""
        text = tr("You confirmed the planted mismatch, so that screen was not saved.")
        if caught:
            text = tr("You caught the planted mismatch.")
        self.check_notice.say(text, Tone.GOOD if caught else Tone.BAD)
        self._told_at = self._rows_in_log()

    def _rows_in_log(self) -> int:
        return self.workspace.study.log.row_count if self.workspace.study else -1

    def _show_state(self) -> None:
        if self._told_at != self._rows_in_log():
            self.check_notice.hide()
        session, failure = self.controller.session, self.controller.failure
        self.assignment_notice.say(self._assignment.title)
        stopped = tr("Labelling has stopped. {why} All earlier answers are safe.", why=failure)
        self.failure_notice.say(failure and stopped)
        self._follow_goal(session if self._assignment.items is None else None)
        self._show_next_step()
        self.view.setVisible(session is not None)
        self.view.setEnabled(failure is None)
        self.view.refresh()
        if self._assignment.then and session and session.prompt is None and session.can_undo:
            QTimer.singleShot(0, self._assignment.then)
            self._assignment = replace(self._assignment, then=None)

    def _follow_goal(self, session: Session | None) -> None:
        goal, due = session and session.study.goal, ANSWERS_BETWEEN_LOOKS
        if session and goal:
            is_quick = goal.target and len(session.study.records) <= QUICK_RECORDS
            due = 1 if session.prompt is None or is_quick else due
        self.goal.follow(session if goal else None, lambda it: goal_progress(it.study), due)

    def _show_next_step(self) -> None:
        session, goal = self.controller.session, self.goal.value
        text, button = {
            Step.SETUP: (tr("Open or set up a study with a run first."), tr("Set up")),
            Step.SAMPLE: (tr("Draw a sample first."), tr("Sample")),
            Step.RESULTS: (tr("The figures are ready."), tr("Results")),
            Step.DECIDE: (tr("See how the piles stand."), tr("Decide")),
        }[self._step_wanted()]
        idle = session is None or (session.prompt is None and self._assignment.items is None)
        if self._loading:
            self.next_step.say(tr("Preparing the queue…"))
        elif goal is not None and goal.advice in (STOP, TOP_UP):
            self.next_step.say(goal.text)
        else:
            self.next_step.say(text if idle else None)
        self._go_on_button.setText(button)
        self._go_on_button.setVisible(not self._loading)

    def _go_on(self) -> None:
        self.workspace.messages.drop_notes()
        self.workspace.go_to(self._step_wanted())

    def _step_wanted(self) -> Step:
        study, session = self.workspace.study, self.controller.session
        if study is None or not study.run_names:
            return Step.SETUP
        if self.goal.value and self.goal.value.advice == TOP_UP:
            return Step.SAMPLE
        if study.requests and not study.draws:
            return Step.DECIDE
        return Step.RESULTS if session and session.progress().total else Step.SAMPLE

    def _fill_menu(self) -> None:
        flags, view = map(self.menu.addMenu, (tr("Same, but"), tr("View")))
        keyed = dict.fromkeys(FLAG_OF, flags) | {Command.IMAGERY: view, Command.OPEN_JOSM: view}
        self._keyed = {it: keyed[it].addAction("", partial(self._command, it)) for it in keyed}
        self.overview_action = view.addAction(tr("Overview of all records and proposals"))
        self.score_action = view.addAction(tr("Show the matcher's scores"))
        menu = self.menu
        menu.addSeparator()
        self.team = TeamActions(self, self.workspace)
        menu.addSeparator()
        self.screens_action = menu.addAction(tr("Easy records by the screenful"))
        self.labeller_action = menu.addAction("", self._ask_labeller)
        menu.addAction(tr("Keys…"), self._change_keys)
        for action in (self.screens_action, self.score_action, self.overview_action):
            action.setCheckable(True)
        self.screens_action.setChecked(remembered.value("screens", True))
        self.screens_action.toggled.connect(self._use_screens)
        self.score_action.toggled.connect(self._show_scores)
        self.overview_action.triggered.connect(self.overview.toggle)
        self.workspace.run_selected.connect(self._show_scores)
        menu.aboutToShow.connect(self._update_menu)

    def _update_menu(self) -> None:
        for command, action in self._keyed.items():
            text = term(FLAG_OF[command]) if command in FLAG_OF else describe(command)
            action.setText(f"{text}\t{self.keys.bindings[command]}")
            action.setEnabled(self.controller.choices is not None)
        name = self.labeller.replace("&", "&&")
        self.labeller_action.setText(tr("Labelling as {name}…", name=name))
        self.overview_action.setChecked(self.overview.is_shown)

    def _use_screens(self, on: bool) -> None:
        remembered.store("screens", on)
        if on or self._loading:
            self._load()
        else:
            self.controller.drop_screens()

    def _show_scores(self) -> None:
        shown = self.score_action.isChecked()
        self.view.show_scores_of(self.workspace.run_name if shown else None)

    def _ask_labeller(self) -> None:
        title, question = tr("Labeller"), tr("The name that your answers carry:")
        name, given = QInputDialog.getText(self, title, question, text=self.labeller)
        if given and name.strip() != self.labeller:
            self.set_labeller(name)

    def _change_keys(self) -> None:
        dialog = KeysDialog(self.keys.bindings, self)
        if accepted(dialog):
            self.keys.bindings = dialog.bindings()
            save_keys(self.keys.bindings)
            self.view.name_keys(self.keys.bindings)
            self.view.refresh()
