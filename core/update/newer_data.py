"""Reading a newer register or OSM extract into a study."""

from __future__ import annotations

from collections.abc import Mapping

from ...language import tr
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..inputs import FeatureColumns, RecordColumns, covered_records, read_features, read_records
from ..inputs.source import SourceLike, Sources
from ..model.places import Dataset
from ..strata.sources import AnySource
from ..study import Study
from .updating import Update, apply_update, plan_update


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
    """
    data = read_newer(records, osm, record_columns, feature_columns, covered_by, feedback)
    update = plan_update(study, *data, moved, feedback)
    if update.alarms and not force:
        raise InputError(
            tr(
                "{alarms} Check the files and their columns. If they are right, use {@force}.",
                alarms=" ".join(update.alarms),
            )
        )
    apply_update(study, update, feedback)
    return update


def read_newer(
    records: SourceLike | None,
    osm: Sources | None,
    record_columns: RecordColumns | None = None,
    feature_columns: FeatureColumns | None = None,
    covered_by: Sources | None = None,
    feedback: Feedback = SILENT,
) -> tuple[Dataset | None, Dataset | None]:
    """Read whichever of the two are given, as `create_study` would."""
    if records is None and not osm:
        raise InputError(tr("Give newer records, newer OSM data or both."))
    population = features = None
    if records is not None:
        feedback.progress(tr("Reading the records"), 0)
        population = read_records(records, record_columns or RecordColumns(), feedback)
        if covered_by:
            population = covered_records(population, covered_by, feedback)
    if osm:
        feedback.progress(tr("Reading the OSM features"), 0.15)
        features = read_features(osm, feature_columns or FeatureColumns(), feedback)
    return population, features
