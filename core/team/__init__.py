"""Labelling with colleagues: shares, merging, disagreements and a blind second pass."""

# ruff: noqa: F401
from .disputes import disagreements, disputed_items, settle
from .kappa import Agreement, agreement
from .merging import Merged, merge_copies
from .second_pass import import_second_pass, second_pass_items, second_pass_queue
from .shares import drop_share, split_queue
