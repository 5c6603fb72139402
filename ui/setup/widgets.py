"""The small controls that the Set up page is made of."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from qgis.core import QgsApplication, QgsField, QgsFields
from qgis.gui import QgsFieldComboBox
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QWheelEvent
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ...core.errors import InputError
from ..locale_numbers import formatted, localised, parsed
from ..style import Tone, ink
from ..text import plain_label, plain_tooltip, tr


class ColumnPicker(QgsFieldComboBox):
    """Shows the guess until the user chooses. `asked` is None for "guess" and "" for "none"."""

    changed = pyqtSignal()

    def __init__(self, label: str, *, optional: bool = False) -> None:
        super().__init__()
        self.label = label
        self.asked: str | None = None
        self._optional = optional
        self._values: list[str | None] = []
        self.setAccessibleName(label)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        narrow(self)
        self.activated.connect(self._take_choice)

    def offer(self, columns: Sequence[str], guess: str | None, automatic: str = "") -> None:
        """List `columns`. `automatic` names an entry that leaves the choice to the reader."""
        entries: dict[str | None, str] = {None: automatic} if automatic else {}
        if self._optional:
            entries[""] = tr("(none)")
        shown = guess if self.asked is None else self.asked
        entries |= {name: name for name in (*columns, shown) if name}
        fields, self._values = QgsFields(), []
        for value, text in entries.items():
            if fields.append(QgsField(text)):
                self._values.append(value)
        self.setFields(fields)
        fallback = 0 if automatic else -1
        self.setCurrentIndex(self._values.index(shown) if shown in self._values else fallback)
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, 400))
        self.setToolTip(plain_tooltip(self.currentText()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the page must not change a column

    def _take_choice(self, index: int) -> None:
        self.asked = self._values[index]
        self.changed.emit()


class Remark(QLabel):
    """A line of plain text in a tone. It takes no room while it is empty."""

    def __init__(self, tone: Tone) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setMinimumWidth(1)
        self.setStyleSheet(f"Remark {{ color: {ink(tone).name()} }}")
        self.hide()

    def say(self, *lines: str) -> None:
        self.setText("\n".join(filter(None, lines)))
        self.setVisible(bool(self.text()))


def narrow(combo: QComboBox) -> None:
    """A long name must not widen the dock."""
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo.setMinimumContentsLength(2)
    combo.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)


def heading(text: str) -> QLabel:
    label = plain_label(text)
    label.setStyleSheet("QLabel { font-weight: bold }")
    return label


def icon_button(icon: str, text: str) -> QToolButton:
    button = QToolButton(autoRaise=True, text=text, toolTip=text)
    button.setIcon(QgsApplication.getThemeIcon(icon))
    return button


def row(*parts: QWidget | str | None, stretch: Sequence[QWidget] = ()) -> QWidget:
    """Widgets side by side. A string is a label, and None is a gap."""
    holder = QWidget()
    layout = QHBoxLayout(holder)
    tighten(layout, 4)
    for part in parts:
        if part is None:
            layout.addStretch()
        else:
            layout.addWidget(QLabel(part) if isinstance(part, str) else part, int(part in stretch))
    return holder


def picker_row(pickers: Mapping[str, ColumnPicker]) -> QWidget:
    parts = [part for picker in pickers.values() for part in (picker.label, picker)]
    return row(*parts, stretch=list(pickers.values()))


def stack(holder: QWidget, *parts: QWidget, spacing: int = 3) -> QVBoxLayout:
    layout = QVBoxLayout(holder)
    tighten(layout, spacing)
    for part in parts:
        layout.addWidget(part)
    return layout


def tighten(layout: QLayout, spacing: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)


def count_text(count: int) -> str:
    return formatted(count)


def number_text(number: float | None) -> str:
    """As `parse_threshold` reads it back, to the last digit."""
    if number is None:
        return ""
    return localised(repr(float(number)).removesuffix(".0"))


def parse_threshold(text: str) -> float | None:
    """With a point, or the locale's decimal mark. Nothing is taken to group thousands."""
    if not text.strip():
        return None
    try:
        number = parsed(text)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        problem = tr("The threshold must be a number such as {example}, or empty.")
        raise InputError(problem.format(example=number_text(0.5)))
    return number
