"""The written rule that says what counts as the same."""

from __future__ import annotations

from qgis.PyQt.QtWidgets import QDialog, QPlainTextEdit, QVBoxLayout, QWidget

from ..dialogs import ButtonRow
from ..text import plain_label


class RuleDialog(QDialog):
    def __init__(self, text: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Labelling rule"))
        self.edit = QPlainTextEdit()
        self.edit.setPlainText(text)
        self.edit.setTabChangesFocus(True)
        buttons = ButtonRow(self)
        self.edit.textChanged.connect(lambda: buttons.ok.setEnabled(bool(self.text.strip())))
        purpose = self.tr(
            "Say when a record and a feature count as the same. The report quotes the rule, and "
            "each label remembers the version that it was given under."
        )
        column = QVBoxLayout(self)
        for part in (plain_label(purpose), self.edit, buttons):
            column.addWidget(part)
        self.resize(760, 380)

    @property
    def text(self) -> str:
        return self.edit.toPlainText()
