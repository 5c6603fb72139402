"""How alike two names are, in any script, ignoring accents, case, punctuation and word order."""

from __future__ import annotations

import unicodedata
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ..arrays import Floats, Ints

Codes = NDArray[np.uint32]

LONGEST_NAME = 200  # characters; what follows is a description, and is not compared
_BATCH = 2_048  # names at a time, so that their trigrams stay in the processor's cache
_PAIRS = 32_768
_EXACT_BITS = 48  # 16 for each of three letters
TRIGRAM_BITS = 20  # trigrams are hashed to this many, so that no list of them is needed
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
    likeness = np.empty(len(a))
    for start in range(0, len(a), _PAIRS):
        at = slice(start, start + _PAIRS)
        ours, theirs = _trigrams_at(names_a, a[at]), _trigrams_at(names_b, b[at])
        shared, in_a, in_b = (np.diff(it.indptr) for it in (ours.multiply(theirs), ours, theirs))
        likeness[at] = 2 * shared / np.where((in_a > 0) & (in_b > 0), in_a + in_b, np.nan)
    return likeness


def trigram_matrix(names: pa.Array, hashed: bool = True) -> Any:
    """A sparse matrix of ones, with a row for each name and a column for each trigram."""
    from scipy.sparse import csr_matrix

    batches = [names.slice(start, _BATCH) for start in range(0, len(names), _BATCH)]
    with ThreadPoolExecutor(min(pa.cpu_count(), 4)) as pool:
        each = pool.map if len(names) > _PAIRS else map
        columns, counts = zip(*each(partial(_trigrams, hashed=hashed), batches), strict=True)
    starts = np.cumsum(np.concatenate([[0], *counts]))
    parts = np.ones(starts[-1], np.float32 if hashed else bool), np.concatenate(columns), starts
    return csr_matrix(parts, (len(names), 2 ** (TRIGRAM_BITS if hashed else _EXACT_BITS)))


def whole_names(trigrams: Any) -> Ints:
    """For each row of a `trigram_matrix`, a number that the same trigrams share; 0 for none."""
    sums, named = np.zeros(trigrams.shape[0], np.int64), np.flatnonzero(np.diff(trigrams.indptr))
    sums[named] = np.add.reduceat(trigrams.indices, trigrams.indptr[named], dtype=np.int32)
    return sums


def fold(names: pa.Array) -> pa.Array:
    """Names in lower case, with no accents and with spaces for punctuation. Null becomes empty."""
    step = 16 * _BATCH
    parts = [pa.array([], pa.string())]
    for start in range(0, len(names), step):
        text = _folded_codes(names.slice(start, step)).tobytes().decode("utf-32-le")
        parts.append(pa.array(text.split("\0")[:-1], pa.string()))
    return pa.concat_arrays(parts)


def words(text: str) -> list[str]:
    """The words of one text, as they are compared."""
    return "".join(map(_fold_character, text)).split()


def _trigrams_at(names: pa.Array, rows: Ints) -> Any:
    """A name that is in many pairs is taken apart once."""
    distinct, position = np.unique(rows, return_inverse=True)
    return trigram_matrix(names.take(distinct), hashed=False)[position]


def _trigrams(names: pa.Array, hashed: bool) -> tuple[Ints, Ints]:
    """Each name's distinct trigrams in order, and how many it has.

    A trigram is centred on a letter and so never spans two words, which makes their order moot.
    """
    codes = _folded_codes(names)
    letters = np.full(len(codes) + 2, _SPACE, np.uint64)
    letters[1:-1] = np.maximum(codes, _SPACE).astype(np.uint16)
    keys, bits = letters[:-2] << 32 | letters[1:-1] << 16 | letters[2:], _EXACT_BITS
    if hashed:  # with a name's position in the batch they then fit 32 bits, which sort faster
        keys, bits = keys * np.uint64(0x9E3779B97F4A7C15) >> 64 - TRIGRAM_BITS, TRIGRAM_BITS
    keys = keys.astype(np.int32 if hashed else np.int64)
    firsts = np.arange(len(names), dtype=keys.dtype) << bits
    keys |= np.repeat(firsts, np.diff(np.flatnonzero(codes == _END), prepend=-1))
    keys = np.sort(keys[codes > _SPACE])
    keys = keys[np.diff(keys, prepend=keys[:1] - 1) > 0]
    return keys & 2**bits - 1, np.diff(np.searchsorted(keys, firsts), append=len(keys))


def _folded_codes(names: pa.Array) -> Codes:
    """The code points of all names after folding, with `_END` after each name."""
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
        return table[starts][codes]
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
