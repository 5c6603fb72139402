"""The dock's top row: the study's name, and the ways to open another."""

from __future__ import annotations

from functools import partial

from qgis.PyQt.QtWidgets import QMenu, QToolButton, QWidget

from ..language import tr
from . import remembered
from .help import HelpWindow
from .parts import icon_button, one_line, plain_tooltip, row, with_menu
from .workspace import Workspace


class Header(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.name = one_line()
        self.name.setStyleSheet("QLabel { font-weight: bold }")

        self.open_button = icon_button(
            "/mActionFileOpen.svg", tr("Open a study…"), workspace.browse_for_study
        )
        self.recent_menu = QMenu(self, aboutToShow=self._list_recent)
        self.recent_button = icon_button("/mIconHistory.svg", tr("Recent studies"))
        self.close_button = icon_button(
            "/mIconClose.svg", tr("Close the study"), workspace.close_study
        )
        with_menu(self.recent_button, self.recent_menu)
        self.help = HelpWindow(self)
        self.help_button = QToolButton(autoRaise=True, text=tr("Help"))
        self.help_button.clicked.connect(lambda: self.help.show_page("docs/tutorial.md"))
        buttons = (self.open_button, self.recent_button, self.close_button, self.help_button)
        row(self.name, *buttons, stretch=[self.name], spacing=0, margins=(6, 0, 2, 0), within=self)
        for signal in (workspace.study_opened, workspace.study_closed, workspace.study_changed):
            signal.connect(self._show_study)
        self._show_study()

    def _show_study(self) -> None:
        study = self._workspace.study
        self.close_button.setEnabled(study is not None)
        self.name.setText(study.path.name if study else tr("No study is open"))
        self.name.setToolTip(plain_tooltip(str(study.path) if study else ""))

    def _list_recent(self) -> None:
        self.recent_menu.clear()
        for path in filter(remembered.is_at_hand, remembered.recent_studies()):
            text = str(path).replace("&", "&&")
            self.recent_menu.addAction(text, partial(self._workspace.open_study, path))
        if self.recent_menu.isEmpty():
            self.recent_menu.addAction(tr("No recent studies")).setEnabled(False)
