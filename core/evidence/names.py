"""How alike two names are, in any script, ignoring accents, case, punctuation and word order."""

from __future__ import annotations

import unicodedata
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ..arrays import Floats, Ints
from .batches import batches, side_by_side

Codes = NDArray[np.uint32]

LONGEST_NAME = 200  # characters; what follows is a description, and is not compared
# A trigram is a number of three digits in this base, cut to so many bits, and needs no list. No two
# of Latin letters and digits share a number, and in other scripts very few do.
_BASE, TRIGRAM_BITS = 101, 20
_BATCH = 2 ** (32 - TRIGRAM_BITS)  # names at a time: with its name, a trigram then fits 32 bits
_SPACE, _END = ord(" "), 0
# Latin, Greek and Cyrillic accents, Hebrew points and Arabic vowel marks, which writers leave out.
# Other scripts' marks are vowels or change the letter, and stay.
_OPTIONAL_MARKS = (
    range(0x300, 0x370),
    range(0x591, 0x5BE),
    range(0x5BF, 0x5C8),
    range(0x64B, 0x660),
)
# Letters that Unicode does not take apart, and signs that stand inside a word.
_PLAIN = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"}
_PLAIN |= dict.fromkeys("'’ʼ\N{ARABIC TATWEEL}\N{SOFT HYPHEN}\N{ZERO WIDTH JOINER}", "")


def name_likeness(
    names_a: pa.Array, names_b: pa.Array, pairs: tuple[Ints, Ints] | None = None
) -> Floats:
    """Pair by pair, the share of letter trigrams that two names have in common (Dice's measure).

    It runs from 0 to 1, and is NaN where either has no name. `pairs` are rows of the two columns,
    which otherwise go row by row.
    """
    a, b = pairs or (np.arange(len(names_a)),) * 2
    (ours, a), (theirs, b) = each_once(names_a, a), each_once(names_b, b)
    ours, theirs = trigram_matrix(ours), trigram_matrix(theirs)
    common = (ours[a[at]].multiply(theirs[b[at]]) for at in batches(len(a)))
    shared = np.concatenate([np.diff(it.indptr) for it in common])
    in_a, in_b = np.diff(ours.indptr)[a], np.diff(theirs.indptr)[b]
    return 2 * shared / np.where((in_a > 0) & (in_b > 0), in_a + in_b, np.nan)


def each_once(column: pa.Array, rows: Ints) -> tuple[pa.Array, Ints]:
    """Only what `rows` take of a column, and the rows in that which hold the same."""
    if len(column) <= len(rows):  # counting is then quicker than sorting
        used = np.bincount(rows, minlength=len(column)) > 0
        return (column, rows) if used.all() else (column.filter(used), np.cumsum(used)[rows] - 1)
    distinct, position = np.unique(rows, return_inverse=True)
    return column.take(distinct), position


def trigram_matrix(names: pa.Array) -> Any:
    """A sparse matrix of flags, with a row for each name and a column for each trigram."""
    from scipy.sparse import csr_matrix

    parts = side_by_side(_trigrams, [names[at] for at in batches(len(names), _BATCH)])
    columns, counts = map(np.concatenate, zip(*parts, strict=True))
    flags, starts = np.ones(len(columns), bool), np.append(0, np.cumsum(counts))
    return csr_matrix((flags, columns, starts), (len(names), 2**TRIGRAM_BITS))


def whole_names(trigrams: Any) -> Ints:
    """For each row of a `trigram_matrix`, a number that the same trigrams share; 0 for none."""
    sums, named = np.zeros(trigrams.shape[0], np.int64), np.flatnonzero(np.diff(trigrams.indptr))
    # Of squares, since the plain sum is the same for all names with the same letters.
    sums[named] = np.add.reduceat(trigrams.indices**2, trigrams.indptr[named], dtype=np.int32)
    return sums


def fold(names: pa.Array) -> pa.Array:
    """Names in lower case, with no accents and with spaces for punctuation. Null becomes empty."""
    texts = (_folded_codes(names[at]).tobytes().decode("utf-32-le") for at in batches(len(names)))
    return pa.concat_arrays([pa.array(text.split("\0")[:-1], pa.string()) for text in texts])


def words(text: str) -> list[str]:
    """The words of one text, as they are compared."""
    return "".join(map(_fold_character, text)).split()


def _trigrams(names: pa.Array) -> tuple[Ints, Ints]:
    """Each name's distinct trigrams in order, and how many it has.

    A trigram is centred on a letter and so never spans two words, which makes their order moot.
    """
    codes = _folded_codes(names)
    letters = np.full(len(codes) + 2, _SPACE, np.uint32)
    np.maximum(codes, _SPACE, out=letters[1:-1])
    keys = ((letters[:-2] * _BASE + letters[1:-1]) * _BASE + letters[2:]) & 2**TRIGRAM_BITS - 1
    firsts = np.arange(len(names), dtype=np.uint32) << TRIGRAM_BITS
    keys |= np.repeat(firsts, np.diff(np.flatnonzero(codes == _END), prepend=-1))
    keys = np.sort(keys.compress(codes > _SPACE))
    keys = keys[np.diff(keys, prepend=~keys[:1]) != 0]
    counts = np.diff(np.searchsorted(keys, firsts), append=len(keys))
    return (keys & 2**TRIGRAM_BITS - 1).view(np.int32), counts


def _folded_codes(names: pa.Array) -> Codes:
    """The code points of all names after folding, with `_END` after each name."""
    if not len(names):
        return np.empty(0, np.uint32)
    texts = names.cast(pa.string()).fill_null("")
    if np.asarray(pc.binary_length(texts)).max() > LONGEST_NAME:
        texts = pc.utf8_slice_codeunits(texts, 0, LONGEST_NAME)
    joined = pc.binary_join(pa.ListArray.from_arrays([0, len(texts)], texts), " ")[0].as_py()
    codes = np.frombuffer(f"{joined} ".encode("utf-32-le"), np.uint32).astype(np.intp)
    codes[codes == _END] = _SPACE
    codes[np.cumsum(np.asarray(pc.utf8_length(texts)) + 1) - 1] = _END
    # Few distinct characters occur, so each is folded once and the rest is table look-up.
    present = np.flatnonzero(np.bincount(codes))
    folded = [_fold_character(chr(code)) if code != _END else "\0" for code in present.tolist()]
    table = np.frombuffer("".join(folded).encode("utf-32-le"), np.uint32)
    lengths = np.zeros(present[-1] + 1, np.intp)
    lengths[present] = [len(text) for text in folded]
    starts = np.cumsum(lengths) - lengths
    if np.all(lengths[present] == 1):
        return table[starts].take(codes)
    counts = lengths[codes]
    shifts = np.repeat(starts[codes] - np.cumsum(counts) + counts, counts)
    return table[shifts + np.arange(len(shifts))]


@lru_cache(maxsize=65_536)
def _fold_character(character: str) -> str:
    def plain(part: str) -> str:
        if any(ord(part) in marks for marks in _OPTIONAL_MARKS):
            return ""
        return _PLAIN.get(part, part if unicodedata.category(part)[0] in "LNM" else " ")

    return "".join(map(plain, unicodedata.normalize("NFKD", character).casefold()))
