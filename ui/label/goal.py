"""Keeps an eye on whether the labelling has met the goal that its sample was drawn for."""

from __future__ import annotations

from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...core import Progress, goal_progress
from ...core.inspection import Session
from ..workspace import Workspace

ANSWERS_BETWEEN_LOOKS = 10  # a look scores the run, which is too much work for every key
QUICK_RECORDS = 50_000  # up to here a target is tested after every answer


class GoalWatch(QObject):
    changed = pyqtSignal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.progress: Progress | None = None
        self._subject: object = None
        self._rows_seen: int | None = None

    def follow(self, session: Session | None) -> None:
        subject = session and (session, session.study.structure)
        if subject != self._subject:
            self._subject, self._rows_seen, self.progress = subject, None, None
        if session is None or not session.study.goal:
            return

        def show(progress: Progress | None) -> None:
            if subject == self._subject:
                self.progress = progress
                self.changed.emit()

        study, rows = session.study, session.study.log.row_count
        is_quick = session.study.goal.target and len(study.records) <= QUICK_RECORDS
        due = 1 if session.prompt is None or is_quick else ANSWERS_BETWEEN_LOOKS
        if self._rows_seen is None or rows - self._rows_seen >= due:
            self._rows_seen = rows
            self._workspace.read_quietly(self, lambda _: goal_progress(study), show)
