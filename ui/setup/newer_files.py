"""Newer files in the form's sections: offered as the study's own were read."""

from __future__ import annotations

from qgis.core import QgsCoordinateReferenceSystem

from ...core import InputError, Source
from ...core.interfaces import layer_names, remembered
from ...core.model.places import ReadOptions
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
