"""Notes, warnings and errors: where they collect, and the guard that sends errors there."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from qgis.PyQt.QtCore import QObject, pyqtSignal

from ..core import Cancelled, ConflationQAError
from .style import Tone


class Messages(QObject):
    """What the user has been told since the last action began. Use it on the GUI thread."""

    changed = pyqtSignal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.items: list[tuple[Tone, str]] = []

    def note(self, text: str) -> None:
        self.add(Tone.INFO, text)

    def warn(self, text: str) -> None:
        self.add(Tone.WARNING, text)

    def error(self, text: str) -> None:
        self.add(Tone.BAD, text)

    def add(self, tone: Tone, text: str) -> None:
        if (tone, text) not in self.items:
            self.items.append((tone, text))
            self.changed.emit()

    def clear(self) -> None:
        self.items = []
        self.changed.emit()

    def drop_notes(self) -> None:
        """Warnings and errors stay."""
        self.items = [item for item in self.items if item[0] is not Tone.INFO]
        self.changed.emit()

    def texts(self, tone: Tone | None = None) -> list[str]:
        return [text for its_tone, text in self.items if tone in (None, its_tone)]

    @contextmanager
    def guard(self) -> Iterator[None]:
        """End the block at a `ConflationQAError`, and show its message."""
        try:
            yield
        except Cancelled as cancelled:
            self.note(str(cancelled))
        except ConflationQAError as error:
            self.error(str(error))
