"""Which labels a run's maker may have seen, and why the study thinks so."""

from __future__ import annotations

from typing import NamedTuple

import pyarrow as pa

from ..arrays import Flags
from .tickets import Tickets

HANDED_OUT, TRAINED, DETECTED = "handed out", "trained", "detected"


class Exposure(NamedTuple):
    why: str
    # Only those chosen by ticket. A label given for another reason is like any fact about a record.
    record_ids: pa.StringArray


def is_for_training(tickets: Tickets) -> Flags:
    """Half of the records. A ticket's last bit says nothing of its place in the order."""
    return (tickets & 1).astype(bool)
