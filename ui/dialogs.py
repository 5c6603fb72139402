"""What the modal dialogs share."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QMessageBox,
    QWidget,
)

from ..language import tr
from .parts import paragraph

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
    """A purpose above some rows, each a widget or a title and a widget. `action` names OK."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        purpose: str,
        *rows: QWidget | tuple[str, QWidget],
        action: str = "",
        buttons: QDialogButtonBox.StandardButton = OK_CANCEL,
        width: int = 460,
    ) -> None:
        super().__init__(parent, windowTitle=title, minimumWidth=width)
        form, ending = QFormLayout(self), ButtonRow(self, buttons)
        for row in (paragraph(purpose), *rows, ending):
            form.addRow(*row if isinstance(row, tuple) else [row])
        self.ok_button = ending.ok
        if action:
            self.ok_button.setText(action)
        self.resize(width, form.totalHeightForWidth(width))


def file_to_save(
    parent: QWidget, title: str, folder: Path, name: str, endings: Sequence[str]
) -> Path | None:
    """`name` is a suggestion, with no ending. The first of `endings` is the default."""
    kinds = {
        ".html": tr("Web page"),
        ".md": "Markdown",
        ".xlsx": tr("Workbook"),
        ".gpkg": "GeoPackage",
        ".geojson": "GeoJSON",
    }
    filters = {f"{kinds.get(it, it[1:].upper())} (*{it})": it[1:] for it in endings}
    dialog = QFileDialog(parent, title, str(folder), ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds the ending itself, so that it asks before replacing that very file.
    dialog.setDefaultSuffix(endings[0][1:])
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile(re.sub(r"[^\w-]+", "_", name))
    return Path(dialog.selectedFiles()[0]) if accepted(dialog) else None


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
