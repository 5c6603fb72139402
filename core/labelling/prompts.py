"""What a labeller is asked about a record, and which verdicts each decision stands for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..analysis.questions import JUDGE, SEARCH, Item
from ..errors import InputError
from ..model.verdicts import DIFFERENT, NONE, SAME, UNSURE, Facts, History
from .answers import Answer, overruling

REVIEW = "review"  # nothing is open, so a decision corrects what was said before


@dataclass(frozen=True)
class Prompt:
    """One record as one labeller meets it."""

    item: Item
    kind: str  # JUDGE, SEARCH or REVIEW
    osm_id: str | None  # the feature to judge
    history: History  # only what this labeller may see
    overrules: bool  # whether a decision replaces every verdict in sight that contradicts it

    @classmethod
    def of(cls, item: Item, history: History, blind: bool, settle: bool) -> Prompt:
        facts, overrules = history.facts, blind or settle
        if settle and facts.disputed:
            return cls(item, JUDGE, min(facts.disputed), history, overrules)
        for asked in item.questions(facts):
            return cls(item, asked.question, asked.osm_id, history, overrules)
        return cls(item, REVIEW, None, history, overrules)

    @property
    def facts(self) -> Facts:
        return self.history.facts

    @property
    def proposed(self) -> list[str]:
        """The features that some run proposes, the newest run's first."""
        return list(dict.fromkeys(offer.osm_id for tied in self.item.proposals for offer in tied))

    @property
    def marks(self) -> list[str]:
        """The features that come marked."""
        return []

    @property
    def searches(self) -> bool:
        """Whether it asks for a search, and not only about one feature."""
        return self.kind != JUDGE or self.osm_id in self.facts.disputed

    @property
    def allows_none(self) -> bool:
        """Also where rejecting the proposal would leave just the search."""
        rejected = self.facts._replace(different=self.facts.different | {*self._at_stake()})
        return self.searches or [it.question for it in self.item.questions(rejected)] == [SEARCH]

    def confirm(self, osm_ids: Sequence[str], radius_m: float) -> list[Answer]:
        """These are the counterparts or, with no id, there is none within `radius_m`."""
        if osm_ids:
            return self.same(osm_ids)
        if not self.allows_none:
            raise InputError.tr("Judge the proposal first. The search comes next.")
        rejected = [(DIFFERENT, it) for it in self._at_stake()]
        return self._answers([*rejected, (NONE, None)], radius_m)

    def same(self, osm_ids: Sequence[str]) -> list[Answer]:
        """These are the counterparts. Whatever was under question and is not among them is not."""
        rejected = [it for it in self._at_stake() if it not in osm_ids]
        return self._answers([(DIFFERENT, it) for it in rejected] + [(SAME, it) for it in osm_ids])

    def different(self, osm_id: str) -> list[Answer]:
        return self._answers([(DIFFERENT, osm_id)])

    def unsure(self) -> list[Answer]:
        about: list[str | None] = [*self._at_stake()]
        if self.kind == REVIEW and not self.item.searches:
            about += [it for it in self.proposed if it in self.facts.different and not about]
        if not about or (self.searches and any(it.verdict == NONE for it in self.history.standing)):
            about.append(None)
        return self._answers([(UNSURE, it) for it in about])

    def _at_stake(self) -> list[str]:
        if self.kind == REVIEW:
            return sorted(self.facts.same | self.facts.unsure)
        return [self.osm_id] if self.osm_id else []

    def _answers(
        self, said: Sequence[tuple[str, str | None]], radius_m: float | None = None
    ) -> list[Answer]:
        answers = [Answer(self.item.record_id, verdict, it, radius_m) for verdict, it in said]
        return [overruling(it, self.history) for it in answers] if self.overrules else answers
