"""The labelling keys: what they are, and when they fire."""

from __future__ import annotations

from enum import Enum

from qgis.gui import QgsMapCanvas, QgsMapTool
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEvent, QObject, Qt, pyqtSignal
from qgis.PyQt.QtGui import QKeyEvent, QKeySequence
from qgis.PyQt.QtWidgets import QApplication, QLineEdit, QWidget

from ...core.model.verdicts import FLAGS
from ...core.phrases import term
from ...language import tr
from .. import remembered


class Command(Enum):
    """What a key can do. The value is its key unless changed; QGIS itself takes S, T and R."""

    SAME = "Y"
    DIFFERENT = "N"
    UNSURE = "U"
    NONE = "0"
    CONFIRM_SCREEN = "Return"  # not Y, which a hand may press before the eye has seen the screen
    MARK = "Space"
    PREVIOUS = "Up"
    NEXT = "Down"
    PREVIOUS_PAGE = "PgUp"
    NEXT_PAGE = "PgDown"
    WIDER = "W"
    NARROWER = "Q"
    ZOOM = "Z"
    FIND = "F"
    NOTE = "C"
    UNDO = "Ctrl+Z"
    BACK = "Left"
    FORWARD = "Right"
    RESET = "Esc"
    OPEN_OSM = "O"
    BASEMAP = "B"
    RULE = "H"
    INTERVALS = "I"
    # Newer ones come last, so that a key which a user gave to another job keeps it.
    RENAMED = "A"
    MOVED = "M"
    DUPLICATE = "D"
    CONFLICTING = "X"
    OPEN_JOSM = "E"
    IMAGERY = "V"
    MARK_OVERLAPPING = "P"


ANSWERS = (Command.SAME, Command.DIFFERENT, Command.NONE, Command.UNSURE)
_FLAGGING = (Command.RENAMED, Command.MOVED, Command.DUPLICATE, Command.CONFLICTING)
FLAG_OF = dict(zip(_FLAGGING, FLAGS, strict=True))
REPEATING = {Command.PREVIOUS, Command.NEXT, Command.BACK, Command.FORWARD}
TILE_KEYS = tuple("123456789JKL")  # the digits also pick candidates
_MODIFIERS = {
    Qt.KeyboardModifier.ControlModifier: "Ctrl+",
    Qt.KeyboardModifier.AltModifier: "Alt+",
    Qt.KeyboardModifier.MetaModifier: "Meta+",
    Qt.KeyboardModifier.ShiftModifier: "Shift+",
}


def describe(command: Command) -> str:
    if command in FLAG_OF:
        return tr("Same, but: {flag}", flag=term(FLAG_OF[command]))
    return {
        Command.SAME: tr("Same"),
        Command.DIFFERENT: tr("Different"),
        Command.UNSURE: tr("Unsure"),
        Command.NONE: tr("No counterpart in the radius"),
        Command.CONFIRM_SCREEN: tr("Confirm a screen of easy records"),
        Command.MARK: tr("Mark a candidate, to pick several"),
        Command.MARK_OVERLAPPING: tr("Mark all that lie on the line or footprint"),
        Command.PREVIOUS: tr("Compare the previous candidate"),
        Command.NEXT: tr("Compare the next candidate"),
        Command.PREVIOUS_PAGE: tr("List the previous nine"),
        Command.NEXT_PAGE: tr("List the next nine"),
        Command.WIDER: tr("Widen the search"),
        Command.NARROWER: tr("Narrow the search"),
        Command.ZOOM: tr("Zoom to the pair, the near candidates or the radius"),
        Command.FIND: tr("Find a name, id or URL"),
        Command.NOTE: tr("Write a note"),
        Command.UNDO: tr("Undo"),
        Command.BACK: tr("Back"),
        Command.FORWARD: tr("Forward"),
        Command.RESET: tr("Clear marks and finds, or return to the queue"),
        Command.OPEN_OSM: tr("Open the place on openstreetmap.org"),
        Command.OPEN_JOSM: tr("Open the place in JOSM"),
        Command.BASEMAP: tr("OpenStreetMap basemap"),
        Command.IMAGERY: tr("Next of your imagery and base layers"),
        Command.RULE: tr("Show the rule"),
        Command.INTERVALS: tr("Live intervals"),
    }[command]


def load_keys() -> dict[Command, str]:
    return {it: remembered.value(f"keys/{it.name.lower()}", it.value) for it in Command}


def save_keys(keys: dict[Command, str]) -> None:
    for command, key in keys.items():
        remembered.store(f"keys/{command.name.lower()}", key)


def key_text(event: QKeyEvent) -> str:
    """As `QKeySequence` spells it. Some layouts need Shift for digits, so there it is ignored."""
    key = QKeySequence(event.key()).toString().replace("Enter", "Return")
    held = [text for modifier, text in _MODIFIERS.items() if event.modifiers() & modifier]
    if len(key) == 1 and not key.isalpha() and "Shift+" in held:
        held.remove("Shift+")
    return "".join(held) + key


class KeyListener(QObject):
    """Listens on whichever widget has the focus, if that is the map or a part of the dock.

    Unlike shortcuts, this neither clashes with QGIS's own nor fires in any other panel.
    """

    commanded = pyqtSignal(object)
    digit_pressed = pyqtSignal(int)
    listening_changed = pyqtSignal(bool)

    def __init__(self, page: QWidget, canvas: QgsMapCanvas) -> None:
        super().__init__(page)
        self.bindings = load_keys()
        self._page, self._canvas = page, canvas
        self._watched: QWidget | None = None
        self._on = False

    def switch(self, on: bool) -> None:
        if on != self._on:
            self._on = on
            if on:
                QApplication.instance().focusChanged.connect(self._follow_focus)
            else:
                QApplication.instance().focusChanged.disconnect(self._follow_focus)
            self._follow_focus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            return False
        text = key_text(event)
        command = next((it for it, key in self.bindings.items() if key == text), None)
        if (command is None and text not in TILE_KEYS) or not self._may_fire(watched):
            return False
        event.accept()
        # A key that is held down must not answer record after record.
        if event.type() == QEvent.Type.KeyPress and (
            command in REPEATING or not event.isAutoRepeat()
        ):
            if command is None:
                self.digit_pressed.emit(TILE_KEYS.index(text) + 1)
            else:
                self.commanded.emit(command)
        return True

    def _may_fire(self, watched: QObject) -> bool:
        tool = self._canvas.mapTool()
        digitising = tool is not None and bool(tool.flags() & QgsMapTool.Flag.EditTool)
        return self._page.isEnabled() and not (watched is self._canvas and digitising)

    def _follow_focus(self) -> None:
        if self._watched is not None and not sip.isdeleted(self._watched):
            self._watched.removeEventFilter(self)
        focus = QApplication.focusWidget() if self._on else None
        ours = focus is not None and (
            focus in (self._canvas, self._page) or self._page.isAncestorOf(focus)
        )
        self._watched = focus if ours and not isinstance(focus, QLineEdit) else None
        if self._watched is not None:
            self._watched.installEventFilter(self)
        self.listening_changed.emit(ours)
