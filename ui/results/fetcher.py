"""Reads results in the background, and keeps them until the study changes."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from inspect import signature
from typing import Any

from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...core import Feedback, Study, StudyError
from ...language import tr
from ..workspace import Workspace

MOST_KEPT = 24


class ResultsFetcher(QObject):
    """Each asker waits for one thing at a time: what it asked for last."""

    outdated = pyqtSignal()  # a read found that another program has written to the study

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self._kept: dict[Hashable, Any] = {}
        self._state: object = None
        self._askers: set[Hashable] = set()

    @property
    def study(self) -> Study:
        """The open study, for what cannot be asked for without one."""
        if self.workspace.study is None:
            raise StudyError(tr("No study is open."))
        return self.workspace.study

    @property
    def run(self) -> str:
        """The selected run's name, likewise."""
        if self.workspace.run_name is None:
            raise StudyError(tr("The study has no run."))
        return self.workspace.run_name

    def read(
        self,
        asker: Hashable,
        call: Callable[..., object],
        on_done: Callable[[Any], object],
        on_error: Callable[[], object] = lambda: None,
    ) -> None:
        """`call` takes the study. If it is a `partial` with keywords, its result is kept."""
        self._follow_study()
        self.drop(asker)
        key = (call.func, *call.keywords.items()) if isinstance(call, partial) else None
        study, kept = self.workspace.study, self._kept if key else {}
        if key in kept:
            on_done(kept[key])
            return
        for oldest in list(kept)[:-MOST_KEPT]:
            del kept[oldest]

        def work(feedback: Feedback) -> object:
            # Kept from here, so that a read which is asked for again meanwhile is not repeated.
            if (result := kept.get(key)) is None:
                options = {"feedback": feedback} if "feedback" in signature(call).parameters else {}
                result = kept[key] = call(study, **options)
            return result

        def done(result: object) -> None:
            moved_on = self._follow_study()
            self.drop(asker)
            on_done(result)
            if moved_on:
                self.outdated.emit()

        def failed(_: Exception) -> None:
            self.drop(asker)
            on_error()

        self._askers.add(asker)
        self.workspace.read_quietly((self, asker), work, done, failed)

    def drop(self, asker: Hashable) -> None:
        """Deliver nothing more to `asker`, and stop its read at the next step."""
        self.workspace.jobs.drop_read((self, asker))
        self._askers.discard(asker)

    def drop_all(self) -> None:
        for asker in list(self._askers):
            self.drop(asker)
        self._follow_study()

    def _follow_study(self) -> bool:
        study = self.workspace.study
        state = study and (study, study.structure, study.log, study.log.row_count)
        if state == self._state:
            return False
        self._state, self._kept = state, {}
        return True
