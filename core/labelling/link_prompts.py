"""In a study that counts links, all about a record is asked at once, and answered as a set."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..analysis.questions import JUDGE, SEARCH, Item
from ..model.verdicts import COMPLETE, DIFFERENT, NONE, SAME, UNSURE, History
from .answers import Answer
from .prompts import REVIEW, Prompt


class LinkPrompt(Prompt):
    """Its kind is SEARCH only while nothing comes marked."""

    @classmethod
    def of(cls, item: Item, history: History, blind: bool, settle: bool) -> Prompt:
        prompt = cls(**vars(Prompt.of(item, history, blind, settle)))
        return replace(prompt, kind=JUDGE) if prompt.kind == SEARCH and prompt.marks else prompt

    @property
    def marks(self) -> list[str]:
        """The known counterparts, and every run's open links alike, so that no run is favoured."""
        return sorted({*self._open_links(), *self.facts.same, *self.facts.unsure} - self.facts.gone)

    @property
    def searches(self) -> bool:
        return self.item.searches

    @property
    def allows_none(self) -> bool:
        return True

    def confirm(self, osm_ids: Sequence[str], radius_m: float) -> list[Answer]:
        """These are counterparts, and the other marks are not. A search says that they are all."""
        said: list[tuple[str, str | None]] = [(SAME, it) for it in osm_ids]
        said += [(DIFFERENT, it) for it in self.marks if it not in osm_ids]
        # An earlier search that still holds may have gone further.
        holds = self.kind != REVIEW and self.facts.complete and self.facts.same == set(osm_ids)
        if self.searches and not holds:
            said.append((COMPLETE if osm_ids else NONE, None))
        return self._answers(said or [(DIFFERENT, it) for it in self.proposed], radius_m)

    def unsure(self) -> list[Answer]:
        about: list[str | None] = [*self._open_links()]
        if self.kind == REVIEW or self.facts.disputed:
            about = [*(self.marks or self.proposed)]
        if not about or (self.searches and (self.kind == REVIEW or not self.facts.complete)):
            about.append(None)
        return self._answers([(UNSURE, it) for it in about])

    def _open_links(self) -> list[str]:
        return [it.osm_id for it in self.item.questions(self.facts) if it.osm_id]
