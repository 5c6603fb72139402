"""The numbered candidates, with the radius and the search box below them."""

from __future__ import annotations

from functools import lru_cache, partial

from qgis.PyQt.QtCore import QRectF, QSize, Qt
from qgis.PyQt.QtGui import QIcon, QPainter, QPixmap
from qgis.PyQt.QtWidgets import QTreeWidgetItem, QWidget

from ...core.inspection import LISTED, Choices, Place
from ...core.wording import overlap, rough_distance
from ...language import localised, tr
from ..parts import one_line, plain_tooltip, row, stack
from ..style import PAPER, Tone, ink
from .controller import LabelController
from .controls import CommandButtons, TextBox, plain_list
from .keys import Command
from .symbols import colour_of, disc, pen

NAME, CLASS, STATE, COVERS, COVERED, DISTANCE = range(6)
WIDEST_CLASS_PX = 80
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class CandidateList(QWidget):
    def __init__(self, controller: LabelController, buttons: CommandButtons, page: QWidget) -> None:
        super().__init__()
        self._controller = controller
        self.scores_of: str | None = None  # the run whose scores are shown, if any
        self.rows = plain_list(6)
        self.rows.setHeaderLabels(["", "", "", tr("covers"), tr("inside"), ""])
        header = self.rows.headerItem()
        header.setToolTip(COVERS, tr("The share of the record that the feature covers"))
        header.setToolTip(COVERED, tr("The share of the feature that lies on the record"))
        side = self.fontMetrics().height()
        self.rows.setIconSize(QSize(side, side))
        self._row_height = side + 1
        self.rows.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # branches differ at the end
        self.rows.itemClicked.connect(self._click)
        self.summary = one_line()
        self.find_box = TextBox(page)
        self.find_box.entered.connect(controller.find)

        tools = map(buttons.small, (Command.NEXT_PAGE, Command.NARROWER, Command.WIDER))
        shares = {self.summary: 5, self.find_box: 4}
        below = row(self.summary, *tools, self.find_box, stretch=shares, spacing=0)
        stack(self, self.rows, below, spacing=2)

    def show_choices(self, choices: Choices | None) -> None:
        self.rows.clear()
        by_shape = bool(
            choices and (choices.by_shape or any(it.covers > 0 for it in choices.listed))
        )
        self.rows.setHeaderHidden(not by_shape)
        edges = 2 * self.rows.frameWidth() + by_shape * self.rows.header().sizeHint().height()
        self.rows.setMinimumHeight(LISTED * self._row_height + edges)
        for column in (COVERS, COVERED):
            self.rows.setColumnHidden(column, not by_shape)
        self.summary.setText(self._summary(choices) if choices else "")
        if choices is None:
            return
        for number, place in enumerate(choices.listed, start=1):
            kind = (place.class_ or "").rpartition("=")[2]  # of a tag, only the value fits
            kind = self.fontMetrics().elidedText(kind, Qt.TextElideMode.ElideRight, WIDEST_CLASS_PX)
            texts = [place.title, kind, self._state(place, choices)]
            item = QTreeWidgetItem(self.rows, [" ".join(it.split()) for it in texts])
            item.setText(
                DISTANCE, rough_distance(place.apart_m if place.covers > 0 else place.distance_m)
            )
            for column, share in ((COVERS, place.covers), (COVERED, place.covered)):
                item.setText(column, overlap(share) if share > 0 else "")
            for column in (COVERS, COVERED, DISTANCE):
                item.setTextAlignment(column, RIGHT)
            item.setIcon(NAME, _badge(number, colour_of(place, choices), self.font().family()))
            item.setSizeHint(NAME, QSize(0, self._row_height))
            item.setToolTip(NAME, plain_tooltip(f"{place.title}\n{place.class_ or ''}".strip()))
            ticked = place.id in choices.marked
            item.setCheckState(NAME, Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
            for column in (CLASS, STATE) if place.name else (NAME, CLASS, STATE):
                item.setForeground(column, ink(Tone.MUTED))
            if place is choices.focus:
                self.rows.setCurrentItem(item)

    def begin_finding(self, suggestion: str) -> None:
        self.find_box.setText(self.find_box.text() or suggestion)
        self.find_box.begin()

    def _summary(self, choices: Choices) -> str:
        if self._controller.is_finding:
            return tr("Searching…")
        if choices.looked_for is not None:
            return tr("{count:,} found by name", count=len(choices.rest))
        if choices.record.shape is None:
            return tr("No location: find it by name")
        count, radius = len(choices.in_radius), rough_distance(choices.radius_m)
        return tr("{count:,} within {distance}", count=count, distance=radius)

    def _state(self, place: Place, choices: Choices) -> str:
        facts = choices.prompt.facts
        states = [
            (facts.disputed, tr("disputed")),
            (facts.same, tr("same")),
            (facts.different, tr("different")),
            (facts.unsure, tr("unsure")),
            (facts.recheck, tr("changed")),
            (choices.prompt.proposed, tr("proposal")),
        ]
        state = next((text for ids, text in states if place.id in ids), "")
        return f"{state} {self._score(place, choices)}".strip()

    def _score(self, place: Place, choices: Choices) -> str:
        if self.scores_of not in choices.study.run_names:
            return ""
        score = choices.study.run(self.scores_of).scores_for(choices.record.row).get(place.id)
        return "" if score is None else localised(f"{score:.3g}")

    def _click(self, item: QTreeWidgetItem) -> None:
        if (choices := self._controller.choices) is None:
            return
        place = choices.listed[self.rows.indexOfTopLevelItem(item)]
        ticked = item.checkState(NAME) == Qt.CheckState.Checked
        take = choices.focus_on if ticked == (place.id in choices.marked) else choices.toggle_mark
        self._controller.change_choices(partial(take, place))


@lru_cache(maxsize=64)
def _badge(number: int, colour: str, family: str) -> QIcon:
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    painter = QPainter(picture)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    font = painter.font()
    font.setFamily(family)
    font.setPixelSize(48 if number <= LISTED else 36)
    painter.setFont(font)
    disc(painter, QRectF(1, 1, 62, 62), str(number), colour, pen(PAPER, 1))
    painter.end()
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon
