"""Handing the piles over."""

from __future__ import annotations

from qgis.PyQt.QtWidgets import QWidget

from ..results.fetcher import ResultsFetcher
from ..results.saving_menu import SavingMenu
from ..workspace import Workspace


class HandOverMenu(SavingMenu):
    """The page offers it only while the selected run has piles."""

    def __init__(self, workspace: Workspace, fetcher: ResultsFetcher, parent: QWidget) -> None:
        super().__init__(workspace, fetcher, parent)
        tables = {
            "decisions": self.tr("Every record's decision…"),
            "review": self.tr("The review pile's questions…"),
        }
        self.add_tables(tables)
