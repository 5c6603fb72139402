"""Where the run fails."""

from __future__ import annotations

from ...language import tr
from ..wording import metric_name, points
from .blocks import Blocks, Heading, Paragraph
from .results import Results
from .tables import Column, Line, ReportTable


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
            Column(tr("Points to gain"), "gain"),
        ]
        lines = [
            Line(
                [
                    *(it.name, it.records, metric_name(metric)),
                    *(getattr(it, metric), getattr(it, f"rest_{metric}")),
                    points(getattr(it, f"{metric}_gain")),
                ]
            )
            for it in found.slices
            for metric in it.weak_in
        ]
        text = tr(
            "Every column was searched, singly and in pairs. The gain is what the overall figure "
            "would rise by if the slice did as well as the other records."
        )
        yield Paragraph(text)
        yield ReportTable("weak slices", columns, lines)
    yield Paragraph(found.note, "small" if found.slices else "body")
