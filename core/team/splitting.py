"""Splitting the queue among colleagues, who each label a copy of the study."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np

from ...language import tr, tr_n
from ..arrays import Ints
from ..decide.decision import review_items
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..labelling.queue import drawn_items
from ..study import Changes, Study, files
from ..update.dropping import leaving_out


def split_queue(
    study: Study,
    labellers: Sequence[str],
    folder: str | Path | None = None,
    feedback: Feedback = SILENT,
    leave_out: Collection[str] = (),
    review: str | None = None,
) -> list[Path]:
    """Write a copy of the study for each labeller, whose queue holds only that person's share.

    The copies go into `folder`, by default beside the study, which itself is not changed. No file
    is overwritten, and either every copy is written or none. They hold every column of the
    records but those in `leave_out`. With `review`, that run's review pile is split instead.
    """
    study.refresh()
    names = [name.strip() for name in labellers]
    paths = _paths(study, names, study.path.parent if folder is None else Path(folder))
    items = drawn_items(study) if review is None else review_items(study, review)
    of_review = review is not None or bool(study.share and study.share.review)
    if of_review and len(items) < len(names):
        raise InputError.tr("The review pile has too few open records to split.")
    is_open = np.array([bool(it.questions(study.log.facts(it.record_id))) for it in items], bool)
    if not is_open.any():
        raise InputError.tr(
            "The queue is empty, so there is nothing to split. Draw a sample first."
        )
    # Answered records are dealt too, because a new run may reopen them.
    owner = np.empty(len(items), int)
    for kind in (is_open, ~is_open):
        owner[kind] = _deal(int(kind.sum()), len(names), study.seed)
    ids = np.array([item.record_id for item in items], object)
    not_ours = study.share.left_to_others if study.share else ()
    written: list[Path] = []
    try:
        with leaving_out(study, leave_out, feedback) as shared:
            for number, (name, path) in enumerate(zip(names, paths, strict=True)):
                feedback.progress(tr("Writing {file}", file=path.name), number / len(names))
                share = Changes().put_share(name, {*ids[owner != number], *not_ours})
                if of_review:
                    share = Changes().put_share(name, (), ids[owner == number])
                written.append(files.copy_study(shared, path, share).path)
    except BaseException:
        for path in written:
            path.unlink()
        raise
    counts = np.bincount(owner[is_open], minlength=len(names))
    for name, path, count in zip(names, written, counts, strict=True):
        feedback.note(
            tr_n(
                count,
                "{file} holds {count} open record for {name}.",
                "{file} holds {count:,} open records for {name}.",
                file=path.name,
                name=name,
            )
        )
    return written


def drop_share(study: Study) -> None:
    """Make a labeller's copy show the whole queue again."""
    study.write(Changes().remove_share())


def _deal(count: int, hands: int, seed: int) -> Ints:
    """Everyone gets one of each round, so the answered start of a draw grows evenly.

    A draw's order goes round its cells, so a fixed turn could give one person a whole stratum.
    """
    rounds = np.tile(np.arange(hands), (count // hands + 1, 1))
    return np.random.default_rng(abs(seed)).permuted(rounds, axis=1).ravel()[:count]


def _paths(study: Study, names: list[str], folder: Path) -> list[Path]:
    if len(names) < 2 or not all(names):
        raise InputError.tr("Name at least two labellers, and leave no name empty.")
    endings = [re.sub(r'[\x00-\x20<>:"/\\|?*]+', "-", name) for name in names]
    if len({ending.casefold() for ending in endings}) < len(names):
        raise InputError.tr("Give each labeller a name of their own.")
    paths = [folder / f"{study.path.stem}-{ending}.gpkg" for ending in endings]
    for path in paths:
        files.refuse_existing(path)
    return paths
