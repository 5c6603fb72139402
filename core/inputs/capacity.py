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
        raise _too_large(what)


@contextmanager
def refusing_overflow(what: Callable[[], str]) -> Iterator[None]:
    """For columns that outgrow the limit only as files are joined or ids repeated."""
    try:
        yield
    except (pa.ArrowCapacityError, pa.ArrowInvalid) as error:
        if isinstance(error, pa.ArrowCapacityError) or "overflow" in str(error):
            raise _too_large(what()) from None
        raise


def _too_large(what: str) -> InputError:
    return InputError(
        tr(
            "{what} holds more than {limit:g} GB, which is the limit. Split the data by area or "
            "class.",
            what=what,
            limit=limits.MAX_COLUMN_BYTES / 1e9,
        )
    )
