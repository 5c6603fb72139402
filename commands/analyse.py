"""What the labels tell: scores, the regression check, thresholds, errors and the report."""

from __future__ import annotations

from .. import core
from ..core.interfaces import METRICS, PASS, REGRESSION, UNDECIDED
from ..core.model.runs import UNITS
from . import options as take
from . import printing
from .console import EXIT_REGRESSION, EXIT_UNDECIDED, Console
from .options import CONFIDENCE, COUNTING, JSON, RUN, STUDY, command, either, number, option, switch

_FLOORS = [number(f"--min-{it}", "X", f"a floor for {it}") for it in METRICS]
_EXIT_CODES = {PASS: 0, REGRESSION: EXIT_REGRESSION, UNDECIDED: EXIT_UNDECIDED}


@command(STUDY, RUN, number("--beta", "X", "for F-beta", default=1.0), *COUNTING, CONFIDENCE, JSON)
def score(call: Console) -> None:
    """Precision, recall and F1 of a run, per stratum and overall."""
    call.begin("Scoring the run")
    scores = core.score(call.study, call.run, beta=call["beta"], **call.counting)
    call.show(scores, printing.scores)
    labelled = scores.overall.labelled
    call.note(f"{labelled:,} of {scores.drawn:,} sampled records are labelled and count.")
    call.tell_caveats([scores], by_stratum=True)


@command(STUDY, *COUNTING, CONFIDENCE, JSON)
def history(call: Console) -> None:
    """Precision, recall and F1 of every run."""
    call.begin("Scoring the runs")
    runs = core.history(call.study, **call.counting)
    call.show(runs, printing.history)
    call.tell_caveats(runs, by_stratum=False)


@command(
    STUDY,
    option("--baseline", "RUN", "the run to match; default the pinned"),
    RUN,
    *take.tolerances("the drop that is allowed"),
    *_FLOORS,
    JSON,
)
def check(call: Console) -> int:
    """Hold a run against a baseline and floors. Exits 1 if it fails, and 3 if undecided."""
    call.begin("Comparing the runs")
    comparison = call.check()
    call.show(comparison, printing.comparison)
    call.warn_of(comparison.warnings)
    if baseline := comparison.undecided_against:
        call.note(
            "To settle what is undecided, label the open questions and a sample of the changed "
            f"records: sample STUDY --changed {baseline} {call.run}"
        )
    for floor in comparison.open_floors:
        amount = f"--target {floor.minimum:g}" if floor.minimum < 1 else "--per-stratum N"
        call.note(
            f"To decide the floor, answer the queue of: sample STUDY --run {call.run} "
            f"--for {floor.metric} {amount}"
        )
    return _EXIT_CODES[comparison.result]


@command(
    STUDY,
    RUN,
    either(
        *(number(f"--{it}", "X", f"the {it} to reach") for it in METRICS),
        number("--f-beta", "BETA", "maximise F-beta; 1 for F1"),
        required=True,
    ),
    switch("--by-stratum", "a threshold for each too"),
    option("--save-as", "RUN", "apply each stratum's, as a new run"),
    JSON,
)
def calibrate(call: Console) -> None:
    """Find the threshold that safely reaches a precision or a recall, or maximises F-beta."""
    found = call.calibrate(**call.named(*METRICS, "f_beta"))
    call.show(found, printing.calibration)
    call.warn_of(found.warnings)
    call.tell_caveats(by_stratum=call["by_stratum"])


@command(STUDY, RUN, CONFIDENCE, JSON)
def diagnose(call: Console) -> None:
    """Outcomes, why matches are missed, recall by radius, and what an import would do."""
    call.show(core.diagnose(call.study, call.run, call["confidence"], call), printing.diagnosis)
    call.tell_caveats(by_stratum=False)


@command(
    STUDY,
    RUN,
    option("--by", "COL", "slice by this column, evidence or tag:KEY instead"),
    number("--slice", "N", "the one to act on; default the first", default=1),
    option("-o --output", "FILE", "write all records of that slice"),
    switch("--overwrite", "replace that file"),
    number("--sample", "N", "draw so many more records in that slice"),
    switch("--review", "send that slice to the review pile of decide"),
    CONFIDENCE,
    JSON,
)
def explain(call: Console) -> None:
    """Find the slices that hold most of a run's errors, or slice its figures by any column."""
    found = core.explain(call.study, call.run, call["by"], call["confidence"], call)
    call.act_on_slice(found, call["output"])
    call.show(found, printing.explanation)
    call.tell_caveats(by_stratum=False)


@command(
    option("file", "FILE", "any table"),
    option("--actual", "COL", "the true classes", required=True),
    option("--predicted", "COL", "the classes given", required=True),
    *take.reading(),
    CONFIDENCE,
    JSON,
)
def confusion(call: Console) -> None:
    """The confusion matrix of two columns of any table."""
    call.show(call.confusion("file"), printing.confusion)


@command(
    option("--truth", "FILE", "all true pairs: record_id and osm_id", required=True),
    option("--run", "FILE", "the matcher's output", required=True, action="append"),
    take.THRESHOLD,
    option("--count", None, "default %(default)s", choices=UNITS, default=UNITS[0]),
    option("--truth-record-id", "COL", "the truth's column of record ids"),
    option("--truth-osm-id", "COL", "the truth's column of OSM ids"),
    *take.RUN_READING,
    JSON,
)
def evaluate(call: Console) -> None:
    """Score a run against a table of all true pairs: exactly, and with no study."""
    call.show(call.evaluate(call["run"]), printing.evaluation)


@command(
    STUDY,
    RUN,
    option("--baseline", "RUN", "a run to compare it with"),
    *take.output(
        f"ends in one of {', '.join(core.REPORT_ENDINGS)}; for a PDF, print the .html",
        "replace the file; .html and .md always do",
    ),
    option("--title", "TEXT", "the report's heading"),
    option("--source", "TEXT", "who publishes the records, and under which licence"),
    option("--conclusion", "TEXT", "your own, shown after the finding"),
    CONFIDENCE,
    *COUNTING,
    *take.tolerances("the drop from the baseline that is allowed"),
    *_FLOORS,
)
def report(call: Console) -> None:
    """Write a report on a run: a page, Markdown, tables or a map layer."""
    path, options = call["output"], call.report_options
    core.write_report(call.study, call.run, path, overwrite=call["overwrite"], **options)
    call.note(f"Wrote {path}.")
