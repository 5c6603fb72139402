"""Each record's place in the lottery, which depends on its id and the seed alone."""

from __future__ import annotations

from hashlib import sha256

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Tickets = NDArray[np.uint64]  # a ticket times 2**64
LAST_TICKET = np.uint64(2**64 - 1)
_BATCH = 65_536


def make_tickets(seed: int, record_ids: pa.Array) -> Tickets:
    """The first 8 bytes, big-endian, of the SHA-256 of `SEED:RECORD_ID`."""
    tickets = np.empty(len(record_ids), np.uint64)
    for start in range(0, len(record_ids), _BATCH):
        texts = pc.binary_join_element_wise(str(seed), record_ids.slice(start, _BATCH), ":")
        batch = texts.cast(pa.binary()).to_numpy(zero_copy_only=False)
        digests = b"".join([sha256(text).digest() for text in batch])
        tickets[start : start + _BATCH] = np.frombuffer(digests, ">u8")[::4]
    return tickets
