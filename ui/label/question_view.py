"""All that the labeller sees in the dock for one question."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QMenu, QTabWidget, QToolButton, QWidget

from ...core.inspection import Choices, Screen, Session
from ...core.interfaces import SEARCH
from ...core.wording import rough_distance
from ...language import tr
from ..parts import paragraph, row, stack, with_menu
from ..workspace import Workspace
from .candidate_list import CandidateList
from .controller import LabelController
from .controls import CommandButtons, TextBox
from .heading import Heading
from .keys import ANSWERS, Command, describe
from .panels import AnsweredPanel, ProgressPanel, RulePanel
from .side_by_side import SideBySide
from .watch import Watch

ROWS_BETWEEN_TIMINGS = 5


class QuestionView(QWidget):
    def __init__(
        self, controller: LabelController, workspace: Workspace, menu: QMenu, page: QWidget
    ) -> None:
        super().__init__()
        self._controller = controller
        self._bindings: dict[Command, str] = {}
        self._was_finished = False
        self._explained: Screen | None = None
        self._listening = True
        self._pace: Watch[None] = Watch(workspace, self._show_heading)
        self.buttons = buttons = CommandButtons(self)
        self.heading = Heading(self._bindings)
        self.side_by_side = SideBySide()
        self.candidates = CandidateList(controller, buttons, page)
        self.progress = ProgressPanel(controller, workspace)
        self.answered = AnsweredPanel(controller)
        self.rule = RulePanel(workspace)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.addTab(self.candidates, tr("Candidates"))
        self.tabs.addTab(self.progress, tr("Progress"))
        self.tabs.addTab(self.answered, tr("Answered"))
        self.tabs.addTab(self.rule, tr("Rule"))
        self.tabs.currentChanged.connect(self._refresh_panel)
        self.more = with_menu(QToolButton(autoRaise=True, text=tr("More")), menu)
        self.more.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.note_box = TextBox(page)
        self.note_box.textEdited.connect(controller.set_note)
        self.note_box.editingFinished.connect(controller.save_note)
        workspace.study_closing.connect(self.note_box.clearFocus)  # which finishes the editing

        self._warning = paragraph(
            tr(
                "Now and then one tile is plainly wrong on purpose, and is never stored. "
                "If you confirm it, the screen is not saved. The report counts these."
            )
        )
        controller.board.hovered.connect(self.side_by_side.show_choices)
        answers = row(*map(buttons.large, (*ANSWERS, Command.CONFIRM_SCREEN)), spacing=3)
        moves = map(buttons.small, (Command.BACK, Command.FORWARD, Command.UNDO))
        looks = map(buttons.small, (Command.ZOOM, Command.BASEMAP, Command.OPEN_OSM))
        tools = row(*moves, self.note_box, *looks, self.more, stretch=[self.note_box], spacing=0)
        parts = (self.heading, self._warning, self.side_by_side, answers, self.tabs, tools)
        stack(self, *parts, stretch={self.side_by_side: 3, self.tabs: 2}, spacing=3)

    def name_keys(self, bindings: dict[Command, str]) -> None:
        self._bindings.update(bindings)
        self.buttons.name_keys(bindings)
        self.candidates.find_box.set_hint(tr("Name, id or URL ({key})", key=bindings[Command.FIND]))
        self.note_box.set_hint(tr("Note ({key})", key=bindings[Command.NOTE]))

    def toggle_rule(self) -> None:
        self._toggle_panel(self.rule)

    def toggle_intervals(self) -> None:
        self._toggle_panel(self.progress)
        self.progress.option.setChecked(self.tabs.currentWidget() is self.progress)

    def begin_finding(self, suggestion: str) -> None:
        self.tabs.setCurrentWidget(self.candidates)
        self.candidates.begin_finding(suggestion)

    def hides_candidates(self, choices: Choices) -> bool:
        """Whether a proposal is judged with another panel in the place of the list."""
        return not choices.prompt.searches and self.tabs.currentWidget() is not self.candidates

    def set_listening(self, listening: bool) -> None:
        self._listening = listening
        self._show_heading()

    def show_scores_of(self, run: str | None) -> None:
        self.candidates.scores_of = run
        self.refresh()

    def meet_question(self) -> None:
        """A search needs the list in sight. With no question, the answers take its place."""
        session, choices = self._controller.session, self._controller.choices
        self.candidates.find_box.clear()
        if choices is not None and (choices.prompt.kind == SEARCH or self._was_finished):
            self.tabs.setCurrentWidget(self.candidates)
        if session is not None:
            self._was_finished = choices is None
            if self._was_finished and self.tabs.currentWidget() is self.candidates:
                self.tabs.setCurrentWidget(self.rule if session.prompt else self.answered)

    def refresh(self) -> None:
        controller = self._controller
        session, choices, screen = controller.session, controller.choices, controller.screen
        self.candidates.show_choices(choices)
        self._refresh_panel()
        self._pace.follow(session, Session.measure_pace, ROWS_BETWEEN_TIMINGS)
        if session is None:
            return
        self._show_heading()
        self._show_answers(choices, screen)
        self._warning.setVisible(screen is not None)
        self.side_by_side.setVisible(bool(choices or screen))
        if choices is not None:
            self.side_by_side.show_choices(choices)
        elif screen is not self._explained:
            self.side_by_side.explain_tiles()
        self._explained = screen
        self.buttons[Command.BACK].setEnabled(session.can_go_back)
        self.buttons[Command.FORWARD].setEnabled(session.can_go_forward)
        self.buttons[Command.UNDO].setEnabled(session.can_undo)
        for widget in (self.note_box, self.candidates):
            widget.setEnabled(choices is not None)
        if self.note_box.text().strip() != session.note:
            self.note_box.setText(session.note)

    def explain_refusal(self, command: Command) -> None:
        """Until the next key."""
        keys = self._bindings
        if self._controller.screen:
            text = tr("Look at every tile, and then press {key}.", key=keys[Command.CONFIRM_SCREEN])
        elif self._controller.choices is None:
            return
        elif command is Command.NONE:
            text = tr("First reject the proposal with {key}.", key=keys[Command.DIFFERENT])
        else:
            text = tr(
                "First choose one: press its number, or {key} for none.", key=keys[Command.NONE]
            )
        self.heading.context.setText(text)

    def _show_heading(self) -> None:
        controller = self._controller
        if controller.session is not None:
            self.heading.ask(controller.session, controller.choices, controller.screen)
        if not self._listening:
            self.heading.context.setText(tr("The keys are off. Click the map or this panel."))

    def _show_answers(self, choices: Choices | None, screen: Screen | None) -> None:
        texts = {it: describe(it) for it in ANSWERS} | {Command.NONE: tr("None")}
        if choices and choices.by_link:
            texts |= {Command.SAME: tr("Confirm"), Command.DIFFERENT: tr("Unmark")}
        elif choices and choices.picks not in ([], [choices.prompt.osm_id]):
            numbers = sorted(filter(None, map(choices.number_of, choices.picks)))
            texts[Command.SAME] = tr("Same: {numbers}", numbers="+".join(map(str, numbers)))
        if choices and choices.searches and choices.radius_m:
            texts[Command.NONE] = tr("None in {radius}", radius=rough_distance(choices.radius_m))
        keys = {it: key.replace("&", "&&") for it, key in self._bindings.items()}
        possible = set(self._controller.answers())
        if choices and choices.by_link and choices.focus and choices.focus.id in choices.marked:
            possible.add(Command.DIFFERENT)
        for command, text in texts.items():
            self.buttons[command].setText(f"{text} ({keys[command]})")
            self.buttons[command].setEnabled(command in possible)
            self.buttons[command].setVisible(screen is None)
        confirm = self.buttons[Command.CONFIRM_SCREEN]
        confirm.setVisible(screen is not None)
        if screen:
            kept, total, key = len(screen.kept), len(screen.tiles), keys[Command.CONFIRM_SCREEN]
            text = tr("Confirm {kept} of {total} ({key})", kept=kept, total=total, key=key)
            confirm.setText(text)

    def _toggle_panel(self, panel: QWidget) -> None:
        self.tabs.setCurrentWidget(self.candidates if self.tabs.currentWidget() is panel else panel)

    def _refresh_panel(self) -> None:
        if (panel := self.tabs.currentWidget()) is not self.candidates:
            panel.refresh()
