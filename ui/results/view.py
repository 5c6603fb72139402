"""What the Results page's views have in common."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QFrame, QScrollArea, QTableView, QWidget

from ...core import Scores
from ...language import tr
from .. import parts
from .fetcher import ResultsFetcher


class ResultsView(QScrollArea):
    """Controls above a body. While new figures are on their way, the old ones are greyed out."""

    picked = pyqtSignal(object)  # a `Pick`
    scores: Scores  # the selected run's, which the page gives before any control is on show

    def __init__(self, fetcher: ResultsFetcher) -> None:
        super().__init__(widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.workspace, self.fetcher = fetcher.workspace, fetcher
        self.controls, self.body = QWidget(), QWidget()
        self.controls.hide()
        self.excuse = parts.Remark(None)
        self.excuse.setContentsMargins(2, 8, 2, 0)
        self._result: object = None
        self._resized = parts.delayed(self._keep_choice_in_sight, 20, self)
        content = QWidget()
        layout = parts.stack(content, self.controls, self.excuse, margins=(0, 0, 1, 2))
        layout.addWidget(self.body, 1000)
        layout.addStretch(1)
        self.setWidget(content)
        self.clear()

    @property
    def needs_labels(self) -> bool:
        """Whether the view has nothing to tell until some labels count."""
        return True

    def refresh(self) -> None:
        """Show the selected run. The page calls this only on the view in sight."""
        raise NotImplementedError

    def follow_controls(self) -> None:
        """A box gives up a half-typed number as it is hidden, when the study may have closed."""
        if self.workspace.run_name is not None:
            self.refresh()

    def clear(self) -> None:
        self._result = None
        self.body.hide()
        self.excuse.hide()

    def wait(self) -> None:
        """What is on show is out of date."""
        self.fetcher.drop(ResultsView)
        self.body.setEnabled(False)
        self.excuse.say(tr("Working out the figures…") if self.body.isHidden() else "")

    def fetch(self, call: Callable[..., object], show: Callable[[Any], object]) -> None:
        """Read in the background, and `show` the result if it is new."""

        def done(result: object) -> None:
            self.excuse.hide()
            self.body.setEnabled(True)
            self.body.show()
            if result is not self._result:
                self._result = result
                show(result)

        self.controls.setVisible(self.controls.layout() is not None)
        self.wait()
        self.fetcher.read(ResultsView, call, done, self.clear)

    def decline(self, reason: str) -> None:
        """Say why there is nothing to show."""
        self.fetcher.drop(ResultsView)
        self.clear()
        self.controls.hide()
        self.excuse.say(reason)

    def make_room(self, cramped: bool) -> None:
        """The list of records is taking room from the view, or giving it back."""
        if cramped:
            self._resized.start()
            return
        for table in self.findChildren(QTableView):
            table.clearSelection()

    def _keep_choice_in_sight(self) -> None:
        chosen = self.focusWidget()
        if isinstance(chosen, QTableView) and chosen.currentIndex().isValid():
            chosen.scrollTo(chosen.currentIndex())
            middle = chosen.visualRect(chosen.currentIndex()).center()
            spot = chosen.viewport().mapTo(self.widget(), middle)
            self.ensureVisible(0, spot.y(), 0, 24)
