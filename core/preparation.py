"""Making a study, and changing its runs and its rule."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace as with_changed
from pathlib import Path

import numpy as np

from ..language import tr, tr_n
from .errors import InputError
from .evidence import BASELINE_THRESHOLD, baseline_of
from .feedback import SILENT, Feedback, Stage
from .inputs import (
    FeatureColumns,
    RecordColumns,
    RunColumns,
    covered_records,
    guess_run_columns,
    loading_once,
    read_features,
    read_records,
    read_run,
)
from .inputs.leaving_out import columns_held, holdings, without_details
from .inputs.loading import load_tables
from .inputs.run_columns import is_low_good
from .inputs.source import RUN, Source, SourceLike, Sources, as_sources
from .model import lazy_shapely as shapely
from .model.exposure import DETECTED
from .model.extent import check_overlap
from .model.judging import further_rows
from .model.places import Dataset
from .model.rule import default_rule
from .model.runs import LINKS, RECORDS, UNITS, Pairs, Run
from .model.tickets import Tickets, make_tickets
from .stats.treatment import exposure_of, fresh_draws
from .strata import Dimension, Strata, default_dimensions
from .study import Changes, Study, files

DEFAULT_SEED = 1
BASELINE_ORIGIN = "the built-in baseline"
_OUTLINES_SEEN = 1_000


def create_study(
    path: str | Path,
    records: SourceLike,
    osm: Sources,
    seed: int = DEFAULT_SEED,
    rule: str | None = None,
    record_columns: RecordColumns | None = None,
    feature_columns: FeatureColumns | None = None,
    covered_by: Sources | None = None,
    feedback: Feedback = SILENT,
    *,
    count: str | None = None,
) -> Study:
    """Read the records and the OSM data into a new study, stratified by density and class.

    Columns that are not named are guessed. `covered_by` keeps only the records in the area of
    some OSM Conflator previews. An existing file is never overwritten. `count` is "records" or
    "links"; by default links, if records and features are both mostly lines or polygons.
    """
    files.refuse_existing(Path(path))
    reading = Stage(feedback, tr("Reading the records"), 0, 0.25)
    population = read_records(records, record_columns or RecordColumns(), reading)
    if covered_by:
        population = covered_records(population, covered_by, feedback)
    reading = Stage(feedback, tr("Reading the OSM features"), 0.25, 0.6)
    with ThreadPoolExecutor(1) as pool:  # GDAL reads without Python's lock, which tickets need
        tickets = pool.submit(make_tickets, seed, population.places.ids)
        features = read_features(osm, feature_columns or FeatureColumns(), reading)
    check_overlap(population.places, features.places, feedback)
    feedback.progress(tr("Making the strata"), 0.6)
    dimensions = default_dimensions(population, features, feedback)
    return save_study(
        path,
        population,
        features,
        dimensions,
        seed,
        rule,
        feedback,
        count=count,
        tickets=tickets.result(),
    )


def add_run(
    study: Study,
    sources: Sources,
    name: str,
    threshold: float | None = None,
    columns: RunColumns | None = None,
    replace: bool = False,
    feedback: Feedback = SILENT,
    *,
    keep_threshold: bool = True,
    best_only: bool | None = None,
    trained: bool = False,
) -> Run:
    """Read a matcher's output into the study. A threshold is inclusive.

    With `best_only`, a record's further rows are runners-up and not links. A run that replaces
    another keeps that, its score column, the direction of its scores and its threshold, unless
    others are given. Without `keep_threshold`, None means no threshold. `trained` says that the
    run has seen all labels so far.
    """
    study.refresh()
    check_run_name(study, name, replace)
    feedback.progress(tr("Reading the run"), 0)
    columns, files_given = columns or RunColumns(), as_sources(sources)
    osm = study.features.dataset() if columns.missing == "tag" else None
    old = _replaced(study, name, is_baseline=False)
    with loading_once():
        if old:
            columns = _scored_as(old, study, files_given[0], columns)
        places, details = (study.records, study.features), study.records.all_details
        reading = read_run(files_given, *places, columns, feedback, osm, details)
    if old and threshold is None and keep_threshold:
        threshold = _threshold_of(old, reading.pairs, feedback)
    feedback.progress(tr("Saving the run"), 0.8)
    if best_only is None:
        best_only = name in study.run_names and study.run(name).best_only
        best_only = best_only and study.run_origin(name) != BASELINE_ORIGIN
    origin, score = reading.origin, reading.columns.score
    run = save_run(study, name, reading.pairs, threshold, origin, score, best_only, trained)
    _describe(run, feedback)
    return run


def add_baseline_run(
    study: Study,
    name: str = "baseline",
    threshold: float | None = None,
    replace: bool = False,
    feedback: Feedback = SILENT,
    *,
    keep_threshold: bool = True,
) -> Run:
    """Make a run by name, class and distance or, for lines and footprints, by overlap.

    Its threshold is by default that of a baseline run that it replaces, or else 0.5.
    """
    study.refresh()
    check_run_name(study, name, replace)
    outlines = study.records.all_outlines(), study.features.all_outlines()
    pairs, best_only = baseline_of(study.records, study.features, outlines, feedback)
    if threshold is None and keep_threshold:
        old = _replaced(study, name, is_baseline=True)
        threshold = _threshold_of(old, pairs, feedback) if old else BASELINE_THRESHOLD
    run = save_run(study, name, pairs, threshold, BASELINE_ORIGIN, best_only=best_only)
    _describe(run, feedback)
    return run


def save_study(
    path: str | Path,
    records: Dataset,
    features: Dataset,
    dimensions: Sequence[Dimension],
    seed: int = DEFAULT_SEED,
    rule: str | None = None,
    feedback: Feedback = SILENT,
    runs: Sequence[tuple[Run, str]] = (),
    count: str | None = None,
    tickets: Tickets | None = None,
) -> Study:
    """Write a new study from data that is already read, with any runs and their origins."""
    feedback.progress(tr("Drawing tickets"), 0.7)
    unit = default_unit(records, features) if count is None else _checked_unit(count)
    changes = _with_rule(Changes.of_new_study(seed), default_rule(unit) if rule is None else rule)
    tickets = make_tickets(seed, records.places.ids) if tickets is None else tickets
    changes.put_records(records, tickets).put_features(features)
    changes.put_unit(unit).put_strata(Strata.cross(dimensions, len(records.places)))
    for run, origin in runs:
        changes.put_run(without_details(run, records.options.left_out), origin)
    feedback.progress(tr("Saving the study"), 0.85)
    study = files.write_new(Path(path), changes)
    feedback.note(
        tr_n(
            len(study.strata),
            "Saved {file} with {count} stratum and seed {seed}.",
            "Saved {file} with {count} strata and seed {seed}.",
            file=study.path.name,
            seed=seed,
        )
    )
    feedback.note(holdings(columns_held(records)))
    if unit == LINKS:
        feedback.note(tr("The study counts links: every row of a run that passes its threshold."))
    return study


def save_run(
    study: Study,
    name: str,
    pairs: Pairs,
    threshold: float | None = None,
    origin: str = "",
    score_column: str | None = None,
    best_only: bool = False,
    trained: bool = False,
) -> Run:
    """Store pairs that are already joined to the study as a run."""
    run = Run(name, pairs.ranked(), len(study.records), threshold, study.by_link, best_only)
    run = without_details(run, study.records.options.left_out)
    snapshot, changes = study.snapshot(), Changes().put_score_column(name, score_column)
    if origin != BASELINE_ORIGIN:
        requests = [it for it in study.requests if not study.is_void(it)]
        exposure = exposure_of(snapshot, run, study.handed_out, trained, requests)
        run = with_changed(run, exposure=exposure)
    for draw in fresh_draws(snapshot, run):
        changes.put_draw(draw)
    study.write(changes.put_run(run, origin))
    return run


def set_threshold(study: Study, run: str, threshold: float | None) -> None:
    """Change which of a run's best candidates count as proposals."""
    _refuse_if_pinned(study, run)
    study.write(Changes().put_run(study.run(run).at(threshold), study.run_origin(run)))


def set_best_only(study: Study, run: str, best_only: bool) -> None:
    """Say whether a record's further rows in a run are runners-up, or else links."""
    _refuse_if_pinned(study, run)
    changed = with_changed(study.run(run), best_only=best_only)
    study.write(Changes().put_run(changed, study.run_origin(run)))


def set_count(study: Study, unit: str) -> None:
    """Count "records" or "links" from now on. Every label is kept."""
    study.refresh()
    if _checked_unit(unit) != study.unit:
        study.write(Changes().put_unit(unit))


def default_unit(records: Dataset, features: Dataset) -> str:
    """Links where both are mostly lines or polygons."""
    for places in (records, features):
        outlines = places.details["shape"].drop_null()
        some = np.asarray(outlines[:: 1 + len(outlines) // _OUTLINES_SEEN])
        # Some outlines are only several points.
        extended = shapely.get_dimensions(shapely.from_wkb(some, on_invalid="ignore")) > 0
        if 2 * len(outlines) * extended.sum() <= len(places.places) * len(some):
            return RECORDS
    return LINKS


def remove_run(study: Study, run: str) -> None:
    """Forget a run. Its draws and all verdicts stay."""
    _refuse_if_pinned(study, run)
    study.write(Changes().remove_run(study.run(run).name))


def pin(study: Study, run: str | None) -> None:
    """Accept a run as the baseline of every check, or with None unpin it. It cannot then change."""
    study.refresh()
    study.write(Changes().put_pinned(None if run is None else study.run(run).name))


def _refuse_if_pinned(study: Study, run: str) -> None:
    study.refresh()
    if run == study.pinned:
        raise InputError.tr(
            "Run '{name}' is pinned as the baseline, so it cannot change. Unpin it first, or pin "
            "another run.",
            name=run,
        )


def set_rule(study: Study, text: str) -> None:
    """Put a new version of the labelling rule in force, unless the text is the same."""
    study.refresh()
    if text.strip() != study.rules[-1].text.strip():
        study.write(_with_rule(Changes(), text))


def check_run_name(study: Study, name: str, replace: bool) -> None:
    if not name.strip():
        raise InputError.tr("A run needs a name.")
    if replace:
        _refuse_if_pinned(study, name)
    if name in study.run_names and not replace:
        raise InputError.tr(
            "The study has a run '{name}'. Choose another name, or use {@replace}.", name=name
        )


def _checked_unit(unit: str) -> str:
    if unit not in UNITS:
        raise InputError.tr("A study counts 'records' or 'links', not '{unit}'.", unit=unit)
    return unit


def _replaced(study: Study, name: str, is_baseline: bool) -> Run | None:
    """The run of that name, if it has scores on a scale that the new run may share."""
    if name not in study.run_names or (study.run_origin(name) == BASELINE_ORIGIN) != is_baseline:
        return None
    return study.run(name) if study.run(name).pairs.score is not None else None


def _scored_as(old: Run, study: Study, source: Source, asked: RunColumns) -> RunColumns:
    column, table = study.score_column(old.name), load_tables(source, RUN)[0]
    same = table.find([column]) if column else None
    if asked.score is None and same:
        asked = with_changed(asked, score=same)
    if asked.lower_is_better is not None:
        return asked
    taken = asked.score
    if column and not old.pairs.lower_is_better:
        if taken is None:
            with suppress(InputError):
                taken = guess_run_columns(source, study.records, study.features).score
        if taken and table.find([taken]) != same and is_low_good(taken):
            raise InputError.tr(
                "Higher scores were better in run '{name}', but '{column}' sounds like a "
                "distance or rank. Say which are better, with {@lower_is_better}.",
                name=old.name,
                column=taken,
            )
    return with_changed(asked, lower_is_better=old.pairs.lower_is_better)


def _threshold_of(old: Run, new: Pairs, feedback: Feedback) -> float | None:
    """For the run that replaces it, unless its scores are gone or run the other way."""
    if old.threshold is None:
        return None
    if new.score is None or new.lower_is_better != old.pairs.lower_is_better:
        text = tr(
            "The threshold {threshold:g} does not suit the new scores, so the run has none.",
            threshold=old.threshold,
        )
        feedback.warn(text)
        return None
    feedback.note(tr("Kept the threshold {threshold:g}.", threshold=old.threshold))
    return old.threshold


def _describe(run: Run, feedback: Feedback) -> None:
    count = int(run.proposed.sum())
    feedback.note(
        tr_n(
            run.record_count,
            "Run '{name}' has a proposal for {proposed} of {count} record.",
            "Run '{name}' has a proposal for {proposed:,} of {count:,} records.",
            name=run.name,
            proposed=count,
        )
    )
    if not (run.by_link or run.best_only) and (further := further_rows(run)):
        text = tr(
            "Rows that pass the threshold but are not their record's best, and so go unscored: "
            "{count:,}. If they are links, have the study count links. If they are runners-up, "
            "say so with {@best_only}.",
            count=further,
        )
        feedback.note(text)
    if run.exposure and run.exposure.why == DETECTED:
        feedback.warn(tr("The run treats labelled records unlike the rest. Label fresh ones."))
    if not count and len(run.pairs.record):
        feedback.warn(tr("No candidate passes the threshold. Is it on the scale of the scores?"))


def _with_rule(changes: Changes, text: str) -> Changes:
    if not text.strip():
        raise InputError.tr("The labelling rule is empty. Say what counts as the same.")
    return changes.put_rule(text)
