"""The written rule that says what "the same" means in a study."""

from __future__ import annotations

from typing import NamedTuple

from .runs import LINKS

DEFAULT_RULE = """\
A record and an OSM feature are the same when they stand for one and the same thing in the world,
so that you would be content to copy the record's data onto that feature.

- Small differences of spelling, class or position do not matter. Neither does a poor geocode,
  if the name or address leaves no doubt.
- A node and the building or grounds around it can both be the same as one record.
- Another branch of the chain, the stop across the road and the building next door are different.
- A different business at the same address is different, even if it replaced the record's.
- Two records of one thing are each the same as its feature.
- Answer "none" only after looking around the record and for its name.
- Answer "unsure" when the evidence allows both answers. Do not guess.
"""

_FOR_LINKS = """\
A record and an OSM feature are linked when they draw the same building, or the same stretch of road
or line, in whole or in part. Mark every feature that the record is linked to.

- Shifts and differences of shape do not matter, if it is plain that both draw the same thing.
- One map may draw in parts what the other draws whole. The whole is linked to each part.
- A neighbour that only touches the record, or overlaps it through a shift, is not linked.
- Neither is a line that crosses the record, runs beside it or merely carries on from its end.
- Answer "none" only when no feature draws any part of the record.
- Answer "unsure" when the evidence allows both answers. Do not guess.
"""


def default_rule(unit: str) -> str:
    return _FOR_LINKS if unit == LINKS else DEFAULT_RULE


class Rule(NamedTuple):
    """One version of the rule. Each verdict names the version it was given under."""

    uid: str
    version: int  # from 1, in order of time, so it can change when copies are merged
    time: str
    text: str
