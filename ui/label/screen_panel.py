"""What the dock says while a screen of tiles lies over the map."""

from __future__ import annotations

from html import escape

from qgis.PyQt.QtWidgets import QWidget

from ...core.inspection import Screen
from .. import style
from ..parts import paragraph, stack
from ..style import Tone
from ..words import share_done, time_left
from .controller import LabelController
from .controls import CommandButtons
from .heading import Heading
from .keys import Command
from .side_by_side import SideBySide


class ScreenPanel(QWidget):
    def __init__(self, controller: LabelController, buttons: CommandButtons) -> None:
        super().__init__()
        self._controller = controller
        self._shown: Screen | None = None
        self.heading, self.side_by_side = Heading(), SideBySide()
        self.confirm = buttons.large(Command.CONFIRM_SCREEN)
        self.warning = paragraph(
            self.tr(
                "Now and then one tile is plainly wrong on purpose, and is never stored. "
                "If you confirm it, the screen is not saved. The report counts these."
            )
        )
        parts = (self.heading, self.warning, self.side_by_side, self.confirm)
        stack(self, *parts, stretch=[self.side_by_side], spacing=3)
        controller.board.hovered.connect(self._compare)

    def refresh(self, key: str, hint: str | None) -> None:
        session, screen = self._controller.session, self._controller.screen
        self.setVisible(screen is not None)
        if session is None or screen is None:
            return
        tone, question = Tone.INFO, self.tr("Is every blue proposal right?")
        if screen.is_search:
            tone, question = Tone.WARNING, self.tr("Does every record lack a counterpart?")
        elif screen.tiles[0].rules_out:
            question = self.tr("Are the blue ones right, and all?")
        tally = session.progress()
        count = " · ".join(filter(None, [share_done(tally), time_left(tally)]))
        how = self.tr("If in doubt, click a tile or press its key: it is then asked singly.")
        self.heading.set(tone, question, count, hint or how)
        text = self.tr("Confirm {0} of {1} ({2})")
        self.confirm.setText(text.format(len(screen.kept), len(screen.tiles), key))
        if screen is not self._shown:
            self._shown = screen
            self.side_by_side.setHtml(self._legend())

    def _legend(self) -> str:
        symbols = [
            ("◆", style.RECORD, self.tr("the record")),
            ("●", style.PROPOSAL, self.tr("its proposal")),
            ("●", style.CANDIDATE, self.tr("the most plausible other features")),
            ("◇", style.RECORD, self.tr("other records")),
            ("●", style.GREY, self.tr("other OSM")),
            ("○", style.GREY, self.tr("the radius of the search")),
        ]
        lines = [f'<span style="color:{c}">{it}</span> {escape(text)}' for it, c, text in symbols]
        return "<br>".join([*lines, "", self.tr("Point at a tile to compare all its fields.")])

    def _compare(self, number: int) -> None:
        if screen := self._controller.screen:
            self.side_by_side.show_choices(screen.tiles[number - 1].choices)
