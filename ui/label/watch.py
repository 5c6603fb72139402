"""Keeps a figure up to date in the background as the labels grow."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from ...core.inspection import Session
from ..workspace import Workspace

T = TypeVar("T")


class Watch(Generic[T]):
    def __init__(self, workspace: Workspace, on_change: Callable[[], object]) -> None:
        self._workspace, self._on_change = workspace, on_change
        self.value: T | None = None
        self._subject: object = None
        self._rows_seen: int | None = None

    def follow(
        self,
        session: Session | None,
        work: Callable[[Session], T],
        due: int = 1,
        about: object = None,
    ) -> None:
        """Do `work` again once the log has `due` more rows, or the session or `about` is new."""
        subject = session and (session, session.study.structure, about)
        if subject != self._subject:
            self._subject, self._rows_seen, self.value = subject, None, None
        if session is None:
            return

        def show(value: T) -> None:
            if subject == self._subject:
                self.value = value
                self._on_change()

        study = session.study
        if self._rows_seen is None or study.log.row_count - self._rows_seen >= due:
            self._rows_seen = study.log.row_count
            self._workspace.read_quietly(self, lambda _: work(session), show)
