"""Results go to stdout; progress, notes and warnings to stderr."""

from __future__ import annotations

import sys
import threading
import unicodedata
from collections.abc import Sequence

from ..core import Feedback

EXIT_REGRESSION, BAD_INPUT, EXIT_UNDECIDED = 1, 2, 3
_QUIET_FOR_S = 1.0  # quick commands show no progress


class Console(Feedback):
    def __init__(self) -> None:
        self._latest = ""
        self._timer: threading.Timer | None = None

    def progress(self, step: str, fraction: float) -> None:
        """Shown after a pause, by a timer, since a long step may say nothing more until it ends."""
        self._latest = f"[{fraction:4.0%}] {step}"
        if self._timer is None or not self._timer.is_alive():
            self._timer = threading.Timer(_QUIET_FOR_S, lambda: self.note(self._latest))
            self._timer.start()

    def end_progress(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer.join()

    def note(self, text: str) -> None:
        sys.stderr.write(_printable(text) + "\n")  # in one piece, as the timer writes too

    def warn(self, text: str) -> None:
        self.note(f"Warning: {text}")

    def error(self, text: str) -> None:
        self.note(f"Error: {text}")

    def say(self, text: str = "") -> None:
        self.end_progress()
        encoding = sys.stdout.encoding or "utf-8"
        print(_printable(text).encode(encoding, "replace").decode(encoding))

    def table(self, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
        """The first column is aligned left and the others right."""
        lines = [[" ".join(str(cell).split()) for cell in row] for row in (header, *rows)]
        widths = [max(len(cell) for cell in column) for column in zip(*lines, strict=True)]
        for first, *others in lines:
            cells = (cell.rjust(width) for cell, width in zip(others, widths[1:], strict=True))
            self.say("  ".join([first.ljust(widths[0]), *cells]).rstrip())


def _printable(text: str) -> str:
    """Names are strangers' text, and must not steer the terminal."""
    return "".join(c if c == "\n" or unicodedata.category(c) != "Cc" else " " for c in text)
