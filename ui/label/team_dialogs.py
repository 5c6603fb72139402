"""Small dialogs for copies, the second pass and agreement."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QTextCursor
from qgis.PyQt.QtWidgets import (
    QHeaderView,
    QLabel,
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
from ..dialogs import Button, Dialog
from ..setup.leaving_out import LeaveOutPicker


class SplitDialog(Dialog):
    def __init__(
        self, labeller: str, folder: Path, columns: Sequence[str], parent: QWidget
    ) -> None:
        purpose = tr(
            "Each person gets a copy of the study that asks only their share of the queue. "
            "Merge the copies into this study whenever you like. A copy holds every label, "
            "with its labeller and note."
        )
        names = QPlainTextEdit(labeller + "\n", tabChangesFocus=True)
        names.moveCursor(QTextCursor.MoveOperation.End)
        names.setFixedHeight(6 * parent.fontMetrics().lineSpacing())
        place, leave_out = QgsFileWidget(), LeaveOutPicker(columns)
        place.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        place.setFilePath(str(folder))
        rows = (tr("Names,\none a line"), names), (tr("Folder"), place), leave_out
        title, action = tr("Split the queue"), tr("Write the copies")
        super().__init__(parent, title, purpose, *rows, action=action)
        self.names, self.folder, self.leave_out = names, place, leave_out
        self.names.textChanged.connect(self._check)
        self.folder.fileChanged.connect(self._check)
        self._check()

    @property
    def labellers(self) -> list[str]:
        return [line.strip() for line in self.names.toPlainText().splitlines() if line.strip()]

    def _check(self) -> None:
        self.ok_button.setEnabled(len(self.labellers) > 1 and bool(self.folder.filePath()))


class CopyDialog(Dialog):
    def __init__(self, study: Path, columns: Sequence[str], parent: QWidget) -> None:
        purpose = tr("A copy to hand on. It holds every label, with its labeller and note.")
        file, leave_out = QgsFileWidget(), LeaveOutPicker(columns)
        file.setStorageMode(QgsFileWidget.StorageMode.SaveFile)
        file.setFilter(tr("Studies (*.gpkg)"))
        file.setConfirmOverwrite(False)  # no file is ever replaced
        file.setFilePath(str(study.with_stem(f"{study.stem}-copy")))
        rows = (tr("Save as"), file), leave_out
        super().__init__(parent, tr("Save a copy"), purpose, *rows, action=tr("Write the copy"))
        self.file, self.leave_out = file, leave_out
        self.file.fileChanged.connect(lambda path: self.ok_button.setEnabled(bool(path)))


class SecondPassDialog(Dialog):
    def __init__(self, labelled: int, labeller: str, parent: QWidget) -> None:
        purpose = tr(
            "Label some records again as “{name}”, without seeing the first answers. Where the "
            "two differ, the record counts as unsure until it is settled. You can stop and go on "
            "later.",
            name=labeller,
        )
        percent, outcome = QSpinBox(minimum=1, maximum=100, suffix="%", singleStep=5), QLabel()
        percent.setValue(round(DEFAULT_SHARE * 100))
        rows = (tr("Share"), percent), ("", outcome)
        super().__init__(parent, tr("Blind second pass"), purpose, *rows, action=tr("Start"))
        self._labelled, self.percent, self.outcome = labelled, percent, outcome
        percent.valueChanged.connect(self._show_count)
        self._show_count()

    @property
    def count(self) -> int:
        return share_of(self._labelled, self.percent.value() / 100)

    def _show_count(self) -> None:
        text = tr("{count:,} of {total:,} labelled records", count=self.count, total=self._labelled)
        self.outcome.setText(text)


class AgreementDialog(Dialog):
    def __init__(self, pairs: list[Agreement], parent: QWidget) -> None:
        purpose = tr(
            "How often the blind answers equal the first ones, with 95% intervals. Cohen's kappa "
            "is 1 for full agreement and 0 for what chance would give."
        )
        table = QTreeWidget(rootIsDecorated=False, textElideMode=Qt.TextElideMode.ElideRight)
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
        super().__init__(parent, tr("Agreement"), purpose, table, buttons=Button.Close, width=720)
        self.table = table
