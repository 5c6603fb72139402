"""Small widgets and layouts that the pages share. None lets a long name widen the dock."""

from __future__ import annotations

import html
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QObject, Qt, QTimer
from qgis.PyQt.QtGui import QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QLabel,
    QLayout,
    QMenu,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from .style import Tone, ink

Part: TypeAlias = QWidget | str | None  # text becomes a label, and None a stretching gap
Stretch = Sequence[QWidget] | Mapping[QWidget, int]  # who takes spare room, or what share of it
Margins = tuple[int, int, int, int]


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


class ShortLabel(QLabel):
    """Plain text, with each line cut short to fit."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._tone: Tone | None = None

    def say(self, text: str, tooltip: str, tone: Tone | None = None) -> None:
        self._tone = tone
        self.setText(text)
        self.setToolTip(plain_tooltip(tooltip))
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        cut, mode = self.fontMetrics().elidedText, Qt.TextElideMode.ElideRight
        text = "\n".join(cut(line, mode, self.width()) for line in self.text().splitlines())
        with QPainter(self) as painter:
            if self._tone is not None:
                painter.setPen(ink(self._tone))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


def paragraph(text: str = "", *, selectable: bool = False) -> QLabel:
    """A label that wraps, and never reads a stranger's text as markup."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True, minimumWidth=1)
    label.setText(text)
    if selectable:
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return label


def plain_tooltip(text: str) -> str:
    """`text` made safe for `setToolTip`, which has no plain-text mode."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def heading(text: str = "", *, room_above: int = 0) -> QLabel:
    label = paragraph(text)
    label.setStyleSheet("QLabel { font-weight: bold }")
    label.setContentsMargins(0, room_above, 0, 0)
    return label


def one_line() -> QLabel:
    """A label that neither wraps nor asks for room."""
    label = QLabel(textFormat=Qt.TextFormat.PlainText)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return label


def icon_button(icon: str, text: str, slot: Callable[[], object] | None = None) -> QToolButton:
    button = QToolButton(autoRaise=True, text=text, toolTip=text)
    button.setIcon(QgsApplication.getThemeIcon(icon))
    if slot is not None:
        button.clicked.connect(lambda: slot())
    return button


def with_menu(button: QToolButton, menu: QMenu) -> QToolButton:
    button.setMenu(menu)
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return button


def discard(widget: QWidget | None) -> None:
    if widget is not None:
        widget.hide()
        widget.deleteLater()


def delayed(slot: Callable[[], object], milliseconds: int, parent: QObject) -> QTimer:
    """A timer that calls `slot` once, that long after it was last started."""
    return QTimer(parent, singleShot=True, interval=milliseconds, timeout=slot)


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


def row(
    *parts: Part,
    stretch: Stretch = (),
    spacing: int = 4,
    margins: Margins = (0, 0, 0, 0),
    within: QWidget | None = None,
) -> QWidget:
    """Parts side by side, in a new widget unless one is given."""
    holder = QWidget() if within is None else within
    stack(holder, *parts, stretch=stretch, spacing=spacing, margins=margins)
    holder.layout().setDirection(QBoxLayout.Direction.LeftToRight)
    return holder


def stack(
    holder: QWidget,
    *parts: Part,
    stretch: Stretch = (),
    spacing: int = 4,
    margins: Margins = (0, 0, 0, 0),
) -> QBoxLayout:
    """Parts one below the other."""
    layout, shares = QBoxLayout(QBoxLayout.Direction.TopToBottom, holder), Counter(stretch)
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch()
        else:
            layout.addWidget(QLabel(part) if isinstance(part, str) else part, shares[part])
    return layout


def tighten(layout: QLayout, spacing: int) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)


def show_row(form: QFormLayout, field: QWidget, visible: bool) -> None:
    field.setVisible(visible)
    if label := form.labelForField(field):
        label.setVisible(visible)
