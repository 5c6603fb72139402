"""What the user asks of the piles."""

from __future__ import annotations

from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QDoubleSpinBox, QFormLayout, QSpinBox, QWidget

from ...core import Study
from ...core.model.requests import DEFAULT_LABELS, Terms
from ...language import tr
from .. import parts

USUAL = Terms(0.95, 0.95)


class TermsForm(QWidget):
    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.update_share = self._share(tr("The share of updates that must be right"))
        self.add_share = self._share(tr("The share of additions that must not be in OSM yet"))
        self.labels = QSpinBox(maximum=100_000, singleStep=100, keyboardTracking=False)
        self.labels.setAccessibleName(tr("Most records to label"))
        self.labels.setValue(DEFAULT_LABELS)
        self.by_stratum = QCheckBox(tr("in every stratum too"))
        self.to_review = parts.narrow(QgsCheckableComboBox())
        self.to_review.setDefaultText(tr("no stratum or region"))

        form = QFormLayout(self)
        parts.tighten(form, 3)
        updates = parts.row(self.update_share, tr("of updates"), None)
        form.addRow(tr("Must be right"), updates)
        form.addRow("", parts.row(self.add_share, tr("of additions"), None))
        form.addRow("", self.by_stratum)
        form.addRow(tr("Label at most"), parts.row(self.labels, tr("records"), None))
        form.addRow(tr("Always review"), self.to_review)
        for box in (self.update_share, self.add_share, self.labels):
            box.valueChanged.connect(self.changed)
        self.by_stratum.toggled.connect(self.changed)
        self.to_review.checkedItemsChanged.connect(self.changed)

    @property
    def terms(self) -> Terms:
        update, add = (round(it.value() / 100, 6) for it in (self.update_share, self.add_share))
        held = tuple(self.to_review.checkedItems())
        return Terms(update, add, self.labels.value(), self.by_stratum.isChecked(), held)

    def fill(self, study: Study, terms: Terms) -> None:
        self.blockSignals(True)
        self.set_shares(terms.update, terms.add)
        self.labels.setValue(terms.labels)
        self.by_stratum.setChecked(terms.by_stratum)
        values = (label for it in study.strata.dimensions for label in it.labels)
        names = dict.fromkeys([*values, *study.strata.names])
        self.to_review.clear()
        # The ticked come first and in their order, so that the terms read back the same.
        self.to_review.addItems(
            [it for it in dict.fromkeys([*terms.to_review, *names]) if it in names]
        )
        self.to_review.setCheckedItems(terms.to_review)
        self.blockSignals(False)

    def set_shares(self, update: float, add: float) -> None:
        self.update_share.setValue(100 * update)
        self.add_share.setValue(100 * add)

    @staticmethod
    def _share(name: str) -> QDoubleSpinBox:
        box = parts.number(name, 50, 100, 100 * USUAL.update)
        box.setSuffix("%")
        return box
