"""The regression check: the selected run against a baseline."""

from __future__ import annotations

from functools import partial
from typing import Any

from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QDoubleSpinBox,
    QFormLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from ... import core
from ...core import wording
from ...core.interfaces import (
    DEFAULT_TOLERANCE,
    METRICS,
    PASS,
    REGRESSION,
    RESULTS,
    UNDECIDED,
    Change,
)
from ...language import tr
from .. import parts
from ..notice import CopyableNotice
from ..style import Tone
from ..workspace import Step
from . import picks
from .fetcher import ResultsFetcher
from .figure_cell import Cell, cell_of
from .figure_table import Column, FigureTable
from .view import ResultsView

TONES = {PASS: Tone.GOOD, UNDECIDED: Tone.WARNING, REGRESSION: Tone.BAD}
SIGNS = {PASS: "✓", UNDECIDED: "?", REGRESSION: "▼"}


class CompareView(ResultsView):
    comparison: core.Comparison  # on show

    def __init__(self, fetcher: ResultsFetcher) -> None:
        super().__init__(fetcher)
        self._chosen: str | None = None
        self.baselines = parts.choice(tr("The run to compare with"))
        tip = tr("The drop that is allowed, in percentage points")
        self.tolerance = parts.number(tip, 0, 50, 100 * DEFAULT_TOLERANCE)
        self.recall_tolerance = parts.number(tip, -1, 50, -1)
        tip = tr("The least that is allowed, in percent")
        self.floors = [parts.number(tip, 0, 99.9, 0) for _ in METRICS]
        self.pin = QCheckBox(tr("pinned"), clicked=self._pin)
        self.pin.setToolTip(tr("Check every run against this one, so that small drops add up"))
        self.verdict, self.warning = CopyableNotice(), CopyableNotice()
        self.fixed = QPushButton(clicked=lambda: self._pick_changed(fixed=True))
        self.fixed.setToolTip(tr("Labelled records that only this run gets right"))
        self.broken = QPushButton(clicked=lambda: self._pick_changed(fixed=False))
        self.broken.setToolTip(tr("Labelled records that only the baseline gets right"))
        self.next_round = QPushButton(tr("Label the next round"), clicked=self._draw_next_round)
        self.next_round.setToolTip(
            tr("Sample the changed records where the check is undecided, and label them")
        )
        self.table = FigureTable(tr("Changes by stratum"))
        self.note = parts.Remark()

        form = QFormLayout(self.controls)
        parts.tighten(form, 4)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(tr("Baseline"), parts.row(self.baselines, self.pin, stretch=[self.baselines]))
        form.addRow(tr("Tolerance"), self._pair([self.tolerance, self.recall_tolerance]))
        form.addRow(tr("Floor"), self._pair(self.floors))
        self.tolerance.setSpecialValueText("")
        self.recall_tolerance.setSpecialValueText(tr("recall likewise"))
        buttons = parts.row(self.fixed, self.broken, None, self.next_round)
        column = (self.verdict, self.warning, buttons, self.table, self.note)
        parts.stack(self.body, *column, stretch=[self.table])

        self.baselines.activated.connect(self._choose_baseline)
        self.table.picked.connect(self._pick_row)

    def _pair(self, boxes: list[QDoubleSpinBox]) -> QWidget:
        for box, name in zip(boxes, map(wording.metric_name, METRICS), strict=True):
            box.setPrefix(f"{name} ")
            box.setSpecialValueText(f"{name} –")
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            box.valueChanged.connect(self.follow_controls)
        return parts.row(*boxes, stretch=boxes)

    @property
    def needs_labels(self) -> bool:
        return False  # the check itself says what to label

    @property
    def baseline(self) -> str | None:
        """The user's choice, or else the pinned run, or else the one before the selected one."""
        names, run = self.fetcher.study.run_names, self.fetcher.run
        if len(names) < 2:
            return None
        wanted = (self._chosen, self.fetcher.study.pinned, names[abs(names.index(run) - 1)])
        return next(it for it in wanted if it in names and it != run)

    @property
    def limits(self) -> dict[str, Any]:
        """The tolerances and floors, as the check takes them."""
        boxes = (self.tolerance, self.recall_tolerance, *self.floors)
        drop, recall_drop, precision, recall = (round(it.value() / 100, 6) for it in boxes)
        tolerance = drop, drop if recall_drop < 0 else recall_drop
        return {
            "tolerance": tolerance,
            "min_precision": precision or None,
            "min_recall": recall or None,
        }

    def refresh(self) -> None:
        run, baseline = self.fetcher.run, self.baseline
        if baseline is None:
            self.decline(
                tr(
                    "Comparing needs a second run. Add one under Set up: it is scored from the "
                    "labels that you have, and only its new proposals are left to judge."
                )
            )
            return
        others = [(name, name) for name in self.fetcher.study.run_names if name != run]
        parts.offer(self.baselines, others, baseline)
        self.pin.setChecked(baseline == self.fetcher.study.pinned)
        self.fetch(partial(core.check, baseline=baseline, run=run, **self.limits), self._show)

    def _pin(self, on: bool) -> None:
        run = self._chosen = self.baseline
        self.workspace.change_study(
            tr("Pinning the baseline"), lambda study, _: core.pin(study, run if on else None)
        )

    def _choose_baseline(self) -> None:
        self._chosen = self.baselines.currentData()
        self.refresh()

    def _show(self, comparison: core.Comparison) -> None:
        self.comparison = comparison
        lines = [wording.check_verdict(comparison), *wording.gate_lines(comparison)]
        if comparison.result != comparison.own_result:  # a floor or the pinned run decided it
            lines.append(lines.pop(0))
        self.verdict.say("\n".join(lines), TONES[comparison.result])
        self.warning.say("\n".join(comparison.warnings), Tone.WARNING)
        self.note.say(
            tr("Run minus baseline, in points, with 95% intervals."),
            *wording.beside_links(comparison.by_record, wording.change_text),
        )
        self.fixed.setText(tr("{count:,} fixed", count=len(comparison.fixed)))
        self.broken.setText(tr("{count:,} broken", count=len(comparison.broken)))
        self.fixed.setEnabled(bool(comparison.fixed))
        self.broken.setEnabled(bool(comparison.broken))
        self.next_round.setVisible(bool(comparison.undecided_against or comparison.open_floors))

        worst_first = sorted(comparison.strata, key=lambda it: -RESULTS.index(it.result))
        changes = [comparison.overall, *worst_first]
        figures = [it for change in changes for it in (change.precision, change.recall)]
        widest = max((abs(end or 0) for it in figures for end in (it.low, it.high)), default=0)
        reach = max(widest, 0.1)

        def column(title: str, metric: str) -> Column:
            cell = partial(self._change_cell, metric, reach)
            return Column(title, cell, 12, lambda change: getattr(change, metric).estimate)

        columns = [
            Column(tr("Stratum"), self._name_cell),
            column(tr("Precision"), "precision"),
            column(tr("Recall"), "recall"),
        ]
        self.table.show_items(columns, changes, pinned=1)

    def _name(self, change: Change) -> str:
        return tr("All records") if change is self.comparison.overall else change.stratum

    def _name_cell(self, change: Change) -> Cell:
        result = f"{SIGNS[change.result]} {wording.term(change.result)}"
        changed = tr("{count:,} changed", count=change.changed)
        lines = [self._name(change), result, changed]
        if change.result == REGRESSION:
            lines.append(wording.cause(change))
        detail = f"{result}, {changed}"
        return Cell(lines[0], detail=detail, tone=TONES[change.result], tip="\n".join(lines))

    def _change_cell(self, metric: str, reach: float, change: Change) -> Cell:
        figure, result = getattr(change, metric), getattr(change, f"{metric}_result")
        return cell_of(
            figure,
            wording.change_parts(figure, brief=True),
            bar=figure,
            axis=(-reach, reach),
            tone=None if result == PASS else TONES[result],
            tip=f"{wording.change_text(figure)}\n{wording.term(result)}",
            bold=result == REGRESSION,
        )

    def _pick_changed(self, fixed: bool) -> None:
        found = self.comparison
        if fixed:
            pick = picks.with_ids(tr("Fixed since {run}", run=found.baseline), found.fixed)
        else:
            pick = picks.with_ids(tr("Broken since {run}", run=found.baseline), found.broken)
        self.picked.emit(pick)

    def _pick_row(self, change: Change) -> None:
        title = tr("Fixed or broken: {stratum}", stratum=self._name(change))
        ids = self.comparison.fixed + self.comparison.broken
        strata = () if change is self.comparison.overall else (change.stratum,)
        self.picked.emit(picks.with_ids(title, ids, strata))

    def _draw_next_round(self) -> None:
        shown, allowed = self.comparison, self.limits["tolerance"]

        def work(study: core.Study, feedback: core.Feedback) -> bool:
            if shown.open_floors and not shown.undecided_against:
                floor = shown.open_floors[0]
                draw = core.sample(
                    study, shown.run, purpose=floor.metric, target=floor.minimum, feedback=feedback
                )
            else:
                draw = core.sample_undecided(study, shown.baseline, shown.run, allowed, feedback)
            return bool(len(draw.order) or core.queue(study))

        def done(anything_to_label: bool) -> None:
            if anything_to_label:
                self.workspace.go_to(Step.LABEL)

        self.workspace.change_study(tr("Drawing the next round"), work, done)
