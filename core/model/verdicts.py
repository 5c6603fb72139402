"""Verdicts, and what a record's verdicts say when taken together."""

from __future__ import annotations

import math
from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

SAME, DIFFERENT, NONE, UNSURE = ANSWERS = ("same", "different", "none", "unsure")
# Rows about other rows. UNDO withdraws them. DOUBT says that what was judged has since changed.
# GONE says that a counterpart has left OSM: it was one, but the record needs a new search.
UNDO, DOUBT, GONE = "undo", "doubt", "gone"
SIMULATED = "simulated"  # the labeller of verdicts that were made from known truth
_NOTHING: frozenset[str] = frozenset()


class Verdict(NamedTuple):
    """One row of the log. Rows are never changed, and their order carries no meaning."""

    record_id: str
    osm_id: str | None
    verdict: str
    radius_m: float | None  # how far a `none` searched; None is everywhere
    note: str | None
    labeller: str
    time: str
    rule: str
    blind: bool  # given in a second pass, without sight of the first answer
    uid: str
    refers_to: str  # space-separated uids of the rows that this one replaces, undoes or doubts
    feature_name: str | None = None
    feature_class: str | None = None
    feature_lon: float | None = None
    feature_lat: float | None = None


@dataclass(frozen=True, slots=True)
class Facts:
    """What is known of one record, whatever the run."""

    same: frozenset[str] = frozenset()
    different: frozenset[str] = frozenset()
    unsure: frozenset[str] = frozenset()  # also features that labellers disagree on
    disputed: frozenset[str] = frozenset()
    recheck: frozenset[str] = frozenset()  # counterparts that have changed since
    found: bool | None = None  # whether it has a counterpart; None if not known
    searched_m: float = 0.0  # how far the search went, where it found none
    gave_up: bool = False  # someone looked and could not tell
    skipped: bool = False  # ...about the record as a whole
    judged: bool = False  # counts as answered in a draw that only judges
    searched: bool = False  # counts as answered in a draw that also searches

    @property
    def is_doubtful(self) -> bool:
        """Whether an `unsure` or a disagreement still leaves something open."""
        return bool(self.unsure) or (self.skipped and self.found is None)

    def was_unsure_of(self, osm_id: str) -> bool:
        """Also true where the whole record was skipped, and nothing has settled it since."""
        return osm_id in self.unsure or (self.skipped and self.found is None)


@dataclass(frozen=True)
class History:
    """All log rows about one record."""

    rows: tuple[Verdict, ...] = ()

    @cached_property
    def standing(self) -> tuple[Verdict, ...]:
        """The answers that nobody has undone or replaced."""
        undone = self._referred_to(UNDO)
        answers = [row for row in self.rows if row.verdict in ANSWERS and row.uid not in undone]
        replaced = {uid for row in answers for uid in row.refers_to.split()}
        standing = tuple(row for row in answers if row.uid not in replaced)
        return self.rows if len(standing) == len(self.rows) else standing

    @cached_property
    def doubted(self) -> frozenset[str]:
        return self._referred_to(DOUBT)

    @cached_property
    def gone(self) -> frozenset[str]:
        return self._referred_to(GONE)

    @cached_property
    def facts(self) -> Facts:
        trusted = [row for row in self.standing if row.uid not in self.doubted]
        said: dict[str, set[str]] = {answer: set() for answer in ANSWERS}
        for row in trusted:
            said[row.verdict].add(row.osm_id or "")
        present = {r.osm_id or "" for r in trusted if r.verdict == SAME and r.uid not in self.gone}
        disputed = (said[SAME] & said[DIFFERENT]) | (present if said[NONE] else set())
        same, different = said[SAME] - disputed, said[DIFFERENT] - disputed
        unsure = (said[UNSURE] - same - different) | disputed
        found = True if present - disputed else False if said[NONE] and not disputed else None
        radii = [reach_of(r.radius_m) for r in trusted if r.verdict == NONE]
        changed = {r.osm_id or "" for r in self.standing if r.verdict == SAME} - said[SAME]
        return Facts(
            same=_frozen(same),
            different=_frozen(different),
            unsure=_frozen(unsure - {""}),
            disputed=_frozen(disputed),
            recheck=_frozen(changed - different - unsure),
            found=found,
            searched_m=max(radii) if found is False else 0.0,
            gave_up=bool(unsure),
            skipped="" in unsure,
            judged=bool(self.standing),
            # A record that was once answered stays so while it is asked again. Otherwise one
            # change in OSM would throw every later label of the draw out of the estimate.
            searched=found is not None or bool(unsure or self.doubted or self.gone),
        )

    def blind_by(self, labeller: str) -> History:
        """All that a labeller may see in a second pass."""
        return History(tuple(row for row in self.rows if row.blind and row.labeller == labeller))

    def _referred_to(self, verdict: str) -> frozenset[str]:
        return _frozen(
            {uid for row in self.rows if row.verdict == verdict for uid in row.refers_to.split()}
        )


def reach_of(radius_m: float | None) -> float:
    """How far a `none` searched, in metres. One that names no radius holds everywhere."""
    return math.inf if radius_m is None else radius_m


def _frozen(ids: Set[str]) -> frozenset[str]:
    """Most are empty. Sharing one leaves the garbage collector less to visit."""
    return frozenset(ids) if ids else _NOTHING
