"""The words in which matchers and label files accept or reject a pair."""

from __future__ import annotations

import pyarrow as pa

from .columns import header_key
from .table import Table

_WORDS = {
    "same": "true t 1 1.0 yes y x ja oui wahr vrai match matched ismatch accept accepted approved "
    "confirmed keep link linked positive correct duplicate update same",
    "different": "false f 0 0.0 -1 no n nein non falsch faux nomatch nonmatch notmatch notamatch "
    "nomatchfound notmatched unmatched mismatch miss reject rejected drop discard nolink nonlink "
    "negative incorrect wrong distinct add create new different",
    "unsure": "review needsreview toreview manual manualreview clerical maybe possible "
    "possiblematch potentialmatch uncertain undecided unknown ambiguous pending ? unsure",
    "none": "none null nan na n/a <na> #n/a",
}
_MEANINGS = {word: meaning for meaning, words in _WORDS.items() for word in words.split()}


def meanings(table: Table, name: str) -> pa.StringArray:
    """Each cell as same, different, unsure or none; null if it is blank or some other word."""
    cells = table.text(name).dictionary_encode()
    words = (cell if cell == "-1" else header_key(cell) for cell in cells.dictionary.to_pylist())
    return pa.array([_MEANINGS.get(word) for word in words], pa.string()).take(cells.indices)
