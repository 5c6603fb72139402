"""The Decide page: the piles as they stand, and a forecast for the terms in the form."""

from __future__ import annotations

from functools import cache, partial

from qgis.PyQt.QtGui import QHideEvent
from qgis.PyQt.QtWidgets import QPushButton, QSizePolicy, QTabWidget, QWidget

from ... import core
from ...core import wording
from ...core.model.requests import PILES, Request
from ...language import tr
from .. import parts
from ..label.page import LabelPage
from ..notice import CopyableNotice, Notice
from ..page import Page
from ..record_dots import RecordDots
from ..results import dot_colours
from ..results.fetcher import ResultsFetcher
from ..results.figure_cell import Cell
from ..results.figure_table import Column, FigureTable, count_column
from ..results.page import ResultsPage
from ..style import Tone
from ..workspace import Workspace
from .export_menu import HandOverMenu
from .piles_view import PilesView, colouring, pile_names
from .rounds import Rounds
from .terms_form import USUAL, TermsForm


class DecidePage(Page):
    def __init__(self, workspace: Workspace, label: LabelPage, results: ResultsPage) -> None:
        super().__init__(workspace)
        self.fetcher = fetcher = ResultsFetcher(workspace, self)
        self.rounds = rounds = Rounds(workspace, label, self)
        self.layers = workspace.map_layers(tr("Piles"))
        self._dots = RecordDots(workspace, self.layers, self)
        self._request: Request | None = None  # the selected run's, unless it is void
        self._filled_for: object = None

        self.runs = parts.choice(tr("The run to decide on"), 4)
        self.export = HandOverMenu(fetcher, results.export.ask_for_report, self)
        self.export_button = QPushButton(tr("Export"))
        self.export_button.setMenu(self.export)
        self.intro, self.void = parts.Remark(None), CopyableNotice()
        self.form, self.piles, self.outlook = TermsForm(), PilesView(), Notice(below=True)
        self.ask = self.outlook.add_button("", lambda: rounds.ask(fetcher.run, self.form.terms))
        self.review = self.outlook.add_button(tr("Review"), lambda: rounds.review(fetcher.run))
        self.split = self.outlook.add_button(
            tr("Split the review…"), lambda: label.team.split(fetcher.study, fetcher.run)
        )
        self.strata = FigureTable(tr("By stratum"), two_lines=False)
        self.others = FigureTable(tr("Other promises"), two_lines=False)
        self.tabs, self.body = QTabWidget(documentMode=True), QWidget()
        others, hint = QWidget(), tr("What other promises would take. Click one to choose it.")
        parts.stack(others, parts.Remark(text=hint), self.others)
        # The tables scroll by themselves, so the page need not.
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tabs.setMinimumHeight(6 * self.fontMetrics().height())
        self.tabs.addTab(self.strata, self.strata.accessibleName())
        self.tabs.addTab(others, self.others.accessibleName())
        top = parts.row(tr("Run"), self.runs, self.export_button, stretch=[self.runs])
        column = (top, self.form, self.outlook, self.piles, self.tabs)
        parts.stack(self.body, *column, stretch=[self.tabs])
        page = (self.intro, self.void, self.body, None)
        parts.stack(self, *page, stretch=[self.body], margins=(6, 4, 6, 2))

        self.runs.activated.connect(lambda: workspace.select_run(self.runs.currentData()))
        self.form.changed.connect(self._forecast)
        self.form.changed.connect(workspace.messages.drop_notes)
        self.others.picked.connect(lambda it: self.form.set_shares(it.promise, it.promise))
        for signal in (workspace.run_selected, workspace.labels_changed, fetcher.outdated):
            signal.connect(self._refresh_if_current)
        self.study_changed()

    def study_changed(self) -> None:
        study, run = self.workspace.study, self.workspace.run_name
        self.fetcher.drop_all()
        self._dots.show(None)
        saved = study.request(run) if study and run else None
        is_void = bool(study and saved and study.is_void(saved))
        self._request = None if is_void else saved
        void = tr(
            "The promise is void, since the run or the data has changed. Do not use piles that "
            "you exported before. Decide again; your labels are kept."
        )
        self.void.say(void * is_void, Tone.BAD)
        self.intro.say(*([] if saved else self._introduction()))
        self.body.setVisible(run is not None)
        self.piles.setVisible(self._request is not None)
        self.piles.setEnabled(False)
        self.tabs.setTabVisible(0, self._request is not None)
        self.tabs.tabBar().setVisible(self._request is not None)
        self.export_button.setEnabled(self._request is not None)
        if study is None or run is None:
            self._filled_for = None
            return
        parts.offer(self.runs, [(name, name) for name in study.run_names], run)
        if self._filled_for != (subject := (study.path, study.structure, run)):
            self._filled_for = subject
            self.form.fill(study, saved.terms if saved else USUAL)
            self.tabs.setCurrentIndex(0 if self._request else 1)
        if self._request:
            self.fetcher.read("piles", partial(core.decision_of, run=run), self._show_piles)
            self._dots.show(cache(partial(colouring, run=run)))  # it is asked at every zoom
        else:
            self._dots.show(dot_colours.plain(frozenset()))
        self._forecast()

    def left(self) -> None:
        self.fetcher.drop_all()
        self._stale = True

    def hideEvent(self, event: QHideEvent) -> None:
        # Not in `left`: the dots stay while another panel, such as Layers, covers the dock.
        if not event.spontaneous():
            self._dots.hide()
            self.layers.clear()

    def shut_down(self) -> None:
        self._dots.shut_down()

    def _introduction(self) -> list[str]:
        study = self.workspace.study
        purpose = tr(
            "Which records can go into OSM automatically? Say how right they must be, and label a "
            "sample. Each record then goes to one of three piles: update, add or review."
        )
        if study is None or not study.run_names:
            return [purpose, tr("Open or set up a study with a run first.")]
        if not study.requests:
            return [purpose]
        run = study.requests[-1].run
        return [tr("The promise for run {run} does not hold for this one.", run=run)]

    def _forecast(self) -> None:
        if self.is_current and self.workspace.run_name is not None:
            self.outlook.say(tr("Working out the figures…"), Tone.MUTED)
            self.others.setEnabled(False)
            for button in self.outlook.buttons:
                button.setEnabled(False)
            self.review.setVisible(self._request is not None)
            self.split.setVisible(self._request is not None)
            call = partial(core.decide, run=self.fetcher.run, **vars(self.form.terms), dry_run=True)
            self.fetcher.read("plan", call, self._show_plan, self.outlook.hide)

    def _show_plan(self, plan: core.Decision) -> None:
        is_saved = self._request is not None and self._request.terms == plan.terms
        stands = is_saved and not plan.labels_needed
        lines = [plan.outlook]
        if self._request and not is_saved:
            lines.append(tr("Going ahead replaces the piles below."))
        elif not plan.overall.by_label:
            lines.append(tr("This is a first guess, which your labels may change a lot."))
        elif is_saved and not stands:
            lines.append(tr("You can stop early: the piles below already keep the promise."))
        self.outlook.say(" ".join(lines), Tone.GOOD if stands else Tone.INFO)
        text = tr("Go on labelling") if is_saved else tr("Start labelling")
        self.ask.setText(text if plan.labels_needed else tr("Sort the records"))
        self.ask.setVisible(not stands)
        self.ask.setEnabled(True)
        for button in (self.review, self.split):
            button.setVisible(is_saved)
            button.setEnabled(plan.overall.review > 0)
        columns = [
            Column(tr("Promise"), lambda it: Cell(wording.level_text(it.promise))),
            count_column(tr("Labels"), "labels"),
            count_column(tr("To review"), "review"),
            Column(
                tr("All work"),
                lambda it: Cell(wording.duration(60 * it.hours)),
                12,
                right=True,
            ),
        ]
        self.others.show_items(columns, plan.alternatives)
        self.others.setEnabled(True)

    def _show_piles(self, found: core.Decision) -> None:
        self.piles.show_decision(found)
        self.piles.setEnabled(True)
        names = Column(tr("Stratum"), lambda it: Cell(it.stratum))
        self.strata.show_items([names, *map(count_column, pile_names(), PILES)], found.strata)
