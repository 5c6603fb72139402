"""One part of the form: its sources, their columns, and what came of reading them."""

from __future__ import annotations

from functools import partial
from typing import Any

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QWidget

from ...core.form_reading import ChosenSource, Reading, Request
from ...language import tr
from ..parts import Remark, heading, icon_button, plain_tooltip, row, stack
from ..style import Tone
from .column_picker import ColumnPicker, picker_row
from .source_picker import SourcePicker, option_labels


class Section(QWidget):
    """Subclasses give the columns, say what was read, and may put rare controls in `extras`.

    Controls are listed under the settings that they stand for, so that a message from the
    core can name them, and reveal them if they are folded away.
    """

    changed = pyqtSignal()
    replaced = pyqtSignal()  # its first source, by another layer or file

    def __init__(
        self, title: str, columns: dict[str, ColumnPicker], *, several: bool, located: bool
    ) -> None:
        super().__init__()
        self.title, self.columns, self._located = title, columns, located
        self.pickers: list[SourcePicker] = []
        self.rare_columns: dict[str, ColumnPicker] = {}
        self.rare_labels = {
            side + name: label for name, label in option_labels().items() for side in ("", "osm_")
        }
        self._revealed = False
        self.add_button = icon_button("/symbologyAdd.svg", tr("Add another layer or file"))
        self.options_button = icon_button("/mActionOptions.svg", tr("More options"))
        self.options_button.setCheckable(True)
        name = heading(title)
        top = row(name, self.add_button, self.options_button, stretch=[name])
        self.add_button.setVisible(several)
        self.sources, self.extras = QWidget(), QWidget()
        stack(self.sources, spacing=3)
        stack(self.extras, spacing=3, margins=(12, 0, 0, 0))
        self.column_row = picker_row(columns)
        self.summary = Remark(Tone.GOOD)
        self.warnings = Remark(Tone.WARNING)
        self.problem = Remark(Tone.BAD)
        remarks = (self.summary, self.warnings, self.problem)
        stack(self, top, self.sources, self.extras, self.column_row, *remarks, spacing=3)
        self.column_row.hide()
        self.extras.hide()
        self.add_picker()
        self.add_button.clicked.connect(self.add_picker)
        self.options_button.toggled.connect(self._show_options)
        for picker in columns.values():
            picker.changed.connect(self.changed)

    @property
    def labels(self) -> dict[str, str]:
        pickers = self.columns | self.rare_columns
        return self.rare_labels | {option: picker.label for option, picker in pickers.items()}

    @property
    def source_name(self) -> str:
        """Of the first source; empty until one is chosen."""
        return self.pickers[0].name

    def add_picker(self) -> SourcePicker:
        picker = SourcePicker(self.title, located=self._located)
        picker.options.setVisible(self.options_button.isChecked())
        picker.remove_button.setVisible(bool(self.pickers))
        picker.remove_button.clicked.connect(partial(self._remove_picker, picker))
        picker.changed.connect(self.changed)
        if not self.pickers:
            picker.replaced.connect(self.forget_choices)
            picker.replaced.connect(self.replaced)
        self.pickers.append(picker)
        self.sources.layout().addWidget(picker)
        return picker

    def picks(self) -> tuple[ChosenSource, ...]:
        return tuple(filter(None, (picker.pick() for picker in self.pickers)))

    def forget_choices(self) -> None:
        """Choices made for one file say nothing of the next."""
        for picker in (self.columns | self.rare_columns).values():
            picker.asked = None

    def show_reading(self, reading: Reading[Any] | None) -> None:
        self.reveal_for(str(reading and reading.problem))
        if reading is None:
            self.column_row.hide()
            for remark in (self.summary, self.warnings, self.problem):
                remark.say()
            return
        in_use = [picker for picker in self.pickers if picker.name]
        for picker, names in zip(in_use, reading.layers, strict=False):
            picker.offer_layers(names)
        self.column_row.setVisible(reading.guess is not None)
        if reading.guess is not None:
            every = dict.fromkeys(name for columns in reading.columns for name in columns)
            self.offer_columns(list(every), reading)
        self.summary.say("" if reading.value is None else self.describe(reading.value))
        self.summary.setToolTip(plain_tooltip("\n".join(reading.remarks.notes)))
        self.warnings.say(*reading.remarks.warnings)
        self.problem.say(str(reading.problem or ""))

    def reveal_for(self, message: str) -> None:
        rare = [*self.rare_labels.values(), *(it.label for it in self.rare_columns.values())]
        if any(f"“{label}”" in message for label in rare):
            self._revealed |= not self.options_button.isChecked()
            self.options_button.setChecked(True)
        elif self._revealed and not self.uses_options:
            self._revealed = False
            self.options_button.setChecked(False)

    @property
    def uses_options(self) -> bool:
        asked = (picker.asked for picker in self.rare_columns.values())
        return any(asked) or any(picker.given_options() for picker in self.pickers)

    def request(self) -> Request:
        raise NotImplementedError

    def offer_columns(self, names: list[str], reading: Reading[Any]) -> None:
        raise NotImplementedError

    def describe(self, value: Any) -> str:
        raise NotImplementedError

    def _show_options(self, visible: bool) -> None:
        self.extras.setVisible(visible and self.extras.layout().count() > 0)
        for picker in self.pickers:
            picker.options.setVisible(visible)

    def _remove_picker(self, picker: SourcePicker) -> None:
        self.pickers.remove(picker)
        picker.deleteLater()
        self.changed.emit()
