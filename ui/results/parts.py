"""Small widgets that the views share."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLabel,
    QLayout,
    QVBoxLayout,
    QWidget,
)

from ..label.banners import Notice
from ..style import Tone, ink
from ..text import plain_label


class Finding(Notice):
    """A notice whose colour follows what it has to tell."""

    def __init__(self, *buttons: str, below: bool = False) -> None:
        super().__init__(Tone.INFO, *buttons, below=below)
        self.layout().setContentsMargins(9, 4, 4, 4)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        for button in self.buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def tell(self, tone: Tone, text: str) -> None:
        self._tone = tone
        self.say(text)
        self.update()


def heading(text: str = "") -> QLabel:
    label = paragraph(text)
    label.setStyleSheet("QLabel { font-weight: bold }")
    label.setContentsMargins(0, 8, 0, 0)
    return label


def paragraph(text: str = "") -> QLabel:
    label = plain_label(text)
    label.setMinimumWidth(1)  # a long name must not widen the dock
    return label


def remark(text: str = "") -> QLabel:
    label = paragraph(text)
    label.setStyleSheet(f"QLabel {{ color: {ink(Tone.MUTED).name()} }}")
    return label


def say(label: QLabel, text: str) -> None:
    label.setText(text)
    label.setVisible(bool(text))


def choice(name: str, width: int = 6) -> QComboBox:
    """A list that stays narrow, whatever it holds."""
    box = QComboBox(accessibleName=name, toolTip=name, minimumContentsLength=width)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumWidth(60)  # it gives way to a large font or a long translation
    return box


def offer(box: QComboBox, items: Sequence[tuple[str, object]], wanted: object = None) -> None:
    """Replace the items. `wanted` is chosen if it is there, or else the first."""
    if list(items) != [(box.itemText(at), box.itemData(at)) for at in range(box.count())]:
        box.clear()
        for text, data in items:
            box.addItem(text, data)
    values = [data for _, data in items]
    box.setCurrentIndex(values.index(wanted) if wanted in values else 0)


def number(name: str, least: float, most: float, value: float, decimals: int = 1) -> QDoubleSpinBox:
    box = QDoubleSpinBox(accessibleName=name, toolTip=name, keyboardTracking=False)
    box.setDecimals(decimals)
    box.setRange(least, most)
    box.setValue(value)
    return box


def row(*items: QWidget | str | None, stretch: QWidget | None = None) -> QHBoxLayout:
    """Widgets side by side. Text becomes a label, and None a gap that stretches."""
    layout = QHBoxLayout()
    layout.setSpacing(4)
    for item in items:
        if item is None:
            layout.addStretch()
        else:
            layout.addWidget(QLabel(item) if isinstance(item, str) else item, int(item is stretch))
    return layout


def stack(parent: QWidget, *items: QWidget | QLayout) -> QVBoxLayout:
    layout = QVBoxLayout(parent)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(4)
    for item in items:
        if isinstance(item, QWidget):
            layout.addWidget(item)
        else:
            layout.addLayout(item)
    return layout
