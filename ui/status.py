"""The dock's bottom edge: messages and progress. Each takes room only while it has news."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QResizeEvent
from qgis.PyQt.QtWidgets import QFrame, QProgressBar, QPushButton, QScrollArea, QToolButton, QWidget

from ..language import tr
from .jobs import Jobs
from .messages import Messages
from .parts import delayed, paragraph, row, stack
from .style import Tone, ink, wash

GRAVEST_FIRST = (Tone.BAD, Tone.WARNING, Tone.INFO)
MOST_LINES = 6  # of notes
_QUIET_MS = 300  # a quicker read shows no bar
MOST_SHARE = 0.5  # of the dock, which warnings and errors may take


class MessageArea(QFrame):
    def __init__(self, messages: Messages) -> None:
        super().__init__()
        self._messages = messages
        self.label = paragraph(selectable=True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._scroll = QScrollArea(widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(self.label)
        self.dismiss = QToolButton(autoRaise=True, text="×", toolTip=tr("Dismiss"))
        self.dismiss.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.dismiss.clicked.connect(messages.clear)
        row(self._scroll, self.dismiss, stretch=[self._scroll], margins=(8, 4, 2, 4), within=self)
        self.layout().setAlignment(self.dismiss, Qt.AlignmentFlag.AlignTop)
        messages.changed.connect(self._show_messages)
        self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _show_messages(self) -> None:
        items = sorted(self._messages.items, key=lambda item: GRAVEST_FIRST.index(item[0]))
        marked = Tone.WARNING if len(items) > 1 else None
        lines = (tr("Warning: {text}", text=it) if tone is marked else it for tone, it in items)
        self.label.setText("\n".join(lines))
        if items:
            tone = items[0][0]
            self.setStyleSheet(
                f"MessageArea {{ border-left: 3px solid {ink(tone).name()} }}"
                f"MessageArea, QScrollArea, QLabel {{ background: {wash(tone).name()} }}"
            )
        self.setVisible(bool(items))
        self._fit()

    def _fit(self) -> None:
        line = self.label.fontMetrics().lineSpacing()
        # The scroll area's own width is out of date until it has been shown.
        beside = self.layout().contentsMargins().left() + 2 * self.dismiss.sizeHint().width()
        wanted = self.label.heightForWidth(self.parentWidget().width() - beside)
        most = MOST_LINES * line
        if any(tone is not Tone.INFO for tone, _ in self._messages.items):
            most = max(most, round(MOST_SHARE * self.parentWidget().height()))
        self._scroll.setFixedHeight(max(line, min(wanted, most)) + 2)


class ReadingBar(QProgressBar):
    """A thin line over the top of `pages`, while they wait for a quiet read."""

    def __init__(self, jobs: Jobs, pages: QWidget) -> None:
        super().__init__(pages, maximum=0, textVisible=False, visible=False)
        self._waiting = delayed(self._appear, _QUIET_MS, self)
        jobs.reading.connect(self._follow)

    def _follow(self, reading: bool) -> None:
        if not reading:
            self._waiting.stop()
            self.hide()
        elif not self._waiting.isActive():
            self._waiting.start()

    def _appear(self) -> None:
        self.setGeometry(0, 0, self.parentWidget().width(), 4)
        self.show()
        self.raise_()


class ProgressArea(QWidget):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self.label = paragraph()
        self.bar = QProgressBar(textVisible=False)
        self.cancel = QPushButton(tr("Cancel"), clicked=self._cancel)
        self.cancel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        stack(self, self.label, row(self.bar, self.cancel), spacing=6, margins=(6, 2, 6, 4))
        jobs.busy_changed.connect(self._show_busy)
        jobs.progressed.connect(self._show_progress)
        self.hide()

    def _show_busy(self, busy: bool) -> None:
        self.cancel.setEnabled(True)
        self.setVisible(busy)

    def _show_progress(self, title: str, step: str, fraction: float) -> None:
        self.label.setText(f"{title}: {step}" if step else title)
        self.bar.setRange(0, 100 if fraction > 0 else 0)
        self.bar.setValue(round(100 * fraction))

    def _cancel(self) -> None:
        self.cancel.setEnabled(False)
        self.label.setText(tr("Cancelling…"))
        self._jobs.cancel()
