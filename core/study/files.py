"""Files that appear whole, and never take the place of a study."""

from __future__ import annotations

import tempfile
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from ...language import tr
from ..errors import InputError, StudyError
from . import database, schema
from .catalog import Content
from .study import Study


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise StudyError(
            tr("{path} already exists, and may hold labels. Choose another name.", path=path)
        )
    if not path.absolute().parent.is_dir():
        raise StudyError(tr("The folder {folder} does not exist.", folder=path.parent))


def is_study(path: Path) -> bool:
    """Of any format version. A database that is locked or damaged is taken for one, to be safe."""
    if not path.is_file():
        return False
    try:
        with database.connect(path) as connection:
            return schema.is_marked(connection)
    except StudyError as error:
        return not isinstance(error, database.NotAStudy)


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """Gives a draft that takes the place of `path` once it is whole. A study is never replaced."""
    path = Path(path)
    if is_study(path):
        raise InputError(
            tr("{path} is a study, and may hold labels. Choose another name.", path=path)
        )
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".draft-") as folder:
            draft = Path(folder, path.name)
            yield draft
            draft.replace(path)
    except OSError as error:
        raise InputError(
            tr("{path} cannot be written: {reason}.", path=path, reason=error.strerror or error)
        ) from error


def write_new(path: Path, entries: Mapping[str, Content]) -> Study:
    with _appearing_whole(path) as draft:
        with database.connect(draft) as connection:
            schema.create_tables(connection)
        Study(draft).write(entries)
    return Study.open(path)


def copy_study(
    study: Study, path: str | Path, changes: Mapping[str, Content] | None = None
) -> Study:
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
    refuse_existing(path)
    draft = path.with_name(f"{path.name}.{uuid.uuid4().hex[:8]}.draft")
    try:
        draft.touch()
        try:
            yield draft
            path.touch(exist_ok=False)  # claims the name, in case it was taken meanwhile
            draft.replace(path)
        except StudyError as error:
            raise StudyError(str(error).replace(draft.name, path.name)) from error
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise StudyError(
            tr("{path} cannot be written: {reason}.", path=path, reason=error.strerror)
        ) from error
