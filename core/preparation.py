"""Making a study, and changing its runs and its rule."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ..language import tr, tr_n
from .errors import InputError
from .evidence import BASELINE_THRESHOLD, baseline_pairs
from .feedback import SILENT, Feedback, Stage
from .inputs import (
    FeatureColumns,
    RecordColumns,
    RunColumns,
    check_overlap,
    covered_records,
    read_features,
    read_records,
    read_run,
)
from .inputs.source import SourceLike, Sources
from .model.places import Dataset
from .model.rule import DEFAULT_RULE
from .model.runs import Pairs, Run
from .model.tickets import make_tickets
from .strata import Dimension, Strata, default_dimensions
from .study import Changes, Study, files

DEFAULT_SEED = 1
BASELINE_ORIGIN = "the built-in baseline"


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
) -> Study:
    """Read the records and the OSM data into a new study, stratified by density and class.

    Columns that are not named are guessed. `covered_by` keeps only the records in the area of
    some OSM Conflator previews. An existing file is never overwritten.
    """
    files.refuse_existing(Path(path))
    reading = Stage(feedback, tr("Reading the records"), 0, 0.25)
    population = read_records(records, record_columns or RecordColumns(), reading)
    if covered_by:
        population = covered_records(population, covered_by, feedback)
    reading = Stage(feedback, tr("Reading the OSM features"), 0.25, 0.6)
    features = read_features(osm, feature_columns or FeatureColumns(), reading)
    check_overlap(population.places, features.places, feedback)
    feedback.progress(tr("Making the strata"), 0.6)
    dimensions = default_dimensions(population, features, feedback)
    return save_study(path, population, features, dimensions, seed, rule, feedback)


def add_run(
    study: Study,
    sources: Sources,
    name: str,
    threshold: float | None = None,
    columns: RunColumns | None = None,
    replace: bool = False,
    feedback: Feedback = SILENT,
) -> Run:
    """Read a matcher's output into the study. A threshold is inclusive."""
    study.refresh()
    check_run_name(study, name, replace)
    feedback.progress(tr("Reading the run"), 0)
    columns, features = columns or RunColumns(), study.features
    needs_tags = columns.missing == "tag"
    osm = Dataset(features, features.all_details(), features.origin) if needs_tags else None
    reading = read_run(sources, study.records, features, columns, feedback, osm)
    feedback.progress(tr("Saving the run"), 0.8)
    run = save_run(study, name, reading.pairs, threshold, reading.origin)
    _describe(run, feedback)
    return run


def add_baseline_run(
    study: Study,
    name: str = "baseline",
    threshold: float | None = None,
    replace: bool = False,
    feedback: Feedback = SILENT,
) -> Run:
    """Make a run from the ranking by name, class and distance that the labeller sees."""
    study.refresh()
    check_run_name(study, name, replace)
    pairs = baseline_pairs(study.records, study.features, feedback)
    threshold = BASELINE_THRESHOLD if threshold is None else threshold
    run = save_run(study, name, pairs, threshold, BASELINE_ORIGIN)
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
) -> Study:
    """Write a new study from data that is already read, with any runs and their origins."""
    feedback.progress(tr("Drawing tickets"), 0.7)
    changes = _with_rule(Changes.of_new_study(seed), DEFAULT_RULE if rule is None else rule)
    changes.put_records(records, make_tickets(seed, records.places.ids)).put_features(features)
    changes.put_strata(Strata.cross(dimensions, len(records.places)))
    for run, origin in runs:
        changes.put_run(run, origin)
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
    return study


def save_run(
    study: Study, name: str, pairs: Pairs, threshold: float | None = None, origin: str = ""
) -> Run:
    """Store pairs that are already joined to the study as a run."""
    run = Run(name, pairs.ranked(), len(study.records), threshold)
    study.write(Changes().put_run(run, origin))
    return run


def set_threshold(study: Study, run: str, threshold: float | None) -> None:
    """Change which of a run's best candidates count as proposals."""
    study.refresh()
    study.write(Changes().put_run(study.run(run).at(threshold), study.run_origin(run)))


def remove_run(study: Study, run: str) -> None:
    """Forget a run. Its draws and all verdicts stay."""
    study.refresh()
    study.write(Changes().remove_run(study.run(run).name))


def set_rule(study: Study, text: str) -> None:
    """Put a new version of the labelling rule in force, unless the text is the same."""
    study.refresh()
    if text.strip() != study.rules[-1].text.strip():
        study.write(_with_rule(Changes(), text))


def check_run_name(study: Study, name: str, replace: bool) -> None:
    if not name.strip():
        raise InputError(tr("A run needs a name."))
    if name in study.run_names and not replace:
        raise InputError(
            tr("The study has a run '{name}'. Choose another name, or use --replace.", name=name)
        )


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
    if not count and len(run.pairs.record):
        feedback.warn(tr("No candidate passes the threshold. Is it on the scale of the scores?"))


def _with_rule(changes: Changes, text: str) -> Changes:
    if not text.strip():
        raise InputError(tr("The labelling rule is empty. Say what counts as the same."))
    return changes.put_rule(text)
