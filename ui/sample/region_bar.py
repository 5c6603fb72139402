"""The controls to draw, rename, reshape and delete regions."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count

from qgis.core import QgsRectangle
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QInputDialog, QPushButton, QWidget

from ...core import Feedback, Study, strata
from ...language import tr
from ..dialogs import confirmed
from ..parts import icon_button, narrow, paragraph, row
from ..region_outlines import outline_of
from ..style import Tone, wash
from ..tool_loan import ToolLoan
from ..workspace import Workspace
from .region_tool import RegionTool


class RegionBar(QWidget):
    """One line of controls. Its `guide` is for the owner to place, and shows while sketching."""

    region_saved = pyqtSignal()
    region_picked = pyqtSignal(QgsRectangle)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._regions: list[strata.DrawnRegion] = []
        self._reshaped: str | None = None
        self.tool = RegionTool(workspace.iface.mapCanvas())
        self._loan = ToolLoan(self.tool)
        self.tool.finished.connect(self._finish, Qt.ConnectionType.QueuedConnection)
        self.tool.abandoned.connect(self.put_tool_away)

        self.names = narrow(QComboBox(accessibleName=tr("Region")), 6)
        self.names.activated.connect(self._pick)
        self.rename = icon_button("mActionEditTable.svg", tr("Rename"), self._rename)
        self.reshape = icon_button("mActionVertexToolActiveLayer.svg", tr("Reshape"), self._reshape)
        self.delete = icon_button("mActionDeleteSelected.svg", tr("Delete"), self._delete)
        self.new = icon_button("mActionCapturePolygon.svg", tr("New region"), self._begin)
        self.new.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.new.setToolTip(tr("Outline a region on the map, to get figures for it"))
        self.new.setAutoRaise(False)
        buttons = (self.rename, self.reshape, self.delete, self.new)
        row(self.names, *buttons, stretch=[self.names], spacing=1, within=self)
        self.layout().setAlignment(self.new, Qt.AlignmentFlag.AlignRight)

        self._hint = paragraph()
        self.guide = self._make_guide()
        self.tool.deactivated.connect(self.guide.hide)

    @property
    def chosen(self) -> str | None:
        """A region's name, if there are any."""
        return self.names.currentText() or None

    def show_regions(self) -> None:
        study, chosen = self._workspace.study, self.names.currentText()
        before = {region.name for region in self._regions}
        self._regions = strata.drawn_regions(study) if study else []
        names = [region.name for region in self._regions]
        self.names.clear()
        self.names.addItems(names)
        self.names.setCurrentText(next((name for name in names if name not in before), chosen))
        for widget in (self.names, self.rename, self.reshape, self.delete):
            widget.setVisible(bool(names))

    def put_tool_away(self) -> None:
        self._loan.hand_back()

    def shut_down(self) -> None:
        self.put_tool_away()
        self.tool.deleteLater()

    def _make_guide(self) -> QWidget:
        guide = QWidget(autoFillBackground=True, visible=False)
        palette = guide.palette()
        palette.setColor(guide.backgroundRole(), wash(Tone.INFO))
        guide.setPalette(palette)
        finish = QPushButton(tr("Finish"), clicked=lambda: self._finish())
        discard = QPushButton(tr("Discard"), clicked=lambda: self.put_tool_away())
        parts = (self._hint, finish, discard)
        return row(*parts, stretch=[self._hint], margins=(6, 4, 4, 4), within=guide)

    def _pick(self) -> None:
        self.region_picked.emit(outline_of(self._regions[self.names.currentIndex()]).boundingBox())

    def _reshape(self) -> None:
        self._pick()
        self._begin(self._regions[self.names.currentIndex()])

    def _begin(self, region: strata.DrawnRegion | None = None) -> None:
        self.put_tool_away()
        self._reshaped = region.name if region else None
        self._hint.setText(
            tr("Drag corners or midpoints. Right-click a corner to remove it.")
            if region
            else tr("Click each corner, then right-click. Backspace takes one back.")
        )
        with self._workspace.guard():
            self.tool.begin(region)
            self._loan.take_over()
            self.guide.show()

    def _finish(self) -> None:
        if self._workspace.jobs.busy or not self._loan.is_on:
            return
        with self._workspace.guard():
            outline, corners = self.tool.outline()
            save = strata.reshape_region if self._reshaped else strata.add_region
            if name := self._reshaped or self._ask_name(tr("New region"), self._free_name()):
                self._change(lambda study, feedback: save(study, name, outline, corners, feedback))

    def _rename(self) -> None:
        old = self.names.currentText()
        if (new := self._ask_name(tr("Rename the region"), old)) and new != old:
            self._change(lambda study, _: strata.rename_region(study, old, new))

    def _delete(self) -> None:
        name = self.names.currentText()
        question = tr("Delete {name}? All labels stay.", name=name)
        if confirmed(self, tr("Delete the region"), question):
            self._change(lambda study, _: strata.delete_region(study, name))

    def _ask_name(self, title: str, suggestion: str) -> str:
        name, accepted = QInputDialog.getText(self, title, tr("Name:"), text=suggestion)
        return (name.strip() or suggestion) if accepted else ""

    def _free_name(self) -> str:
        taken = {region.name.casefold() for region in self._regions}
        names = (tr("Region {number}", number=number) for number in count(1))
        return next(name for name in names if name.casefold() not in taken)

    def _change(self, work: Callable[[Study, Feedback], None]) -> None:
        """If it fails, the sketch stays on the map for another try."""
        self._workspace.change_study(tr("Updating the strata"), work, self._saved)

    def _saved(self, _: None) -> None:
        self.put_tool_away()
        self.region_saved.emit()
