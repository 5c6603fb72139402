"""Small dialogs for copies, the second pass and agreement."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QTextCursor
from qgis.PyQt.QtWidgets import (
    QDialog,
    QFormLayout,
    QHeaderView,
    QPlainTextEdit,
    QSpinBox,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ...core import Agreement
from ...core.interfaces import DEFAULT_SHARE, JUDGE, share_of
from ...core.wording import raw_text, share_text
from ...language import localised, tr
from ..dialogs import OK_CANCEL, Button, ButtonRow
from ..setup.leaving_out import LeaveOutPicker
from ..text import plain_label


class _Dialog(QDialog):
    """A purpose, some rows, and the buttons."""

    def __init__(self, title: str, purpose: str, parent: QWidget, width: int = 460) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(width)
        self.form = QFormLayout(self)
        self.form.addRow(plain_label(purpose))

    def finish(self, action: str | None) -> None:
        buttons = ButtonRow(self, OK_CANCEL if action else Button.Close)
        self.form.addRow(buttons)
        if action:
            self.ok_button = buttons.ok
            self.ok_button.setText(action)
        width = self.minimumWidth()
        self.resize(width, self.form.totalHeightForWidth(width))


class SplitDialog(_Dialog):
    def __init__(
        self, labeller: str, folder: Path, columns: Sequence[str], parent: QWidget
    ) -> None:
        purpose = tr(
            "Each person gets a copy of the study that asks only their share of the queue. "
            "Merge the copies into this study whenever you like. A copy holds every label, "
            "with its labeller and note."
        )
        super().__init__(tr("Split the queue"), purpose, parent)
        self.names = QPlainTextEdit(tabChangesFocus=True)
        self.names.setPlainText(labeller + "\n")
        self.names.moveCursor(QTextCursor.MoveOperation.End)
        self.names.setFixedHeight(6 * self.fontMetrics().lineSpacing())
        self.folder = QgsFileWidget()
        self.folder.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        self.folder.setFilePath(str(folder))
        self.form.addRow(tr("Names,\none a line"), self.names)
        self.form.addRow(tr("Folder"), self.folder)
        self.leave_out = LeaveOutPicker(columns)
        self.form.addRow(self.leave_out)
        self.finish(tr("Write the copies"))
        self.names.textChanged.connect(self._check)
        self.folder.fileChanged.connect(self._check)
        self._check()

    @property
    def labellers(self) -> list[str]:
        return [line.strip() for line in self.names.toPlainText().splitlines() if line.strip()]

    def _check(self) -> None:
        self.ok_button.setEnabled(len(self.labellers) > 1 and bool(self.folder.filePath()))


class CopyDialog(_Dialog):
    def __init__(self, study: Path, columns: Sequence[str], parent: QWidget) -> None:
        purpose = tr("A copy to hand on. It holds every label, with its labeller and note.")
        super().__init__(tr("Save a copy"), purpose, parent)
        self.file = QgsFileWidget()
        self.file.setStorageMode(QgsFileWidget.StorageMode.SaveFile)
        self.file.setFilter(tr("Studies (*.gpkg)"))
        self.file.setConfirmOverwrite(False)  # no file is ever replaced
        self.file.setFilePath(str(study.with_stem(f"{study.stem}-copy")))
        self.leave_out = LeaveOutPicker(columns)
        self.form.addRow(tr("Save as"), self.file)
        self.form.addRow(self.leave_out)
        self.finish(tr("Write the copy"))
        self.file.fileChanged.connect(lambda path: self.ok_button.setEnabled(bool(path)))


class SecondPassDialog(_Dialog):
    def __init__(self, labelled: int, labeller: str, parent: QWidget) -> None:
        purpose = tr(
            "Label some records again as “{name}”, without seeing the first answers. Where the "
            "two differ, the record counts as unsure until it is settled. You can stop and go on "
            "later.",
            name=labeller,
        )
        super().__init__(tr("Blind second pass"), purpose, parent)
        self._labelled = labelled
        self.percent = QSpinBox(minimum=1, maximum=100, suffix="%", singleStep=5)
        self.percent.setValue(round(DEFAULT_SHARE * 100))
        self.outcome = plain_label()
        self.form.addRow(tr("Share"), self.percent)
        self.form.addRow("", self.outcome)
        self.percent.valueChanged.connect(self._show_count)
        self._show_count()
        self.finish(tr("Start"))

    @property
    def count(self) -> int:
        return share_of(self._labelled, self.percent.value() / 100)

    def _show_count(self) -> None:
        text = tr("{count:,} of {total:,} labelled records", count=self.count, total=self._labelled)
        self.outcome.setText(text)


class AgreementDialog(_Dialog):
    def __init__(self, pairs: list[Agreement], parent: QWidget) -> None:
        purpose = tr(
            "How often the blind answers equal the first ones, with 95% intervals. Cohen's kappa "
            "is 1 for full agreement and 0 for what chance would give."
        )
        super().__init__(tr("Agreement"), purpose, parent, width=720)
        self.table = table = QTreeWidget(
            rootIsDecorated=False, textElideMode=Qt.TextElideMode.ElideRight
        )
        names = (tr("First"), tr("Blind"), tr("Question"), tr("Agreement"), tr("Raw"), tr("Kappa"))
        table.setHeaderLabels(names)
        for pair in pairs:
            asked = (
                tr("Is it the same?") if pair.question == JUDGE else tr("Is there a counterpart?")
            )
            kappa = tr("n/a") if pair.kappa is None else localised(f"{pair.kappa:.2f}")
            figures = (share_text(pair.agreement), raw_text(pair.agreement), kappa)
            table.addTopLevelItem(QTreeWidgetItem([pair.first, pair.second, asked, *figures]))
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setMinimumSectionSize(80)
        self.form.addRow(table)
        self.finish(None)
