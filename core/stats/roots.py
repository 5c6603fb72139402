"""Many one-dimensional equations solved side by side."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ..arrays import Flags, Floats

_MOST_STEPS = 200


def find_roots(
    rising: Callable[[Floats, Flags], Floats],
    at_zero: Floats,
    limit: Floats,
    guess: Floats,
    active: Flags,
    tolerance: float,
) -> Floats:
    """Where each function, negative at 0, crosses zero on its way to `limit`.

    Secant steps, with bisection whenever they stray or stall. `rising` is told which equations are
    still open, and may return infinity. Equations that are not `active` get 0.
    """
    low, high = np.zeros_like(limit), limit
    last_x, last_value = low, at_zero
    x = np.where(active, np.where((guess > 0) & (guess <= limit), guess, limit / 2), 0)
    earlier_misses = [np.full_like(limit, np.inf)] * 2
    for _ in range(_MOST_STEPS):
        if not active.any():
            break
        value = rising(x, active)
        low, high = np.where(value < 0, x, low), np.where(value < 0, high, x)
        miss = np.abs(value)
        active = active & (miss > tolerance * -at_zero) & (high - low > tolerance * high)
        with np.errstate(divide="ignore", invalid="ignore"):
            secant = x - value * (x - last_x) / (value - last_value)
        trusted = (secant > low) & (secant < high) & (miss < earlier_misses[0] / 2)
        earlier_misses = [earlier_misses[1], miss]
        finite = np.isfinite(value)
        last_x, last_value = np.where(finite, x, last_x), np.where(finite, value, last_value)
        x = np.where(active, np.where(trusted, secant, (low + high) / 2), x)
    return x
