"""The one object that the dock's pages share."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager
from enum import IntEnum
from functools import partial
from pathlib import Path
from typing import TypeVar

from qgis.core import QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QObject, pyqtSignal
from qgis.PyQt.QtWidgets import QFileDialog

from ..core import Feedback, Study
from ..core.interfaces import short_lock_wait
from ..language import tr
from . import remembered
from .backdrop import show_backdrop
from .basemap import Basemap
from .jobs import Job, Jobs, OnError
from .map_layers import MapLayers, remove_leftovers
from .messages import Messages

T = TypeVar("T")


class Step(IntEnum):
    """The dock's tabs, in order."""

    SETUP = 0
    SAMPLE = 1
    LABEL = 2
    RESULTS = 3
    DECIDE = 4


class Workspace(QObject):
    """The open study, the selected run, background jobs and messages. Use it on the GUI thread.

    A page that changes runs, strata, draws or settings calls `change_study`; one that adds
    verdicts emits `labels_changed`.
    """

    study_opened = pyqtSignal()
    study_closing = pyqtSignal()  # the last chance to write to it
    study_closed = pyqtSignal()
    study_changed = pyqtSignal()
    labels_changed = pyqtSignal()
    run_selected = pyqtSignal(str)
    step_requested = pyqtSignal(int)
    settling_requested = pyqtSignal(list, str)  # items for the Label page, and a title for them
    visit_requested = pyqtSignal(str)  # the id of a record that the Label page should show
    breakdown_requested = pyqtSignal(str)  # the dimension by which Results should open

    def __init__(self, iface: QgisInterface, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.iface = iface
        self.study: Study | None = None
        self.run_name: str | None = None
        self.messages = Messages(self)
        self.jobs = Jobs(self.messages, self)
        self._map_layers: list[MapLayers] = []
        self._backdrop = self.map_layers(tr("Demo map"), at_bottom=True)
        self.basemap = Basemap(self.map_layers(tr("Basemap"), at_bottom=True))
        self._structure_shown: object = None
        self.study_changed.connect(self._follow_structure)
        project = QgsProject.instance()
        self._project_links = [
            (project.aboutToBeCleared, self._release_study),
            (project.writeProject, self._note_study_in_project),
            (iface.projectRead, self._open_project_study),
        ]
        for signal, slot in self._project_links:
            signal.connect(slot)

    def open_study(self, path: str | Path, step: Step | None = None) -> None:
        """Open a study in the background, then `use_study`. If that fails, the old one stays."""
        done = partial(self.use_study, step=step)
        self.run_job(tr("Opening the study"), partial(Study.open, path), done)

    def browse_for_study(self) -> None:
        folder = next((path.parent for path in remembered.recent_studies()), Path.home())
        path, _ = QFileDialog.getOpenFileName(
            self.parent(), tr("Open a study"), str(folder), tr("Studies (*.gpkg)")
        )
        if path:
            self.open_study(path)

    def use_study(self, study: Study, step: Step | None = None) -> None:
        """Make `study` the open one, and go to `step` or else to where its work stands."""
        self._release_study()
        self.study = study
        self.run_name = study.run_names[-1] if study.run_names else None
        remembered.set_last_study(study.path)
        self._structure_shown = study.structure
        if backdrop := study.backdrop:
            # Only a file beside the study: a stranger's study must not make QGIS open any address.
            show_backdrop(study.path.parent / Path(backdrop).name, self._backdrop)
        if step is None:
            step = Step.SAMPLE if study.run_names else Step.SETUP
            if study.requests and not study.share:
                step, self.run_name = Step.DECIDE, max(study.requests, key=lambda it: it.time).run
            elif study.draws or study.share:
                step = Step.LABEL
        self.study_opened.emit()
        self.go_to(step)

    def close_study(self) -> None:
        """Close the study, and do not resume it at the next start."""
        self._release_study()
        self.messages.clear()
        remembered.set_last_study(None)
        remembered.set_project_study(None)
        self.go_to(Step.SETUP)

    def resume(self) -> None:
        """Open the project's study, or else the one that was open last."""
        last = remembered.last_study()
        if remembered.project_study():
            self._open_project_study()
        elif last is not None and remembered.is_at_hand(last):
            self.open_study(last)

    def select_run(self, name: str) -> None:
        if name != self.run_name:
            self.run_name = name
            self.run_selected.emit(name)

    def go_to(self, step: Step) -> None:
        self.step_requested.emit(step)

    def notice_outside_changes(self) -> None:
        """Take in what another process has written to the study."""
        if self.study is not None and not self.jobs.busy:
            with self.guard(), short_lock_wait():
                # The study also catches up whenever we write to it, without telling the pages.
                if self.study.refresh() or self.study.structure != self._structure_shown:
                    self.study_changed.emit()
                    self.labels_changed.emit()

    def run_job(
        self,
        title: str,
        work: Callable[[Feedback], T],
        on_done: Callable[[T], object] | None = None,
        on_error: OnError | None = None,
    ) -> None:
        """Run `work` in the background, with progress and Cancel, while the pages are disabled.

        `work` must touch no widget or layer. Its notes, warnings and error replace the messages
        on show. Then one of `on_done(result)` and `on_error(error)` is called on the GUI thread,
        or neither if the study was closed meanwhile. Cancelling is the error `Cancelled`.
        """
        if not self.jobs.busy:
            self.messages.clear()
        self.jobs.start(Job(work, on_done, on_error, title=title))

    def change_study(
        self,
        title: str,
        change: Callable[[Study, Feedback], T],
        on_done: Callable[[T], object] = lambda _: None,
        on_error: OnError | None = None,
    ) -> None:
        """`run_job` for a change to the open study, of which the pages hear before `on_done`."""

        def done(result: T) -> None:
            self.study_changed.emit()
            on_done(result)

        if self.study is not None:
            self.run_job(title, partial(change, self.study), done, on_error)

    def read_quietly(
        self,
        key: Hashable,
        work: Callable[[Feedback], T],
        on_done: Callable[[T], object],
        on_error: OnError | None = None,
    ) -> None:
        """`run_job` for short reads: no progress bar or notes, and the pages stay enabled.

        Of the requests with one `key`, only the latest delivers its result.
        """
        self.jobs.start(Job(work, on_done, on_error, key=key))

    def guard(self) -> AbstractContextManager[None]:
        """`with workspace.guard():` in a slot shows a `ConflationQAError` as a message."""
        return self.messages.guard()

    def map_layers(self, group_name: str, *, at_bottom: bool = False) -> MapLayers:
        """An owner for temporary layers, which is emptied whenever the study closes."""
        self._map_layers.append(MapLayers(self.iface, group_name, at_bottom=at_bottom))
        return self._map_layers[-1]

    def shut_down(self) -> None:
        for signal, slot in self._project_links:
            signal.disconnect(slot)
        self._release_study()
        self.jobs.shut_down()

    def _release_study(self) -> None:
        if self.study is not None:
            self.study_closing.emit()
        self.jobs.abandon()
        if self.study is not None:
            self.study = self.run_name = None
            self.study_closed.emit()
        for layers in self._map_layers:
            layers.clear()

    def _follow_structure(self) -> None:
        if self.study is None:
            return
        self._structure_shown = self.study.structure
        names = self.study.run_names
        if not names:
            self.run_name = None
        elif self.run_name not in names:
            self.select_run(names[-1])

    def _note_study_in_project(self) -> None:
        # Only as the project is saved, so that opening a study is not an unsaved change.
        if self.study is not None:
            remembered.set_project_study(self.study.path)

    def _open_project_study(self) -> None:
        remove_leftovers()
        if path := remembered.project_study():
            self.open_study(path)
