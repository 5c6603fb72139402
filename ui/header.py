"""The dock's top row: the study's name, and the ways to open another."""

from __future__ import annotations

from functools import partial

from qgis.PyQt.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QToolButton, QWidget

from . import recall
from .parts import icon_button
from .text import plain_label, plain_tooltip
from .workspace import Workspace


class Header(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.name = plain_label()
        self.name.setWordWrap(False)
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.name.setStyleSheet("QLabel { font-weight: bold }")

        self.open_button = icon_button("/mActionFileOpen.svg", self.tr("Open a study…"))
        self.open_button.clicked.connect(workspace.browse_for_study)
        self.recent_menu = QMenu(self)
        self.recent_menu.aboutToShow.connect(self._list_recent)
        self.recent_button = icon_button("/mIconHistory.svg", self.tr("Recent studies"))
        self.recent_button.setMenu(self.recent_menu)
        self.recent_button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.close_button = icon_button("/mIconClose.svg", self.tr("Close the study"))
        self.close_button.clicked.connect(workspace.close_study)

        row = QHBoxLayout(self)
        row.setContentsMargins(6, 0, 2, 0)
        row.setSpacing(0)
        row.addWidget(self.name, 1)
        for button in (self.open_button, self.recent_button, self.close_button):
            row.addWidget(button)
        for signal in (workspace.study_opened, workspace.study_closed, workspace.study_changed):
            signal.connect(self._show_study)
        self._show_study()

    def _show_study(self) -> None:
        study = self._workspace.study
        self.close_button.setEnabled(study is not None)
        if study is None:
            self.name.setText(self.tr("No study is open"))
            self.name.setToolTip("")
        else:
            self.name.setText(study.path.name)
            self.name.setToolTip(plain_tooltip(str(study.path)))

    def _list_recent(self) -> None:
        self.recent_menu.clear()
        for path in filter(recall.is_at_hand, recall.recent_studies()):
            text = str(path).replace("&", "&&")
            self.recent_menu.addAction(text, partial(self._workspace.open_study, path))
        if self.recent_menu.isEmpty():
            self.recent_menu.addAction(self.tr("No recent studies")).setEnabled(False)
