"""What can be seen without a label: the ranking of candidates, and the table of evidence."""

from .baseline import BASELINE_THRESHOLD, baseline_of, baseline_pairs
from .chances import error_chances, link_error_chances
from .names import name_likeness
from .ranking import Ranked, plausibility
from .search import NameSearch, nearby, ranked
from .table import Evidence, evidence_columns, evidence_of
