"""Files that appear whole, and never take the place of a study."""

from __future__ import annotations

import os
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ...language import tr
from ..errors import InputError, StudyError
from . import database, schema
from .changes import Changes
from .study import Study


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise StudyError.tr(
            "{path} already exists, and may hold labels. Choose another name.", path=path
        )
    if not path.absolute().parent.is_dir():
        raise StudyError.tr("The folder {folder} does not exist.", folder=path.parent)


def is_study(path: Path) -> bool:
    """Of any format version. A database that is locked or damaged is taken for one, to be safe."""
    if not path.is_file():
        return False
    try:
        with database.connect(path) as connection:
            return schema.is_marked(connection)
    except StudyError as error:
        return not isinstance(error, database.NotAStudy)


def warn_if_not_whole(path: Path, warn: Callable[[str], object]) -> None:
    if not database.is_whole_alone(path):
        warn(
            tr(
                "The newest changes are saved in {file}-wal, because something is still reading "
                "{file}. Before you copy the study, remove its layer from QGIS and close other "
                "programs that use it.",
                file=path.name,
            )
        )


def refuse_replacing(path: Path, overwrite: bool) -> None:
    with _explaining(path, InputError):
        if os.name == "nt" and path.is_file():
            path.open("r+b").close()  # fails while a spreadsheet has it, which says more
    if is_study(path):
        raise InputError.tr(
            "{path} is a study, and may hold labels. Choose another name.", path=path
        )
    if not overwrite and os.path.lexists(path):
        raise InputError.tr(
            "{path} already exists. Choose another name, or {@overwrite:on}.", path=path
        )


@contextmanager
def replacing(path: str | Path, overwrite: bool) -> Iterator[Path]:
    """Gives a draft with the same ending, which becomes `path` once it is whole."""
    path = Path(path)
    with _explaining(path, InputError):
        refuse_replacing(path, overwrite)
        with _drafting(path, f".draft{path.suffix}", overwrite) as draft:
            yield draft
            refuse_replacing(path, overwrite)  # writing may have taken long


def write_new(path: Path, entries: Changes) -> Study:
    with _appearing_whole(path) as draft:
        with database.connect(draft) as connection:
            schema.create_tables(connection)
        Study(draft).write(entries)
    return Study.open(path)


def copy_study(study: Study, path: str | Path, changes: Changes | None = None) -> Study:
    """Save a complete copy, even while others are writing to the study."""
    with _appearing_whole(Path(path)) as draft:
        with database.reading(study.path) as source, database.connect(draft) as target:
            # Takes the read lock, or gives up in time. A backup would wait for it without end.
            schema.check_format(source, study.path)
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
        if changes:
            Study.open(draft).write(changes)
    return Study.open(path)


@contextmanager
def _appearing_whole(path: Path) -> Iterator[Path]:
    with _explaining(path, StudyError):
        refuse_existing(path)
        with _drafting(path, f"{path.suffix}.draft", overwrite=False) as draft:
            try:
                yield draft
            except StudyError as error:
                raise StudyError(str(error).replace(draft.name, path.name)) from error


@contextmanager
def _drafting(path: Path, ending: str, overwrite: bool) -> Iterator[Path]:
    # Not from `tempfile`, which makes files for their owner alone, and on Windows tries for hours
    # in a folder that cannot be written.
    draft = path.parent / f"{path.stem[:40]}.{uuid.uuid4().hex[:8]}{ending}"
    draft.touch(exist_ok=False)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())  # a network drive may say only now that it is full
        _refuse_logs_beside(path)
        if overwrite:
            draft.replace(path)
        else:
            if os.name != "nt":  # where renaming never replaces
                path.touch(exist_ok=False)  # claims the name, in case it was taken meanwhile
            draft.rename(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _refuse_logs_beside(path: Path) -> None:
    """SQLite would play an earlier database's log into the new file, and ruin it."""
    for log in (Path(f"{path}-wal"), Path(f"{path}-journal")):
        if log.exists():
            raise OSError(
                tr(
                    "{log} belongs to an earlier file of that name. Close it in other programs, "
                    "or choose another name",
                    log=log.name,
                )
            )


@contextmanager
def _explaining(path: Path, kind: type[InputError | StudyError]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or error
        if isinstance(error, PermissionError) and os.name == "nt" and path.is_file():
            reason = tr("it is read-only, or open in another program")
        raise kind(tr("{path} cannot be written: {reason}.", path=path, reason=reason)) from error
