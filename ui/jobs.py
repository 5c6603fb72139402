"""Runs core work in the background and brings the result back to the GUI thread."""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any

from qgis.PyQt.QtCore import QObject, Qt, pyqtSignal, pyqtSlot

from ..core import Cancelled, ConflationQAError, Feedback
from ..language import tr
from .messages import Messages
from .style import Tone
from .threads import python_worker

Work = Callable[[Feedback], Any]
OnDone = Callable[[Any], object]
OnError = Callable[[Exception], object]


@dataclass(eq=False)
class Job:
    work: Work
    on_done: OnDone | None
    on_error: OnError | None
    title: str | None = None  # a quiet read has none
    key: Hashable = None
    cancelled: bool = False


class Jobs(QObject):
    """One worker takes all jobs in order, so none of them sees another's half-made change."""

    busy_changed = pyqtSignal(bool)
    reading = pyqtSignal(bool)  # whether quiet reads are all that is under way
    progressed = pyqtSignal(str, str, float)  # title, step, fraction (negative while unknown)
    _posted = pyqtSignal(object, object)  # a job, and a call to make for it on the GUI thread

    def __init__(self, messages: Messages, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._messages = messages
        self._worker = python_worker()
        self._pending: list[Job] = []
        self._was_busy = False
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        """Whether a job with a progress bar is under way."""
        return any(job.title is not None for job in self._pending)

    @property
    def idle(self) -> bool:
        """Whether every result, those of quiet reads too, has been delivered."""
        return not self._pending

    def start(self, job: Job) -> None:
        if job.title is None:
            self.drop_read(job.key)
        elif not self.busy:
            self.progressed.emit(job.title, "", -1.0)
        self._pending.append(job)
        self._announce()
        self._worker.submit(self._run, job)

    def drop_read(self, key: Hashable) -> None:
        """Stop a quiet read at its next step, and deliver nothing from it."""
        self._drop([job for job in self._pending if job.title is None and job.key == key])
        self._announce()

    def cancel(self) -> None:
        """Stop the jobs with a progress bar at their next step. One that finishes still counts."""
        for job in self._pending:
            job.cancelled |= job.title is not None

    def abandon(self) -> None:
        """Stop every job, and deliver nothing more from any of them."""
        self._drop(list(self._pending))
        self._announce()

    def shut_down(self) -> None:
        self.abandon()
        self._worker.shutdown()

    def _drop(self, jobs: list[Job]) -> None:
        for job in jobs:
            job.cancelled = True
            self._pending.remove(job)

    def _announce(self) -> None:
        self.reading.emit(not self.idle and not self.busy)
        if self.busy != self._was_busy:
            self._was_busy = self.busy
            self.busy_changed.emit(self._was_busy)

    def _run(self, job: Job) -> None:
        feedback = _JobFeedback(job, self)
        try:
            feedback.progress("", -1.0)
            result = job.work(feedback)
        except Exception as error:
            self._posted.emit(job, partial(self._fail, job, error))
        else:
            self._posted.emit(job, partial(self._finish, job, job.on_done, result))

    @pyqtSlot(object, object)
    def _deliver(self, job: Job, call: Callable[[], None]) -> None:
        if job in self._pending:
            call()

    def _fail(self, job: Job, error: Exception) -> None:
        if isinstance(error, ConflationQAError):
            with self._messages.guard():
                raise error
        else:
            text = tr("An unexpected error stopped the work: {error}", error=repr(error))
            self._messages.error(text)
        self._finish(job, job.on_error, error)
        if not isinstance(error, ConflationQAError):
            sys.excepthook(type(error), error, error.__traceback__)  # QGIS logs the traceback

    def _finish(self, job: Job, callback: OnDone | None, outcome: object) -> None:
        self._pending.remove(job)
        self._announce()
        if callback is not None:
            with self._messages.guard():
                callback(outcome)


class _JobFeedback(Feedback):
    def __init__(self, job: Job, jobs: Jobs) -> None:
        self._job = job
        self._jobs = jobs

    def progress(self, step: str, fraction: float) -> None:
        if self._job.cancelled:
            raise Cancelled
        if self._job.title is not None:
            self._post(self._jobs.progressed.emit, self._job.title, step, float(fraction))

    def note(self, text: str) -> None:
        if self._job.title is not None:
            self._post(self._jobs._messages.add, Tone.INFO, text)

    def warn(self, text: str) -> None:
        self._post(self._jobs._messages.add, Tone.WARNING, text)

    def _post(self, call: Callable[..., None], *arguments: object) -> None:
        self._jobs._posted.emit(self._job, partial(call, *arguments))
