"""The Results page: which run and view are shown, and which records are picked."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QHideEvent
from qgis.PyQt.QtWidgets import (
    QPushButton,
    QSizePolicy,
    QSplitter,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from ... import core
from ...core import wording
from ...language import tr
from .. import parts
from ..page import Page
from ..workspace import Workspace
from .caveats_notice import CaveatsNotice
from .columns_dialog import ColumnsDialog
from .compare_view import CompareView
from .errors_view import ErrorsView
from .export_menu import ExportMenu
from .fetcher import ResultsFetcher
from .history_view import METRICS, HistoryView
from .next_step import NextStep
from .pick_menu import PickMenu
from .picks import Pick
from .records_panel import RecordsPanel
from .results_map import ERRORS, NOTHING, ResultsMap
from .scores_view import ScoresView
from .slices_view import SlicesView
from .thresholds_view import ThresholdsView
from .view import ResultsView


class ResultsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.fetcher = fetcher = ResultsFetcher(workspace, self)
        self.map = ResultsMap(fetcher, self)
        self.columns_dialog: ColumnsDialog | None = None
        self._scores: core.Scores | None = None

        self.scores = ScoresView(fetcher)
        self.compare = CompareView(fetcher)
        self.thresholds = ThresholdsView(fetcher)
        self.errors = ErrorsView(
            fetcher,
        )
        self.slices = SlicesView(
            fetcher,
        )
        self.history = HistoryView(fetcher)
        self.views: dict[ResultsView, str] = {
            self.scores: tr("Scores"),
            self.compare: tr("Compare"),
            self.thresholds: tr("Thresholds"),
            self.errors: tr("Errors"),
            self.history: tr("History"),
        }
        self._all_views = (*self.views, self.slices)
        self.runs = parts.choice(tr("The run to score"), 4)
        self.map_mode = parts.choice(tr("What the map shows"), 15)
        modes = {ERRORS: tr("errors"), **{it: wording.metric_name(it) for it in METRICS}}
        modes[NOTHING] = tr("nothing")
        parts.offer(
            self.map_mode, [(tr("Map: {name}", name=name), it) for it, name in modes.items()]
        )
        self.export = ExportMenu(self.scores, self.compare, self)
        self.export_button = QPushButton(tr("Export"))
        self.export_button.setMenu(self.export)
        self.tabs = QTabBar(expanding=True, documentMode=True, usesScrollButtons=False)
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.error_tabs = QTabBar(expanding=False, documentMode=True, usesScrollButtons=False)
        self.error_tabs.addTab(tr("Outcomes"))
        self.error_tabs.addTab(tr("Weak slices"))
        self.caveats, self.next_step = CaveatsNotice(workspace), NextStep(workspace)
        self.records, self.pick_menu = RecordsPanel(), PickMenu(fetcher, self)
        parts.with_menu(self.records.whole, self.pick_menu)
        self.stack, self.top = QStackedWidget(), QWidget()
        self._lay_out()
        self._connect()
        self.study_changed()

    @property
    def view(self) -> ResultsView:
        """The one whose tab is chosen."""
        view = list(self.views)[self.tabs.currentIndex()]
        return self.slices if view is self.errors and self.error_tabs.currentIndex() else view

    def show_view(self, view: ResultsView) -> None:
        self.error_tabs.setCurrentIndex(int(view is self.slices))
        self.tabs.setCurrentIndex(
            list(self.views).index(self.errors if view is self.slices else view)
        )

    def show_records(self, pick: Pick | None) -> None:
        """List these records and show them on the map; None closes the list."""
        self.pick_menu.pick = pick
        if pick is None:
            self.records.hide()
        else:
            self.records.is_made_up = bool(self.workspace.study and self.workspace.study.backdrop)
            self.records.begin(pick.title)
        for view in self._all_views:
            view.make_room(pick is not None and view is self.view)
        self._show_map(zoom=pick is not None)

    def compare_columns(self) -> None:
        """Open the confusion matrix of any layer."""
        if self.columns_dialog is None:
            self.columns_dialog = ColumnsDialog(self.workspace, self)
        self.columns_dialog.show()
        self.columns_dialog.raise_()

    def study_changed(self) -> None:
        study, run = self.workspace.study, self.workspace.run_name
        self._scores = None
        self._name_errors(True)
        self.show_records(None)  # they were picked from figures that no longer hold
        self.top.setVisible(run is not None)
        self.caveats.setEnabled(False)
        if study is None or run is None:
            self.fetcher.drop_all()
            self.map.clear()
            self.caveats.hide()
            for view in self._all_views:
                view.clear()
            self.next_step.show_no_run(study is not None)
            self.stack.setCurrentWidget(self.next_step)
        else:
            parts.offer(self.runs, [(name, name) for name in study.run_names], run)
            self._read()

    def entered(self) -> None:
        self._read()

    def left(self) -> None:
        self.fetcher.drop_all()
        self.map.interrupt()

    def hideEvent(self, event: QHideEvent) -> None:
        # Not in `left`: the layers stay while another panel, such as Identify, covers the dock.
        if not event.spontaneous():
            self.map.clear()

    def shut_down(self) -> None:
        self.map.shut_down()
        if self.columns_dialog is not None:
            self.columns_dialog.close()

    def _lay_out(self) -> None:
        for title in self.views.values():
            self.tabs.addTab(title)
        for widget in (*self._all_views, self.next_step):
            self.stack.addWidget(widget)
        controls = (tr("Run"), self.runs, self.map_mode, self.export_button)
        parts.stack(
            self.top,
            parts.row(*controls, stretch=[self.runs]),
            self.tabs,
            self.error_tabs,
            spacing=3,
        )
        self.error_tabs.hide()
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        splitter.addWidget(self.stack)
        splitter.addWidget(self.records)
        splitter.setSizes([560, 440])
        column = (self.top, splitter, self.caveats)
        parts.stack(self, *column, stretch=[splitter], spacing=2, margins=(6, 4, 6, 2))

    def _connect(self) -> None:
        workspace = self.workspace
        for view in self._all_views:
            view.picked.connect(self.show_records)
        self.runs.activated.connect(lambda: workspace.select_run(self.runs.currentData()))
        self.map_mode.activated.connect(lambda: self._show_map())
        self.tabs.currentChanged.connect(self._change_view)
        self.error_tabs.currentChanged.connect(self._change_view)
        self.scores.settings_changed.connect(self._read)
        self.errors.columns_wanted.connect(self.compare_columns)
        self.next_step.columns_wanted.connect(self.compare_columns)
        self.records.closed.connect(lambda: self.show_records(None))
        self.records.case_picked.connect(self.map.close_in_on)
        self.records.relabel_wanted.connect(workspace.visit_requested)
        self.map.selected.connect(self.records.show_cases)
        self.map.errors_shown.connect(self._name_errors)
        for signal in (workspace.run_selected, workspace.labels_changed, self.fetcher.outdated):
            signal.connect(self._refresh_if_current)

    def _name_errors(self, any_found: bool) -> None:
        """Say why the map is all grey."""
        name = tr("errors") if any_found else tr("no errors seen")
        self.map_mode.setItemText(0, tr("Map: {name}", name=name))

    def _change_view(self) -> None:
        self.error_tabs.setVisible(self.view in (self.errors, self.slices))
        self.show_records(None)
        self._read()

    def _read(self) -> None:
        """The scores come first, since they say whether there is anything to show."""
        if self.is_current and self.workspace.run_name is not None:
            self.view.wait()
            self.stack.setCurrentWidget(self.view)
            self.fetcher.read(self, self.scores.call, self._show, self.view.clear)

    def _show(self, scores: core.Scores) -> None:
        self._scores = scores
        for view in self._all_views:
            view.scores = scores
        self.caveats.setEnabled(True)
        if scores.overall.labelled:
            self.caveats.show_scores(scores)
        else:
            self.caveats.hide()
        if scores.overall.labelled or not self.view.needs_labels:
            self.view.refresh()
        else:
            self.next_step.show_no_labels(scores)
            self.stack.setCurrentWidget(self.next_step)
        self._show_map()

    def _show_map(self, zoom: bool = False) -> None:
        if self._scores is None or not self.is_current:
            return
        if self._scores.overall.labelled or self.pick_menu.pick:
            self.map.show(self.map_mode.currentData(), self._scores, self.pick_menu.pick, zoom)
        else:
            self.map.clear()
