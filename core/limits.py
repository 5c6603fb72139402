"""The sizes past which the product refuses at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pyarrow as pa

from ..language import tr
from .errors import InputError

MAX_RECORDS = 20_000_000
MAX_FEATURES = 30_000_000
MAX_RUN_ROWS = 100_000_000
MAX_STRATA = 5_000
MAX_ID_LENGTH = 500
MAX_FIELD_LENGTH = 1_000_000
MAX_COLUMN_BYTES = 2_000_000_000
MAX_UNPACKED_BYTES = 20_000_000_000
MAX_CONFUSION_CLASSES = 500


def too_large(what: str, limit: int, rows: str = "") -> InputError:
    """The limit is in bytes, unless the `rows` are named."""
    most = tr("{n:,} {rows}", n=limit, rows=rows) if rows else tr("{gb:g} GB", gb=limit / 1e9)
    problem = tr("{what} holds more than {most}, which is the limit.", what=what, most=most)
    return InputError(problem + " " + tr("Split it by area or class."))


@contextmanager
def refusing_overflow(what: Callable[[], str]) -> Iterator[None]:
    """For columns that outgrow the limit only as files are joined or ids repeated."""
    try:
        yield
    except (pa.ArrowCapacityError, pa.ArrowInvalid) as error:
        if isinstance(error, pa.ArrowCapacityError) or "overflow" in str(error):
            raise too_large(what(), MAX_COLUMN_BYTES) from None
        raise
