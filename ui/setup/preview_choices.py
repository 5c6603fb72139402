"""What to do about the records that an OSM Conflator preview leaves out."""

from __future__ import annotations

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QWidget,
)

from ...core.interfaces import IncompletePreview
from ...language import tr
from ..parts import row, stack


class PreviewChoices(QWidget):
    changed = pyqtSignal()

    def __init__(self, *, can_limit: bool) -> None:
        super().__init__()
        self.by_tag = QRadioButton(tr("Complete it from the OSM tag"))
        self.tag = QLineEdit(placeholderText="ref:…", accessibleName=tr("Tag with record ids"))
        self.unmatched = QRadioButton(tr("Take the rest as unmatched"))
        self.limit = QCheckBox(tr("Limit the study to the area that it covers"))
        self.list_button = QPushButton(tr("Use the Conflator's --list file instead…"))
        self._group = QButtonGroup(self)
        self._group.addButton(self.by_tag)
        self._group.addButton(self.unmatched)
        by_tag = row(self.by_tag, self.tag, stretch=[self.tag])
        stack(self, self.limit, by_tag, self.unmatched, row(self.list_button, None), spacing=3)
        self.limit.setVisible(can_limit)
        self.hide()
        for signal in (self._group.buttonClicked, self.limit.clicked, self.tag.editingFinished):
            signal.connect(self.changed)

    @property
    def missing(self) -> str | None:
        if self.by_tag.isChecked():
            return "tag"
        return "unmatched" if self.unmatched.isChecked() else None

    def offer(self, preview: IncompletePreview) -> str:
        """Show the choices, and return the reason for them."""
        if not self.tag.text():
            self.tag.setText(preview.ref_tag or "")
        self.show()
        return tr(
            "This OSM Conflator preview says nothing of {missing:,} of the {total:,} records. "
            "It omits matches that change no tag, so they may still be matched.",
            missing=preview.missing,
            total=preview.total,
        )

    def reset(self) -> None:
        self._group.setExclusive(False)
        for button in (self.by_tag, self.unmatched, self.limit):
            button.setChecked(False)
        self._group.setExclusive(True)
        self.tag.clear()
        self.hide()
