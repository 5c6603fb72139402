"""What the modal dialogs share."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDialog, QDialogButtonBox, QMessageBox, QVBoxLayout, QWidget

from .text import plain_label

Button = QDialogButtonBox.StandardButton
OK_CANCEL = Button.Ok | Button.Cancel


class ButtonRow(QDialogButtonBox):
    """Accepts or rejects `dialog`. `ok` is None if it has no such button."""

    def __init__(
        self, dialog: QDialog, buttons: QDialogButtonBox.StandardButton = OK_CANCEL
    ) -> None:
        super().__init__(buttons)
        self.ok = self.button(Button.Ok)
        self.accepted.connect(dialog.accept)
        self.rejected.connect(dialog.reject)


class Dialog(QDialog):
    """A purpose above some parts, with OK and Cancel."""

    def __init__(self, parent: QWidget, title: str, purpose: str, *parts: QWidget) -> None:
        super().__init__(parent, windowTitle=title, minimumWidth=440)
        column, buttons = QVBoxLayout(self), ButtonRow(self)
        for part in (plain_label(purpose), *parts, buttons):
            column.addWidget(part)
        self.ok_button = buttons.ok


def accepted(dialog: QDialog) -> bool:
    """Show it and delete it. It can still be read until control returns to the event loop."""
    answer = bool(dialog.exec())
    dialog.deleteLater()
    return answer


def confirmed(parent: QWidget, title: str, question: str) -> bool:
    """The question is plain text, and Enter says no."""
    yes, no = QMessageBox.StandardButton.Yes, QMessageBox.StandardButton.No
    box = QMessageBox(QMessageBox.Icon.Question, title, question, yes | no, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDefaultButton(no)
    answer = box.exec()
    box.deleteLater()
    return answer == yes
