"""The OpenStreetMap basemap, which is fetched only when the user asks for it."""

from __future__ import annotations

from qgis.core import QgsRasterLayer, QgsReferencedRectangle
from qgis.gui import QgsMapCanvas, QgsMapCanvasItem
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPainter

from .map_layers import MapLayers

TILES = "type=xyz&url=https://tile.openstreetmap.org/%7Bz%7D/%7Bx%7D/%7By%7D.png&zmin=0&zmax=19"
CREDIT = "© OpenStreetMap contributors"
LICENCE = "openstreetmap.org/copyright"


class Basemap:
    def __init__(self, layers: MapLayers) -> None:
        self._layers = layers

    @property
    def layer(self) -> QgsRasterLayer | None:
        return self._layers.get("tiles")

    def toggle(self) -> None:
        if self.layer is not None:
            self._layers.clear()
            return
        layer = QgsRasterLayer(TILES, CREDIT, "wms")
        layer.hueSaturationFilter().setSaturation(-50)  # so that the marks stand out
        about = layer.metadata()
        about.setRights([CREDIT])  # which a print layout's map_credits() reads
        layer.setMetadata(about)
        canvas = self._layers.iface.mapCanvas()
        credit = Attribution(canvas, layer.id())
        layer.willBeDeleted.connect(lambda: sip.isdeleted(credit) or sip.delete(credit))
        view = QgsReferencedRectangle(canvas.extent(), canvas.mapSettings().destinationCrs())
        self._layers.add("tiles", layer)
        if not view.isEmpty():  # QGIS zooms to a project's first layer, here the whole world
            canvas.setReferencedExtent(view)


class Attribution(QgsMapCanvasItem):
    """The credit that OpenStreetMap's licence asks for, while the map shows a certain layer."""

    def __init__(self, canvas: QgsMapCanvas, layer_id: str) -> None:
        super().__init__(canvas)
        self._canvas, self._layer_id = canvas, layer_id
        self.setZValue(50)  # over the layers, and under the marks of labelling

    def boundingRect(self) -> QRectF:
        return QRectF(self._canvas.viewport().rect())

    def updatePosition(self) -> None:
        self.prepareGeometryChange()
        self.update()

    def paint(self, painter: QPainter, *_: object) -> None:
        if self._layer_id not in (layer.id() for layer in self._canvas.layers(True)):
            return
        painter.setFont(self._canvas.font())
        key_height = painter.fontMetrics().height() + 8  # labelling has its key along the bottom
        room = self.boundingRect().adjusted(4, 0, -4, -key_height)
        corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
        flags, text = corner | Qt.TextFlag.TextWordWrap, f"{CREDIT}, {LICENCE}"
        box = painter.boundingRect(room, flags, text)
        painter.fillRect(box.adjusted(-4, 0, 4, 0), QColor(255, 255, 255, 215))
        painter.setPen(QColor("black"))
        painter.drawText(room, flags, text)
