"""The map tool while labelling: a drag pans, a click picks."""

from __future__ import annotations

from qgis.core import QgsPointXY
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsMapToolPan
from qgis.PyQt.QtCore import QPoint, Qt, pyqtSignal

from ..parts import delayed

CLICK_SLOP_PX = 4
HOVER_MS = 250


class PickTool(QgsMapToolPan):
    clicked = pyqtSignal(QgsPointXY, bool)  # and whether Shift or Ctrl was held
    right_clicked = pyqtSignal(QgsPointXY)
    hovered = pyqtSignal(QgsPointXY)

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self._pressed_at: QPoint | None = None
        self._dragging = False
        self._pointer = QgsPointXY()
        self._resting = delayed(lambda: self.hovered.emit(self._pointer), HOVER_MS, self)

    def activate(self) -> None:
        super().activate()
        self.setCursor(Qt.CursorShape.ArrowCursor)

    def deactivate(self) -> None:
        self._resting.stop()
        super().deactivate()

    def flags(self) -> QgsMapTool.Flags:
        return QgsMapTool.Flags()  # no context menu, and Shift is not for zooming

    def canvasPressEvent(self, event: QgsMapMouseEvent) -> None:
        self._resting.stop()
        self._pressed_at, self._dragging = event.pixelPoint(), False

    def canvasMoveEvent(self, event: QgsMapMouseEvent) -> None:
        if self._pressed_at is not None and event.buttons() & Qt.MouseButton.LeftButton:
            moved = (event.pixelPoint() - self._pressed_at).manhattanLength()
            self._dragging |= moved > CLICK_SLOP_PX
            if self._dragging:
                super().canvasMoveEvent(event)
        else:
            self._pointer = event.mapPoint()
            self._resting.start()

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        pressed, self._pressed_at = self._pressed_at is not None, None
        if self._dragging:
            self._dragging = False
            super().canvasReleaseEvent(event)
            self.setCursor(Qt.CursorShape.ArrowCursor)
        elif pressed and event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit(event.mapPoint())
        elif pressed and event.button() == Qt.MouseButton.LeftButton:
            adding = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
            self.clicked.emit(event.mapPoint(), bool(event.modifiers() & adding))

    def canvasDoubleClickEvent(self, event: QgsMapMouseEvent) -> None:
        self.canvasPressEvent(event)  # two quick clicks are two clicks: neither zooms nor answers
