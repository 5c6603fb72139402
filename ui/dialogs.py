"""What the modal dialogs share."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDialog, QDialogButtonBox, QMessageBox, QWidget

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
