"""The form's section for a matcher's output, or the baseline in its place."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from itertools import count

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QLineEdit

from ...core import InputError, RunColumns
from ...core.form_reading import Joined, Reading, Request
from ...core.interfaces import BASELINE_THRESHOLD, IncompletePreview
from ...core.model.judging import further_rows
from ...core.model.runs import Run
from ...language import tr
from ..parts import Remark, row
from ..style import Tone
from .column_picker import ColumnPicker, picker_row
from .further_rows import FurtherRows
from .preview_choices import PreviewChoices
from .section import Section
from .threshold import effect_of, parse_threshold, threshold_edit, threshold_text


class RunSection(Section):
    edited = pyqtSignal()  # the name or threshold, for which nothing need be read

    def __init__(self, taken_names: Collection[str] = (), *, can_limit: bool) -> None:
        columns = {
            "record_id": ColumnPicker(tr("Record")),
            "osm_id": ColumnPicker(tr("OSM id")),
            "score": ColumnPicker(tr("Score"), optional=True),
        }
        super().__init__(tr("Matcher's output"), columns, several=True, located=False)
        self._taken_names = taken_names
        self._joined: Joined | None = None
        self._lower_is_better: bool | None = None
        self.baseline = QCheckBox(tr("No matcher yet: use the built-in one"))
        self.baseline.setToolTip(
            tr("It matches by name, class and distance, but lines and footprints by overlap.")
        )
        self.lower = QCheckBox(tr("Lower scores are better"))
        self.allow_unknown = QCheckBox(tr("It covers more than the study"))
        self.ref_tag = QLineEdit(placeholderText=tr("a tag that holds record ids"))
        self.rare_labels |= {
            "allow_unknown": self.allow_unknown.text(),
            "ref_tag": tr("OSM tag"),
        }
        self.accept = ColumnPicker(tr("Decision"), optional=True)
        self.rare_columns = {"accept": self.accept}
        tag_row = row(tr("OSM tag"), self.ref_tag, stretch=[self.ref_tag])
        for extra in (picker_row(self.rare_columns), tag_row, self.lower, self.allow_unknown):
            self.extras.layout().addWidget(extra)
        self.choices = PreviewChoices(can_limit=can_limit)
        self.name = QLineEdit(accessibleName=tr("Run name"))
        self.threshold = threshold_edit()
        self.threshold.setMaximumWidth(90)
        self._threshold_row = row(tr("Threshold"), self.threshold)
        self.naming = row(tr("Run name"), self.name, self._threshold_row, stretch=[self.name])
        self.effect = Remark(Tone.MUTED)
        self.further = FurtherRows()
        self.by_link = False  # whether the study counts links
        self.layout().insertWidget(2, self.baseline)
        for part in (self.choices, self.naming, self.effect, self.further):
            self.layout().addWidget(part)
        self.naming.hide()

        self.baseline.clicked.connect(self._switch_baseline)
        self.lower.clicked.connect(self._turn_scores)
        self.choices.list_button.clicked.connect(self.pickers[0].browse)
        columns["score"].changed.connect(self._forget_scale)
        for signal in (
            self.accept.changed,
            self.allow_unknown.clicked,
            self.ref_tag.editingFinished,
            self.choices.changed,
        ):
            signal.connect(self.changed)
        for edit in (self.name, self.threshold):
            edit.textChanged.connect(self._show_effect)

    def request(self) -> Request:
        if self.baseline.isChecked():
            return Request((), RunColumns(), baseline=True)
        missing = self.choices.missing
        tag = self.choices.tag if missing == "tag" else self.ref_tag
        record_id, osm_id, score = (picker.asked for picker in self.columns.values())
        columns = RunColumns(
            record_id,
            osm_id,
            score,
            self._lower_is_better,
            tag.text().strip() or None,
            missing,
            self.allow_unknown.isChecked(),
            self.accept.asked,
        )
        return Request(self.picks(), columns, within_preview=self.choices.limit.isChecked())

    def named_run(self, joined: Joined) -> Run:
        """The run under the name and threshold that are typed, or an `InputError`."""
        name, scored = self.name.text().strip(), joined.run.pairs.score is not None
        if not name:
            raise InputError.tr("Give the run a name.")
        if name in self._taken_names:
            raise InputError.tr("The study has a run of that name. Choose another.")
        threshold = parse_threshold(self.threshold.text()) if scored else None
        best_only = joined.run.best_only or self.further.runners_up.isChecked()
        return replace(joined.run, name=name, threshold=threshold, best_only=best_only)

    def count_by_link(self, by_link: bool) -> None:
        self.by_link = by_link
        if not self.further.runners_up.isChecked():
            self.further.reset(by_link)

    def forget_choices(self) -> None:
        super().forget_choices()
        self.choices.reset()
        self.further.reset(self.by_link)
        self.allow_unknown.setChecked(False)
        self.ref_tag.clear()
        self._forget_scale()
        self.baseline.setVisible(self.baseline.isChecked() or not self.source_name)
        if not self.name.isModified():
            stem = "baseline" if self.baseline.isChecked() else self.source_name
            names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
            self.name.setText(next(name for name in names if name not in self._taken_names))

    def show_reading(self, reading: Reading[Joined] | None) -> None:
        problem = reading.problem if reading else None
        incomplete = problem if isinstance(problem, IncompletePreview) else None
        super().show_reading(replace(reading, problem=None) if reading and incomplete else reading)
        if incomplete:
            self.warnings.say(self.choices.offer(incomplete))
        self._joined = reading.value if reading else None
        self.naming.setVisible(self._joined is not None)
        if self._joined is not None:
            self._threshold_row.setVisible(self._joined.run.pairs.score is not None)
        self._show_effect()

    def reveal_for(self, message: str) -> None:
        # While a preview is being completed, the tag in question is the one among the choices.
        super().reveal_for("" if self.choices.missing == "tag" else message)

    @property
    def uses_options(self) -> bool:
        return super().uses_options or self.allow_unknown.isChecked() or bool(self.ref_tag.text())

    def offer_columns(self, names: list[str], reading: Reading[Joined]) -> None:
        guess = reading.guess
        guesses = (guess.record_id, guess.osm_id, guess.score)
        for picker, name in zip(self.columns.values(), guesses, strict=True):
            picker.offer(names, name)
        self.accept.offer(names, guess.accept or "")
        self.lower.setChecked(
            bool(guess.lower_is_better if self._lower_is_better is None else self._lower_is_better)
        )

    def describe(self, value: Joined) -> str:
        counts = value.counts
        if counts is None:
            return tr("Candidates ranked: {count:,}", count=len(value.run.pairs.record))
        joined = counts.joined - counts.unknown_features
        unknown = counts.unknown_records + counts.unknown_features
        if counts.rejected:
            return tr(
                "{read:,} read: {joined:,} joined, {rejected:,} not accepted in “{column}”, "
                "{unknown:,} naming nothing known",
                read=counts.rows_read,
                joined=joined,
                rejected=counts.rejected,
                column=counts.columns.accept,
                unknown=unknown,
            )
        if joined == counts.rows_read:
            return tr("{read:,} read, all joined", read=joined)
        return tr(
            "{read:,} read: {joined:,} joined, {unknown:,} naming nothing known",
            read=counts.rows_read,
            joined=joined,
            unknown=unknown,
        )

    def _switch_baseline(self, on: bool) -> None:
        for part in (self.sources, self.add_button, self.options_button):
            part.setVisible(not on)
        self.options_button.setChecked(False)
        self.forget_choices()
        self.changed.emit()

    def _turn_scores(self, lower: bool) -> None:
        self._lower_is_better = lower
        self.changed.emit()

    def _forget_scale(self) -> None:
        self._lower_is_better = None
        self.threshold.setText(
            threshold_text(BASELINE_THRESHOLD if self.baseline.isChecked() else None)
        )

    def _show_effect(self) -> None:
        text, further = "", 0
        if self._joined is not None:
            with suppress(InputError):  # the form says what is wrong, beside its button
                run = self.named_run(self._joined)
                text = effect_of(self._joined.run, run.threshold)
                further = 0 if self.baseline.isChecked() else further_rows(run)
        self.effect.say(text)
        self.further.ask(further)
        self.edited.emit()
