"""Drawing samples."""

from __future__ import annotations

from .. import core
from ..core.model.draws import METHODS, PURPOSES
from . import printing
from .console import Console
from .options import JSON, STUDY, command, either, number, option, switch, tolerances

_ID_LENGTH = 8  # of a draw's id, as it is shown


@command(
    STUDY,
    either(
        option("--run", None, "the run to sample for"),
        option("--changed", "RUN", "sample where two runs differ", nargs=2),
        required=True,
    ),
    either(
        number("--per-stratum", "N", "the size for each stratum's sample to reach"),
        number("--within", "POINTS", "the margin for each stratum, such as 5"),
        number("--hours", "H", "the time that you have for labelling"),
        number("--target", "SHARE", "ask if precision, or recall, reaches this"),
    ),
    either(
        switch("--overall", "take the records as one stratum"),
        switch("--each-stratum", "test the target in each stratum"),
    ),
    option("--only", "STRATUM", "label this stratum, region or other label first"),
    option("--method", None, f"default {METHODS[0]}", choices=METHODS),
    option("--for", None, f"default {PURPOSES[0]}", choices=PURPOSES, default=PURPOSES[0]),
    switch("--dry-run", "show the plan, and draw nothing"),
    *tolerances("the check's, for --changed without a size"),
    JSON,
)
def sample(call: Console) -> None:
    """Draw a sample, or top one up. With no amount, it is a first look. Every label is kept."""
    if call["json"] and not call["dry_run"]:
        raise core.InputError("--json prints the plan, so it needs --dry-run.")
    if call["changed"]:
        values = any(call[it] is not None for it in ("within", "hours", "target", "method", "only"))
        switches = call["dry_run"] or call["overall"] or call["each_stratum"]
        if values or switches or call["for"] != PURPOSES[0]:
            raise core.InputError("--changed goes with --per-stratum or --tolerance only.")
        call.sample_changed(*call["changed"])
    elif call["dry_run"]:
        plan = call.plan_sample()
        call.warn_of(plan.warnings)
        call.show(plan, printing.plan)
    else:
        if call["target"] is not None:
            call.note(call.plan_sample().text)
        call.sample()


@command(STUDY, option("--remove", "ID", "take back a draw; its verdicts stay"), JSON)
def draws(call: Console) -> None:
    """List the draws, and say whether the labelling has met its goal."""
    if (given := call["remove"]) is not None:
        named = (draw.uid for draw in call.study.draws if given == draw.uid[:_ID_LENGTH])
        core.remove_draw(call.study, next(named, given))
        call.note("Removed the draw. Its verdicts stay.")
    call.show(core.goal_progress(call.study), _print_draws)


def _print_draws(progress: core.Progress | None, call: Console) -> None:
    snapshot = call.study.snapshot()
    rows = [
        (
            draw.uid[:_ID_LENGTH],
            draw.time[:16].replace("T", " "),
            draw.design.method,
            draw.design.purpose,
            ", ".join(draw.design.runs),
            f"{len(draw.order):,}",
            f"{answered:,}",
        )
        for draw, answered in zip(snapshot.draws, snapshot.answered, strict=True)
    ]
    call.table(("id", "made (UTC)", "method", "for", "runs", "records", "answered"), rows)
    if progress:
        failed = () if progress.overall else progress.failed
        call.say(progress.text, *(f"Below the target: {name}" for name in failed))
