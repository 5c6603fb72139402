"""The regression check: the selected run against a baseline."""

from __future__ import annotations

from functools import partial
from typing import Any

from qgis.PyQt.QtWidgets import QCheckBox, QDoubleSpinBox, QPushButton, QWidget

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
from .. import parts
from ..notice import CopyableNotice
from ..style import Tone
from ..workspace import Step, Workspace
from . import picks
from .fetcher import ResultsFetcher
from .figure_cell import Cell, cell_of
from .figure_table import Column, FigureTable
from .view import ResultsView

TONES = {PASS: Tone.GOOD, UNDECIDED: Tone.WARNING, REGRESSION: Tone.BAD}
SIGNS = {PASS: "✓", UNDECIDED: "?", REGRESSION: "▼"}


class CompareView(ResultsView):
    def __init__(self, workspace: Workspace, fetcher: ResultsFetcher) -> None:
        super().__init__(workspace, fetcher)
        self.comparison: core.Comparison | None = None
        self._chosen: str | None = None
        self.baselines = parts.choice(self.tr("The run to compare with"))
        tip = self.tr("The drop that is allowed, in percentage points")
        self.tolerance = parts.number(tip, 0, 50, 100 * DEFAULT_TOLERANCE)
        self.recall_tolerance = parts.number(tip, -1, 50, -1)
        tip = self.tr("The least that is allowed, in percent")
        self.floors = [parts.number(tip, 0, 99.9, 0) for _ in METRICS]
        self.pin = QCheckBox(self.tr("pinned"))
        self.pin.setToolTip(self.tr("Check every run against this one, so that small drops add up"))
        self.verdict, self.warning = CopyableNotice(), CopyableNotice()
        self.fixed, self.broken = QPushButton(), QPushButton()
        self.fixed.setToolTip(self.tr("Labelled records that only this run gets right"))
        self.broken.setToolTip(self.tr("Labelled records that only the baseline gets right"))
        self.next_round = QPushButton(self.tr("Label the next round"))
        self.next_round.setToolTip(
            self.tr("Sample the changed records where the check is undecided, and label them")
        )
        self.table = FigureTable(self.tr("Changes by stratum"))
        self.note = note = parts.Remark()

        self.set_controls(
            parts.row(self.tr("Baseline"), self.baselines, self.pin, stretch=[self.baselines]),
            self._pair(self.tr("Tolerance"), [self.tolerance, self.recall_tolerance]),
            self._pair(self.tr("Floor"), self.floors),
        )
        self.tolerance.setSpecialValueText("")
        self.recall_tolerance.setSpecialValueText(self.tr("recall likewise"))
        buttons = parts.row(self.fixed, self.broken, None, self.next_round)
        layout = parts.stack(self.body, self.verdict, self.warning, buttons, self.table, note)
        layout.setStretchFactor(self.table, 1)

        self.baselines.activated.connect(self._choose_baseline)
        self.pin.clicked.connect(self._pin)
        self.fixed.clicked.connect(lambda: self._pick_changed(fixed=True))
        self.broken.clicked.connect(lambda: self._pick_changed(fixed=False))
        self.next_round.clicked.connect(self._draw_next_round)
        self.table.picked.connect(self._pick_row)

    def _pair(self, title: str, boxes: list[QDoubleSpinBox]) -> QWidget:
        for box, name in zip(boxes, map(wording.metric_name, METRICS), strict=True):
            box.setPrefix(f"{name} ")
            box.setSpecialValueText(f"{name} –")
            box.setMinimumWidth(60)
            box.valueChanged.connect(self.follow_controls)
        return parts.row(title, None, *boxes)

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
    def allowed_drop(self) -> tuple[float, float]:
        precision, recall = (_share(it.value()) for it in (self.tolerance, self.recall_tolerance))
        return precision, precision if recall < 0 else recall

    def refresh(self) -> None:
        run, baseline = self.fetcher.run, self.baseline
        if baseline is None:
            self.decline(
                self.tr(
                    "Comparing needs a second run. Add one under Set up: it is scored from the "
                    "labels that you have, and only its new proposals are left to judge."
                )
            )
            return
        others = [(name, name) for name in self.fetcher.study.run_names if name != run]
        parts.offer(self.baselines, others, baseline)
        self.pin.setChecked(baseline == self.fetcher.study.pinned)
        floors = (_share(it.value()) or None for it in self.floors)
        self.fetch((_check, baseline, run, self.allowed_drop, *floors), self._show)

    def _pin(self, on: bool) -> None:
        run = self._chosen = self.baseline
        self.workspace.change_study(
            self.tr("Pinning the baseline"), lambda study, _: core.pin(study, run if on else None)
        )

    def _choose_baseline(self) -> None:
        self._chosen = self.baselines.currentData()
        self.refresh()

    def _show(self, comparison: core.Comparison) -> None:
        self.comparison = comparison
        lines = [wording.check_verdict(comparison, self.scores), *wording.gate_lines(comparison)]
        if comparison.result != comparison.own_result:  # a floor or the pinned run decided it
            lines.append(lines.pop(0))
        self.verdict.say("\n".join(lines), TONES[comparison.result])
        self.warning.say("\n".join(comparison.warnings), Tone.WARNING)
        self.note.say(
            self.tr("Run minus baseline, in points, with 95% intervals."),
            *wording.beside_links(comparison.by_record, wording.change_text),
        )
        self.fixed.setText(self.tr("{0} fixed").format(wording.whole(len(comparison.fixed))))
        self.broken.setText(self.tr("{0} broken").format(wording.whole(len(comparison.broken))))
        self.fixed.setEnabled(bool(comparison.fixed))
        self.broken.setEnabled(bool(comparison.broken))
        self.next_round.setVisible(bool(comparison.undecided_against or comparison.open_floors))

        changes = [comparison.overall, *sorted(comparison.strata, key=_worst_first)]
        figures = [it for change in changes for it in (change.precision, change.recall)]
        widest = max((abs(end or 0) for it in figures for end in (it.low, it.high)), default=0)
        reach = max(widest, 0.1)

        def column(title: str, metric: str) -> Column:
            cell = partial(self._change_cell, metric, reach)
            return Column(title, cell, 12, lambda change: getattr(change, metric).estimate)

        columns = [
            Column(self.tr("Stratum"), self._name_cell),
            column(self.tr("Precision"), "precision"),
            column(self.tr("Recall"), "recall"),
        ]
        self.table.show_items(columns, changes, pinned=1)

    def _name(self, change: Change) -> str:
        is_overall = self.comparison is not None and change is self.comparison.overall
        return self.tr("All records") if is_overall else change.stratum

    def _name_cell(self, change: Change) -> Cell:
        result = f"{SIGNS[change.result]} {wording.term(change.result)}"
        changed = self.tr("{0} changed").format(wording.whole(change.changed))
        lines = [self._name(change), result, changed]
        if change.result == REGRESSION:
            lines.append(wording.cause(change))
        detail = f"{result}, {changed}"
        return Cell(lines[0], detail=detail, tone=TONES[change.result], tip="\n".join(lines))

    def _change_cell(self, metric: str, reach: float, change: Change) -> Cell:
        figure, result = getattr(change, metric), getattr(change, f"{metric}_result")
        return cell_of(
            wording.change_parts(figure, brief=True),
            bar=figure,
            axis=(-reach, reach),
            tone=None if result == PASS else TONES[result],
            tip=f"{wording.change_text(figure)}\n{wording.term(result)}",
            bold=result == REGRESSION,
        )

    def _pick_changed(self, fixed: bool) -> None:
        if (comparison := self.comparison) is not None:
            title = self.tr("Fixed since {0}") if fixed else self.tr("Broken since {0}")
            ids = comparison.fixed if fixed else comparison.broken
            self.picked.emit(picks.with_ids(title.format(comparison.baseline), ids))

    def _pick_row(self, change: Change) -> None:
        if (comparison := self.comparison) is not None:
            title = self.tr("Fixed or broken: {0}").format(self._name(change))
            strata = () if change is comparison.overall else (change.stratum,)
            self.picked.emit(picks.with_ids(title, comparison.fixed + comparison.broken, strata))

    def _draw_next_round(self) -> None:
        if (shown := self.comparison) is None:
            return
        allowed = self.allowed_drop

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

        self.workspace.change_study(self.tr("Drawing the next round"), work, done)


def _check(study: core.Study, *asked: Any) -> core.Comparison:
    return core.check(study, *asked[:3], min_precision=asked[3], min_recall=asked[4])


def _share(percent: float) -> float:
    return round(percent / 100, 6)


def _worst_first(change: Change) -> int:
    return -RESULTS.index(change.result)
