"""Reads results in the background, and keeps them until the study changes."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import suppress
from inspect import signature
from typing import Any

from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...core import Cancelled, Feedback, Study, StudyError
from ..workspace import Workspace

MOST_KEPT = 24


class _WhileWanted(Feedback):
    """Ends a long read that nobody waits for, which would hold up every job behind it."""

    def __init__(self, is_wanted: Callable[[], bool]) -> None:
        self._is_wanted = is_wanted

    def progress(self, step: str, fraction: float) -> None:
        if not self._is_wanted():
            raise Cancelled


class ResultsFetcher(QObject):
    """Each asker waits for one thing at a time: what it asked for last."""

    busy_changed = pyqtSignal(bool)
    outdated = pyqtSignal()  # a read found that another program has written to the study

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._kept: dict[Hashable, Any] = {}
        self._state: object = None
        self._awaited: dict[Hashable, object] = {}

    @property
    def study(self) -> Study:
        """The open study, for what cannot be asked for without one."""
        if self._workspace.study is None:
            raise StudyError(self.tr("No study is open."))
        return self._workspace.study

    @property
    def run(self) -> str:
        """The selected run's name, likewise."""
        if self._workspace.run_name is None:
            raise StudyError(self.tr("The study has no run."))
        return self._workspace.run_name

    def read(
        self,
        asker: Hashable,
        call: tuple[Any, ...],
        on_done: Callable[[Any], object],
        on_error: Callable[[], object] | None = None,
        keep: bool = True,
    ) -> None:
        """`call` is a function and the arguments that it takes after the study."""
        self._follow_study()
        self.drop(asker)
        if call in self._kept:
            on_done(self._kept[call])
            return
        study, kept, ticket = self._workspace.study, self._kept if keep else {}, object()
        for oldest in list(kept)[:-MOST_KEPT]:
            del kept[oldest]

        def work(_: object) -> object:
            if self._awaited.get(asker) is not ticket:
                return None
            # Kept from here, so that a read which is asked for again meanwhile is not repeated.
            result = kept.get(call)
            if result is None:
                wanted = _WhileWanted(lambda: self._awaited.get(asker) is ticket)
                stoppable = "feedback" in signature(call[0]).parameters
                with suppress(Cancelled):
                    options = {"feedback": wanted} if stoppable else {}
                    result = kept[call] = call[0](study, *call[1:], **options)
            return result

        def done(result: object) -> None:
            moved_on = self._follow_study()
            if self._settle(asker, ticket):
                on_done(result)
            if moved_on:
                self.outdated.emit()

        def failed(_: Exception) -> None:
            if self._settle(asker, ticket) and on_error is not None:
                on_error()

        self._awaited[asker] = ticket
        self.busy_changed.emit(True)
        self._workspace.read_quietly((self, asker), work, done, failed)

    def drop(self, asker: Hashable) -> None:
        """Deliver nothing more to `asker`, and stop its read at the next step."""
        self._settle(asker, self._awaited.get(asker))

    def drop_all(self) -> None:
        self._awaited.clear()
        self._follow_study()
        self.busy_changed.emit(False)

    def _settle(self, asker: Hashable, ticket: object) -> bool:
        if ticket is None or self._awaited.get(asker) is not ticket:
            return False
        del self._awaited[asker]
        self.busy_changed.emit(bool(self._awaited))
        return True

    def _follow_study(self) -> bool:
        study = self._workspace.study
        state = study and (study, study.structure, study.log, study.log.row_count)
        if state == self._state:
            return False
        self._state, self._kept = state, {}
        return True
