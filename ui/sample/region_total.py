"""What the labels so far say of a region that has just been drawn."""

from __future__ import annotations

from ... import core
from .. import numbers
from ..text import tr
from ..workspace import Workspace


def tell_region_total(workspace: Workspace, dimension: str, region: str) -> None:
    study, run = workspace.study, workspace.run_name
    if study is None or run is None:
        return

    def tell(scores: core.Scores) -> None:
        for row in scores.dimensions.get(dimension, []):
            if row.stratum == region and row.labelled:
                text = tr("{0}: precision {1}, recall {2}, from {3} labelled records.")
                figures = numbers.share(row.precision), numbers.share(row.recall)
                workspace.messages.note(text.format(region, *figures, numbers.count(row.labelled)))

    workspace.read_quietly(tell_region_total, lambda _: core.score(study, run), tell)
