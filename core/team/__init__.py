"""Labelling with colleagues: shares, merging, disagreements and a blind second pass."""

from .disputes import disagreements, disputed_items, settle
from .kappa import Agreement, agreement
from .merging import Merged, merge_copies
from .second_pass import import_second_pass, second_pass_items, second_pass_queue
from .shares import drop_share, split_queue

__all__ = [
    "Agreement",
    "Merged",
    "agreement",
    "disagreements",
    "disputed_items",
    "drop_share",
    "import_second_pass",
    "merge_copies",
    "second_pass_items",
    "second_pass_queue",
    "settle",
    "split_queue",
]
