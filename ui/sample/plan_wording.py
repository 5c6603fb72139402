"""Plans and goals in the user's language."""

from __future__ import annotations

from ...core.sampling.progress import STOP, Progress
from ..locale_numbers import formatted
from ..text import tr


def duration_text(minutes: float) -> str:
    if minutes < 90:
        return tr("{count} min").format(count=max(round(minutes), 1))
    return tr("{count} hours").format(
        count=formatted(minutes / 60, ".1f" if minutes < 600 else ",.0f")
    )


def method_text(method: str) -> str:
    names = {"focused": tr("focused"), "simple": tr("simple"), "changed": tr("changed")}
    return names.get(method, method)


def progress_text(progress: Progress) -> str:
    if progress.advice != STOP:
        text = tr("Strata within {points} points: {met} of {count}.")
    elif progress.too_small:
        text = tr("You can stop: every stratum is within {points} points, or too small for it.")
    else:
        text = tr("You can stop: every stratum is within {points} points.")
    count = len(progress.met) + len(progress.short) + len(progress.too_small)
    return text.format(
        points=formatted(100 * progress.margin, "g"), met=len(progress.met), count=count
    )
