"""Short-lived connections to a study file, with SQLite's failures put into the user's terms."""

from __future__ import annotations

import math
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from ...language import tr
from ..errors import StudyError

WAIT_FOR_LOCK_S = 10.0
SHORT_WAIT_FOR_LOCK_S = 2.0
WAIT_FOR_READERS_S = 1.0


_shorter_wait_s: ContextVar[float] = ContextVar("shorter_wait_s", default=math.inf)


class NotAStudy(StudyError):
    def __init__(self, file: str) -> None:
        super().__init__(tr("{file} is not a Conflation QA study.", file=file))


class Damaged(StudyError):
    def __init__(self, file: str) -> None:
        super().__init__(tr("{file} is damaged or was not copied whole.", file=file))


@contextmanager
def short_lock_wait() -> Iterator[None]:
    """For a window's thread, which is frozen while it waits. Other threads wait as usual."""
    token = _shorter_wait_s.set(SHORT_WAIT_FOR_LOCK_S)
    try:
        yield
    finally:
        _shorter_wait_s.reset(token)


@contextmanager
def connect(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to an existing file. No lock outlives it, so others can use the study."""
    try:
        if not path.is_file():  # SQLite would create it
            raise StudyError.tr("There is no study at {path}.", path=path)
        wait_s = min(WAIT_FOR_LOCK_S, _shorter_wait_s.get())
        with closing(sqlite3.connect(path, wait_s, isolation_level=None)) as connection:
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA trusted_schema = OFF")
            yield connection
    except (sqlite3.Error, OSError) as error:
        raise _explained(error, path.name) from error


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Several reads that see one state of the file."""
    with connect(path) as connection:
        _fold_log(connection, path)
        connection.execute("BEGIN")
        yield connection


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """One transaction: on disk when the block ends, and undone if it raises."""
    with connect(path) as connection:
        # Or else replaced records would linger in the file, and travel with every copy of it.
        connection.execute("PRAGMA secure_delete = ON")
        held_up = not _fold_log(connection, path)  # then waiting again would only slow each answer
        connection.execute("BEGIN IMMEDIATE")
        yield connection
        connection.execute("COMMIT")
        _fold_log(connection, path, 0 if held_up else WAIT_FOR_READERS_S)


def is_whole_alone(path: Path) -> bool:
    """Whether a plain copy of the file would hold every change, after one more try to see to it."""
    if not _log_size(path):
        return True
    with suppress(StudyError), connect(path) as connection:
        return _fold_log(connection, path)
    return False


def _log_size(path: Path) -> int:
    with suppress(OSError):
        return Path(f"{path.resolve()}-wal").stat().st_size
    return 0


def _fold_log(connection: sqlite3.Connection, path: Path, wait_s: float = 0) -> bool:
    """Move commits from the write-ahead log into the file, and say whether all are there.

    While QGIS edits a GeoPackage, commits go to a log beside it, which someone who copies the study
    would leave behind. They hold either way. SQLite moves none past a reader who began before them.
    """
    if not _log_size(path):
        return True
    (usual_ms,) = connection.execute("PRAGMA busy_timeout").fetchone()
    connection.execute(f"PRAGMA busy_timeout = {round(wait_s * 1000)}")
    try:
        _, logged, moved = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error:
        return False
    finally:
        connection.execute(f"PRAGMA busy_timeout = {usual_ms}")
    return bool(logged == moved)


def _explained(error: Exception, file: str) -> StudyError:
    # SQLite's own words, since the error codes are only exposed from Python 3.11.
    causes = {
        "locked": StudyError.tr(
            "{file} is locked by another program. End its edits there, then try again.", file=file
        ),
        "readonly": StudyError.tr(
            "{file} is read-only. Make it and its folder writable, or work on a copy.", file=file
        ),
        "is full": StudyError.tr(
            "{file} cannot be written because the disk is full. Free some space, then try again.",
            file=file,
        ),
        "disk I/O": StudyError.tr(
            "{file} cannot be read or written. Check that its disk is there and has room for it.",
            file=file,
        ),
        "not a database": NotAStudy(file),
        "malformed": Damaged(file),
        "no such": Damaged(file),  # table or column
        "Could not decode": Damaged(file),
        "unable to open": StudyError.tr(
            "{file} cannot be opened. Check that it is still there and that you may use it.",
            file=file,
        ),
    }
    known = (cause for words, cause in causes.items() if words in str(error))
    return next(known, StudyError.tr("{file} cannot be used: {reason}.", file=file, reason=error))
