"""What the dock's pages have in common."""

from __future__ import annotations

from qgis.PyQt.QtWidgets import QWidget

from .workspace import Workspace


class Page(QWidget):
    """One tab of the dock. Subclasses override the hooks, which all run inside the guard.

    The dock puts each page in a scroll area. At 1366x768 that shows about 420x560 pixels.
    """

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.is_current = False
        self._stale = True
        workspace.study_opened.connect(self._refresh_if_current)
        workspace.study_changed.connect(self._refresh_if_current)
        workspace.study_closed.connect(self._refresh)
        workspace.labels_changed.connect(self._note_change_elsewhere)
        workspace.run_selected.connect(self._note_change_elsewhere)

    def study_changed(self) -> None:
        """Show `workspace.study`, which may be None, as it is now.

        Called at once on every page when the study closes, and on the current page when one opens
        or changes. A hidden page is called just before it is next entered, and then also if labels
        or the selected run have changed. The current page is taken to be the cause of those two.
        """

    def entered(self) -> None:
        """The page has come into view: by its tab, or because the dock was shown."""

    def left(self) -> None:
        """The page has gone out of view."""

    def shut_down(self) -> None:
        """The plugin is unloading: let go of map tools, shortcuts and QGIS's signals."""

    def set_current(self, current: bool) -> None:
        """For the dock to call."""
        if current == self.is_current:
            return
        self.is_current = current
        if current and self._stale:
            self._refresh()
        with self.workspace.guard():
            if current:
                self.entered()
            else:
                self.left()

    def _refresh(self) -> None:
        self._stale = False
        with self.workspace.guard():
            self.study_changed()

    def _refresh_if_current(self) -> None:
        self._stale = True
        if self.is_current:
            self._refresh()

    def _note_change_elsewhere(self) -> None:
        self._stale |= not self.is_current
