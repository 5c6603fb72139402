"""Arrow counts a column's bytes in 32 bits, which limits how much text or geometry it can hold."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pyarrow as pa

from ...language import tr
from .. import limits
from ..errors import InputError


def check_bytes(what: str, column: pa.Array | pa.ChunkedArray) -> None:
    if column.nbytes > limits.MAX_COLUMN_BYTES:
        raise too_large(what, limits.MAX_COLUMN_BYTES)


@contextmanager
def refusing_overflow(what: Callable[[], str]) -> Iterator[None]:
    """For columns that outgrow the limit only as files are joined or ids repeated."""
    try:
        yield
    except (pa.ArrowCapacityError, pa.ArrowInvalid) as error:
        if isinstance(error, pa.ArrowCapacityError) or "overflow" in str(error):
            raise too_large(what(), limits.MAX_COLUMN_BYTES) from None
        raise


def too_large(what: str, limit: int) -> InputError:
    problem = tr("{what} holds more than {gb:g} GB, which is the limit.", what=what, gb=limit / 1e9)
    return InputError(problem + " " + tr("Split it by area or class."))
