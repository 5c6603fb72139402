"""A run's threshold, with what it does as it is typed."""

from __future__ import annotations

import numpy as np
from qgis.PyQt.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QVBoxLayout, QWidget

from ...core.errors import InputError
from ...core.runs import Run
from ..text import plain_label, tr
from .widgets import count_text, number_text, parse_threshold


def threshold_edit() -> QLineEdit:
    edit = QLineEdit(placeholderText=tr("none"), accessibleName=tr("Threshold"))
    edit.setToolTip(tr("The worst score that still counts as a proposal."))
    return edit


def effect_of(run: Run, threshold: float | None) -> str:
    """Says how many records get a proposal, and what range the scores have."""
    best = run.best_merit[~np.isnan(run.best_merit)]
    count = len(best) if threshold is None else int((best >= run.merit_of(threshold)).sum())
    text = tr("{count} of {total} records get a proposal.")
    text = text.format(count=count_text(count), total=count_text(run.record_count))
    if run.pairs.score is None or not len(best):
        return text
    worst, top = (number_text(_rounded(run.merit_of(it))) for it in (best.min(), best.max()))
    scale = tr("Scores: {worst} (worst) to {best}.").format(worst=worst, best=top)
    return f"{text} {scale}"


def _rounded(score: float) -> float:
    return float(f"{score:.3g}") if abs(score) < 100 else round(score, 0)


class ThresholdDialog(QDialog):
    def __init__(self, run: Run, parent: QWidget) -> None:
        super().__init__(parent)
        self._run = run
        self.setWindowTitle(self.tr("Threshold"))
        self.edit = threshold_edit()
        self.effect = plain_label()
        kinds = QDialogButtonBox.StandardButton
        self._buttons = QDialogButtonBox(kinds.Ok | kinds.Cancel)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        text = self.tr("The worst score that counts as a proposal in “{run}”. Every label is kept.")
        column = QVBoxLayout(self)
        for part in (plain_label(text.format(run=run.name)), self.edit, self.effect, self._buttons):
            column.addWidget(part)
        self.setMinimumWidth(360)
        self.edit.setText(number_text(run.threshold))
        self.edit.selectAll()
        self.edit.textChanged.connect(self._show_effect)
        self._show_effect()

    @property
    def threshold(self) -> float | None:
        return parse_threshold(self.edit.text())

    def _show_effect(self) -> None:
        try:
            text, usable = effect_of(self._run, self.threshold), True
        except InputError as problem:
            text, usable = str(problem), False
        self.effect.setText(text)
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(usable)
