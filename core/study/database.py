"""Short-lived connections to a study file, with SQLite's failures put into the user's terms."""

from __future__ import annotations

import math
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from ..errors import StudyError

WAIT_FOR_LOCK_S = 10.0
SHORT_WAIT_FOR_LOCK_S = 2.0
NOT_A_STUDY = "is not a Conflation QA study"
DAMAGED = "is damaged or was not copied whole"

# SQLite's own words, since the error codes are only exposed from Python 3.11.
_CAUSES = {
    "locked": "is locked by another program. End its edits there, then try again",
    "readonly": "is read-only. Make it and its folder writable, or work on a copy",
    "is full": "cannot be written because the disk is full. Free some space, then try again",
    "disk I/O": "cannot be read or written. Check that its disk is there and has room for it",
    "not a database": NOT_A_STUDY,
    "malformed": DAMAGED,
    "no such": DAMAGED,  # table or column
    "Could not decode": DAMAGED,
    "unable to open": "cannot be opened. Check that it is still there and that you may use it",
}


_shorter_wait_s: ContextVar[float] = ContextVar("shorter_wait_s", default=math.inf)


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
            raise StudyError(f"There is no study at {path}.")
        wait_s = min(WAIT_FOR_LOCK_S, _shorter_wait_s.get())
        with closing(sqlite3.connect(path, wait_s, isolation_level=None)) as connection:
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA trusted_schema = OFF")
            yield connection
    except (sqlite3.Error, OSError) as error:
        known = (cause for words, cause in _CAUSES.items() if words in str(error))
        raise StudyError(f"{path.name} {next(known, f'cannot be used: {error}')}.") from error


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Several reads that see one state of the file."""
    with connect(path) as connection:
        connection.execute("BEGIN")
        yield connection


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """One transaction: on disk when the block ends, and undone if it raises."""
    with connect(path) as connection:
        # Or else replaced records would linger in the file, and travel with every copy of it.
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("BEGIN IMMEDIATE")
        yield connection
        connection.execute("COMMIT")
        # While QGIS edits the file, commits go to a log beside it, which someone who sends the
        # study would leave behind. The commit holds whether or not this succeeds.
        with suppress(sqlite3.Error):
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
