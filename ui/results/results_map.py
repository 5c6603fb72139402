"""The results on the map: the strata, the errors or the picked records, and one in close-up."""

from __future__ import annotations

from functools import partial

import numpy as np
from qgis.core import QgsProject
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ... import core
from ...core import DrawnRegions
from ...core.arrays import Floats
from ...core.strata import drawn_regions
from ...language import tr
from ..projection import Projection
from ..record_dots import RecordDots
from ..region_outlines import show_regions
from . import case_layers, dot_colours, picks
from .case_layers import CloseUp, Selection
from .fetcher import ResultsFetcher

NOTHING, ERRORS = "nothing", "errors"
LEAST_REACH = 0.0006  # degrees from a place to the map's edge, about 65 m
WORLD_CORNER = np.array([179.999999, 90])


class ResultsMap(QObject):
    selected = pyqtSignal(list, int)  # the cases of the pick, and its slice's size if it has one
    errors_shown = pyqtSignal(bool)  # whether the sample has any

    def __init__(self, fetcher: ResultsFetcher, parent: QObject) -> None:
        super().__init__(parent)
        self._fetcher = fetcher
        self.layers = fetcher.workspace.map_layers(tr("Results"))
        self._dots = RecordDots(fetcher.workspace, self.layers, self)
        self._shown: object = None
        self._scores: core.Scores | None = None  # kept, so that no others get their id

    def show(
        self, mode: str, scores: core.Scores, pick: picks.Pick | None, zoom: bool = False
    ) -> None:
        """`mode` is `NOTHING`, `ERRORS` or a figure's name. A pick takes the errors' place."""
        if self._shown == (mode, id(scores), pick) and not zoom:
            return
        self._shown, self._scores = (mode, id(scores), pick), scores
        self._remove_close_up()
        strata = pick.strata if pick else frozenset()
        if pick and pick.conditions:
            self._dots.show(None, keep_view=True)  # until its records are known
        elif mode not in (NOTHING, ERRORS):
            self._dots.show(dot_colours.by_figure(scores, mode, strata), keep_view=bool(pick))
        else:
            colouring = dot_colours.plain(strata) if strata or mode == ERRORS else None
            self._dots.show(colouring, keep_view=bool(pick))
        study = self._fetcher.study
        outlined = mode != NOTHING and _has_drawn_strata(study)
        show_regions(self.layers, drawn_regions(study) if outlined else [])
        wanted = pick or (picks.errors() if mode == ERRORS else None)
        if wanted is None:
            self._fetcher.drop("cases")
            self.layers.remove("cases")
            return

        def add(selection: Selection) -> None:
            self.layers.add("cases", case_layers.selection_layer(wanted.title, selection))
            if wanted.conditions:
                self._dots.show(dot_colours.in_slice(selection.rows), keep_view=True)
            if pick is not None:
                is_slice = bool(pick.strata or pick.conditions)
                self.selected.emit(selection.cases, len(selection.rows) if is_slice else 0)
            else:
                self.errors_shown.emit(bool(selection.cases))
            if zoom:
                self._zoom_to(selection.lon_lat)

        def select(cases: list[core.Case]) -> None:
            self._fetcher.read(
                "cases",
                lambda study: case_layers.selection_of(study, scores.run, cases, wanted),
                add,
            )

        self._fetcher.read("cases", partial(core.cases, run=wanted.run or scores.run), select)

    def close_in_on(self, case: core.Case) -> None:
        def add(close_up: CloseUp) -> None:
            for key, layer in case_layers.close_up_layers(close_up).items():
                self.layers.add(key, layer)
            if links := self.layers.get("links"):  # its legend repeats that of the points
                QgsProject.instance().layerTreeRoot().findLayer(links).setExpanded(False)
            self._zoom_to(close_up.lon_lat, 1.8, LEAST_REACH / (4 if close_up.is_outlined else 1))

        self._fetcher.read("close-up", lambda study: case_layers.close_up_of(study, case), add)

    def interrupt(self) -> None:
        """Note that reads under way were dropped, so that the next `show` starts afresh."""
        self._shown = None

    def clear(self) -> None:
        self._shown = None
        self._fetcher.drop("cases")
        self._remove_close_up()
        self._dots.hide()
        self.layers.clear()

    def shut_down(self) -> None:
        self._dots.shut_down()

    def _remove_close_up(self) -> None:
        self._fetcher.drop("close-up")
        self.layers.remove("links")
        self.layers.remove("close-up")

    def _zoom_to(self, lon_lat: Floats, margin: float = 1.1, reach: float = LEAST_REACH) -> None:
        if not len(lon_lat):
            return
        canvas = self._fetcher.workspace.iface.mapCanvas()
        around = lon_lat[0] + reach * np.array([[-1, -1], [1, 1]])
        projection = Projection(canvas.mapSettings().destinationCrs())
        shown = np.clip(np.vstack([lon_lat, around]), -WORLD_CORNER, WORLD_CORNER)
        if (box := projection.extent(shown, margin)) is not None:
            canvas.setExtent(box)
            canvas.refresh()


def _has_drawn_strata(study: core.Study) -> bool:
    return any(it.recipe.get("kind") == DrawnRegions.kind for it in study.strata.dimensions)
