"""Numbers as text in the user's locale, rounded as the command and the report round them."""

from __future__ import annotations

import math

from ..core import Figure, wording
from .locale_numbers import formatted, localised
from .text import tr

MINUS = "−"


def percent(share: float | None) -> str:
    return "100%" if share is not None and share > 1 - 1e-9 else wording.percent(share)


def points(difference: float | None) -> str:
    return wording.points(difference).replace("-", MINUS)


def count(number: float | None) -> str:
    return tr("n/a") if number is None else formatted(number, ",.0f")


def short_count(number: float) -> str:
    """In about five characters."""
    if number < 9_999.5:
        return count(number)
    if number < 999_500:
        return tr("{0}k").format(round(number / 1e3))
    return tr("{0}M").format(plain(number / 1e6, 2))


def plain(number: float, digits: int = 4) -> str:
    return _local(f"{float(f'{number:.{digits}g}'):.15g}")


def exact(number: float) -> str:
    """With every digit and a plain minus, so that a copied threshold is read back the same."""
    return localised(repr(float(number)).removesuffix(".0"))


def metres(distance: float) -> str:
    if distance < 1_000:
        return tr("{0} m").format(plain(distance))
    return tr("{0} km").format(plain(distance / 1_000))


def stated(share: float) -> str:
    """A share that somebody chose, such as a target, with no needless decimals."""
    return f"{plain(100 * share)}%"


def share_span(figure: Figure) -> str:
    return _span(figure, f"{percent(figure.low)[:-1]}–{percent(figure.high)[:-1]}")


def short_span(figure: Figure) -> str:
    return _span(figure, "{}–{}".format(*_whole_points(figure)))


def short_change_span(figure: Figure) -> str:
    ends = (_local(f"{end:+}") if end else "0" for end in _whole_points(figure))
    return _span(figure, tr("{0} to {1}").format(*ends))


def change_span(figure: Figure) -> str:
    return _span(figure, tr("{0} to {1}").format(points(figure.low), points(figure.high)))


def count_span(figure: Figure) -> str:
    return _span(figure, f"{count(figure.low)}–{count(figure.high)}")


def missing(figure: Figure) -> str:
    """What stands in the place of an estimate that there is not."""
    return tr("too few labels") if figure.reason else tr("n/a")


def share_alone(figure: Figure) -> str:
    return missing(figure) if figure.estimate is None else percent(figure.estimate)


def count_alone(figure: Figure) -> str:
    return missing(figure) if figure.estimate is None else count(figure.estimate)


def share(figure: Figure) -> str:
    """The estimate and its interval."""
    span = share_span(figure)
    return f"{share_alone(figure)} ({span})" if span else share_alone(figure)


def raw(figure: Figure) -> str:
    return f"{count(figure.hits)}/{count(figure.labelled)}" if figure.labelled else ""


def _span(figure: Figure, text: str) -> str:
    return "" if figure.low is None else tr("exact") if wording.is_exact(figure) else text


def _whole_points(figure: Figure) -> tuple[int, int]:
    """The interval, rounded outwards."""
    return math.floor(100 * (figure.low or 0) + 1e-9), math.ceil(100 * (figure.high or 0) - 1e-9)


def _local(text: str) -> str:
    return localised(text).replace("-", MINUS)
