"""Shows the keys, and changes them."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QKeyEvent
from qgis.PyQt.QtWidgets import QDialog, QGridLayout, QLabel, QLineEdit, QWidget

from ...language import tr
from ..dialogs import OK_CANCEL, Button, ButtonRow
from ..parts import paragraph
from .keys import TILE_KEYS, Command, describe, key_text

_ONLY_MODIFIERS = {
    Qt.Key.Key_Control,
    Qt.Key.Key_Shift,
    Qt.Key.Key_Alt,
    Qt.Key.Key_AltGr,
    Qt.Key.Key_Meta,
    Qt.Key.Key_CapsLock,
    Qt.Key.Key_unknown,
}


class KeysDialog(QDialog):
    def __init__(self, bindings: dict[Command, str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Labelling keys"))
        grid = QGridLayout(self)
        intro = tr("Click a box and press the new key. The digits 1 to 9 pick a candidate.")
        grid.addWidget(paragraph(intro), 0, 0, 1, 4)
        self.boxes = {command: _KeyBox(key) for command, key in bindings.items()}
        rows = (len(bindings) + 1) // 2
        for index, (command, box) in enumerate(self.boxes.items()):
            column, row = divmod(index, rows)
            grid.addWidget(box, row + 1, 2 * column)
            grid.addWidget(QLabel(describe(command)), row + 1, 2 * column + 1)
            box.textChanged.connect(self._check)
        self.problem = paragraph()
        self.buttons = ButtonRow(self, OK_CANCEL | Button.RestoreDefaults)
        self.buttons.button(Button.RestoreDefaults).clicked.connect(self._restore)
        self.buttons.ok.setFocus()
        grid.addWidget(self.problem, rows + 1, 0, 1, 4)
        grid.addWidget(self.buttons, rows + 2, 0, 1, 4)

    def bindings(self) -> dict[Command, str]:
        return {command: box.text() for command, box in self.boxes.items()}

    def _restore(self) -> None:
        for command, box in self.boxes.items():
            box.setText(command.value)

    def _check(self) -> None:
        keys = [*self.bindings().values(), *TILE_KEYS]
        clash = next((key for key in keys if keys.count(key) > 1), None)
        self.problem.setText(tr("{key} has two jobs.", key=clash) if clash else "")
        self.buttons.ok.setEnabled(clash is None)


class _KeyBox(QLineEdit):
    def __init__(self, key: str) -> None:
        super().__init__(key, readOnly=True, alignment=Qt.AlignmentFlag.AlignCenter)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("Ctrl+Shift+W") + 8)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ONLY_MODIFIERS:
            self.setText(key_text(event))
