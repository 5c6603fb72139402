"""The three piles: their sizes and promises, and their colours on the map."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QWidget

from ...core import Decision, Study, wording
from ...core.arrays import Ints
from ...core.interfaces import sorting_of
from ...core.model.requests import PILE_COLOURS, PILES
from ...language import tr
from .. import parts
from ..record_dots import Legend
from ..results.figure_cell import Cell
from ..results.tiles import Tile
from ..style import Tone


def pile_names() -> list[str]:
    return [tr("To update"), tr("To add"), tr("To review")]


def colouring(study: Study, run: str) -> tuple[Ints, Legend]:
    legend = zip(pile_names(), PILE_COLOURS.values(), strict=True)
    return sorting_of(study, run).placed().pile_by_record(), list(legend)


class PilesView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tiles = list(map(Tile, pile_names(), (Tone.INFO, Tone.GOOD, Tone.WARNING)))
        self.promises = parts.Remark(None)
        for tile in self.tiles:
            tile.unsetCursor()  # they are no buttons here
            tile.setAttribute(Qt.WidgetAttribute.WA_Hover, False)
            tile.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        parts.stack(self, parts.row(*self.tiles, stretch=self.tiles), self.promises)

    def show_decision(self, found: Decision) -> None:
        meanings = (
            tr("Records whose match in OSM is safe to apply"),
            tr("Records that are safe to create in OSM"),
            tr("Records that are left for people"),
        )
        for tile, pile, meaning in zip(self.tiles, PILES, meanings, strict=True):
            count, share = getattr(found.overall, pile), found.overall.share(pile)
            tile.show_cell(Cell(wording.whole(count), detail=wording.percent(share)), meaning)
        self.promises.say(*found.promises)
