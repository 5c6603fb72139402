"""How long the GUI thread waits for a study that another program has locked."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ..core.study import database

GUI_WAIT_FOR_LOCK_S = 2.0


@contextmanager
def short_lock_wait() -> Iterator[None]:
    """QGIS is frozen for as long as the GUI thread waits, so it gives up sooner than a job."""
    usual = database.WAIT_FOR_LOCK_S
    database.WAIT_FOR_LOCK_S = min(usual, GUI_WAIT_FOR_LOCK_S)
    try:
        yield
    finally:
        database.WAIT_FOR_LOCK_S = usual
