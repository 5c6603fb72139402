"""Owns the labeller's part of the map: what is drawn, and what is framed."""

from __future__ import annotations

import math
from enum import Enum

import numpy as np
import shapely
from qgis.core import QgsPointXY
from qgis.gui import QgsMapCanvas
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QLineF, QObject, QPointF
from qgis.PyQt.QtWidgets import QStackedWidget

from ...core.arrays import Ints
from ...core.inspection import Choices, Crowd, Place, crowd, in_view, is_quick, worth_outlining
from ...core.interfaces import SEARCH, StoredPlaces, circle
from ...core.model.geo import distance_m
from ...language import tr
from .. import style
from ..map_layers import give_an_empty_map_true_shapes
from ..parts import delayed
from ..projection import Projection
from ..workspace import Workspace
from .overlay import Mark, Overlay, Scene
from .symbols import colour_of

MARGIN = 1.35
LEAST_REACH_M = {True: 60.0, False: 25.0}  # round a record that is a point, or an outline
# Zoomed out further than this, only the search is drawn: the rest is the overview's job.
WIDEST_VIEW, WIDEST_VIEW_M = 5, 5_000.0  # in radii, and at the least in metres
SMALLEST_OUTLINE_PX = 5
MOST_NEIGHBOUR_NAMES = 8
BESIDE_M = 15.0
LEAST_FRAMED = 0.5  # the share of a feature that must lie on the record, for all of it to be shown


class Frame(Enum):
    PAIR = 0
    NEAR = 1  # the listed candidates, but for those so far off that the rest would be specks
    LIST = 2
    RADIUS = 3


NEXT_FRAME = {Frame.PAIR: Frame.NEAR, Frame.RADIUS: Frame.PAIR}


class MapView(QObject):
    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.canvas = workspace.iface.mapCanvas()
        self.overlay = Overlay(self.canvas)
        self.overlay.hide()
        self.projection = Projection(self.canvas.mapSettings().destinationCrs())
        self._choices: Choices | None = None
        self._frame = Frame.PAIR
        self._crowd_version = 0
        self._settled = delayed(self._follow_view, 60, self)
        self._links = [
            (self.canvas.extentsChanged, self._settled.start),
            (self.canvas.destinationCrsChanged, self._follow_crs),
        ]

    def show(self, choices: Choices, frame: Frame | None = None) -> None:
        """Draw `choices`. The view moves to `frame`, or else only if the focus is out of sight."""
        if self._choices is None:
            give_an_empty_map_true_shapes()
            leave_welcome_page(self.canvas)
            self.overlay.show()
            for signal, slot in self._links:
                signal.connect(slot)
        self._choices = choices
        record, scene = choices.record, self.overlay.content
        crs = self.canvas.mapSettings().destinationCrs()
        self.projection = Projection(crs, float(np.nan_to_num(record.lon)))
        scene.record = self._mark(record, style.RECORD)
        if scene.record is None and record.shape is not None:
            text = tr("QGIS cannot place this record in the project's CRS. Choose another.")
            self._workspace.messages.warn(text)
        marks = (self._candidate(n, it, choices) for n, it in enumerate(choices.listed, start=1))
        scene.candidates = [mark for mark in marks if mark is not None]
        searching = choices.searches and record.shape is not None
        scene.ring = self.projection.drawing(choices.ring) if searching else None
        scene.uncovered = self.projection.drawing(choices.cover.left) if choices.cover else None
        if frame is None and any(it.in_focus and not self._in_sight(it) for it in scene.candidates):
            frame = Frame.PAIR
        if frame is not None:
            self._zoom(choices, frame)
        self.overlay.update()

    def show_question(self, choices: Choices) -> None:
        searching = choices.prompt.kind == SEARCH or choices.prompt.facts.found is False
        self.show(choices, Frame.NEAR if searching and not choices.by_shape else Frame.PAIR)

    def cycle_zoom(self) -> None:
        if self._choices is not None:
            self.show(self._choices, NEXT_FRAME.get(self._frame, Frame.RADIUS))

    def clear(self) -> None:
        if self._choices is not None:
            for signal, slot in self._links:
                signal.disconnect(slot)
        self._choices = None
        self._crowd_version += 1
        self._settled.stop()
        self.overlay.content = Scene()
        self.overlay.hide()

    def shut_down(self) -> None:
        self.clear()
        sip.delete(self.overlay)

    def metres_per_pixel(self) -> float:
        """On the ground, at the middle of the map; 0 where that is off the Earth."""
        middle, step = self.canvas.center(), self.canvas.mapUnitsPerPixel()
        here = self.projection.lon_lat(middle)
        there = self.projection.lon_lat(QgsPointXY(middle.x() + step, middle.y()))
        return float(distance_m(*here, *there)) if here and there else 0.0

    def numbered_at(self, point: QgsPointXY) -> Place | None:
        """The candidate whose number is painted there."""
        pixel = self.canvas.getCoordinateTransform().transform(point).toQPointF()
        under = [it for it in self.overlay.content.candidates if it.badge.contains(pixel)]
        return self._choices.listed[int(under[0].number) - 1] if under and self._choices else None

    def _mark(self, place: Place, colour: str) -> Mark | None:
        if place.shape is None:
            return None
        ((x, y),) = self.projection.points(np.array([[place.lon, place.lat]]))
        if math.isnan(x):
            return None
        drawing, at = self.projection.drawing(place.shape), QPointF(x, y)
        shape = self.projection.shapes(place.shape)
        return Mark(drawing, at, colour, place.name or "", shape=shape)

    def _candidate(self, number: int, place: Place, choices: Choices) -> Mark | None:
        mark, record = self._mark(place, colour_of(place, choices)), self.overlay.content.record
        if mark is not None:
            mark.number, mark.in_focus = str(number), place is choices.focus
            mark.proposed = place.id in choices.prompt.proposed
            if record and (mark.proposed or mark.in_focus) and not _is_on_record(place, choices):
                mark.link = QLineF(record.at, mark.at)
        return mark

    def _in_sight(self, mark: Mark) -> bool:
        lies_on_record = mark.link is None and self.overlay.content.record is not None
        return lies_on_record or self.canvas.extent().contains(QgsPointXY(mark.at))

    def _zoom(self, choices: Choices, frame: Frame) -> None:
        record, self._frame = choices.record, frame
        places = [it for it in (record, *_framed(choices, frame)) if it.shape is not None]
        if places:
            first = places[0]
            least = LEAST_REACH_M[isinstance(first.shape, shapely.Point)]
            shapes = [it.shape for it in places] + [circle(first.lon, first.lat, least)]
            if record.shape is not None and (
                frame is Frame.RADIUS or (len(places) == 1 and not choices.by_shape)
            ):
                shapes.append(choices.ring)
            margin = 1.1 if frame is Frame.RADIUS else MARGIN
            extent = self.projection.extent(shapely.get_coordinates(shapes), margin)
            if extent is not None:
                self.canvas.setExtent(extent, True)
                self.canvas.refresh()
        self._follow_view()

    def _follow_crs(self) -> None:
        if self._choices is not None:
            self.show(self._choices, self._frame)

    def _follow_view(self) -> None:
        """Draw every other feature and record in view."""
        self._settled.stop()
        self._crowd_version += 1
        if self._choices is None:
            return
        scene, middle = self.overlay.content, self.projection.lon_lat(self.canvas.center())
        scene.features, scene.neighbours, scene.neighbour_names = None, None, []
        scene.metres_per_pixel = self.metres_per_pixel()
        if middle is not None and scene.metres_per_pixel:
            study, record = self._choices.study, self._choices.record
            in_degrees = self.canvas.mapSettings().destinationCrs().isGeographic()
            tall = 1 / max(math.cos(math.radians(middle[1])), 0.1) if in_degrees else 1  # pixels
            across = max(self.canvas.width(), self.canvas.height() * tall)
            view = (*middle, 0.6 * across * scene.metres_per_pixel)
            if view[2] > max(WIDEST_VIEW * self._choices.radius_m, WIDEST_VIEW_M):
                view = (record.lon, record.lat, self._choices.radius_m)
            with self._workspace.guard():
                rows = in_view(study.features, record, *view)
                self._draw_crowd(scene, "features", study.features, rows)
                rows = in_view(study.records, record, *view)
                rows = rows[rows != record.row]
                self._draw_crowd(scene, "neighbours", study.records, rows)
                self._name_neighbours(scene, study.records, rows[:MOST_NEIGHBOUR_NAMES])
        self.overlay.update()

    def _draw_crowd(self, scene: Scene, part: str, places: StoredPlaces, rows: Ints) -> None:
        version = self._crowd_version

        def draw(found: Crowd) -> None:
            if version == self._crowd_version:
                setattr(scene, part, self.projection.drawing(*found))
                self.overlay.update()

        smallest_m = SMALLEST_OUTLINE_PX * scene.metres_per_pixel
        outlined = worth_outlining(places, rows, smallest_m)
        if is_quick(outlined):
            draw(crowd(places, rows, outlined))
        else:
            draw(crowd(places, rows, outlined[:0]))
            self._workspace.read_quietly(
                (self, part), lambda _: crowd(places, rows, outlined), draw
            )

    def _name_neighbours(self, scene: Scene, records: StoredPlaces, rows: Ints) -> None:
        spots = self.projection.points(np.column_stack([records.lon[rows], records.lat[rows]]))
        names = records.names.take(rows).to_pylist()
        # Each piece of a road has the road's name.
        plain = self._choices.record.name if self._choices and self._choices.by_shape else None
        scene.neighbour_names = [
            (QPointF(x, y), name)
            for (x, y), name in zip(spots, names, strict=True)
            if name and name != plain
        ]


def _framed(choices: Choices, frame: Frame) -> list[Place]:
    focus = [choices.focus] if choices.focus else []
    if choices.by_link:
        focus += map(choices.by_id, choices.marked)
    if frame is Frame.PAIR and choices.by_shape:  # a long line would leave the record a speck
        return [it for it in focus if it.covered > LEAST_FRAMED or not _is_on_record(it, choices)]
    if frame is Frame.PAIR:
        return focus
    if frame is not Frame.NEAR:
        return choices.listed
    reach_m = max([choices.radius_m / 4, *(3 * np.nan_to_num(it.distance_m) for it in focus)])
    return focus + [it for it in choices.listed if it.distance_m <= reach_m]


def _is_on_record(place: Place, choices: Choices) -> bool:
    return choices.by_shape and (place.covers > 0 or place.distance_m <= BESIDE_M)


def leave_welcome_page(canvas: QgsMapCanvas) -> None:
    """Until a project has a layer, QGIS shows its list of recent projects in the map's place."""
    stack = canvas.parentWidget()
    if isinstance(stack, QStackedWidget) and stack.currentWidget() is not canvas:
        stack.setCurrentWidget(canvas)
        stack.layout().activate()
