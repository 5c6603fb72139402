"""Results go to stdout; progress, notes and warnings to stderr."""

from __future__ import annotations

import io
import sys
import threading
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

import pyarrow as pa

from ..call import Call
from ..core import to_json
from ..core.interfaces import write_csv

T = TypeVar("T")
EXIT_REGRESSION, BAD_INPUT, EXIT_UNDECIDED = 1, 2, 3
_QUIET_FOR_S = 1.0  # quick commands show no progress


class Console(Call):
    def __init__(self, settings: Mapping[str, Any]) -> None:
        super().__init__(settings)
        if self.settings.get("osm_crs") is None:
            self.settings["osm_crs"] = self.settings.get("crs")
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

    def say(self, *lines: str) -> None:
        self.end_progress()
        encoding = sys.stdout.encoding or "utf-8"
        for line in lines:
            print(_printable(line).encode(encoding, "replace").decode(encoding))

    def show(self, result: T, as_text: Callable[[T, Console], None]) -> None:
        self.end_progress()
        if self["json"]:
            print(to_json(result))
        else:
            as_text(result, self)

    def csv(self, table: pa.Table) -> None:
        self.end_progress()
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", newline="")  # so that ids survive Windows
        write_csv(table, sys.stdout)

    def table(self, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """The first column is aligned left and the others right."""
        lines = [[" ".join(str(cell).split()) for cell in row] for row in (header, *rows)]
        widths = [max(len(cell) for cell in column) for column in zip(*lines, strict=True)]
        for first, *others in lines:
            cells = (cell.rjust(width) for cell, width in zip(others, widths[1:], strict=True))
            self.say("  ".join([first.ljust(widths[0]), *cells]).rstrip())


def _printable(text: str) -> str:
    """Names are strangers' text, and must not steer the terminal."""
    return "".join(c if c == "\n" or unicodedata.category(c) != "Cc" else " " for c in text)
