"""All that the labeller sees in the dock for one question."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QMenu, QTabWidget, QToolButton, QWidget

from ...core.inspection import REVIEW, Choices, Session
from ...core.interfaces import JUDGE, SEARCH
from ...core.wording import rough_distance
from ..parts import row, stack, with_menu
from ..style import Tone
from ..words import said, share_done, time_left
from ..workspace import Workspace
from .candidate_list import CandidateList
from .controller import LabelController
from .controls import CommandButtons, TextBox
from .heading import Heading
from .keys import ANSWERS, Command
from .panels import AnsweredPanel, ProgressPanel, RulePanel
from .screen_panel import ScreenPanel
from .side_by_side import SideBySide


class QuestionView(QWidget):
    def __init__(
        self, controller: LabelController, workspace: Workspace, menu: QMenu, page: QWidget
    ) -> None:
        super().__init__()
        self._controller = controller
        self._bindings: dict[Command, str] = {}
        self._was_finished = False
        self._listening = True
        self.buttons = buttons = CommandButtons(self)
        self.heading = Heading()
        self.side_by_side = SideBySide()
        self.candidates = CandidateList(controller, buttons, page)
        self.progress = ProgressPanel(controller, workspace)
        self.answered = AnsweredPanel(controller)
        self.rule = RulePanel(workspace)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.addTab(self.candidates, self.tr("Candidates"))
        self.tabs.addTab(self.progress, self.tr("Progress"))
        self.tabs.addTab(self.answered, self.tr("Answered"))
        self.tabs.addTab(self.rule, self.tr("Rule"))
        self.tabs.currentChanged.connect(self._refresh_panel)
        self.more = with_menu(QToolButton(autoRaise=True, text=self.tr("More")), menu)
        self.more.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.note_box = TextBox(page)
        self.note_box.textEdited.connect(controller.set_note)
        self.note_box.editingFinished.connect(controller.save_note)
        workspace.study_closing.connect(self.note_box.clearFocus)  # which finishes the editing

        self.screen_panel = ScreenPanel(controller, buttons)
        self._answers = row(*map(buttons.large, ANSWERS), spacing=3)
        moves = map(buttons.small, (Command.BACK, Command.FORWARD, Command.UNDO))
        looks = map(buttons.small, (Command.ZOOM, Command.BASEMAP, Command.OPEN_OSM))
        tools = row(*moves, self.note_box, *looks, self.more, stretch=[self.note_box], spacing=0)
        parts = (
            self.screen_panel,
            self.heading,
            self.side_by_side,
            self._answers,
            self.tabs,
            tools,
        )
        shares = {self.screen_panel: 4, self.side_by_side: 3, self.tabs: 2}
        stack(self, *parts, stretch=shares, spacing=3)

    def name_keys(self, bindings: dict[Command, str]) -> None:
        self._bindings = bindings
        self.buttons.name_keys(bindings)
        find, note = self.tr("Name, id or URL ({0})"), self.tr("Note ({0})")
        self.candidates.find_box.set_hint(find.format(bindings[Command.FIND]))
        self.note_box.set_hint(note.format(bindings[Command.NOTE]))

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
        session, choices = self._controller.session, self._controller.choices
        self.candidates.show_choices(choices)
        self._refresh_panel()
        if session is None:
            return
        self._show_heading()
        self._show_answers(choices)
        for widget in (self.heading, self._answers):
            widget.setVisible(self._controller.screen is None)
        self.side_by_side.setVisible(choices is not None)
        if choices is None:
            self.side_by_side.clear()
        else:
            self.side_by_side.show_choices(choices)
        self.buttons[Command.BACK].setEnabled(session.can_go_back)
        self.buttons[Command.FORWARD].setEnabled(session.can_go_forward)
        self.buttons[Command.UNDO].setEnabled(session.can_undo)
        for widget in (self.note_box, self.candidates):
            widget.setEnabled(choices is not None)
        if self.note_box.text().strip() != session.note:
            self.note_box.setText(session.note)

    def explain_search(self) -> None:
        """Until the next key."""
        text = self.tr("First choose one: press its number, or {0} for none.")
        self.heading.context.setText(text.format(self._bindings[Command.NONE]))
        key = self._bindings[Command.CONFIRM_SCREEN]
        self.screen_panel.refresh(
            key, self.tr("Look at every tile, and then press {0}.").format(key)
        )

    def _show_heading(self) -> None:
        session, choices = self._controller.session, self._controller.choices
        if session is None:
            return
        keys_off = (
            None if self._listening else self.tr("The keys are off. Click the map or this panel.")
        )
        self.screen_panel.refresh(self._bindings[Command.CONFIRM_SCREEN], keys_off)
        tally = session.progress()
        count = " · ".join(filter(None, [share_done(tally), time_left(tally)]))
        if choices is None:
            question = self.tr("Nothing is left to label") if session.prompt is None else ""
            self.heading.set(Tone.GOOD, question, count, self.tr("Answers can still be revisited."))
            return
        tones = {JUDGE: Tone.INFO, SEARCH: Tone.WARNING, REVIEW: Tone.GOOD}
        question, context = self._question(session, choices), self._context(session, choices)
        self.heading.set(tones[choices.prompt.kind], question, count, context)

    def _question(self, session: Session, choices: Choices) -> str:
        kind, facts = choices.prompt.kind, choices.prompt.facts
        if session.settle and facts.disputed:
            return self.tr("Settle: who is right?")
        if kind == REVIEW and session.settle:
            return self.tr("Can you decide now?")
        if kind == REVIEW:
            return self.tr("Answered. Answer again to correct it.")
        if not choices.listed:
            return self.tr("No candidate. Has it no counterpart?")
        if choices.by_link and not choices.searches:
            return self.tr("Are the marked ones right?")
        if choices.by_link and (choices.marked or kind == JUDGE):
            return self.tr("Are the marked ones right, and all?")
        if choices.by_link:
            return self.tr("Has it counterparts? Mark them.")
        if kind == SEARCH:
            return self.tr("Which one is it? Press its number.")
        if facts.same or facts.different:
            return self.tr("Another proposal: the same?")
        return self.tr("Are these the same?")

    def _context(self, session: Session, choices: Choices) -> str:
        if not self._listening:
            return self.tr("The keys are off. Click the map or this panel.")
        prompt = choices.prompt
        rows = prompt.history.standing
        parts = []
        for who, blind in dict.fromkeys((it.labeller, it.blind) for it in rows):
            theirs = [it for it in rows if (it.labeller, it.blind) == (who, blind)]
            name = self.tr("{0} (blind)").format(who) if blind else who
            notes = dict.fromkeys(f"“{it.note}”" for it in theirs if it.note)
            parts.append(" ".join([f"{name}: {said(theirs, choices)}", *notes]))
        if reasons := dict.fromkeys(it.note for it in prompt.history.reopened.values()):
            parts[:0] = [self.tr("The data have changed since."), *reasons]
        if prompt.kind != REVIEW and choices.namesake_m is not None and not choices.looked_for:
            hint = self.tr("A feature of this name is {0} away: {1}, then Enter, lists it.")
            parts.append(
                hint.format(rough_distance(choices.namesake_m), self._bindings[Command.FIND])
            )
        if not session.is_listed(prompt.item.record_id):
            parts.append(
                self.tr("Not in the queue; {0} returns.").format(self._bindings[Command.RESET])
            )
        if choices.by_shape and choices.listed and not parts:
            how = self.tr("Digits and clicks mark, and {0} all that lie on it")
            parts.append(how.format(self._bindings[Command.MARK_OVERLAPPING]))
        elif choices.by_link and choices.listed and not parts:
            parts.append(self.tr("Digits and clicks mark"))
        if cover := choices.cover:
            parts.insert(0, self.tr("{0}% of the record covered").format(round(100 * cover.share)))
        return " · ".join(parts) or self.tr("Stratum: {0}").format(prompt.item.stratum)

    def _show_answers(self, choices: Choices | None) -> None:
        picks = choices.picks if choices else []
        numbers = (
            "+".join(str(it) for it in sorted(filter(None, map(choices.number_of, picks))))
            if choices
            else ""
        )
        plain = choices is None or picks in ([], [choices.prompt.osm_id])
        may_say_none = choices is not None and choices.allows_none
        states = {
            Command.SAME: (
                self.tr("Same") if plain else self.tr("Same: {0}").format(numbers),
                bool(picks),
            ),
            Command.DIFFERENT: (self.tr("Different"), bool(choices and choices.subject)),
            Command.NONE: (self.tr("None"), may_say_none),
            Command.UNSURE: (self.tr("Unsure"), choices is not None),
        }
        if choices and choices.by_link:
            is_marked = bool(choices.focus and choices.focus.id in picks)
            states[Command.SAME] = (self.tr("Confirm"), True)
            states[Command.DIFFERENT] = (self.tr("Unmark"), is_marked)
        if choices and choices.searches and choices.radius_m:
            states[Command.NONE] = (
                self.tr("None in {0}").format(rough_distance(choices.radius_m)),
                True,
            )
        for command, (text, enabled) in states.items():
            key = self._bindings[command].replace("&", "&&")
            self.buttons[command].setText(f"{text} ({key})")
            self.buttons[command].setEnabled(enabled)

    def _toggle_panel(self, panel: QWidget) -> None:
        self.tabs.setCurrentWidget(self.candidates if self.tabs.currentWidget() is panel else panel)

    def _refresh_panel(self) -> None:
        if (panel := self.tabs.currentWidget()) is not self.candidates:
            panel.refresh()
