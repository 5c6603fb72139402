"""Drawing samples."""

from __future__ import annotations

from .. import core
from ..core.interfaces import default_labeller
from ..core.model.draws import METHODS, PURPOSES
from ..core.wording import UNDEFINED
from .console import Console
from .options import Commands, Options, add_command, add_json, add_tolerance, tolerance


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "sample", sample)
    of = parser.add_mutually_exclusive_group(required=True)
    of.add_argument("--run", help="the run to sample for")
    of.add_argument("--changed", nargs=2, metavar="RUN", help="sample where two runs differ")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--per-stratum", type=int, metavar="N", help="the size for each stratum's sample to reach")
    add("--within", type=float, metavar="POINTS", help="the margin for each stratum, such as 5")
    add("--hours", type=float, metavar="H", help="the time that you have for labelling")
    add("--target", type=float, metavar="SHARE", help="ask if precision, or recall, reaches this")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--overall", action="store_true", default=None, help="take the records as one stratum")
    add("--each-stratum", action="store_true", help="test the target in each stratum")
    add = parser.add_argument
    add("--only", metavar="STRATUM", help="label this stratum, region or other label first")
    add("--method", choices=METHODS, help=f"default {METHODS[0]}")
    add("--for", dest="purpose", choices=PURPOSES, help=f"default {PURPOSES[0]}")
    add("--dry-run", action="store_true", help="show the plan, and draw nothing")
    add_tolerance(parser, "the check's, for --changed without a size")
    add_json(parser)

    parser = add_command(commands, "draws", draws)
    parser.add_argument("--remove", metavar="ID", help="take back a draw; its verdicts stay")
    add_json(parser)


def sample(options: Options, console: Console) -> None:
    """Draw a sample, or top one up. With no amount, it is a first look. Every label is kept."""
    if options.json and not options.dry_run:
        raise core.InputError("--json prints the plan, so it needs --dry-run.")
    if options.changed:
        _sample_changed(options, console)
        return
    if options.within is not None and not 0.5 <= options.within < 50:
        raise core.InputError(
            f"--within takes points, from 0.5 to below 50, not {options.within:g}."
        )
    study = core.Study.open(options.study)
    method, purpose = options.method or METHODS[0], options.purpose or PURPOSES[0]
    asked = (study, options.run, options.per_stratum, method, purpose, console)
    more = {
        "margin": None if options.within is None else options.within / 100,
        "minutes": None if options.hours is None else options.hours * 60,
        "target": options.target,
        "overall": False if options.each_stratum else options.overall,
        "only": options.only,
        "labeller": default_labeller(study),
    }
    if not options.dry_run:
        if options.target is not None:
            console.note(core.plan_sample(*asked, **more).text)
        if core.sample(*asked, **more).design.goal and (progress := core.goal_progress(study)):
            console.note(progress.text)
        return
    plan = core.plan_sample(*asked, **more)
    for warning in plan.warnings:
        console.warn(warning)
    if options.json:
        console.say(core.to_json(plan))
    else:
        _print_plan(plan, console)


def draws(options: Options, console: Console) -> None:
    """List the draws, and say whether the labelling has met its goal."""
    study = core.Study.open(options.study)
    if options.remove is not None:
        named = [draw.uid for draw in study.draws if options.remove == _short_id(draw.uid)]
        core.remove_draw(study, named[0] if named else options.remove)
        console.note("Removed the draw. Its verdicts stay.")
    progress, snapshot = core.goal_progress(study), study.snapshot()
    if options.json:
        console.say(core.to_json(progress) if progress else "null")
        return
    rows = [
        (
            _short_id(draw.uid),
            draw.time[:16].replace("T", " "),
            draw.design.method,
            draw.design.purpose,
            ", ".join(draw.design.runs),
            f"{len(draw.order):,}",
            f"{answered:,}",
        )
        for draw, answered in zip(snapshot.draws, snapshot.answered, strict=True)
    ]
    console.table(("id", "made (UTC)", "method", "for", "runs", "records", "answered"), rows)
    if progress:
        console.say(progress.text)
        for name in () if progress.overall else progress.failed:
            console.say(f"Below the target: {name}")


def _sample_changed(options: Options, console: Console) -> None:
    others = [options.within, options.hours, options.method, options.dry_run or None]
    others += [options.target, options.overall, options.each_stratum or None, options.only]
    if any(it is not None for it in others) or options.purpose not in (None, PURPOSES[0]):
        raise core.InputError("--changed goes with --per-stratum or --tolerance only.")
    study = core.Study.open(options.study)
    baseline, run = options.changed
    if options.per_stratum is None:
        core.sample_undecided(study, baseline, run, tolerance(options), console)
    else:
        core.sample_changed(study, baseline, run, options.per_stratum, feedback=console)


def _print_plan(plan: core.Plan, console: Console) -> None:
    header = ("stratum", "records", "proposals", "sample", "to label", "precision", "recall")
    rows = [
        (
            row.stratum,
            *(f"{count:,}" for count in (row.records, row.proposals, row.sample, row.unlabelled)),
            *(_margin(it) for it in (row.precision_margin, row.recall_margin)),
            f"{row.minutes:,.0f}",
        )
        for row in (*plan.strata, plan.overall)
    ]
    console.table((*header, "minutes"), rows)
    console.say(f"\nThis would add {plan.added:,} records. {plan.text}")
    console.say(f"Margins, in points, and times are forecasts. {plan.timing.text}")


def _margin(margin: float | None) -> str:
    return UNDEFINED if margin is None else f"+/-{100 * margin:.1f}"


def _short_id(uid: str) -> str:
    return uid[:8]
