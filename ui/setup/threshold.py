"""A run's threshold, with what it does as it is typed."""

from __future__ import annotations

import math

from qgis.PyQt.QtWidgets import QLineEdit, QWidget

from ...core import InputError
from ...core.model.runs import Run
from ...core.wording import in_full
from ...language import tr
from ..dialogs import Dialog
from ..locale_numbers import parsed
from ..parts import paragraph


def threshold_edit() -> QLineEdit:
    edit = QLineEdit(placeholderText=tr("none"), accessibleName=tr("Threshold"))
    edit.setToolTip(tr("The worst score that still counts as a proposal."))
    return edit


def threshold_text(threshold: float | None) -> str:
    """As `parse_threshold` reads it back."""
    return "" if threshold is None else in_full(threshold)


def parse_threshold(text: str) -> float | None:
    """With a point, or the locale's decimal mark. Nothing is taken to group thousands."""
    if not text.strip():
        return None
    try:
        number = parsed(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise InputError.tr(
            "The threshold must be a number such as {example}, or empty.",
            example=threshold_text(0.5),
        )
    return number


def effect_of(run: Run, threshold: float | None) -> str:
    """Says how many records get a proposal, and what range the scores have."""
    count = int(run.proposed_at(threshold).sum())
    text = tr("{count:,} of {total:,} records get a proposal.", count=count, total=run.record_count)
    if run.score_range is None:
        return text
    worst, top = (threshold_text(_rounded(score)) for score in run.score_range)
    scale = tr("Scores: {worst} (worst) to {best}.", worst=worst, best=top)
    return f"{text} {scale}"


def _rounded(score: float) -> float:
    return float(f"{score:.3g}") if abs(score) < 100 else round(score, 0)


class ThresholdDialog(Dialog):
    def __init__(self, run: Run, parent: QWidget) -> None:
        edit, effect = threshold_edit(), paragraph()
        purpose = tr(
            "The worst score that counts as a proposal in “{run}”. Every label is kept.",
            run=run.name,
        )
        super().__init__(parent, tr("Threshold"), purpose, edit, effect)
        self._run, self.edit, self.effect = run, edit, effect
        self.edit.setText(threshold_text(run.threshold))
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
        self.ok_button.setEnabled(usable)
