"""The dock: a header, the five steps as tabs, and messages and progress below."""

from __future__ import annotations

from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEvent, QSize, Qt
from qgis.PyQt.QtWidgets import QFrame, QScrollArea, QTabWidget, QWidget

from ..core.interfaces import warn_if_not_whole
from ..language import tr
from .decide.page import DecidePage
from .header import Header
from .label.page import LabelPage
from .page import Page
from .parts import stack
from .results.page import ResultsPage
from .sample.page import SamplePage
from .setup.page import SetupPage
from .status import MessageArea, ProgressArea, ReadingBar
from .workspace import Step, Workspace

DEFAULT_WIDTH = 420
# With the style's own padding, five steps do not fit in German.
_NARROW_TABS = """
    QTabBar::tab { padding: 4px 4px 2px; border-bottom: 3px solid transparent }
    QTabBar::tab:selected { border-bottom-color: palette(highlight) }
"""


class Dock(QgsDockWidget):
    def __init__(self, iface: QgisInterface) -> None:
        super().__init__("Conflation QA", iface.mainWindow())
        self.setObjectName("ConflationQADock")
        self.workspace = workspace = Workspace(iface, self)
        self.header = Header(workspace)
        self.message_area = MessageArea(workspace.messages)
        self.progress_area = ProgressArea(workspace.jobs)
        label = LabelPage(workspace)
        self.pages: dict[Step, Page] = {
            Step.SETUP: SetupPage(workspace, label.team),
            Step.SAMPLE: SamplePage(workspace),
            Step.LABEL: label,
            Step.RESULTS: (results := ResultsPage(workspace)),
            Step.DECIDE: DecidePage(workspace, label, results),
        }
        titles = [tr("Set up"), tr("Sample"), tr("Label"), tr("Results"), tr("Decide")]
        self.tabs = QTabWidget(documentMode=True, usesScrollButtons=False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.tabBar().setExpanding(True)
        self.tabs.tabBar().setStyleSheet(_NARROW_TABS)
        for page, title in zip(self.pages.values(), titles, strict=True):
            scroll = QScrollArea(widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
            scroll.setWidget(page)
            self.tabs.addTab(scroll, title)

        self.reading_bar = ReadingBar(workspace.jobs, self.tabs)

        body = _Body()
        parts = (self.header, self.tabs, self.message_area, self.progress_area)
        stack(body, *parts, stretch=[self.tabs], spacing=2)
        self.setWidget(body)

        self._in_view = False
        self._focus_before_job: QWidget | None = None
        self.tabs.currentChanged.connect(self._enter_current_page)
        self.tabs.tabBarClicked.connect(lambda _: workspace.messages.drop_notes())
        self.visibilityChanged.connect(self._set_in_view)
        workspace.step_requested.connect(self.tabs.setCurrentIndex)
        workspace.jobs.busy_changed.connect(self._lock)
        for signal in (workspace.study_opened, workspace.study_closed, workspace.study_changed):
            signal.connect(self._mark_void_promise)
        workspace.run_selected.connect(self._mark_void_promise)

    @property
    def step(self) -> Step:
        return Step(self.tabs.currentIndex())

    def take_place(self, iface: QgisInterface) -> None:
        """Go where the user last left the dock or, the first time, to the right of the map."""
        window = iface.mainWindow()
        iface.addTabifiedDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self, [], True)
        window.restoreDockWidget(self)
        self.setUserVisible(True)
        window.resizeDocks([self], [max(self.width(), DEFAULT_WIDTH)], Qt.Orientation.Horizontal)

    def shut_down(self) -> None:
        self.visibilityChanged.disconnect(self._set_in_view)
        self._set_in_view(False)
        self.workspace.shut_down()
        for page in self.pages.values():
            page.shut_down()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self.workspace.notice_outside_changes()
        elif event.type() == QEvent.Type.WindowDeactivate and self.workspace.study is not None:
            # The user may be on the way to copy the file.
            warn_if_not_whole(self.workspace.study.path, self.workspace.messages.warn)
        return super().event(event)

    def _set_in_view(self, in_view: bool) -> None:
        self._in_view = in_view
        self._enter_current_page()

    def _enter_current_page(self) -> None:
        current = self.pages[self.step] if self._in_view else None
        for page in self.pages.values():
            if page is not current:
                page.set_current(False)
        if current is not None:
            self.workspace.notice_outside_changes()
            current.set_current(True)

    def _mark_void_promise(self) -> None:
        study, run = self.workspace.study, self.workspace.run_name
        with self.workspace.guard():
            void = bool(study and run and (asked := study.request(run)) and study.is_void(asked))
            self.tabs.setTabText(Step.DECIDE, "⚠ " * void + tr("Decide"))
            self.tabs.setTabToolTip(Step.DECIDE, tr("The promise is void.") * void)

    def _lock(self, busy: bool) -> None:
        """While a job may be changing the study, nothing else can be asked of it."""
        if busy:
            focus = self.tabs.focusWidget()
            self._focus_before_job = focus if focus is not None and focus.hasFocus() else None
        self.header.setEnabled(not busy)
        self.tabs.setEnabled(not busy)
        if not busy and self._focus_before_job and not sip.isdeleted(self._focus_before_job):
            self._focus_before_job.setFocus()


class _Body(QWidget):
    def sizeHint(self) -> QSize:
        return QSize(DEFAULT_WIDTH, super().sizeHint().height())
