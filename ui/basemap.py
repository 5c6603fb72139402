"""What lies beneath the marks: the user's own imagery, or OpenStreetMap's tiles on request."""

from __future__ import annotations

from qgis.core import Qgis, QgsMapLayer, QgsProject, QgsRasterLayer, QgsReferencedRectangle
from qgis.gui import QgsMapCanvas, QgsMapCanvasItem
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPainter

from ..language import tr
from .map_layers import MapLayers

TILES = "type=xyz&url=https://tile.openstreetmap.org/%7Bz%7D/%7Bx%7D/%7By%7D.png&zmin=0&zmax=19"
CREDIT = "© OpenStreetMap contributors"
LICENCE = "openstreetmap.org/copyright"
BASE_KINDS = (Qgis.LayerType.Raster, Qgis.LayerType.VectorTile)
KEY_HEIGHT = 0  # the slot of a canvas item's data that says how much of the map's foot it covers


class Basemap:
    def __init__(self, layers: MapLayers) -> None:
        self._layers = layers
        self._credited: set[str] = set()

    @property
    def layer(self) -> QgsRasterLayer | None:
        return self._layers.get("tiles")

    def toggle(self) -> None:
        node = QgsProject.instance().layerTreeRoot().findLayer(self.layer)
        if node is not None and node.isVisible():
            self._layers.clear()
            return
        layer = QgsRasterLayer(TILES, CREDIT, "wms")
        layer.hueSaturationFilter().setSaturation(-50)  # so that the marks stand out
        about = layer.metadata()
        about.setRights([CREDIT])  # which a print layout's map_credits() reads
        layer.setMetadata(about)
        canvas = self._layers.iface.mapCanvas()
        self._credit(layer)
        view = QgsReferencedRectangle(canvas.extent(), canvas.mapSettings().destinationCrs())
        self._layers.add("tiles", layer)
        if not view.isEmpty():  # QGIS zooms to a project's first layer, here the whole world
            canvas.setReferencedExtent(view)

    def cycle(self) -> str:
        """Show the next of the project's base layers that reach into the view, and name it.

        After the last comes none. Others stay as they are, such as the other sheets of a mosaic.
        """
        view = self._layers.iface.mapCanvas().mapSettings()
        nodes = [
            node
            for node in QgsProject.instance().layerTreeRoot().findLayers()
            if (it := node.layer()) is not None and it.isValid() and it.type() in BASE_KINDS
            if view.layerExtentToOutputExtent(it, it.extent()).intersects(view.visibleExtent())
        ]
        if not nodes:
            return tr("No imagery covers this place. Add a raster or tile layer to the project.")
        following = next((at + 1 for at, node in enumerate(nodes) if node.isVisible()), 0)
        for node in nodes:
            node.setItemVisibilityChecked(False)
        if following == len(nodes):
            return tr("No base layer")
        node = nodes[following]
        node.setItemVisibilityCheckedParentRecursive(True)
        if "openstreetmap" in node.layer().source().lower():
            self._credit(node.layer())
        return tr("Base layer: {name}", name=node.name())

    def _credit(self, layer: QgsMapLayer) -> None:
        if (name := layer.id()) not in self._credited:
            self._credited.add(name)
            credit = Attribution(self._layers.iface.mapCanvas(), name)
            layer.willBeDeleted.connect(lambda: sip.isdeleted(credit) or sip.delete(credit))
            layer.willBeDeleted.connect(lambda: self._credited.discard(name))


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
        covered = (it.data(KEY_HEIGHT) or 0 for it in self.scene().items() if it.isVisible())
        key_height = max(painter.fontMetrics().height() + 6, *covered) + 2
        room = self.boundingRect().adjusted(4, 0, -4, -key_height)
        corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
        flags, text = corner | Qt.TextFlag.TextWordWrap, f"{CREDIT}, {LICENCE}"
        box = painter.boundingRect(room, flags, text)
        painter.fillRect(box.adjusted(-4, 0, 4, 0), QColor(255, 255, 255, 215))
        painter.setPen(QColor("black"))
        painter.drawText(room, flags, text)
