"""How long work talks to whoever started it."""

from __future__ import annotations


class Feedback:
    """Receives progress and remarks. This one drops them; each interface has a subclass."""

    def progress(self, step: str, fraction: float) -> None:
        """Told that `step` begins, `fraction` of the way through. May raise `Cancelled`."""

    def note(self, text: str) -> None:
        """Told what was taken for what, and what was done."""

    def warn(self, text: str) -> None:
        """Told of something that the user should look at."""


SILENT = Feedback()


class Remarks(Feedback):
    """Keeps notes and warnings for showing later."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        self.warnings: list[str] = []

    def note(self, text: str) -> None:
        self.notes.append(text)

    def warn(self, text: str) -> None:
        self.warnings.append(text)
