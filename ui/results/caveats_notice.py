"""How far the figures can be trusted."""

from __future__ import annotations

from ... import core
from ...core import wording
from ...core.interfaces import Item, caveats, unsure_items
from ...language import tr
from ..notice import CopyableNotice
from ..parts import plain_tooltip
from ..style import Tone
from ..workspace import Step, Workspace


class CaveatsNotice(CopyableNotice):
    """What the figures rest on, with the way to the next step."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._scores: core.Scores | None = None
        self._next = Step.LABEL
        self.button = self.add_button("", self._go_on)
        self.layout().setContentsMargins(9, 2, 2, 2)

    def show_scores(self, scores: core.Scores) -> None:
        self._scores, overall = scores, scores.overall
        found = caveats(scores, by_stratum=False)
        words = [wording.caveat(it) for it in found]
        said = [it.brief for it in words]
        warnings = sum(it.is_warning for it in found)
        progress = tr(
            "{count:,} of {total:,} labelled.", count=overall.labelled, total=scores.drawn
        )
        said.insert(warnings, progress)
        is_first_look = not warnings and any(it.is_warning for it in caveats(scores))
        if is_first_look and overall.labelled == scores.drawn:
            said.insert(1, tr("That gives the overall figures. Some strata need more labels."))
        self.say(" ".join(said), Tone.WARNING if warnings else Tone.MUTED)
        self.label.setToolTip(plain_tooltip("\n".join(map(str, words))))
        if scores.provisional:
            self._next, text = Step.LABEL, tr("Label these")
        elif overall.labelled < scores.drawn:
            self._next, text = Step.LABEL, tr("Label the rest")
        elif warnings or is_first_look:
            self._next, text = Step.SAMPLE, tr("Sample more")
        else:
            self._next, text = Step.DECIDE, tr("Go on to Decide")
        self.button.setText(text)

    def _go_on(self) -> None:
        workspace, study, scores = self._workspace, self._workspace.study, self._scores
        if study is None or scores is None or not scores.provisional:
            workspace.go_to(self._next)
            return

        def go(unsure: list[Item]) -> None:
            if unsure:
                workspace.settling_requested.emit(unsure, tr("The unsure answers"))
            else:
                workspace.go_to(Step.LABEL)

        workspace.run_job(tr("Finding what is open"), lambda _: unsure_items(study, scores.run), go)
