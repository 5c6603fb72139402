"""Making a study, and changing its runs and its rule."""

from __future__ import annotations

import uuid
from collections.abc import Sequence
from pathlib import Path

from .clock import now
from .errors import InputError
from .feedback import SILENT, Feedback
from .places import Dataset
from .rule import DEFAULT_RULE
from .runs import Pairs, Run
from .sampling.tickets import make_tickets
from .strata.model import Dimension, Strata
from .study import Study, contents, files
from .study.catalog import Content

DEFAULT_SEED = 1


def save_study(
    path: str | Path,
    records: Dataset,
    features: Dataset,
    dimensions: Sequence[Dimension],
    seed: int = DEFAULT_SEED,
    rule: str | None = None,
    feedback: Feedback = SILENT,
) -> Study:
    """Write a new study from data that is already read."""
    feedback.progress("Drawing tickets", 0.7)
    tickets = make_tickets(seed, records.places.ids)
    entries = {
        contents.SETTING + "seed": Content(seed),
        contents.SETTING + "study_id": Content(uuid.uuid4().hex),
        contents.RECORDS: contents.dataset_content(records, tickets),
        contents.FEATURES: contents.dataset_content(features),
        contents.STRATA: contents.strata_content(Strata.cross(dimensions, len(records.places))),
        **_rule_entry(DEFAULT_RULE if rule is None else rule),
    }
    feedback.progress("Saving the study", 0.85)
    return files.write_new(Path(path), entries)


def save_run(
    study: Study, name: str, pairs: Pairs, threshold: float | None = None, origin: str = ""
) -> Run:
    """Store pairs that are already joined to the study as a run."""
    run = Run(name, pairs.ranked(), len(study.records), threshold)
    study.write({contents.RUN + name: contents.run_content(run, origin)})
    return run


def set_threshold(study: Study, run: str, threshold: float | None) -> None:
    """Change which of a run's best candidates count as proposals."""
    study.refresh()
    changed = contents.run_content(study.run(run).at(threshold), study.run_origin(run))
    study.write({contents.RUN + run: changed})


def remove_run(study: Study, run: str) -> None:
    """Forget a run. Its draws and all verdicts stay."""
    study.refresh()
    study.write({contents.RUN + study.run(run).name: None})


def set_rule(study: Study, text: str) -> None:
    """Put a new version of the labelling rule in force, unless the text is the same."""
    study.refresh()
    if text.strip() != study.rules[-1].text.strip():
        study.write(_rule_entry(text))


def _rule_entry(text: str) -> dict[str, Content]:
    if not text.strip():
        raise InputError("The labelling rule is empty. Say what counts as the same.")
    return {contents.RULE + uuid.uuid4().hex[:12]: Content({"time": now(), "text": text})}
