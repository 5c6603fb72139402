"""The written rule that says what counts as the same."""

from __future__ import annotations

from qgis.PyQt.QtWidgets import QPlainTextEdit, QWidget

from ...language import tr
from ..dialogs import Dialog


class RuleDialog(Dialog):
    def __init__(self, text: str, parent: QWidget) -> None:
        purpose = tr(
            "Say when a record and a feature count as the same. The report quotes the rule, and "
            "each label remembers the version that it was given under."
        )
        edit = QPlainTextEdit(plainText=text, tabChangesFocus=True)
        super().__init__(parent, tr("Labelling rule"), purpose, edit)
        self.edit = edit
        edit.textChanged.connect(lambda: self.ok_button.setEnabled(bool(self.text.strip())))
        self.resize(760, 380)

    @property
    def text(self) -> str:
        return self.edit.toPlainText()
