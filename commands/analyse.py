"""What the labels tell: scores, the regression check, thresholds and errors."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from .. import core
from ..core.interfaces import METRICS, PASS, REGRESSION, UNDECIDED
from . import options as shared
from . import printing
from .console import EXIT_REGRESSION, EXIT_UNDECIDED, Console
from .options import Commands, Options, add_command

T = TypeVar("T")
_EXIT_CODES = {
    PASS: 0,
    REGRESSION: EXIT_REGRESSION,
    UNDECIDED: EXIT_UNDECIDED,
}


def add_commands(commands: Commands) -> None:
    scoring = add_command(commands, "score", score)
    shared.add_run(scoring)
    scoring.add_argument("--beta", type=float, default=1.0, metavar="X", help="for F-beta")

    listing = add_command(commands, "history", history)

    checking = add_command(commands, "check", check)
    checking.add_argument("--baseline", metavar="RUN", help="the run to match; default the pinned")
    shared.add_run(checking)
    shared.add_tolerance(checking, "the drop that is allowed")
    for it in METRICS:
        checking.add_argument(f"--min-{it}", type=float, metavar="X", help=f"a floor for {it}")

    calibrating = add_command(commands, "calibrate", calibrate)
    shared.add_run(calibrating)
    target = calibrating.add_mutually_exclusive_group(required=True)
    for metric in METRICS:
        target.add_argument(f"--{metric}", type=float, metavar="X", help=f"the {metric} to reach")
    target.add_argument("--f-beta", type=float, metavar="BETA", help="maximise F-beta; 1 for F1")
    calibrating.add_argument("--by-stratum", action="store_true", help="a threshold for each too")
    calibrating.add_argument("--save-as", metavar="RUN", help="apply each stratum's, as a new run")

    diagnosing = add_command(commands, "diagnose", diagnose)
    shared.add_run(diagnosing)

    comparing = add_command(commands, "confusion", confusion, on_study=False)
    comparing.add_argument("file", metavar="FILE", help="any table")
    comparing.add_argument("--actual", required=True, metavar="COL", help="the true classes")
    comparing.add_argument("--predicted", required=True, metavar="COL", help="the classes given")
    shared.add_reading(comparing)

    for parser in (scoring, listing):
        shared.add_counting(parser)
    for parser in (scoring, listing, diagnosing, comparing):
        shared.add_confidence(parser)
    for parser in (scoring, listing, checking, calibrating, diagnosing, comparing):
        shared.add_json(parser)


def score(options: Options, console: Console) -> None:
    """Precision, recall and F1 of a run, per stratum and overall."""
    console.progress("Scoring the run", 0)
    study, counting = core.Study.open(options.study), shared.counting(options)
    scores = core.score(study, options.run, options.confidence, options.beta, **counting)
    _show(scores, printing.scores, options, console)
    console.note(
        f"{scores.overall.labelled:,} of {scores.drawn:,} sampled records are labelled and count."
    )
    printing.caveats(console, scores)


def history(options: Options, console: Console) -> None:
    """Precision, recall and F1 of every run."""
    console.progress("Scoring the runs", 0)
    runs = core.history(
        core.Study.open(options.study), options.confidence, **shared.counting(options)
    )
    _show(runs, printing.history, options, console)
    printing.caveats(console, *runs, by_stratum=False)


def check(options: Options, console: Console) -> int:
    """Hold a run against a baseline and floors. Exits 1 if it fails, and 3 if undecided."""
    console.progress("Comparing the runs", 0)
    study = core.Study.open(options.study)
    asked = (study, options.baseline, options.run, shared.tolerance(options))
    floors = {"min_precision": options.min_precision, "min_recall": options.min_recall}
    comparison = core.check(*asked, **floors)
    _show(comparison, printing.comparison, options, console)
    for warning in comparison.warnings:
        console.warn(warning)
    if baseline := comparison.undecided_against:
        console.note(
            "To settle what is undecided, label the open questions and a sample of the changed "
            f"records: sample STUDY --changed {baseline} {options.run}"
        )
    for floor in comparison.open_floors:
        amount = f"--target {floor.minimum:g}" if floor.minimum < 1 else "--per-stratum N"
        console.note(
            f"To decide the floor, answer the queue of: sample STUDY --run {options.run} "
            f"--for {floor.metric} {amount}"
        )
    return _EXIT_CODES[comparison.result]


def calibrate(options: Options, console: Console) -> None:
    """Find the threshold that safely reaches a precision or a recall, or maximises F-beta."""
    study = core.Study.open(options.study)
    saves = options.save_as is not None
    targets = (options.precision, options.recall)
    found = core.calibrate(
        study, options.run, *targets, options.by_stratum or saves, console, f_beta=options.f_beta
    )
    if saves:
        console.note(f"Saved the run '{core.apply_thresholds(study, found, options.save_as)}'.")
    _show(found, printing.calibration, options, console)
    for warning in found.warnings:
        console.warn(warning)
    printing.caveats(console, core.score(study, options.run), by_stratum=options.by_stratum)


def diagnose(options: Options, console: Console) -> None:
    """Outcomes, why matches are missed, recall by radius, and what an import would do."""
    study = core.Study.open(options.study)
    diagnosis = core.diagnose(study, options.run, options.confidence, console)
    _show(diagnosis, printing.diagnosis, options, console)
    printing.caveats(console, core.score(study, options.run), by_stratum=False)


def confusion(options: Options, console: Console) -> None:
    """The confusion matrix of two columns of any table."""
    source = shared.source(options, options.file)
    found = core.confusion(source, options.actual, options.predicted, options.confidence, console)
    _show(found, printing.confusion, options, console)


def _show(
    result: T, as_text: Callable[[T, Console], None], options: Options, console: Console
) -> None:
    if options.json:
        print(core.to_json(result))
    else:
        as_text(result, console)
