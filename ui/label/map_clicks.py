"""What clicking and hovering on the map mean."""

from __future__ import annotations

from qgis.core import QgsPointXY
from qgis.PyQt.QtCore import QObject
from qgis.PyQt.QtGui import QCursor
from qgis.PyQt.QtWidgets import QToolTip

from ...core.inspection import hits
from ...core.interfaces import StoredPlaces
from ...language import tr
from ..parts import plain_tooltip
from ..workspace import Workspace
from .controller import LabelController

CLICK_REACH_PX = 9


class MapClickHandler(QObject):
    """A click never answers: a dot says too little until it stands beside the record."""

    def __init__(self, controller: LabelController, workspace: Workspace) -> None:
        super().__init__(controller)
        self._controller, self._workspace = controller, workspace
        controller.tool.clicked.connect(self._click)
        controller.tool.right_clicked.connect(self._visit_record_at)
        controller.tool.hovered.connect(self._name_what_is_at)

    def _rows_at(self, point: QgsPointXY, places: StoredPlaces) -> list[int]:
        spot = self._controller.map.projection.lon_lat(point)
        reach_m = CLICK_REACH_PX * self._controller.map.metres_per_pixel()
        with self._workspace.guard():
            return hits(places, *spot, reach_m) if spot else []
        return []

    def _click(self, point: QgsPointXY, marking: bool) -> None:
        choices = self._controller.choices
        if choices is None:
            return
        badge = self._controller.map.numbered_at(point)
        rows = [] if badge else self._rows_at(point, choices.study.features)
        marking ^= choices.by_link  # there a click marks, and with Shift it compares
        if not marking and choices.focus and choices.focus.row in rows:
            rows = rows[rows.index(choices.focus.row) + 1 :] + rows  # again for the one beneath
        if badge or rows:
            take = choices.toggle_mark if marking else choices.focus_on
            self._controller.change_choices(lambda: take(badge or choices.by_row(rows[0])))

    def _other_records_at(self, point: QgsPointXY) -> list[int]:
        if (choices := self._controller.choices) is None:
            return []
        return [
            it for it in self._rows_at(point, choices.study.records) if it != choices.record.row
        ]

    def _visit_record_at(self, point: QgsPointXY) -> None:
        if rows := self._other_records_at(point):
            self._controller.visit(rows[0])

    def _name_what_is_at(self, point: QgsPointXY) -> None:
        choices, canvas = self._controller.choices, self._controller.map.canvas
        if choices is None or not canvas.underMouse():
            return
        features, records = choices.study.features, choices.study.records
        lines = [_caption(features, row) for row in self._rows_at(point, features)[:3]]
        for row in self._other_records_at(point)[:1]:
            name = _caption(records, row)
            lines.append(tr("Record: {name}. Right-click to label it.", name=name))
        QToolTip.showText(QCursor.pos(), plain_tooltip("\n".join(lines)), canvas)


def _caption(places: StoredPlaces, row: int) -> str:
    name, kind = places.names[row].as_py() or places.ids[row].as_py(), places.classes[row].as_py()
    return f"{name} ({kind})" if kind else name
