"""The statistics, called on a study: read the file once, work on its snapshot, and write."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from ..language import tr
from .analysis import calibration, diagnosis, regression, scores
from .analysis.cases import cases as cases_of
from .errors import InputError
from .feedback import SILENT, Feedback
from .model.draws import BOTH, FOCUSED, Design, Draw, Goal
from .outputs.results import Rows
from .sampling import changed, goal, plans, timing
from .sampling.planner import NewDraw
from .stats.snapshot import Snapshot
from .study import Study
from .study.changes import Changes

P = ParamSpec("P")
T = TypeVar("T")


def _on_study(work: Callable[Concatenate[Snapshot, P], T]) -> Callable[Concatenate[Study, P], T]:
    signature = inspect.signature(work)

    @functools.wraps(work)
    def on_study(study: Study, *arguments: P.args, **options: P.kwargs) -> T:
        given = signature.bind(study, *arguments, **options).arguments
        runs = [given[it] for it in ("baseline", "run") if given.get(it)]
        found = work(_read(study, *runs), *arguments, **options)
        return cast(T, Rows(found)) if isinstance(found, list) else found

    first, *rest = signature.parameters.values()  # so that `help` asks for a study
    shown = [first.replace(name="study", annotation="Study"), *rest]
    vars(on_study)["__signature__"] = signature.replace(parameters=shown)
    return on_study


score, history = _on_study(scores.score), _on_study(scores.history)
check, diagnose = _on_study(regression.check), _on_study(diagnosis.diagnose)
cases = _on_study(cases_of)
calibrate = _on_study(calibration.calibrate)
threshold_curve = _on_study(calibration.threshold_curve)
goal_progress = _on_study(goal.goal_progress)


def apply_thresholds(study: Study, found: calibration.Calibration, name: str | None = None) -> str:
    """Save a calibration by stratum as a new run, and return its name.

    A stratum with no safe threshold keeps the proposals that it has.
    """
    run = calibration.cut_by_stratum(_read(study), found.run, found.strata)
    name = f"{found.run}-{found.metric}-{100 * found.target:g}" if name is None else name
    if not name.strip() or name in study.run_names:
        raise InputError.tr("The new run needs a name of its own, not '{name}'.", name=name)
    origin = f"{found.run}, with a threshold for each stratum"
    study.write(Changes().put_run(replace(run, name=name), origin))
    return name


def sample(
    study: Study,
    run: str,
    per_stratum: int | None = None,
    method: str = FOCUSED,
    purpose: str = BOTH,
    feedback: Feedback = SILENT,
    *,
    margin: float | None = None,
    minutes: float | None = None,
    target: float | None = None,
    overall: bool | None = None,
    only: str | Collection[str] | None = None,
    labeller: str | None = None,
) -> Draw:
    """Draw a sample, or top one up. No label is lost.

    Give one of `per_stratum`, the size that each stratum's sample should reach; `margin`, the
    half-width that its intervals should come down to (0.05 is 5 points); `minutes` of labelling,
    at the pace of `labeller`; and `target`, a share that precision (or recall, if that is the
    purpose) should reach. With none, it is a first look. `overall` takes the records as one
    stratum, as a target and a first look do by default.

    `only` keeps to a stratum, a label of one dimension, or some record ids, and puts them first in
    the queue. Choose such records without regard to their own labels.

    `plan_sample` shows the result beforehand. The draw's order is empty if the sample already goes
    as far. A margin or target stays the study's goal, for `goal_progress`, until another sample of
    all records is drawn.
    """
    design = Design(method, purpose, (run,), per_stratum, margin, minutes, target, overall)
    new = _drawing(study, design, only, labeller, feedback).new_draw()
    feedback.progress(tr("Saving the sample"), 0.95)
    otherwise = None if len(new.draw.order) and only is None else study.goal
    its_goal = new.draw.design.goal if only is None or isinstance(only, str) else None
    return _save(study, new, its_goal or otherwise, feedback)


def plan_sample(
    study: Study,
    run: str,
    per_stratum: int | None = None,
    method: str = FOCUSED,
    purpose: str = BOTH,
    feedback: Feedback = SILENT,
    *,
    only: str | Collection[str] | None = None,
    labeller: str | None = None,
    **amount: Any,
) -> plans.Plan:
    """What `sample` would draw with these arguments, and what that would cost and give.

    Nothing is saved. Counts are exact. Margins and times are forecasts, from a guess at the run's
    errors and the pace in the log; a stratum's margins follow its own labels once it has 20.
    """
    design = Design(method, purpose, (run,), per_stratum, **amount)
    return _drawing(study, design, only, labeller, feedback).plan()


def _drawing(
    study: Study,
    design: Design,
    only: str | Collection[str] | None,
    labeller: str | None,
    feedback: Feedback,
) -> plans.Drawing:
    snapshot = _read(study, *design.runs)
    return plans.Drawing(snapshot, design, only, pace_of(study, design.runs[0], labeller), feedback)


def pace_of(
    study: Study, run: str, labeller: str | None = None, singly: bool = False
) -> timing.Timing:
    recent = study.log.latest_ids()[: timing.RECENT_RECORDS]
    rows = [row for record_id in recent for row in study.log.history(record_id).rows]
    return timing.timing_of(rows, study.run(run), study.records, labeller, singly)


def sample_changed(
    study: Study,
    baseline: str,
    run: str,
    per_stratum: int,
    strata: list[str] | None = None,
    feedback: Feedback = SILENT,
) -> Draw:
    """Sample the records on which two runs differ, in the named strata or in all.

    The draw's order is empty if there was nothing to add.
    """
    new = changed.draw_changed(_read(study), baseline, run, per_stratum, strata)
    return _save(study, new, study.goal, feedback)


def sample_undecided(
    study: Study,
    baseline: str,
    run: str,
    tolerance: regression.Tolerance = regression.DEFAULT_TOLERANCE,
    feedback: Feedback = SILENT,
) -> Draw:
    """The next step after an undecided check: sample changed records where it is undecided.

    The first round takes 30 a stratum. Once a stratum's round is labelled, the next is twice as
    large. If only the overall row is undecided, every stratum takes part. The draw's order is
    empty if there was nothing to add.
    """
    new = changed.draw_undecided(_read(study, baseline, run), baseline, run, tolerance, feedback)
    return _save(study, new, study.goal, feedback)


def remove_draw(study: Study, uid: str) -> None:
    """Take back a draw that was made by mistake.

    Its verdicts stay, and count again when another draw reaches their records. Never remove a
    draw because of what its labels show: that would bias the figures.
    """
    study.refresh()
    draws = {draw.uid: draw for draw in study.draws}
    if uid not in draws:
        raise InputError.tr("The study has no draw '{uid}'.", uid=uid)
    changes = Changes().remove_draw(uid)
    study.write(changes.put_goal(None) if draws[uid].design.goal else changes)


def _read(study: Study, *runs: str) -> Snapshot:
    study.refresh()
    return study.snapshot().for_runs(*runs)


def _save(study: Study, new: NewDraw, its_goal: Goal | None, feedback: Feedback) -> Draw:
    changes = Changes().put_draw(new.draw) if len(new.draw.order) else Changes()
    if its_goal != study.goal:
        changes.put_goal(its_goal)
    if changes:
        study.write(changes)
    if new.note:
        feedback.note(new.note)
    return new.draw
