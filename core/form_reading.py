"""Reads what a form names, to show before it is saved, and again only when it has changed."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, TypeVar

import pyarrow as pa

from ..language import naming
from . import inputs
from .errors import InputError
from .evidence import baseline_of
from .feedback import Feedback, Remarks, Stage
from .inputs import FeatureColumns, RecordColumns, RunColumns, RunReading, Source
from .inputs.leaving_out import columns_held
from .inputs.osm_files import osm_format
from .model.extent import check_overlap
from .model.places import Dataset, Places
from .model.runs import Run
from .model.tags import tag_keys
from .preparation import BASELINE_ORIGIN, default_unit
from .study import Study
from .study.stored_places import StoredPlaces
from .update import remembered

T = TypeVar("T")
_ROWS_FOR_TAGS = 100_000


@dataclass(frozen=True)
class ChosenSource:
    """A layer or file as the user has set it up. Two picks with one key hold the same."""

    key: Hashable
    open: Callable[[Feedback], Source] = field(compare=False)


@dataclass(frozen=True)
class Request:
    """What one section of the form asks for."""

    picks: tuple[ChosenSource, ...]
    columns: Any  # RecordColumns, FeatureColumns or RunColumns
    baseline: bool = False
    within_preview: bool = False
    labels: Mapping[str, str] = field(default_factory=dict, compare=False)  # of its settings

    @property
    def is_empty(self) -> bool:
        return not self.picks and not self.baseline


@dataclass(eq=False)
class Reading(Generic[T]):
    """What came of a request: a value or a problem, and the columns to choose from either way."""

    request: Request
    sources: list[Source] = field(default_factory=list)
    layers: list[list[str]] = field(default_factory=list)  # of each source
    columns: list[list[str]] = field(default_factory=list)  # of each source
    tags: list[str] = field(default_factory=list)  # for records, the columns that a study holds
    guess: Any = None
    value: T | None = None
    problem: InputError | None = None
    remarks: Remarks = field(default_factory=Remarks)


@dataclass(frozen=True)
class Joined:
    """A run with no name or threshold yet, and the records and features that its rows point to."""

    run: Run
    origin: str
    counts: RunReading | None  # the baseline has no rows to count
    records: Dataset | None = None  # set if the study is limited to a preview's area


@dataclass(frozen=True)
class Preview:
    """All that a new study is made from. A part is None until it can be read."""

    records: Reading[Dataset] | None = None
    osm: Reading[Dataset] | None = None
    overlap: Reading[bool] | None = None
    run: Reading[Joined] | None = None
    unit: str | None = None  # what a study of these places counts by default


def read_preview(
    records: Request, osm: Request, run: Request, old: Preview, feedback: Feedback
) -> Preview:
    """Bring a preview up to date, keeping the parts that still hold."""
    new = Preview(
        _unless_known(records, old.records, _read_records, feedback),
        _unless_known(osm, old.osm, _read_features, feedback),
    )
    if not (new.records and new.records.value and new.osm and new.osm.value):
        return new
    population, features = new.records.value, new.osm.value
    same_places = new.records is old.records and new.osm is old.osm
    new = replace(new, unit=old.unit if same_places else default_unit(population, features))
    overlap = old.overlap if same_places else None
    if overlap is None:
        overlap = Reading(records)
        with _noting(overlap, feedback) as noted:
            check_overlap(population.places, features.places, noted)
            overlap.value = True
    if overlap.problem:
        return replace(new, overlap=overlap)

    def read(reading: Reading[Joined], noted: Feedback) -> None:
        narrowed = _covered(population, reading, noted) if run.within_preview else None
        places = (narrowed or population).places, features.places
        _join(reading, *places, lambda: features, lambda: population.details, noted)
        reading.value = reading.value and replace(reading.value, records=narrowed)

    joined = _unless_known(run, old.run, read, feedback, still_holds=same_places)
    return replace(new, overlap=overlap, run=joined)


def read_further_run(
    request: Request,
    old: Reading[Joined] | None,
    records: StoredPlaces,
    features: Places,
    osm: Callable[[], Dataset],
    feedback: Feedback,
) -> Reading[Joined] | None:
    """A run for a study that exists."""

    def read(reading: Reading[Joined], noted: Feedback) -> None:
        _join(reading, records, features, osm, records.all_details, noted)

    return _unless_known(request, old, read, feedback)


def _join(
    reading: Reading[Joined],
    records: Places,
    features: Places,
    osm: Callable[[], Dataset],
    details: Callable[[], pa.Table],
    feedback: Feedback,
) -> None:
    request, counts, best_only = reading.request, None, False
    if request.baseline:
        outlines = details()["shape"], osm().details["shape"]
        pairs, best_only = baseline_of(records, features, outlines, feedback)
        origin = BASELINE_ORIGIN
    else:
        tagged = osm() if request.columns.missing == "tag" else None
        try:
            counts = inputs.read_run(
                reading.sources, records, features, request.columns, feedback, tagged, details
            )
        except InputError:
            reading.guess = RunColumns()
            with suppress(InputError):
                reading.guess = inputs.guess_run_columns(reading.sources[0], records, features)
            raise
        pairs, origin, reading.guess = counts.pairs, counts.origin, counts.columns
    run = Run("", pairs.ranked(), len(records), best_only=best_only)
    run.best_merit  # noqa: B018 - worked out here, so that typing a threshold is instant
    reading.value = Joined(run, origin, counts)


def _read_records(reading: Reading[Dataset], feedback: Feedback) -> None:
    source, asked = reading.sources[0], reading.request.columns
    if reading.guess is None:
        reading.guess = RecordColumns()
        with suppress(InputError):  # columns that the user names may still do
            reading.guess = inputs.guess_record_columns(source)
    # What the pickers show is what is read, whatever another choice would make of the guesses.
    shown = {key: getattr(reading.guess, key) for key in ("id", "name", "cls")}
    asked = replace(asked, **{k: v for k, v in shown.items() if getattr(asked, k) is None})
    reading.value = inputs.read_records(source, asked, feedback)
    reading.tags = columns_held(reading.value)


def _read_features(reading: Reading[Dataset], feedback: Feedback) -> None:
    if reading.guess is None:
        reading.guess = FeatureColumns()
        if len(reading.sources) == 1 and not _is_osm_file(reading.sources[0]):
            reading.guess = inputs.guess_feature_columns(reading.sources[0])
    reading.value = inputs.read_features(reading.sources, reading.request.columns, feedback)
    reading.tags = _tags_offered(reading.value)


def _tags_offered(features: Dataset) -> list[str]:
    return tag_keys(features.details["tags"].slice(0, _ROWS_FOR_TAGS))


def _covered(records: Dataset, reading: Reading[Joined], feedback: Feedback) -> Dataset:
    pairs = zip(reading.sources, reading.columns, strict=True)
    previews = [source for source, columns in pairs if "ref_id" in columns]
    return inputs.covered_records(records, previews or reading.sources, feedback)


def _unless_known(
    request: Request,
    old: Reading[T] | None,
    read: Callable[[Reading[T], Feedback], None],
    feedback: Feedback,
    still_holds: bool = True,
) -> Reading[T] | None:
    if request.is_empty:
        return None
    if old is not None and old.request == request and still_holds:
        return old
    reading: Reading[T] = Reading(request)
    with _noting(reading, feedback) as noted, inputs.loading_once():
        if old and old.request.picks == request.picks and len(old.columns) == len(request.picks):
            reading.sources, reading.layers, reading.columns = old.sources, old.layers, old.columns
            reading.guess, reading.tags = old.guess, old.tags
        else:
            _look_into(reading, noted)
        read(reading, noted)
    return reading


def _look_into(reading: Reading[T], feedback: Feedback) -> None:
    for pick in reading.request.picks:
        source = pick.open(feedback)
        reading.sources.append(source)
        reading.layers.append(inputs.layer_names(source.path) if source.path else [])
        loading = Stage(feedback, source.label, 0, 0)
        # An extract is slow to parse, and only the records need a tag chosen before they are read.
        skip = _is_osm_file(source) and not isinstance(reading.request.columns, RecordColumns)
        reading.columns.append([] if skip else inputs.column_names(source, loading))


def _is_osm_file(source: Source) -> bool:
    return source.path is not None and osm_format(source.path) is not None


@contextmanager
def _noting(reading: Reading[T], feedback: Feedback) -> Iterator[Feedback]:
    """Remarks and problems go to the reading, to be shown beside the controls that they concern."""
    reading.remarks = Remarks(feedback)
    try:
        with naming(reading.request.labels):
            yield reading.remarks
    except InputError as problem:
        reading.problem = problem.with_traceback(None)  # its frames hold whole tables


def read_newer_preview(
    study: Study, records: Request, osm: Request, old: Preview, feedback: Feedback
) -> Preview:
    return Preview(
        _unless_known(records, old.records, partial(_read_newer_records, study), feedback),
        _unless_known(osm, old.osm, partial(_read_newer_features, study), feedback),
    )


def _read_newer_records(study: Study, reading: Reading[Dataset], feedback: Feedback) -> None:
    source, request = reading.sources[0], reading.request
    reading.guess = reading.guess or RecordColumns()
    asked = replace(request.columns, leave_out=("", *request.columns.leave_out))  # these, no more
    records = remembered.read_records_as_before(source, asked, study.records, feedback)
    if request.within_preview:
        records = remembered.area_as_before(records, study.records, feedback)
    reading.guess, reading.tags = RecordColumns(**records.options.columns), columns_held(records)
    reading.value = records


def _read_newer_features(study: Study, reading: Reading[Dataset], feedback: Feedback) -> None:
    sources, asked = reading.sources, reading.request.columns
    reading.guess = reading.guess or FeatureColumns()
    reading.guess = remembered.feature_columns_as_before(sources, asked, study.features, feedback)
    reading.value = inputs.read_features(sources, reading.guess, feedback)
    reading.tags = _tags_offered(reading.value)
