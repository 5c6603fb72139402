"""Small widgets and layouts that the pages share. None lets a long name widen the dock."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from .style import Tone, ink
from .text import plain_label


class Remark(QLabel):
    """Plain text in a tone. It takes no room while it is empty."""

    def __init__(self, tone: Tone | None = Tone.MUTED, text: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True, minimumWidth=1)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setText(text)
        if tone is not None:
            self.setStyleSheet(f"Remark {{ color: {ink(tone).name()} }}")
        if not text:
            self.hide()

    def say(self, *lines: str) -> None:
        self.setText("\n".join(filter(None, lines)))
        self.setVisible(bool(self.text()))


def paragraph(text: str = "", *, selectable: bool = False) -> QLabel:
    label = plain_label(text, selectable=selectable)
    label.setMinimumWidth(1)
    return label


def heading(text: str = "", *, room_above: int = 0) -> QLabel:
    label = paragraph(text)
    label.setStyleSheet("QLabel { font-weight: bold }")
    label.setContentsMargins(0, room_above, 0, 0)
    return label


def icon_button(icon: str, text: str) -> QToolButton:
    button = QToolButton(autoRaise=True, text=text, toolTip=text)
    button.setIcon(QgsApplication.getThemeIcon(icon))
    return button


def narrow(box: QComboBox, letters: int = 2) -> QComboBox:
    """Make a list ask for the same room, whatever it holds."""
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(letters)
    return box


def choice(name: str, letters: int = 6) -> QComboBox:
    box = narrow(QComboBox(accessibleName=name, toolTip=name), letters)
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


def row(*items: QWidget | str | None, stretch: Sequence[QWidget] = ()) -> QWidget:
    """Widgets side by side. Text becomes a label, and None a gap that stretches."""
    holder = QWidget()
    layout = QHBoxLayout(holder)
    tighten(layout, 4)
    for item in items:
        if item is None:
            layout.addStretch()
        else:
            layout.addWidget(QLabel(item) if isinstance(item, str) else item, int(item in stretch))
    return holder


def stack(holder: QWidget, *items: QWidget, spacing: int = 4) -> QVBoxLayout:
    layout = QVBoxLayout(holder)
    tighten(layout, spacing)
    for item in items:
        layout.addWidget(item)
    return layout


def tighten(layout: QLayout, spacing: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)


def show_row(form: QFormLayout, field: QWidget, visible: bool) -> None:
    field.setVisible(visible)
    if label := form.labelForField(field):
        label.setVisible(visible)
