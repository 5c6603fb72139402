"""How long work talks to whoever started it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
_ITEMS_A_STEP = 10_000


class Feedback:
    """Receives progress and remarks. This one drops them; each interface has a subclass."""

    def progress(self, step: str, fraction: float) -> None:
        """Told that `step` begins, `fraction` of the way through. May raise `Cancelled`."""

    def note(self, text: str) -> None:
        """Told what was taken for what, and what was done."""

    def warn(self, text: str) -> None:
        """Told of something that the user should look at."""


SILENT = Feedback()


def in_steps(
    items: Sequence[T], feedback: Feedback, step: str, start: float, end: float
) -> Iterator[T]:
    """The items of a long loop, which takes the progress from `start` to `end`."""
    for done in range(0, len(items), _ITEMS_A_STEP):
        feedback.progress(step, start + (end - start) * done / len(items))
        yield from items[done : done + _ITEMS_A_STEP]


class Stage(Feedback):
    """Reports a piece of work as one step of a larger one, which it takes from `start` to `end`."""

    def __init__(self, whole: Feedback, step: str, start: float, end: float) -> None:
        self._whole, self._step, self._start, self._end = whole, step, start, end

    def progress(self, step: str, fraction: float) -> None:
        self._whole.progress(self._step, self._start + fraction * (self._end - self._start))

    def note(self, text: str) -> None:
        self._whole.note(text)

    def warn(self, text: str) -> None:
        self._whole.warn(text)


class Remarks(Feedback):
    """Keeps notes and warnings for showing later, and passes progress on at once."""

    def __init__(self, watcher: Feedback = SILENT) -> None:
        self._watcher = watcher
        self.notes: list[str] = []
        self.warnings: list[str] = []

    def progress(self, step: str, fraction: float) -> None:
        self._watcher.progress(step, fraction)

    def note(self, text: str) -> None:
        self.notes.append(text)

    def warn(self, text: str) -> None:
        self.warnings.append(text)
