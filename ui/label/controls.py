"""Small widgets that leave the keyboard to the labelling keys."""

from __future__ import annotations

from qgis.PyQt.QtCore import QObject, Qt, pyqtSignal
from qgis.PyQt.QtGui import QKeyEvent
from qgis.PyQt.QtWidgets import (
    QAbstractButton,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QTreeWidget,
    QWidget,
)

from ..parts import icon_button
from ..style import is_dark, strong_ink
from .keys import Command, describe

ICONS = {
    Command.BACK: "/mActionArrowLeft.svg",
    Command.FORWARD: "/mActionArrowRight.svg",
    Command.UNDO: "/mActionUndo.svg",
    Command.ZOOM: "/mActionZoomToSelected.svg",
    Command.BASEMAP: "/mIconXyz.svg",
    Command.OPEN_OSM: "/mIconWms.svg",
    Command.NEXT_PAGE: "/mActionArrowDown.svg",
    Command.NARROWER: "/symbologyRemove.svg",
    Command.WIDER: "/symbologyAdd.svg",
}


class CommandButtons(QObject):
    """Makes a button for a command. Each does what its key does, and names that key."""

    commanded = pyqtSignal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._made: dict[Command, QAbstractButton] = {}

    def __getitem__(self, command: Command) -> QAbstractButton:
        return self._made[command]

    def large(self, command: Command) -> QAbstractButton:
        button = QPushButton()
        button.setMinimumWidth(1)
        return self._adopt(command, button)

    def small(self, command: Command) -> QAbstractButton:
        return self._adopt(command, icon_button(ICONS[command], describe(command)))

    def name_keys(self, bindings: dict[Command, str]) -> None:
        for command, button in self._made.items():
            button.setToolTip(f"{describe(command)} ({bindings[command]})")

    def _adopt(self, command: Command, button: QAbstractButton) -> QAbstractButton:
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(lambda: self.commanded.emit(command))
        self._made[command] = button
        return button


class TextBox(QLineEdit):
    """Enter and Escape hand the keyboard back to `home`."""

    entered = pyqtSignal(str)

    def __init__(self, home: QWidget) -> None:
        super().__init__()
        self._home = home
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_hint(self, text: str) -> None:
        self.setPlaceholderText(text)
        self.setToolTip(text)
        if is_dark():  # QGIS's dark themes leave the hint black
            self.setStyleSheet(f"QLineEdit {{ color: {strong_ink()} }}")

    def begin(self) -> None:
        self.setFocus()
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._home.setFocus()
            self.entered.emit(self.text())
        elif event.key() == Qt.Key.Key_Escape:
            self._home.setFocus()
        else:
            super().keyPressEvent(event)


def plain_list(columns: int) -> QTreeWidget:
    """The first column takes the room that the others leave."""
    rows = QTreeWidget(columnCount=columns, rootIsDecorated=False, uniformRowHeights=True)
    rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    rows.setMinimumHeight(1)
    header = rows.header()
    header.setStretchLastSection(False)
    header.setMinimumSectionSize(1)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    return rows
