"""What the dock, Processing and the command need beyond the public API. It may change freely.

Before adding a name, see whether the logic that wants it belongs in the core. The command imports
this at its start, so nothing here may load pandas, shapely or matplotlib on import.
"""

from .analysis.by_link import PARTLY_RIGHT
from .analysis.calibration import F_BETA, ChosenThreshold
from .analysis.cases import OPEN, UNLABELLED, WRONG
from .analysis.caveats import Caveat, Kind, caveats
from .analysis.confusion import ClassFigures, classes_of_rows
from .analysis.diagnosis import UNRESOLVED, RadiusPoint
from .analysis.outcomes import Outcome
from .analysis.questions import JUDGE, SEARCH, Item
from .analysis.regression import (
    DEFAULT_TOLERANCE,
    METRICS,
    PASS,
    REGRESSION,
    RESULTS,
    UNDECIDED,
    Change,
    Tolerance,
)
from .analysis.scores import COUNT, INFINITE, POPULATIONS, SIZE, THESE, TOPS, WEIGHTS, Row
from .analysis.slicing import EVIDENCE, Column, Condition
from .cells import matches
from .decide.decision import asked_items, review_items, sorting_of
from .evidence.baseline import BASELINE_THRESHOLD
from .evidence.outlines import circle, shapes_of
from .explaining import records_at, rows_in, slice_sentences
from .exports import TABLES, questions_table
from .inputs.columns import ROW_NUMBER, looks_like_id
from .inputs.loading import layer_names, read_table, read_text_file
from .inputs.runs import MISSING_CHOICES, IncompletePreview
from .labelling.answers import default_labeller
from .labelling.queue import unsure_items
from .outputs.tables import TABLE_ENDINGS, write_csv, write_table
from .preparation import DEFAULT_SEED, check_run_name, save_run, save_study
from .report.charts import FONT_SIZE, Look, Plot, for_screen
from .report.writing import FOR_READING
from .sampling.goal import STOP, TOP_UP
from .stats.estimator import DEFAULT_CONFIDENCE
from .study.database import short_lock_wait
from .study.files import refuse_replacing, replacing, warn_if_not_whole
from .study.stored_places import StoredPlaces
from .study.study import same_parts
from .team.disagreements import disputed_records
from .team.second_pass import DEFAULT_SHARE, share_of
from .update import remembered
