"""The Sample page: what to label next, and below it the strata, which can wait."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt

from ...language import tr
from ..page import Page
from ..parts import paragraph, stack
from ..workspace import Workspace
from .draw_panel import DrawPanel
from .strata_panel import StrataPanel


class SamplePage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.no_study = paragraph(tr("Set up or open a study first."))
        self.strata_panel = StrataPanel(workspace)
        self.draw_panel = DrawPanel(workspace)
        self.draw_panel.stratum_selected.connect(self.strata_panel.pick_out)
        self.no_study.setAlignment(Qt.AlignmentFlag.AlignTop)
        parts = (self.no_study, self.draw_panel, self.strata_panel)
        stack(self, *parts, stretch=[self.draw_panel], spacing=6, margins=(8, 6, 8, 6))

    def study_changed(self) -> None:
        is_open = self.workspace.study is not None
        self.no_study.setVisible(not is_open)
        self.strata_panel.setVisible(is_open)
        self.draw_panel.setVisible(is_open)
        self.strata_panel.refresh()
        self.draw_panel.refresh()

    def entered(self) -> None:
        self.strata_panel.set_on_map(True)

    def left(self) -> None:
        self.strata_panel.set_on_map(False)

    def shut_down(self) -> None:
        self.strata_panel.shut_down()
