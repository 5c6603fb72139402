"""What must be said beside a run's figures. `wording.caveat` puts each into words."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from ..model.exposure import DETECTED, HANDED_OUT, TRAINED
from ..stats.estimator import TOO_FEW_LABELS
from .scores import Row, Scores


class Kind(Enum):
    # Some figures have too few labels. There is one kind for each remedy.
    SETTLE_OPEN = auto()
    LABEL_ON = auto()
    SAMPLE_ALL = auto()
    SAMPLE_MORE = auto()
    SAMPLE_FOR_RECALL = auto()

    PROVISIONAL = auto()
    UNREACHED_RECORDS = auto()
    UNREACHED_PROPOSALS = auto()
    UNSCORED_ROWS = auto()
    # The run has seen labels. There is one kind for each way of knowing that.
    HANDED_OUT = auto()
    TRAINED = auto()
    DETECTED = auto()
    WAITING = auto()
    SIMULATED = auto()


_SEEN = {HANDED_OUT: Kind.HANDED_OUT, TRAINED: Kind.TRAINED, DETECTED: Kind.DETECTED}
_NAMES = {
    Kind.PROVISIONAL: "provisional",
    Kind.UNREACHED_RECORDS: "incomplete",
    Kind.UNREACHED_PROPOSALS: "incomplete",
    Kind.UNSCORED_ROWS: "unscored rows",
    **dict.fromkeys(_SEEN.values(), "labels seen"),
    Kind.WAITING: "labels waiting",
    Kind.SIMULATED: "simulated labels",
}
_NOTES = (Kind.SAMPLE_FOR_RECALL, Kind.UNSCORED_ROWS, Kind.WAITING, Kind.HANDED_OUT, Kind.SIMULATED)


class Caveat(NamedTuple):
    kind: Kind
    records: int = 0  # how many it is about

    @property
    def name(self) -> str:
        """For programs, and never translated."""
        return _NAMES.get(self.kind, TOO_FEW_LABELS)

    @property
    def is_warning(self) -> bool:
        """The others cast no doubt on the figures that are shown."""
        return self.kind not in _NOTES


def caveats(scores: Scores, by_stratum: bool = True) -> list[Caveat]:
    """Warnings come first. `by_stratum` is for showing them beside more than the overall row."""
    rows = [scores.overall]
    if by_stratum:
        rows += [*scores.strata, *(row for it in scores.dimensions.values() for row in it)]
    counts = {Kind.PROVISIONAL: scores.overall.open}
    if scores.unreached_records:
        counts[Kind.UNREACHED_RECORDS] = scores.unreached_records
    elif scores.overall.labelled:
        counts[Kind.UNREACHED_PROPOSALS] = scores.unreached_proposals
    counts[Kind.UNSCORED_ROWS] = scores.unscored_rows
    if scores.seen_because:
        counts[_SEEN[scores.seen_because]] = scores.seen
    counts[Kind.WAITING] = scores.waiting
    found = [Caveat(remedy) for remedy in [_remedy(scores, rows)] if remedy]
    found += [Caveat(kind, count) for kind, count in counts.items() if count]
    found += [Caveat(Kind.SIMULATED)] * scores.simulated
    return sorted(found, key=lambda it: not it.is_warning)


def _remedy(scores: Scores, rows: list[Row]) -> Kind | None:
    """The next step towards the figures that have too few labels, if any do."""
    short = [row for row in rows if row.precision.reason or (scores.searched and row.recall.reason)]
    if not short:
        return Kind.SAMPLE_FOR_RECALL if scores.overall.recall.reason else None
    if scores.unanswered:
        return Kind.LABEL_ON
    if scores.unreached_records or scores.unreached_proposals:
        return Kind.SAMPLE_ALL
    return Kind.SETTLE_OPEN if any(row.open for row in short) else Kind.SAMPLE_MORE
