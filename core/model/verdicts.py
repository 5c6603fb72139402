"""Verdicts, and what a record's verdicts say when taken together."""

from __future__ import annotations

import math
from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from .trust import DOUBT, GONE, Outdated, Seen

ANSWERS = ("same", "different", "none", "unsure", "complete")
# COMPLETE says that the counterparts that its labeller named are all. NONE is its empty case.
SAME, DIFFERENT, NONE, UNSURE, COMPLETE = ANSWERS
SEARCHES = (NONE, COMPLETE)
# What a `same` may add. It stays right in every figure, but keeps its record in review.
FLAGS = ("renamed", "moved", "duplicate in OSM", "conflicting tags")
UNDO = "undo"  # a row that withdraws another
# Before the uid of an answer that was replaced only because its data had changed. That answer
# returns with its data, if the one that stood in for it then no longer holds.
FOR_NOW = "~"
SIMULATED = "simulated"  # the labeller of verdicts that were made from known truth
_NOTHING: frozenset[str] = frozenset()


class Verdict(NamedTuple):
    """One row of the log. Rows are never changed, and their order carries no meaning."""

    record_id: str
    osm_id: str | None
    verdict: str
    radius_m: float | None  # how far a `none` or `complete` searched; None is everywhere
    note: str | None
    labeller: str
    time: str
    rule: str
    blind: bool  # given in a second pass, without sight of the first answer
    uid: str
    refers_to: str  # space-separated uids of the rows that this one replaces or undoes
    feature_name: str | None = None
    feature_class: str | None = None
    feature_lon: float | None = None
    feature_lat: float | None = None
    flag: str | None = None


class Facts(NamedTuple):
    """What is known of one record, whatever the run."""

    same: frozenset[str] = frozenset()
    different: frozenset[str] = frozenset()
    unsure: frozenset[str] = frozenset()  # also features that labellers disagree on
    disputed: frozenset[str] = frozenset()
    recheck: frozenset[str] = frozenset()  # counterparts that have changed since
    gone: frozenset[str] = frozenset()  # those in `same` that have left OSM
    flagged: bool = False  # a `same` on a present counterpart has one of `FLAGS`
    found: bool | None = None  # whether it has a counterpart; None if not known
    complete: bool = False  # it has no counterpart but those in `same`
    searched_m: float = 0.0  # how far the search went that says so
    gave_up: bool = False  # someone looked and could not tell
    skipped: bool = False  # ...about the record as a whole
    judged: bool = False  # counts as answered in a draw that only judges
    searched: bool = False  # counts as answered in a draw that also searches
    searched_for_all: bool = False  # ...and that counts links
    # The reach of each search and what it saw, if any was made on earlier OSM data.
    searches: tuple[tuple[float, Seen | None], ...] = ()

    @property
    def is_doubtful(self) -> bool:
        """Whether an `unsure` or a disagreement still leaves something open."""
        return bool(self.unsure) or (self.skipped and self.found is None)

    def rules_out(self, feature: int, distance_m: float) -> bool:
        """Whether a search that found no more reached this feature, and saw it as it is now."""
        if not self.complete or not self.searches:
            return self.complete and distance_m <= self.searched_m
        return any(
            distance_m <= reach and (seen is None or feature in seen)
            for reach, seen in self.searches
        )

    def was_unsure_of(self, osm_id: str) -> bool:
        """Also true where the whole record was skipped, and nothing has settled it since."""
        return osm_id in self.unsure or (self.skipped and self.found is None)


@dataclass(frozen=True)
class History:
    """All log rows about one record."""

    rows: tuple[Verdict, ...] = ()
    outdated: Mapping[str, Outdated] = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def given(self) -> tuple[Verdict, ...]:
        """The answers that nobody has undone or corrected, whatever data they were given on."""
        corrected = {uid for row in self._answers for uid in row.refers_to.split()}
        return tuple(row for row in self._answers if row.uid not in corrected)

    @cached_property
    def standing(self) -> tuple[Verdict, ...]:
        """The answers that nothing has taken the place of. Some may be in doubt."""
        if len(self.rows) == 1 and self.rows[0].verdict in ANSWERS:  # as most are
            return self.rows
        stand_ins = [row for row in self.given if FOR_NOW in row.refers_to]
        if not stand_ins:
            return self.given
        holding = {row.uid for row in self.given} - self.doubted - self.gone
        displaced: set[str] = set()
        for row in stand_ins:
            earlier = {uid[1:] for uid in row.refers_to.split() if uid.startswith(FOR_NOW)}
            back = _NOTHING if row.uid in holding else earlier & holding
            displaced |= earlier - back
            if back and row.uid in self.doubted:
                displaced.add(row.uid)
        return tuple(row for row in self.given if row.uid not in displaced)

    @property
    def trusted(self) -> list[Verdict]:
        """The standing answers whose data still holds."""
        return [row for row in self.standing if not self.lapse(row.uid)]

    @cached_property
    def doubted(self) -> frozenset[str]:
        return self._lapsed(DOUBT)

    @cached_property
    def gone(self) -> frozenset[str]:
        return self._lapsed(GONE)

    @property
    def reopened(self) -> dict[str, Outdated]:
        """By uid, the answers in doubt or gone that no other answer makes up for."""
        lapsed = [row for row in self.standing if self.lapse(row.uid)]
        return {
            row.uid: self.outdated[row.uid]
            for row in lapsed
            if self.facts.found is None or (row.osm_id and row.uid in self.doubted)
        }

    def lapse(self, uid: str) -> str | None:
        """DOUBT, GONE, or None for an answer whose data still holds."""
        return self.outdated[uid].lapse if uid in self.outdated else None

    def seen_by(self, search: Verdict) -> Seen | None:
        """None for one that was made on the present features."""
        return self.outdated[search.uid].seen if search.uid in self.outdated else None

    def omits(self, search: Verdict, osm_id: str | None) -> bool:
        """Whether a row says that there are no more counterparts, and this is not among them."""
        if search.verdict != COMPLETE:
            return search.verdict == NONE
        denied = " ".join(row.refers_to for row in self._answers if row.verdict == NONE).split()
        return not any(
            (row.osm_id, row.labeller, row.blind) == (osm_id, search.labeller, search.blind)
            for row in self._answers
            if row.verdict in (SAME, UNSURE) and row.uid not in denied
        )

    @cached_property
    def facts(self) -> Facts:
        doubted, gone = self.doubted, self.gone
        trusted = [row for row in self.standing if row.uid not in doubted]
        said: dict[str, set[str]] = {answer: set() for answer in ANSWERS}
        for row in trusted:
            said[row.verdict].add(row.osm_id or "")
        present = {r.osm_id or "" for r in trusted if r.verdict == SAME and r.uid not in gone}
        # Rejecting a counterpart while it is gone from OSM contradicts nobody.
        rejected = {
            r.osm_id for r in trusted if r.verdict == DIFFERENT and r.feature_lon is not None
        }
        said[DIFFERENT] -= said[SAME] - present - rejected
        closing = [row for row in trusted if row.verdict in SEARCHES]
        omitted = {it for row in closing for it in present if self.omits(row, it)}
        disputed = (said[SAME] & said[DIFFERENT]) | omitted
        same, different = said[SAME] - disputed, said[DIFFERENT] - disputed
        unsure = (said[UNSURE] - same - different) | disputed
        changed = {r.osm_id or "" for r in self.standing if r.verdict == SAME} - said[SAME]
        complete = bool(said[NONE] or (said[COMPLETE] and not changed)) and not disputed
        found = True if present - disputed else False if complete else None
        searches = [(reach_of(row.radius_m), self.seen_by(row)) for row in closing]
        searched_m = max(reach for reach, _ in searches) if complete else 0.0
        has_earlier = any(seen is not None for _, seen in searches)
        return Facts(
            same=_frozen(same),
            different=_frozen(different),
            unsure=_frozen(unsure - {""}),
            disputed=_frozen(disputed),
            recheck=_frozen(changed - different - unsure),
            gone=_frozen(same - present),
            flagged=any(row.flag and row.osm_id in present for row in trusted),
            found=found,
            complete=complete,
            searched_m=searched_m,
            gave_up=bool(unsure),
            skipped="" in unsure,
            judged=bool(self.standing),
            # A record that was once answered stays so while it is asked again. Otherwise one
            # change in OSM would throw every later label of the draw out of the estimate.
            searched=found is not None or bool(unsure or doubted or gone),
            searched_for_all=any(row.osm_id is None for row in self._answers),
            searches=tuple(searches) if has_earlier else (),
        )

    def blind_by(self, labeller: str) -> History:
        """All that a labeller may see in a second pass."""
        own = (row for row in self.rows if row.blind and row.labeller == labeller)
        return History(tuple(own), self.outdated)

    @cached_property
    def _answers(self) -> list[Verdict]:
        undone = {uid for row in self.rows if row.verdict == UNDO for uid in row.refers_to.split()}
        return [row for row in self.rows if row.verdict in ANSWERS and row.uid not in undone]

    def _lapsed(self, lapse: str) -> frozenset[str]:
        return _frozen({row.uid for row in self._answers if self.lapse(row.uid) == lapse})


def reach_of(radius_m: float | None) -> float:
    """How far a search went, in metres. One that names no radius holds everywhere."""
    return math.inf if radius_m is None else radius_m


def _frozen(ids: Set[str]) -> frozenset[str]:
    """Most are empty. Sharing one leaves the garbage collector less to visit."""
    return frozenset(ids) if ids else _NOTHING
