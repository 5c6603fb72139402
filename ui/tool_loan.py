"""The loan of the map to one of the plugin's tools."""

from __future__ import annotations

from qgis.gui import QgsMapTool
from qgis.PyQt import sip


class ToolLoan:
    """The user gets their own tool back, unless they have chosen another meanwhile."""

    def __init__(self, tool: QgsMapTool) -> None:
        self._tool, self._canvas = tool, tool.canvas()
        self._before: QgsMapTool | None = None

    @property
    def is_on(self) -> bool:
        return self._canvas.mapTool() is self._tool

    def take_over(self) -> None:
        if not self.is_on:
            self._before = self._canvas.mapTool()
            self._canvas.setMapTool(self._tool)

    def hand_back(self) -> None:
        if self.is_on:
            self._canvas.unsetMapTool(self._tool)
            if self._before is not None and not sip.isdeleted(self._before):
                self._canvas.setMapTool(self._before)
        self._before = None
