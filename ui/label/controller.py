"""Carries out the labeller's commands on the session, and keeps the map in step."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...core import InputError, Study, StudyError
from ...core.inspection import (
    Choices,
    FeatureFinder,
    FoundFeatures,
    Prompt,
    Screen,
    Screens,
    Session,
)
from ...core.interfaces import short_lock_wait
from ..parts import delayed
from ..tool_loan import ToolLoan
from ..workspace import Workspace
from .keys import ANSWERS, FLAG_OF, Command
from .map_view import Frame, MapView
from .pick_tool import PickTool
from .tile_board import TileBoard
from .tile_painting import project_ahead

PAUSE_MS = 20  # before each step of working ahead, so that painting and keys go first


class LabelController(QObject):
    """Emits `changed` whenever the page must show something else."""

    changed = pyqtSignal()
    moved_on = pyqtSignal()  # to another question
    refused = pyqtSignal(object)  # with an answer that cannot be given now
    checked = pyqtSignal(bool)  # whether a planted mismatch was caught

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.session: Session | None = None
        self.choices: Choices | None = None
        self.screens: Screens | None = None
        self.screen: Screen | None = None  # while set, there are no choices
        self.failure: str | None = None  # while set, nothing is answered and nothing moves
        self.is_finding = False  # likewise, since the list is about to get other numbers
        self.map = MapView(workspace, self)
        self.tool = PickTool(self.map.canvas)
        self.board = TileBoard(self.map.canvas)
        self._loan = ToolLoan(self.tool)
        self._retry: Callable[[], object] | None = None
        self._finder: FeatureFinder | None = None
        self._radius_m = 0.0
        self._on_map = False
        self._next: Choices | None = None
        self._steps_ahead: Iterator[object] = iter(())
        self._pause = delayed(self._take_step_ahead, PAUSE_MS, self)

    def start(
        self, session: Session | None, radius_m: float = 0.0, screens: Screens | None = None
    ) -> None:
        self.session, self._radius_m, self.screens = session, radius_m, screens
        self.choices = self._next = self.failure = self._retry = None
        self.is_finding = False
        self.perform(lambda: None)

    def drop_screens(self) -> None:
        self.start(self.session, self._radius_m)

    def use_study(self, study: Study | None) -> FeatureFinder | None:
        """Returns the study's finder, for preparing in the background."""
        if study is None or self._finder is None or not self._finder.serves(study):
            self._finder = FeatureFinder(study) if study else None
        return self._finder

    def set_on_map(self, on_map: bool) -> None:
        self._on_map = on_map
        self._show_question()

    def shut_down(self) -> None:
        self.set_on_map(False)
        self.map.shut_down()
        sip.delete(self.tool)
        sip.delete(self.board)

    def command(self, command: Command) -> None:
        session, choices = self.session, self.choices
        if session is None or self.is_finding:
            return
        moves = {Command.UNDO: session.undo, Command.BACK: session.back}
        moves[Command.FORWARD] = session.forward
        if action := (self.answers() | moves).get(command):
            self.perform(action)
        elif choices and choices.by_link and command is Command.DIFFERENT:
            if choices.focus and choices.focus.id in choices.marked:
                self.change_choices(partial(choices.toggle_mark, choices.focus))
        elif command in (*ANSWERS, *FLAG_OF):
            self.refused.emit(command)
        elif choices:
            self._browse(command, session, choices)

    def answers(self) -> dict[Command, Callable[[], None]]:
        """Those that can be given now, and how each is saved."""
        session, choices = self.session, self.choices
        if self.screens and self.screen:
            return {Command.CONFIRM_SCREEN: partial(self._confirm, self.screens, self.screen)}
        if session is None or choices is None:
            return {}
        picks, possible = list(choices.picks), {Command.UNSURE: session.unsure}
        confirm = partial(session.confirm, picks, choices.radius_m)
        # With candidates in view that never were marked, "yes" must not be saved as "none".
        if picks or (choices.by_link and (choices.prompt.marks or not choices.listed)):
            possible[Command.SAME] = confirm
        if picks:
            possible |= {it: partial(confirm, flag) for it, flag in FLAG_OF.items()}
        if choices.subject and not choices.by_link:
            possible[Command.DIFFERENT] = partial(session.different, choices.subject.id)
        if choices.allows_none:
            possible[Command.NONE] = partial(session.none, choices.radius_m)
        return possible

    def pick(self, number: int) -> None:
        """Answer with a candidate at once or, while a set is being marked, toggle it."""
        if self.screen and self.failure is None:
            self.screen.toggle(number)
            self.board.update()
            self.changed.emit()
        session, choices = self.session, self.choices
        place = choices.numbered(number) if choices else None
        if session is None or choices is None or place is None or self.is_finding:
            return
        if choices.marked or choices.by_link:
            self.change_choices(partial(choices.toggle_mark, place))
        else:
            self.perform(partial(session.same, [place.id]))

    def visit(self, row: int) -> None:
        if self.session is not None:
            self.perform(partial(self.session.visit, row))

    def set_note(self, text: str) -> None:
        if self.session is not None:
            self.session.set_note(text)

    def save_note(self) -> None:
        if self.session is not None and self.choices is not None:
            self.perform(self.session.save_note)

    def find(self, text: str) -> None:
        choices, finder = self.choices, self._finder
        if choices is None or finder is None or not text.strip():
            return

        def show(found: FoundFeatures | Exception) -> None:
            self.is_finding = False
            if isinstance(found, FoundFeatures) and choices is self.choices:
                self.change_choices(partial(choices.show_found, text, *found), Frame.PAIR)
            else:
                self.changed.emit()

        row, self.is_finding = choices.record.row, True
        self._workspace.read_quietly((self, "find"), lambda _: finder.find(text, row), show, show)
        self.changed.emit()

    def perform(self, action: Callable[[], object]) -> None:
        """Do something that may write to the study or change the question.

        If the study fails, the labeller is stopped until `retry` gets past it.
        """
        if self.failure is not None:
            return
        rows_before = self._log_size()
        if self._attempt(action):
            self._attempt(self._follow_session)
        self.changed.emit()
        if self._log_size() != rows_before:
            self._workspace.labels_changed.emit()
        self._steps_ahead = self._work_ahead(self.session) if self.session else iter(())
        self._pause.start()

    def retry(self) -> None:
        action = self._retry
        self.failure = self._retry = None
        self.perform(action or (lambda: None))

    def give_up(self) -> None:
        """Drop the answer that could not be saved, and ask its question again."""
        self._retry = None
        self.retry()

    def change_choices(self, change: Callable[[], object], frame: Frame | None = None) -> None:
        """Change what is on offer, with no answer given."""
        if self.choices is not None and self.failure is None:
            with self._workspace.guard():
                change()
                if self._on_map:
                    self.map.show(self.choices, frame)
            self.changed.emit()

    def _confirm(self, screens: Screens, screen: Screen) -> None:
        caught = screens.confirm(screen)
        if screen.planted:
            self.checked.emit(caught)

    def _browse(self, command: Command, session: Session, choices: Choices) -> None:
        changes = {
            Command.PREVIOUS: (partial(choices.move_focus, -1), None),
            Command.NEXT: (partial(choices.move_focus, 1), None),
            Command.PREVIOUS_PAGE: (partial(choices.turn_page, -1), Frame.LIST),
            Command.NEXT_PAGE: (partial(choices.turn_page, 1), Frame.LIST),
            Command.WIDER: (partial(choices.change_radius, 1), Frame.RADIUS),
            Command.NARROWER: (partial(choices.change_radius, -1), Frame.RADIUS),
        }
        if command in changes:
            self.change_choices(*changes[command])
        elif command is Command.MARK and choices.focus:
            self.change_choices(partial(choices.toggle_mark, choices.focus))
        elif command is Command.MARK_OVERLAPPING and choices.by_shape:
            self.change_choices(choices.mark_overlapping, Frame.PAIR)
        elif command is Command.ZOOM:
            self.map.cycle_zoom()
        elif command is Command.RESET and choices.is_changed:
            self.change_choices(choices.reset, Frame.NEAR)
        elif command is Command.RESET:
            self.perform(session.resume)

    def _attempt(self, action: Callable[[], object]) -> bool:
        try:
            with short_lock_wait():
                action()
        except StudyError as error:
            self.failure, self._retry = str(error), action
        except InputError as error:
            self._workspace.messages.error(str(error))
        return self.failure is None

    def _follow_session(self) -> None:
        session, before = self.session, self.choices
        prompt = session.prompt if session and not session.outdated else None
        if before is not None and prompt == before.prompt:
            return
        self.choices = None  # so that a failure leaves no other record's candidates to answer with
        self.screen = None
        if self.screens and prompt is not None:
            self.screens.room = self.board.room
            self.screen = self.screens.current()
        if before and prompt and prompt.item is before.prompt.item and not self.screen:
            before.follow(prompt)
            self.choices = before
        elif session and prompt and not self.screen:
            self.choices, self._next = self._choices_for(session, prompt), None
        self._show_question()
        self.moved_on.emit()

    def _choices_for(self, session: Session, prompt: Prompt) -> Choices:
        if self._next and self._next.prompt == prompt:
            return self._next
        return Choices(session.study, prompt, self._radius_m)

    def _work_ahead(self, session: Session) -> Iterator[object]:
        """What can be done while the labeller reads, in steps so short that no key has to wait."""
        self._look_for_namesake()
        yield None
        if prompt := session.upcoming:
            self._next = self._choices_for(session, prompt)
        yield None
        if self.screens:
            yield from project_ahead(filter(None, self.screens.prepare()))

    def _take_step_ahead(self) -> None:
        if self.session and not self.session.outdated and not self._workspace.jobs.busy:
            # A failure is met again, and told, when its question comes up.
            with suppress(StudyError, StopIteration):
                next(self._steps_ahead)
                self._pause.start()

    def _look_for_namesake(self) -> None:
        """A badly placed record may have its counterpart far beyond any radius."""
        choices, finder = self.choices, self._finder
        if choices is None or finder is None or not choices.searches or choices.marked:
            return

        def show(metres: float | None) -> None:
            choices.namesake_m = metres
            if metres is not None and choices is self.choices:
                self.changed.emit()

        if choices.record.name and choices.namesake_m is None:
            work = partial(finder.namesake_m, choices.record, [it.row for it in choices.listed])
            self._workspace.read_quietly((self, "namesake"), lambda _: work(), show)

    def _show_question(self) -> None:
        self.board.show_screen(self.screen if self._on_map else None)
        if self._on_map and self.choices is not None:
            self._loan.take_over()
            self.map.show_question(self.choices)
        else:
            self._loan.hand_back()
            self.map.clear()

    def _log_size(self) -> int:
        return self.session.study.log.row_count if self.session else 0
