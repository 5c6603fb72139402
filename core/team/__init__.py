"""Work that outlasts one labeller and one edition of the data."""

from .disputes import disagreements, disputed_items, settle
from .kappa import Agreement, agreement
from .merging import Merged, merge_copies
from .second_pass import import_second_pass, second_pass_items, second_pass_queue
from .shares import drop_share, split_queue
from .updating import Update, apply_update, plan_update, read_newer, update_study

__all__ = [
    "Agreement",
    "Merged",
    "Update",
    "agreement",
    "apply_update",
    "disagreements",
    "disputed_items",
    "drop_share",
    "import_second_pass",
    "merge_copies",
    "plan_update",
    "read_newer",
    "second_pass_items",
    "second_pass_queue",
    "settle",
    "split_queue",
    "update_study",
]
