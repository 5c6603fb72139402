"""Figures as text, the same in every interface."""

from __future__ import annotations

from .stats.estimator import Figure

UNDEFINED = "n/a"


def percent(share: float | None) -> str:
    """One decimal. Only all or nothing shows as 100 or 0."""
    if share is None:
        return UNDEFINED
    if 1e-9 < share < 1 - 1e-9:
        share = min(max(share, 0.001), 0.999)
    return f"{share:.1%}"


def points(difference: float | None) -> str:
    """A difference of shares, in percentage points with its sign."""
    if difference is None:
        return UNDEFINED
    return f"{100 * difference:+.1f}" if abs(difference) >= 0.0005 else "0.0"


def share_text(figure: Figure) -> str:
    if figure.estimate is None:
        return UNDEFINED
    return f"{percent(figure.estimate)} ({percent(figure.low)[:-1]}-{percent(figure.high)[:-1]})"


def change_text(figure: Figure) -> str:
    if figure.estimate is None:
        return UNDEFINED
    return f"{points(figure.estimate)} ({points(figure.low)} to {points(figure.high)})"


def count_text(figure: Figure) -> str:
    if figure.estimate is None:
        return UNDEFINED
    return f"{figure.estimate:,.0f} ({figure.low:,.0f}-{figure.high:,.0f})"


def raw_text(figure: Figure) -> str:
    return "" if not figure.labelled else f"{figure.hits}/{figure.labelled}"
