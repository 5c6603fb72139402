"""Newer files in the form's sections: offered, and read, as the study's own were."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from qgis.core import QgsCoordinateReferenceSystem

from ...core.errors import InputError
from ...core.feedback import Feedback
from ...core.inputs import FeatureColumns, RecordColumns, Source, layer_names, read_features
from ...core.inputs.leaving_out import columns_held
from ...core.model.places import Dataset, ReadOptions
from ...core.study import Study
from ...core.update import remembered
from .reading import Preview, Reading, Request, tags_offered, unless_known
from .section import Section
from .source_picker import SourcePicker


def prefill(section: Section, picker: SourcePicker, before: ReadOptions) -> None:
    """Fill a picker's options from the study, in plain sight: what they say is what is read."""
    if not picker.name:
        return
    file = picker.path if picker.combo.currentLayer() is None else None
    given = Source(file, name=None if file else picker.name)
    old = remembered.earlier_source(before, given.label, section.pickers.index(picker))
    try:
        taken = remembered.options_that_suit(given, old)
    except InputError:  # the preview says what is wrong with the file
        return
    picker.where.setText(taken.get("where", ""))
    picker.encoding.setCurrentText(taken.get("encoding", ""))
    if file and "layer" in taken:
        picker.offer_layers(list(dict.fromkeys([*layer_names(file), taken["layer"]])))
        picker.layer_name.setCurrentText(taken["layer"])
    # A layer, or a file of another kind with geometry, brings a CRS of its own.
    is_alike = file and file.suffix.lower() in (old.get("ending"), ".csv", ".tsv", ".txt", ".xlsx")
    if is_alike and taken.get("crs") not in (None, old.get("declared_crs")):
        picker.crs.setCrs(QgsCoordinateReferenceSystem(taken["crs"]))
    if picker.given_options():
        section.options_button.setChecked(True)


def read_newer_preview(
    study: Study, records: Request, osm: Request, old: Preview, feedback: Feedback
) -> Preview:
    return Preview(
        unless_known(records, old.records, partial(_read_records, study), feedback),
        unless_known(osm, old.osm, partial(_read_features, study), feedback),
    )


def _read_records(study: Study, reading: Reading[Dataset], feedback: Feedback) -> None:
    source, request = reading.sources[0], reading.request
    reading.guess = reading.guess or RecordColumns()
    asked = replace(request.columns, leave_out=("", *request.columns.leave_out))  # these, no more
    records = remembered.read_records_as_before(source, asked, study.records, feedback)
    if request.within_preview:
        records = remembered.area_as_before(records, study.records, feedback)
    reading.guess, reading.tags = RecordColumns(**records.options.columns), columns_held(records)
    reading.value = records


def _read_features(study: Study, reading: Reading[Dataset], feedback: Feedback) -> None:
    sources, asked = reading.sources, reading.request.columns
    reading.guess = reading.guess or FeatureColumns()
    reading.guess = remembered.feature_columns_as_before(sources, asked, study.features, feedback)
    reading.value = read_features(sources, reading.guess, feedback)
    reading.tags = tags_offered(reading.value)
