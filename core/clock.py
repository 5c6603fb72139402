"""Time stamps that sort as text."""

from __future__ import annotations

from datetime import datetime, timezone


def now() -> str:
    return time_stamp(datetime.now(timezone.utc).timestamp())


def time_stamp(seconds: float) -> str:
    """From seconds since 1970."""
    time = datetime.fromtimestamp(seconds, timezone.utc)
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")
