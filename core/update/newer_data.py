"""Reading a newer register or OSM extract into a study."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from ...language import tr
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..inputs import (
    FeatureColumns,
    RecordColumns,
    covered_records,
    loading_once,
    read_features,
    read_records,
)
from ..inputs.leaving_out import columns_held, holdings
from ..inputs.source import FEATURES, RECORDS, SourceLike, Sources, as_source, as_sources
from ..model.places import Dataset
from ..strata.sources import AnySource
from ..study import Study
from . import remembered
from .updating import ReadApart, Update, apply_update, plan_update


def update_study(
    study: Study,
    records: SourceLike | None = None,
    osm: Sources | None = None,
    record_columns: RecordColumns | None = None,
    feature_columns: FeatureColumns | None = None,
    covered_by: Sources | None = None,
    moved: Mapping[str, AnySource] | None = None,
    force: bool = False,
    feedback: Feedback = SILENT,
) -> Update:
    """Replace the records, the OSM features or both, in one transaction.

    Every verdict is kept, and those in doubt are queued again. `moved` gives the new place of a
    layer that the strata use (see `SourceMissing`). A change so large that it suggests a wrong
    file is refused, unless `force` is given.

    The files are read as the study's own were: with the same columns, layer, filter, CRS, encoding
    and area. An option that is given takes the place of the old one, and the empty string clears
    it. `leave_out` adds to the columns that stay out.
    """
    data = read_newer(records, osm, record_columns, feature_columns, covered_by, feedback, study)
    update = plan_update(study, *data, moved, feedback)
    if update.alarms and not force:
        raise InputError.tr(
            "{alarms} Check the files and their columns. If they are right, use {@force}.",
            alarms=" ".join(update.alarms),
        )
    apply_update(study, update, feedback)
    if data[0]:
        feedback.note(holdings(columns_held(data[0])))
    return update


def read_newer(
    records: SourceLike | None,
    osm: Sources | None,
    record_columns: RecordColumns | None = None,
    feature_columns: FeatureColumns | None = None,
    covered_by: Sources | None = None,
    feedback: Feedback = SILENT,
    study: Study | None = None,
) -> tuple[Dataset | None, Dataset | None]:
    """Read whichever of the two are given, as `update_study` would for `study`.

    Without `study` they are read as for a new one, and `plan_update` reads them again.
    """
    if records is None and not osm:
        raise InputError.tr("Give newer records, newer OSM data or both.")
    if records is None and record_columns and any(record_columns.leave_out):
        raise InputError.tr("{@leave_out} needs newer records. Without any, drop the columns.")
    population = features = None
    if study:
        study.refresh()
    if records is not None:
        feedback.progress(tr("Reading the records"), 0)
        population = _records(records, record_columns or RecordColumns(), study, feedback)
        if covered_by is not None and covered_by not in ([], ()):
            previews = [it for it in as_sources(covered_by) if it.path != Path()]
            population = covered_records(population, previews, feedback) if previews else population
        elif study:
            population = remembered.area_as_before(population, study.records, feedback)
    if osm:
        feedback.progress(tr("Reading the OSM features"), 0.15)
        features = _features(osm, feature_columns or FeatureColumns(), study, feedback)
    if study is None:
        again = partial(read_newer, records, osm, record_columns, feature_columns, covered_by)
        population, features = (
            it and ReadApart(**vars(it), for_study=again) for it in (population, features)
        )
    return population, features


@loading_once()
def _records(
    given: SourceLike, columns: RecordColumns, study: Study | None, feedback: Feedback
) -> Dataset:
    if study is None:
        return read_records(given, columns, feedback)
    source = remembered.source_as_before(as_source(given), study.records.options, RECORDS, feedback)
    return remembered.read_records_as_before(source, columns, study.records, feedback)


@loading_once()
def _features(
    given: Sources, columns: FeatureColumns, study: Study | None, feedback: Feedback
) -> Dataset:
    sources = as_sources(given)
    if study:
        sources = [
            remembered.source_as_before(source, study.features.options, FEATURES, feedback, at)
            for at, source in enumerate(sources)
        ]
        columns = remembered.feature_columns_as_before(sources, columns, study.features, feedback)
    return read_features(sources, columns, feedback)
