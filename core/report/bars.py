"""The interval plot, as one small drawing for each cell of a table.

Names then stay real text in any script, and a plot of 500 strata breaks across pages.
"""

from __future__ import annotations

from dataclasses import dataclass

from ..stats.estimator import Figure

# Okabe and Ito's hues, which stay apart under each kind of colour blindness.
BLUE, VERMILION, ORANGE, SKY, PURPLE = "#0072b2", "#d55e00", "#e69f00", "#56b4e9", "#cc79a7"
INK, MUTED, RULE = "#1f2328", "#59636e", "#d1d9e0"
PRECISION_COLOUR, RECALL_COLOUR = BLUE, VERMILION
HEIGHT = 12


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    ends: tuple[str, str]  # their labels
    colour: str
    reference: float | None = None

    def at(self, value: float) -> float:
        """From 0 to 1 across the drawing."""
        return min(max((value - self.low) / (self.high - self.low), 0), 1)


def bar_svg(figure: Figure, scale: Scale, hollow: bool, width: int | None = None) -> str:
    """With no `width` it stretches to fill its cell, and its dot stays round."""
    if figure.estimate is None or figure.low is None or figure.high is None:
        return ""

    def x(value: float) -> str:
        across = 0.03 + 0.94 * scale.at(value)
        return f"{across:.1%}" if width is None else f"{across * width:.1f}"

    def line(start: float, end: float, colour: str, weight: int) -> str:
        ends = f'x1="{x(start)}" x2="{x(end)}" y1="6" y2="6"'
        return f'<line {ends} stroke="{colour}" stroke-width="{weight}"/>'

    marks = [line(scale.low, scale.high, RULE, 1)]
    if scale.reference is not None:
        at = x(scale.reference)
        marks.append(f'<line x1="{at}" x2="{at}" y2="{HEIGHT}" stroke="{MUTED}"/>')
    marks.append(line(figure.low, figure.high, scale.colour, 1 if hollow else 3))
    paint = f'fill="{"#fff" if hollow else scale.colour}" stroke="{scale.colour}"'
    marks.append(f'<circle cx="{x(figure.estimate)}" cy="6" r="3.4" {paint}/>')
    size = f'width="{width or "100%"}" height="{HEIGHT}"'
    return f'<svg {size} aria-hidden="true">{"".join(marks)}</svg>'
