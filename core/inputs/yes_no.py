"""The words in which matchers and label files accept or reject a pair."""

from __future__ import annotations

from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from .cells import GAP_WORDS, filled, matches
from .columns import header_key
from .table import SourceTable

# Before the bar, words that are plain in any file. After it, those that only a matcher means so.
_WORDS = {
    "same": "true t 1 1.0 yes y ja oui wahr vrai match matched ismatch accept accepted correct "
    "positive | x approved confirmed keep link linked duplicate update same",
    "different": "false f 0 0.0 no n nein non falsch faux nomatch nonmatch notmatch notamatch "
    "notmatched unmatched mismatch reject rejected incorrect wrong negative | -1 nomatchfound miss "
    "drop discard nolink nonlink distinct add create new different none null nan na n/a <na> #n/a",
    "unsure": "maybe uncertain ambiguous ? | review needsreview toreview manual manualreview "
    "clerical possible possiblematch potentialmatch undecided unknown pending unsure",
}
VERDICT_COLUMNS = ("verdict", "is_match", "match", "label", "decision", "correct", "truth")


def meanings(table: SourceTable, name: str, plain: bool = False) -> pa.StringArray:
    """Each cell as same, different or unsure; null if it is blank or some other word."""
    lists = {meaning: text.split("|")[0] if plain else text for meaning, text in _WORDS.items()}
    known = {word: meaning for meaning, text in lists.items() for word in text.split()}
    cells = table.text(name).dictionary_encode()
    words = (cell if cell == "-1" else header_key(cell) for cell in cells.dictionary.to_pylist())
    return pa.array([known.get(word) for word in words], pa.string()).take(cells.indices)


def with_verdicts(table: SourceTable) -> SourceTable:
    """A label file that says True and False, match and no_match or the like, in our words."""
    name = table.find(VERDICT_COLUMNS)
    if name is None:
        return table
    said = table.text(name)
    if not matches(said, "(?i)^(same|different)$").any():  # beside those, `yes` is a slip
        ours, column = meanings(table, name, plain=True), table.find(["osm_id"])
        cited = table.text(column) if column else pa.nulls(len(table), pa.string())
        alone = ~filled(cited) | matches(cited, GAP_WORDS)
        unmatched = alone & matches(ours, "different") & matches(said, "(?i)match")
        said = pc.if_else(unmatched, "none", pc.coalesce(ours, said))
    return replace(table, columns=table.columns | {table.find(["verdict"]) or "verdict": said})
