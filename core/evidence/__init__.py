"""The one ranking of a record's possible counterparts, for the labeller and for the baseline."""

from .baseline import BASELINE_THRESHOLD, baseline_pairs
from .names import name_likeness
from .ranking import Ranked, plausibility
from .search import NameSearch, nearby, ranked
