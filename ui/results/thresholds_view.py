"""Precision and recall against the threshold, and the threshold that safely meets a target."""

from __future__ import annotations

from functools import partial
from operator import itemgetter

from qgis.PyQt.QtWidgets import QCheckBox, QPushButton

from ... import core
from ...core import wording
from ...core.interfaces import F_BETA, METRICS, ChosenThreshold
from ...core.model.runs import LINKS
from ...language import tr
from .. import parts
from ..notice import CopyableNotice
from ..style import Tone
from . import picks
from .chart import Chart, Plot, round_ticks
from .fetcher import ResultsFetcher
from .figure_cell import Cell, line_cell
from .figure_table import Column, FigureTable, metric_columns
from .view import ResultsView

DEFAULT_TARGET = 0.95


class ThresholdsView(ResultsView):
    calibration: core.Calibration  # on show

    def __init__(self, fetcher: ResultsFetcher) -> None:
        super().__init__(fetcher)
        # By a run and a threshold that was applied to it, the one that it had at first.
        self._before: dict[tuple[str, float | None], float | None] = {}
        self._earlier: float | None = None
        self.metric = parts.choice(tr("Precision for an import, recall for an enrichment"))
        metrics = [(wording.metric_name(it), it) for it in METRICS]
        parts.offer(self.metric, [*metrics, (tr("best F-beta"), F_BETA)])
        self.beta = parts.number(tr("Beta, for F-beta"), 0.1, 10, 1)
        self.beta.setPrefix("β ")
        self.target = parts.number(tr("The target"), 1, 100, 100 * DEFAULT_TARGET)
        self.target.setSuffix("%")
        self.by_stratum = QCheckBox(tr("per stratum"), toggled=self.follow_controls)
        self.advice, self.warning = CopyableNotice(), CopyableNotice()
        self.apply = QPushButton(clicked=lambda: self._set_threshold(self.calibration.threshold))
        self.revert = QPushButton(clicked=lambda: self._set_threshold(self._earlier))
        self.chart = Chart(self.workspace, tr("Against the threshold, with 95% intervals"), 13)
        self.table = FigureTable(tr("Thresholds by stratum"))
        self.effects = FigureTable(tr("What a change does"), most_rows=3, two_lines=False)
        self.apply_each = QPushButton(tr("Apply these, as a new run"), clicked=self._apply_each)
        self.note = parts.Remark(text=tr("A stratum with no safe threshold stays as it is."))

        controls = (tr("Reach"), self.metric, self.target, self.beta, self.by_stratum)
        parts.row(*controls, stretch=[self.metric], within=self.controls)
        buttons = parts.row(self.apply, self.revert, None)
        column = (self.advice, self.effects, self.warning, buttons, self.chart, self.table)
        parts.stack(self.body, *column, self.note, self.apply_each, stretch={self.table: 1000})
        self.body.layout().addStretch(1)

        self.metric.activated.connect(self.follow_controls)
        self.target.valueChanged.connect(self.follow_controls)
        self.beta.valueChanged.connect(self.follow_controls)
        self.table.picked.connect(
            lambda it: self.picked.emit(picks.in_strata(it.stratum, [it.stratum]))
        )
        self.workspace.study_closed.connect(self._before.clear)

    @property
    def needs_labels(self) -> bool:
        return self._has_scores()

    def refresh(self) -> None:
        if not self._has_scores():
            self.decline(
                tr(
                    "This run has no scores, so it has no threshold to set. If the matcher writes "
                    "a score or a distance, add the run again with that column."
                )
            )
            return
        metric = self.metric.currentData()
        self.target.setVisible(metric != F_BETA)
        self.beta.setVisible(metric == F_BETA)
        target = self.beta.value() if metric == F_BETA else round(self.target.value() / 100, 6)
        asked = {metric: target, "by_stratum": self.by_stratum.isChecked()}
        self.fetch(partial(core.calibrate, run=self.fetcher.run, **asked), self._show)

    def _has_scores(self) -> bool:
        pairs = self.fetcher.study.run(self.fetcher.run).pairs  # read with its scores
        return pairs.score is not None and len(pairs.record) > 0

    def _show(self, calibration: core.Calibration) -> None:
        current = self.fetcher.study.run(calibration.run).threshold
        self.calibration, safe = calibration, calibration.threshold
        self.advice.say(self._advice(calibration), Tone.WARNING if safe is None else Tone.GOOD)
        self._show_effects(calibration)
        self.apply.setVisible(safe is not None)
        self.apply.setEnabled(safe != current)
        self.apply.setText(tr("In use") if safe == current else tr("Apply to the run"))
        self._earlier = self._before.get((calibration.run, current), current)
        self.revert.setVisible(self._earlier != current)
        earlier = tr("no threshold") if self._earlier is None else wording.plain(self._earlier)
        self.revert.setText(tr("Back to {score}", score=earlier))
        self._show_curve(calibration, current)
        self.chart.setVisible(not calibration.strata)
        columns = [Column(tr("Stratum"), self._stratum_cell), *metric_columns()]
        self.table.show_items(columns, calibration.strata)
        self.table.setVisible(bool(calibration.strata))
        for widget in (self.note, self.apply_each):
            widget.setVisible("by stratum" in calibration.effects)

    def _show_effects(self, found: core.Calibration) -> None:
        ways = {
            "now": tr("now"),
            "safe": self._chosen_name(found),
            "by stratum": tr("per stratum"),
        }

        lines = [
            (
                Cell(ways[way]),
                line_cell(it.precision, wording.share_text),
                line_cell(it.duplicates, wording.count_text),
            )
            for way, it in found.effects.items()
        ]
        columns = [
            Column(tr("Threshold"), itemgetter(0)),
            Column(tr("Precision"), itemgetter(1), 19),
            Column(tr("Duplicates"), itemgetter(2), 22),
        ]
        self.effects.show_items(columns, lines)
        self.warning.say("\n".join(wording.threshold_warnings(found)), Tone.WARNING)

    def _chosen_name(self, found: core.Calibration) -> str:
        return tr("best") if found.metric == F_BETA else tr("safe")

    def _advice(self, found: core.Calibration) -> str:
        advice = wording.threshold_advice(found)
        if found.threshold is None:
            return advice
        precision, recall = wording.share_text(found.precision), wording.share_text(found.recall)
        there = tr("Precision {precision}, recall {recall}.", precision=precision, recall=recall)
        return "\n".join([advice, there, *wording.beside_links(found.by_record)])

    def _show_curve(self, found: core.Calibration, current: float | None) -> None:
        curve = found.curve
        marks = {}
        if found.threshold is not None and found.threshold != current:  # else it is marked as now
            marks[f"{self._chosen_name(found)} {wording.plain(found.threshold)}"] = found.threshold
        if current is not None:
            marks[tr("now {score}", score=wording.plain(current))] = current

        def describe(at: int) -> str:
            score, count = wording.plain(curve[at].threshold), curve[at].proposals
            if found.unit == LINKS:
                return tr("Threshold {score}: {count:,} links", score=score, count=count)
            return tr("Threshold {score}: {count:,} proposals", score=score, count=count)

        xs = [point.threshold for point in curve]
        series = {
            wording.metric_name(name): [getattr(it, name) for it in curve] for name in METRICS
        }
        spread = [*xs, *marks.values()]
        ticks = round_ticks(min(spread), max(spread))
        target = None if found.metric == F_BETA else found.target
        self.chart.show_plot(Plot(xs, series, ticks, describe, marks, target))

    def _stratum_cell(self, choice: ChosenThreshold) -> Cell:
        if choice.threshold is not None:
            detail = tr("threshold {score}", score=wording.in_full(choice.threshold))
            return Cell(choice.stratum, detail=detail, tone=Tone.GOOD)
        detail = tr("none is safe")
        if choice.more_labels is not None:
            detail = tr("needs about {count:,} more labels", count=choice.more_labels)
        return Cell(choice.stratum, detail=detail, tone=Tone.WARNING)

    def _apply_each(self) -> None:
        def done(name: str) -> None:
            self.workspace.select_run(name)
            self.workspace.messages.note(tr("Saved the run {name}.", name=name))

        found, title = self.calibration, tr("Setting the threshold")
        self.workspace.change_study(title, lambda it, _: core.apply_thresholds(it, found), done)

    def _set_threshold(self, threshold: float | None) -> None:
        run, title = self.calibration.run, tr("Setting the threshold")
        self._before[run, threshold] = self._earlier
        self.workspace.change_study(title, lambda it, _: core.set_threshold(it, run, threshold))
