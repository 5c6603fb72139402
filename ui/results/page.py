"""The Results page."""

from ..page import Page
from ..workspace import Workspace
from . import parts
from .reader import Reader
from .scores_view import ScoresView


class ResultsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.reader = Reader(workspace, self)
        self.scores = ScoresView(workspace, self.reader)
        self.scores.settings_changed.connect(self.study_changed)
        parts.stack(self, self.scores).setContentsMargins(6, 4, 6, 2)

    def study_changed(self) -> None:
        self.reader.drop_all()
        if self.workspace.run_name is None:
            self.scores.clear()
        else:
            self.scores.refresh()
