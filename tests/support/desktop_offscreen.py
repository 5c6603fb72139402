"""QGIS's interface for widget tests, built from its real map canvas, layer tree and message bar."""

from qgis.core import QgsLayerTreeModel, QgsProject
from qgis.gui import (
    QgisInterface,
    QgsLayerTreeMapCanvasBridge,
    QgsLayerTreeView,
    QgsMapCanvas,
    QgsMessageBar,
)
from qgis.PyQt.QtWidgets import QMainWindow


class OffscreenInterface(QgisInterface):
    """Other methods raise NotImplementedError: test what needs them in the desktop."""

    def __init__(self):
        super().__init__()
        project = QgsProject.instance()
        self._window = QMainWindow()
        self._canvas = canvas = QgsMapCanvas(self._window)
        canvas.setProject(project)
        canvas.resize(640, 560)
        self._bridge = QgsLayerTreeMapCanvasBridge(project.layerTreeRoot(), canvas, canvas)
        self._tree = QgsLayerTreeView(self._window)
        self._tree.setModel(QgsLayerTreeModel(project.layerTreeRoot(), self._tree))
        self._bar = QgsMessageBar(self._window)
        project.crsChanged.connect(self._follow_crs)
        project.readProject.connect(self.projectRead)

    def _follow_crs(self):
        self._canvas.setDestinationCrs(QgsProject.instance().crs())

    def mainWindow(self):
        return self._window

    def mapCanvas(self):
        return self._canvas

    def layerTreeCanvasBridge(self):
        return self._bridge

    def layerTreeView(self):
        return self._tree

    def activeLayer(self):
        return self._tree.currentLayer()

    def messageBar(self):
        return self._bar
