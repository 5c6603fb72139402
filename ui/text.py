"""Translation, and labels that never read a stranger's text as markup."""

from __future__ import annotations

import html

from qgis.PyQt.QtCore import QCoreApplication, Qt
from qgis.PyQt.QtWidgets import QLabel


def tr(text: str) -> str:
    """Translate a literal. Import it as `tr`: scripts/translations.py looks for that name."""
    return QCoreApplication.translate("ConflationQA", text)


def plain_label(text: str = "", *, selectable: bool = False) -> QLabel:
    """A label that wraps, and shows whatever it is given as plain text."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setText(text)
    if selectable:
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return label


def plain_tooltip(text: str) -> str:
    """`text` made safe for `setToolTip`, which has no plain-text mode."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""
