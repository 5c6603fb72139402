"""How far the present data still bears out an answer that was given on other data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ..arrays import Ints

# DOUBT: what was judged has changed. GONE: a counterpart has left OSM. It was one, and old runs
# are scored by it, but the record needs a new search.
DOUBT, GONE = "doubt", "gone"
REASONS = (
    RECORD_CHANGED := "the record changed",
    FEATURE_GONE := "the feature is gone",
    FEATURE_MOVED := "the feature moved",
    FEATURE_RENAMED := "the feature was renamed",
    FEATURE_APPEARED := "a plausible feature appeared",
    COUNTERPART_CHANGED := "a counterpart is gone or changed",
)


@dataclass(frozen=True, eq=False, slots=True)
class Seen:
    """Which of the present features a search on an earlier edition of OSM saw as they are now."""

    arrivals: Ints  # for each feature, the edition since which it has been as it is
    edition: int  # the search's; -1 for one that this study never held
    returned: tuple[int, ...] = ()  # rows that arrived later, but which the search itself lists

    def __contains__(self, row: int) -> bool:
        """A feature outside the extract has not changed, for all that the study knows."""
        return row < 0 or self.arrivals[row] <= self.edition or row in self.returned


class Outdated(NamedTuple):
    """An answer that the present data does not bear out in full."""

    since: str  # when that was found
    reason: str | None  # one of REASONS; None for a search that holds for what it has `seen`
    detail: str = ""
    missed: str = ""  # the id of a feature that reopened a search
    seen: Seen | None = None

    @property
    def lapse(self) -> str | None:
        """DOUBT, GONE, or None if the answer is still trusted."""
        return GONE if self.reason == FEATURE_GONE else DOUBT if self.reason else None

    @property
    def note(self) -> str:
        reason = (self.reason or "").capitalize()
        return f"{reason}: {self.detail}." if self.detail else f"{reason}."
