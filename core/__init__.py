"""The public Python API: the whole method, free of Qt and QGIS."""

# Before pyarrow: conda's build of it exports a zlib of its own, on which Qt's PDF writer crashes.
import zlib  # noqa: F401

from .analysis.calibration import Calibration
from .analysis.cases import Case
from .analysis.confusion import Confusion, confusion
from .analysis.diagnosis import Diagnosis
from .analysis.explanation import Explanation, Slice
from .analysis.questions import Question
from .analysis.regression import Comparison
from .analysis.scores import Scores
from .api import (
    apply_thresholds,
    calibrate,
    cases,
    check,
    diagnose,
    goal_progress,
    history,
    plan_sample,
    remove_draw,
    sample,
    sample_changed,
    sample_undecided,
    score,
    threshold_curve,
)
from .decide.challenge import write_challenge
from .decide.decision import Decision, decide, decision_of
from .demo.study import make_demo
from .errors import Cancelled, ConflationQAError, InputError, StudyError
from .evaluation import Evaluation, evaluate
from .explaining import explain, records_in, sample_more, send_to_review, slice_columns
from .exports import export, table_of
from .feedback import Feedback
from .inputs import FeatureColumns, RecordColumns, RunColumns, Source
from .labelling.answers import Answer, record_answers
from .labelling.exchange import import_labels
from .labelling.queue import queue
from .outputs import to_frame, to_json
from .preparation import (
    add_baseline_run,
    add_run,
    create_study,
    pin,
    remove_run,
    set_best_only,
    set_count,
    set_rule,
    set_threshold,
)
from .report.decision import decision_text, write_decision_text
from .report.notebook import show_briefly
from .report.writing import REPORT_ENDINGS, write_report
from .sampling.goal import Progress
from .sampling.plans import Plan, PlanRow
from .stats.estimator import Figure
from .strata import Classes, Density, DrawnRegions, Named, Regions, Size, stratify
from .study import Study
from .team.agreement import Agreement, agreement
from .team.disagreements import disagreements, disputed_items, settle
from .team.merging import Merged, merge_copies
from .team.second_pass import import_second_pass, second_pass_items, second_pass_queue
from .team.splitting import drop_share, split_queue
from .update.dropping import copy_study, drop_columns, study_columns
from .update.newer_data import read_newer, update_study
from .update.updating import Update, apply_update, plan_update

show_briefly(Scores, Comparison, Calibration, Diagnosis, Confusion, Evaluation, Plan, Decision)

__all__ = [
    "REPORT_ENDINGS",
    "Agreement",
    "Answer",
    "Calibration",
    "Cancelled",
    "Case",
    "Classes",
    "Comparison",
    "ConflationQAError",
    "Confusion",
    "Decision",
    "Density",
    "Diagnosis",
    "DrawnRegions",
    "Evaluation",
    "Explanation",
    "FeatureColumns",
    "Feedback",
    "Figure",
    "InputError",
    "Merged",
    "Named",
    "Plan",
    "PlanRow",
    "Progress",
    "Question",
    "RecordColumns",
    "Regions",
    "RunColumns",
    "Scores",
    "Size",
    "Slice",
    "Source",
    "Study",
    "StudyError",
    "Update",
    "add_baseline_run",
    "add_run",
    "agreement",
    "apply_thresholds",
    "apply_update",
    "calibrate",
    "cases",
    "check",
    "confusion",
    "copy_study",
    "create_study",
    "decide",
    "decision_of",
    "decision_text",
    "diagnose",
    "disagreements",
    "disputed_items",
    "drop_columns",
    "drop_share",
    "evaluate",
    "explain",
    "export",
    "goal_progress",
    "history",
    "import_labels",
    "import_second_pass",
    "make_demo",
    "merge_copies",
    "pin",
    "plan_sample",
    "plan_update",
    "queue",
    "read_newer",
    "record_answers",
    "records_in",
    "remove_draw",
    "remove_run",
    "sample",
    "sample_changed",
    "sample_more",
    "sample_undecided",
    "score",
    "second_pass_items",
    "second_pass_queue",
    "send_to_review",
    "set_best_only",
    "set_count",
    "set_rule",
    "set_threshold",
    "settle",
    "slice_columns",
    "split_queue",
    "stratify",
    "study_columns",
    "table_of",
    "threshold_curve",
    "to_frame",
    "to_json",
    "update_study",
    "write_challenge",
    "write_decision_text",
    "write_report",
]
