"""A screen of tiles. It lies over the map, since the dock is too narrow for a dozen."""

from __future__ import annotations

import math

from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QEvent, QObject, QRectF, Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from qgis.PyQt.QtWidgets import QWidget

from ...core.inspection import MOST_TILES, Screen
from ...language import tr
from .. import style
from .keys import TILE_KEYS
from .map_view import leave_welcome_page
from .symbols import disc, pen
from .tile_painting import paint_tile

LEAST_TILE = (12.0, 9.5)  # in lines of text
TEXT_SIZE = 0.85
GAP = 3


class TileBoard(QWidget):
    clicked = pyqtSignal(int)  # tiles count from 1
    hovered = pyqtSignal(object)  # with the tile's choices

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas, mouseTracking=True, cursor=Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._canvas = canvas
        self._screen: Screen | None = None
        self._under_mouse = 0
        canvas.installEventFilter(self)
        self.hide()

    @property
    def room(self) -> int:
        """How many tiles could be read. The map itself has no size while it is hidden."""
        size, line = self._canvas.parentWidget().size(), self.fontMetrics().height()
        across, down = size.width() / LEAST_TILE[0], size.height() / LEAST_TILE[1]
        return min(int(across / line) * int(down / line), MOST_TILES)

    def show_screen(self, screen: Screen | None) -> None:
        if screen is not None:
            leave_welcome_page(self._canvas)
            self.setGeometry(self._canvas.rect())
        self._screen, self._under_mouse = screen, 0
        self.setVisible(screen is not None)
        self.update()

    def boxes(self) -> list[QRectF]:
        """In the grid that leaves the tiles largest."""
        count = len(self._screen.tiles) if self._screen else 0
        cells = max(count, self.room // 2, 1)

        def size(columns: int) -> tuple[float, float]:
            return self.width() / columns, self.height() / math.ceil(cells / columns)

        columns = max(
            range(1, cells + 1),
            key=lambda it: min(
                side / least for side, least in zip(size(it), LEAST_TILE, strict=True)
            ),
        )
        width, height = size(columns)
        grid = (
            QRectF(n % columns * width, n // columns * height, width, height) for n in range(count)
        )
        return [it.adjusted(GAP, GAP, -GAP, -GAP) for it in grid]

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._canvas.rect())
        return False

    def paintEvent(self, _: QPaintEvent) -> None:
        if (screen := self._screen) is None:
            return
        tone = style.Tone.WARNING if screen.is_search else style.Tone.INFO
        font, side = style.sized(self.font(), TEXT_SIZE), self.fontMetrics().height() + 2
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), style.wash(tone, 0.4))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for tile, box, key in zip(screen.tiles, self.boxes(), TILE_KEYS, strict=False):
                paint_tile(painter, box, tile, font)
                if tile in screen.sent_back:
                    painter.fillRect(box, style.faint(style.VERMILION, 0.2))
                    strip = QRectF(box.left(), box.top(), box.width(), side + 4)
                    painter.fillRect(strip, QColor(style.VERMILION))
                    painter.setPen(QColor(style.PAPER))
                    painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, tr("Sent back"))
                corner = QRectF(box.left() + 2, box.top() + 2, side, side)
                disc(painter, corner, key, style.INK, pen(style.PAPER, 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (number := self._number_at(event)):
            self.clicked.emit(number)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._screen and (number := self._number_at(event)) not in (0, self._under_mouse):
            self._under_mouse = number
            self.hovered.emit(self._screen.tiles[number - 1].choices)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.accept()  # or the hidden map would zoom

    def _number_at(self, event: QMouseEvent) -> int:
        numbered = enumerate(self.boxes(), start=1)
        return next((n for n, box in numbered if box.toRect().contains(event.pos())), 0)
