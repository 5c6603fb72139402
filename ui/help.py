"""The manual, read from the plugin's own folder, so that it needs no network."""

from __future__ import annotations

import re
from pathlib import Path

from qgis.PyQt.QtCore import Qt, QUrl
from qgis.PyQt.QtGui import QImage, QTextDocument
from qgis.PyQt.QtWidgets import QDialog, QPushButton, QTextBrowser, QWidget

from ..language import tr
from .parts import row, stack

FOLDER = Path(__file__).parents[1]
PICTURE_WIDTH = 760


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Conflation QA: the manual"))
        self.resize(PICTURE_WIDTH + 80, 620)
        self.text = _Pages(openExternalLinks=True)
        back = QPushButton(tr("Back"), autoDefault=False, clicked=self.text.backward)
        self.text.backwardAvailable.connect(back.setEnabled)
        self.text.sourceChanged.connect(self._find_heading)
        contents = QPushButton(tr("Contents"), autoDefault=False)
        contents.clicked.connect(lambda: self.show_page("README.md", "manual"))
        stack(self, row(back, contents, None), self.text, margins=(6, 6, 6, 6))

    def show_page(self, name: str, heading: str = "") -> None:
        self.show()
        self.raise_()
        url = QUrl.fromLocalFile(str(FOLDER / name))
        url.setFragment(heading)
        self.text.setSource(url)

    def _find_heading(self, url: QUrl) -> None:
        """Qt's Markdown gives headings no anchors."""
        document = self.text.document()
        for block in map(document.findBlockByNumber, range(document.blockCount())):
            anchor = re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")
            if block.blockFormat().headingLevel() and anchor == url.fragment():
                top = document.documentLayout().blockBoundingRect(block).top()
                document.size()  # lays out the rest, so that the bar reaches that far
                self.text.verticalScrollBar().setValue(round(top))
                return


class _Pages(QTextBrowser):
    def loadResource(self, kind: int, name: QUrl) -> object:
        found = super().loadResource(kind, name)
        if kind == QTextDocument.ResourceType.ImageResource and found:
            picture = QImage.fromData(found)
            width = min(picture.width(), PICTURE_WIDTH)
            return picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        return found
