"""The written rule that says what "the same" means in a study."""

from __future__ import annotations

from typing import NamedTuple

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


class Rule(NamedTuple):
    """One version of the rule. Each verdict names the version it was given under."""

    uid: str
    version: int  # from 1, in order of time, so it can change when copies are merged
    time: str
    text: str
