"""Where the run fails."""

from __future__ import annotations

from ...language import tr
from ..wording import metric_name, points
from .blocks import Blocks, Heading, Paragraph
from .results import Results
from .tables import Column, Line, ReportTable, Shaded


def section(results: Results) -> Blocks:
    if not results.cases:
        return
    found = results.explanation
    yield Heading(tr("Weak slices"))
    if found.slices:
        columns = [
            Column(tr("Slice"), "slice"),
            Column(tr("Records"), "records"),
            Column(tr("Figure"), "figure"),
            Column(tr("In the slice"), "inside"),
            Column(tr("Elsewhere"), "elsewhere"),
            Column(tr("Points to gain")),
            Column(None, "gain"),
        ]
        lines = []
        for it in found.slices:
            for metric in it.weak_in:
                here, rest = getattr(it, metric), getattr(it, f"rest_{metric}")
                gain, name = getattr(it, f"{metric}_gain"), metric_name(metric)
                lines.append(
                    Line([it.name, it.records, name, here, rest, Shaded(points(gain)), gain])
                )
        text = tr(
            "Every column was searched, singly and in pairs. The gain is what the overall figure "
            "would rise by if the slice did as well as the other records."
        )
        yield Paragraph(text)
        yield ReportTable("weak slices", columns, lines)
    yield Paragraph(found.note, "small" if found.slices else "body")
