"""The regression check: the selected run against a baseline."""

from __future__ import annotations

from functools import partial

from qgis.PyQt.QtWidgets import QPushButton

from ... import core
from ...core import wording
from ...core.interfaces import DEFAULT_TOLERANCE, PASS, REGRESSION, RESULTS, UNDECIDED, Change
from .. import numbers, parts, words
from ..notice import CopyableNotice
from ..style import Tone
from ..workspace import Step, Workspace
from . import picks
from .fetcher import ResultsFetcher
from .figure_cell import Cell
from .figure_table import Column, FigureTable
from .view import ResultsView

TONES = {PASS: Tone.GOOD, UNDECIDED: Tone.WARNING, REGRESSION: Tone.BAD}
SIGNS = {PASS: "✓", UNDECIDED: "?", REGRESSION: "▼"}
MOST_NAMED = 2


class CompareView(ResultsView):
    def __init__(self, workspace: Workspace, fetcher: ResultsFetcher) -> None:
        super().__init__(workspace, fetcher)
        self.comparison: core.Comparison | None = None
        self._chosen: str | None = None
        self.baselines = parts.choice(self.tr("The run to compare with"))
        tip = self.tr("The drop that is allowed, in percentage points")
        self.tolerance = parts.number(tip, 0, 50, 100 * DEFAULT_TOLERANCE)
        self.tolerance.setSuffix(self.tr(" points"))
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

        controls = (self.tr("Baseline"), self.baselines, self.tr("Tolerance"), self.tolerance)
        self.set_controls(parts.row(*controls, stretch=[self.baselines]))
        buttons = parts.row(self.fixed, self.broken, None, self.next_round)
        layout = parts.stack(self.body, self.verdict, self.warning, buttons, self.table, note)
        layout.setStretchFactor(self.table, 1)

        self.baselines.activated.connect(self._choose_baseline)
        self.tolerance.valueChanged.connect(self.follow_controls)
        self.fixed.clicked.connect(lambda: self._pick_changed(fixed=True))
        self.broken.clicked.connect(lambda: self._pick_changed(fixed=False))
        self.next_round.clicked.connect(self._draw_next_round)
        self.table.picked.connect(self._pick_row)

    @property
    def needs_labels(self) -> bool:
        return False  # the check itself says what to label

    @property
    def baseline(self) -> str | None:
        """The user's choice, or else the run before the selected one."""
        names, run = self.fetcher.study.run_names, self.fetcher.run
        if len(names) < 2:
            return None
        if self._chosen in names and self._chosen != run:
            return self._chosen
        return names[abs(names.index(run) - 1)]

    @property
    def allowed_drop(self) -> float:
        return round(self.tolerance.value() / 100, 6)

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
        self.fetch((core.check, baseline, run, self.allowed_drop), self._show)

    def _choose_baseline(self) -> None:
        self._chosen = self.baselines.currentData()
        self.refresh()

    def _show(self, comparison: core.Comparison) -> None:
        self.comparison = comparison
        self.verdict.say(self._verdict(comparison), TONES[comparison.result])
        self.warning.say("\n".join(comparison.warnings), Tone.WARNING)
        self.note.say(
            self.tr("Run minus baseline, in points, with 95% intervals."),
            *wording.beside_links(comparison.by_record, lambda it: numbers.points(it.estimate)),
        )
        self.fixed.setText(self.tr("{0} fixed").format(numbers.count(len(comparison.fixed))))
        self.broken.setText(self.tr("{0} broken").format(numbers.count(len(comparison.broken))))
        self.fixed.setEnabled(bool(comparison.fixed))
        self.broken.setEnabled(bool(comparison.broken))
        self.next_round.setVisible(bool(comparison.with_result(UNDECIDED)))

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

    def _verdict(self, comparison: core.Comparison) -> str:
        if not comparison.overall.changed:
            return self.tr("Pass. The two runs propose the same for every record.")
        if comparison.result == PASS:
            return self.tr("Pass. Nothing fell by more than the tolerance, in any stratum.")
        sentences = []
        if fallen := comparison.with_result(REGRESSION):
            named = [f"{self._name(it)} ({self._cause(it)})" for it in fallen[:MOST_NAMED]]
            if more := len(fallen) - len(named):
                named.append(self.tr("and {0} more").format(numbers.count(more)))
            sentences.append(self.tr("Regression: {0}.").format("; ".join(named)))
        if undecided := comparison.with_result(UNDECIDED):
            where = self._name(undecided[0])
            strata = sum(it is not comparison.overall for it in undecided)
            if len(undecided) > 1:
                where = self.tr("{0} of {1} strata").format(strata, len(comparison.strata))
            text = self.tr("Undecided: {0}. The labels cannot rule out a drop yet.")
            sentences.append(text.format(where))
        return "\n".join(sentences)

    def _cause(self, change: Change) -> str:
        if change.lost_all_proposals:
            return self.tr("lost all its proposals")
        return ", ".join(
            f"{wording.metric_name(metric)} {numbers.points(getattr(change, metric).estimate)}"
            for metric in change.causes
        )

    def _name(self, change: Change) -> str:
        is_overall = self.comparison is not None and change is self.comparison.overall
        return self.tr("All records") if is_overall else change.stratum

    def _name_cell(self, change: Change) -> Cell:
        result = f"{SIGNS[change.result]} {words.check_result(change.result)}"
        changed = self.tr("{0} changed").format(numbers.count(change.changed))
        lines = [self._name(change), result, changed]
        if change.result == REGRESSION:
            lines.append(self._cause(change))
        detail = f"{result}, {changed}"
        return Cell(lines[0], detail=detail, tone=TONES[change.result], tip="\n".join(lines))

    def _change_cell(self, metric: str, reach: float, change: Change) -> Cell:
        figure, result = getattr(change, metric), getattr(change, f"{metric}_result")
        text, span = numbers.points(figure.estimate), numbers.change_span(figure)
        tip = f"{text} ({span})" if span else text
        return Cell(
            text,
            detail=numbers.short_change_span(figure),
            bar=figure if span else None,
            axis=(-reach, reach),
            tone=None if result == PASS else TONES[result],
            tip=f"{tip}\n{words.check_result(result)}",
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

        def work(study: core.Study, feedback: core.Feedback) -> bool:
            draw = core.sample_undecided(
                study, shown.baseline, shown.run, tolerance=shown.tolerance, feedback=feedback
            )
            return bool(len(draw.order) or core.queue(study))

        def done(anything_to_label: bool) -> None:
            if anything_to_label:
                self.workspace.go_to(Step.LABEL)

        self.workspace.change_study(self.tr("Drawing the next round"), work, done)


def _worst_first(change: Change) -> int:
    return -RESULTS.index(change.result)
