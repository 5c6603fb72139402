"""How far the figures can be trusted."""

from __future__ import annotations

from ... import core
from ...core import wording
from ...core.interfaces import Item, caveats, unsure_items
from .. import numbers
from ..notice import CopyableNotice
from ..style import Tone
from ..text import plain_tooltip
from ..workspace import Step, Workspace


class CaveatsNotice(CopyableNotice):
    """What the figures rest on, with the way to label the rest."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._scores: core.Scores | None = None
        self.button = self.add_button("", self._go_labelling)
        self.layout().setContentsMargins(9, 2, 2, 2)

    def show_scores(self, scores: core.Scores) -> None:
        self._scores, overall = scores, scores.overall
        counts = numbers.count(overall.labelled), numbers.count(scores.drawn)
        found = caveats(scores)
        words = [wording.caveat(it) for it in found]
        said = [it.brief for it in words]
        warnings = sum(it.is_warning for it in found)
        said.insert(warnings, self.tr("{0} of {1} labelled.").format(*counts))
        self.say(" ".join(said), Tone.WARNING if warnings else Tone.MUTED)
        self.label.setToolTip(plain_tooltip("\n".join(map(str, words))))
        self.button.setText(
            self.tr("Label these") if scores.provisional else self.tr("Label the rest")
        )
        self.button.setVisible(scores.provisional or overall.labelled < scores.drawn)

    def _go_labelling(self) -> None:
        workspace, study, scores = self._workspace, self._workspace.study, self._scores
        if study is None or scores is None or not scores.provisional:
            workspace.go_to(Step.LABEL)
            return

        def go(unsure: list[Item]) -> None:
            if unsure:
                workspace.settling_requested.emit(unsure, self.tr("The unsure answers"))
            else:
                workspace.go_to(Step.LABEL)

        workspace.run_job(
            self.tr("Finding what is open"), lambda _: unsure_items(study, scores.run), go
        )
