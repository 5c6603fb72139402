"""The form's sections for the records and for the OSM data."""

from __future__ import annotations

from ...core import FeatureColumns, RecordColumns
from ...core.form_reading import Reading, Request
from ...core.interfaces import ROW_NUMBER
from ...core.model.places import Dataset
from ...language import tr
from .column_picker import ColumnPicker, picker_row
from .leaving_out import LeaveOutPicker
from .section import Section

_LONGEST = 30  # letters of an example


class _PlacesSection(Section):
    def describe(self, value: Dataset) -> str:
        """With the id, name and class of one place, which shows a wrong column at once."""
        places = value.places
        row = max(places.names.is_valid().index(True).as_py(), 0)
        cells = (column[row].as_py() for column in (places.ids, places.names, places.classes))
        short = (c if len(c) <= _LONGEST else c[:_LONGEST] + "…" for c in cells if c)
        return tr("{count:,} read, e.g. {example}", count=len(places), example=" · ".join(short))


class RecordsSection(_PlacesSection):
    def __init__(self) -> None:
        columns = {
            "record_id": ColumnPicker(tr("Id")),
            "name": ColumnPicker(tr("Name"), optional=True),
            "class": ColumnPicker(tr("Class"), optional=True),
        }
        super().__init__(tr("Records"), columns, several=False, located=True)
        self.rare_columns = {"x": ColumnPicker(tr("X")), "y": ColumnPicker(tr("Y"))}
        self.extras.layout().addWidget(picker_row(self.rare_columns))
        self.pair = ColumnPicker(tr("Lat, lon in one"))
        self.rare_columns["coordinates"] = self.pair
        self.extras.layout().addWidget(picker_row({"coordinates": self.pair}))
        for picker in self.rare_columns.values():
            picker.changed.connect(self.changed)
        self.leave_out = LeaveOutPicker()
        self.layout().addWidget(self.leave_out)
        self.leave_out.hide()
        self.leave_out.changed.connect(self.changed)

    @property
    def labels(self) -> dict[str, str]:
        return super().labels | {"leave_out": self.leave_out.label}

    def forget_choices(self) -> None:
        super().forget_choices()
        self.leave_out.offer([], ticked=[])

    def request(self) -> Request:
        pickers = self.columns | self.rare_columns
        id_, name, cls, x, y, pair = (it.asked for it in pickers.values())
        asked = RecordColumns(id_, name, cls, x, y, self.leave_out.ticked, pair)
        return Request(self.picks(), asked)

    def show_reading(self, reading: Reading[Dataset] | None) -> None:
        super().show_reading(reading)
        self.leave_out.setVisible(bool(reading and (reading.value or self.leave_out.ticked)))
        self.leave_out.offer(reading.tags if reading else [])
        unasked = self.columns["name"].asked is None
        if reading and reading.value and unasked and not reading.guess.name:
            text = tr("No column of names was recognised. If there is one, choose it.")
            self.warnings.say(text, self.warnings.text())

    def offer_columns(self, names: list[str], reading: Reading[Dataset]) -> None:
        guess = reading.guess
        self.columns["record_id"].offer([*names, ROW_NUMBER], guess.id)
        self.columns["name"].offer(names, guess.name)
        self.columns["class"].offer(names, guess.cls)
        for picker, name in zip(self.rare_columns.values(), (guess.x, guess.y, None), strict=True):
            picker.offer(names, name or None, tr("(automatic)"))


class OsmSection(_PlacesSection):
    def __init__(self) -> None:
        columns = {
            "osm_id": ColumnPicker(tr("Id")),
            "osm_name": ColumnPicker(tr("Name"), optional=True),
            "osm_class": ColumnPicker(tr("Class"), optional=True),
        }
        super().__init__(tr("OSM data"), columns, several=True, located=True)

    def request(self) -> Request:
        pickers = self.columns.values()
        return Request(self.picks(), FeatureColumns(*(picker.asked for picker in pickers)))

    def offer_columns(self, names: list[str], reading: Reading[Dataset]) -> None:
        guess, with_tags = reading.guess, [*names, *reading.tags]
        self.columns["osm_id"].offer(names, guess.id, tr("(automatic)"))
        self.columns["osm_name"].offer(with_tags, guess.name, tr("(automatic)"))
        unsettled = tr("(main tag)") if len(reading.sources) == 1 else tr("(automatic)")
        self.columns["osm_class"].offer(with_tags, guess.cls, unsettled)
