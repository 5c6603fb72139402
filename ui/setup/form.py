"""What the forms for a new study and for a further run share: a preview that keeps up."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QApplication, QPushButton, QWidget

from ...core import Feedback, InputError
from ...core.form_reading import Request
from ...language import tr
from ..parts import Remark, delayed
from ..style import Tone
from ..workspace import Workspace
from .section import Section

_SETTLE_MS = 150


class Form(QWidget):
    """Reads what its sections ask for whenever that changes, and saves only what it has shown."""

    def __init__(self, workspace: Workspace, sections: list[Section], action: str) -> None:
        super().__init__()
        self.workspace = workspace
        self._sections = sections
        self._read_for = self._previewed = self._requests()
        self._action = action
        self.hint = Remark(Tone.MUTED)
        self.submit_button = QPushButton(action, enabled=False, clicked=self._submit)
        self._settling = delayed(self._catch_up, _SETTLE_MS, self)
        for section in sections:
            section.changed.connect(self._look_again)
        workspace.jobs.busy_changed.connect(self._look_again)
        # A file may have been mended in another program.
        QApplication.instance().applicationStateChanged.connect(self._look_again)

    @property
    def settled(self) -> bool:
        """Whether every change has been taken in."""
        return not self._settling.isActive() and self.workspace.jobs.idle

    def reader(self, requests: list[Request]) -> Callable[[Feedback], Any]:
        """The background work that makes a preview."""
        raise NotImplementedError

    def show_preview(self, preview: Any) -> None:
        raise NotImplementedError

    def saver(self) -> Callable[[], None]:
        """What the button does, or an `InputError` that says what is still wanted."""
        raise NotImplementedError

    def show_readiness(self) -> None:
        if self._read_for != self._previewed:
            return
        try:
            self.saver()
        except InputError as wanted:
            self.hint.say(str(wanted))
        else:
            self.hint.say()
        self.submit_button.setEnabled(not self.hint.text())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._look_again()

    def _look_again(self) -> None:
        self._settling.start()

    def _requests(self) -> list[Request]:
        return [replace(it.request(), labels=it.labels) for it in self._sections]

    def _catch_up(self) -> None:
        if self.workspace.jobs.busy or not self.isVisible():
            return
        if (requests := self._requests()) != self._read_for:
            self._read(requests)
        elif self._read_for != self._previewed:  # it was cancelled
            self.hint.say(tr("The preview is not up to date."))
            self.submit_button.setText(tr("Read again"))
            self.submit_button.setEnabled(True)

    def _read(self, requests: list[Request]) -> None:
        def done(preview: Any) -> None:
            self._previewed = requests
            self.submit_button.setText(self._action)
            self.show_preview(preview)
            self.show_readiness()

        self._read_for = requests
        self.workspace.run_job(tr("Preview"), self.reader(requests), done)

    def _submit(self) -> None:
        requests = self._requests()
        if requests != self._previewed:
            self._read(requests)
        else:
            with self.workspace.guard():
                self.saver()()
