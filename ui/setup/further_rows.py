"""What a study counts, and what a run means by several rows for one record."""

from __future__ import annotations

from qgis.PyQt.QtWidgets import QButtonGroup, QComboBox, QRadioButton, QWidget

from ...core.model.runs import LINKS, RECORDS
from ...language import tr
from ..parts import choice, offer, paragraph, stack


def unit_choice() -> QComboBox:
    box = choice(tr("What the study counts"), 20)
    offer(box, [(tr("Records: the best link of each"), RECORDS), (tr("Links: every one"), LINKS)])
    return box


class FurtherRows(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.question = paragraph()
        self.links = QRadioButton(tr("Matches too, so count links"))
        self.runners_up = QRadioButton(tr("Runners-up: only the best is a match"))
        self._group = QButtonGroup(self)
        self._group.addButton(self.links)
        self._group.addButton(self.runners_up)
        stack(self, self.question, self.links, self.runners_up, spacing=3)
        self.hide()

    def ask(self, count: int) -> None:
        self.question.setText(
            tr("Rows after a record's best: {count:,}. What are they?", count=count)
        )
        self.setVisible(count > 0)

    def reset(self, by_link: bool) -> None:
        """In a study that counts records there is no default."""
        self._group.setExclusive(False)
        self.links.setChecked(by_link)
        self.runners_up.setChecked(False)
        self._group.setExclusive(True)
