"""The plugin's own temporary layers on the map."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsLayerTreeGroup,
    QgsMapLayer,
    QgsProject,
    QgsVectorLayer,
)
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QCoreApplication, QEvent

MARK = "conflation_qa/temporary"


class MapLayers:
    """Keeps layers in one named group. The user may remove any of them at any time.

    So hold no layer: ask for it by key each time, and it is made again if it has gone.
    """

    def __init__(self, iface: QgisInterface, group_name: str, *, at_bottom: bool = False) -> None:
        self.iface = iface
        self._group_name = group_name
        self._at_bottom = at_bottom
        self._ids: dict[str, str] = {}

    def get(self, key: str) -> QgsVectorLayer | None:
        return QgsProject.instance().mapLayer(self._ids.get(key, ""))

    def ensure(
        self, key: str, make: Callable[[], QgsVectorLayer], *, beneath: bool = False
    ) -> QgsVectorLayer:
        """The layer kept under `key`, made and added if there is none."""
        layer = self.get(key)
        return self.add(key, make(), beneath=beneath) if layer is None else layer

    def add(self, key: str, layer: QgsVectorLayer, *, beneath: bool = False) -> QgsVectorLayer:
        """Put `layer` on top of the group, or `beneath` its others, in place of any under `key`."""
        layer.setCustomProperty("skipMemoryLayersCheck", 1)
        layer.setCustomProperty(MARK, True)
        with _unnoticed() as project:
            self.remove(key)
            project.addMapLayer(layer, False)
            self._group().insertLayer(-1 if beneath else 0, layer)
            self._ids[key] = layer.id()
            # With a project's first layer QGIS shows the canvas, sizes it and zooms to the layer.
            # Left for later, that would undo our own zoom.
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self.iface.layerTreeCanvasBridge().setCanvasLayers()
            if project.count() == 1:  # QGIS has just given the project this layer's CRS
                give_an_empty_map_true_shapes()
        return layer

    def remove(self, key: str) -> None:
        layer = self.get(key)
        self._ids.pop(key, None)
        if layer is not None:
            with _unnoticed() as project:
                project.removeMapLayer(layer.id())
                _remove_empty_groups()
            self.iface.mapCanvas().refresh()

    def clear(self) -> None:
        for key in list(self._ids):
            self.remove(key)

    def _group(self) -> QgsLayerTreeGroup:
        for group in _our_groups():
            if group.customProperty(MARK) == self._group_name:
                return group
        root = QgsProject.instance().layerTreeRoot()
        group = root.insertGroup(-1 if self._at_bottom else 0, self._group_name)
        group.setCustomProperty(MARK, self._group_name)
        group.setExpanded(not self._at_bottom)
        return group


def is_temporary(layer: QgsMapLayer) -> bool:
    """Whether `layer` is one of the plugin's own, which a layer picker should leave out."""
    return bool(layer.customProperty(MARK))


def give_an_empty_map_true_shapes() -> None:
    """A new project is in degrees, where circles look flat. A project in use keeps its CRS."""
    with _unnoticed() as project:
        in_use = project.fileName() or not all(map(is_temporary, project.mapLayers().values()))
        if not in_use and (project.crs().isGeographic() or not project.crs().isValid()):
            project.setCrs(QgsCoordinateReferenceSystem("EPSG:3857"))


def remove_leftovers() -> None:
    """Remove the temporary layers that were saved with a project, and so came back empty."""
    with _unnoticed() as project:
        layers = project.mapLayers()
        project.removeMapLayers([key for key, layer in layers.items() if is_temporary(layer)])
        _remove_empty_groups()


def _our_groups() -> list[QgsLayerTreeGroup]:
    groups = QgsProject.instance().layerTreeRoot().findGroups(True)
    return [group for group in groups if group.customProperty(MARK)]


def _remove_empty_groups() -> None:
    for group in _our_groups():
        if not group.children():
            group.parent().removeChildNode(group)


@contextmanager
def _unnoticed() -> Iterator[QgsProject]:
    """Changes in the block do not make QGIS ask to save the project."""
    project = QgsProject.instance()
    with QgsProject.blockDirtying(project):
        yield project
