"""Which columns of a matcher's output hold the records, the features and the scores."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ...language import setting
from ..errors import InputError
from ..model.places import Places
from ..phrases import a_few
from . import columns as usual
from .cells import GAP_WORDS, filled, flags, matches, split_lists
from .columns import RunColumns, header_key, header_words, is_row_number, looks_like_id
from .ids import cited_ids, find_records
from .osm_columns import SIDE, feature_id_column, with_types
from .osm_ids import find_features
from .table import SourceTable
from .tags import keys_holding, packed_column, packed_tags, tag_keys, tag_values
from .yes_no import meanings

_SAMPLE_ROWS = 2_000
_RANKS = ("rank", "n")
_HIGH_WORDS = frozenset({"score", "probability", "prob", "proba", "confidence", "similarity"})
_LOW_WORDS = frozenset({"distance", "distances", "dist", "hubdist", "rank", "cost", "metres"})
_LIKENESS_WORDS = frozenset({"iou", "jaccard", "dice", "overlap", "cosine", "sim", "likelihood"})
_DECISION = re.compile(
    r"(is)?(match(ed)?|accept(ed)?)|is(same|duplicate)|(final|match)?(decision|verdict)"
    r"|match(status|result|flag)|(y|z)?pred(icted|iction)?(match|label|class)?"
)
_REF_TAG = re.compile(r"(?i)(^|[:_])(ref\d?|id|uuid)($|[:_])")
_NUMBER = r"^-?[\d.,]+$"


def with_ref_tags(table: SourceTable, asked: RunColumns, records: Places) -> SourceTable:
    """The table with a column for each packed tag that may hold record ids."""
    if table.find(["record_id"]) or (tags := packed_tags(table)) is None:
        return table
    named = header_key(asked.ref_tag or asked.record_id or "")
    keys = [k for k in tag_keys(tags) if (header_key(k) == named if named else _REF_TAG.search(k))]
    if not named and (fitting := keys_holding(tags, records.ids)).keys().isdisjoint(keys):
        keys += [key for key, _ in fitting.most_common(1)]
    return replace(table, columns={key: tag_values(tags, key) for key in keys} | table.columns)


def settle_columns(
    table: SourceTable, asked: RunColumns, records: Places, features: Places
) -> RunColumns:
    """The columns named, and guesses for the rest; the empty string where there is none."""
    record = osm = ""
    if asked.record_id:
        record = table.named(asked.record_id, setting("record_id"))
    elif asked.ref_tag:
        record = table.named(asked.ref_tag, setting("ref_tag"))
    if asked.osm_id:
        osm = table.named(asked.osm_id, setting("osm_id"))
    if table.find(["osm_type"]) and table.find(["action"]):  # OSM Conflator
        record = record or table.find(["ref_id", "ref"]) or ""
    record = record or table.find(["record_id"]) or ""
    if record and not osm:
        osm = table.find(name for name in ("full_id", "@id", "osm_id") if name != record) or ""
    if not (record and osm):
        record, osm = _by_values(table, record, osm, records, features)

    score = table.choose(asked.score, setting("score"), ())
    accept = table.choose(asked.accept, setting("accept"), ())
    if not asked.ref_tag and not _is_tag(record, table):
        if asked.accept is None:
            accept = _decision_column(table, {record, osm, score})
        if asked.score is None:
            score = _score_column(table, {record, osm, accept})
    lower = is_low_good(score) if asked.lower_is_better is None else asked.lower_is_better
    return replace(
        asked, record_id=record, osm_id=osm, score=score, lower_is_better=lower, accept=accept
    )


def is_low_good(score: str) -> bool:
    """Whether the header is that of a distance, a cost or a rank."""
    words = set(header_words(score))
    return header_key(score) in _RANKS or bool(words & _LOW_WORDS and not words & _HIGH_WORDS)


def _is_tag(record_column: str, table: SourceTable) -> bool:
    """Whether the table is OSM data, where `distance` or `rank` would be a tag and no score."""
    return ":" in record_column and not table.find((*usual.SCORES, "is_match", "decision"))


def _decision_column(table: SourceTable, taken: set[str]) -> str:
    found = []
    for name in table.columns:
        key = header_key(name)
        plain, vague = _DECISION.fullmatch(key), key in ("status", "result", "outcome", "class")
        if name in taken or not (plain or vague):
            continue
        words = table.text(name).unique().drop_null()
        if vague:  # may be the register's own column, unless it speaks of matches
            decides = any(matches(words, "(?i)^((un|no|non|not)[ _-]?match|reject)"))
        elif matches(words, r"^-?\d*[.,]\d*[1-9]").any():  # a probability
            decides = False
        else:  # `match` may hold the matched name; an unknown `decision` must not pass unread
            known = bool(filled(meanings(table, name)).sum() * 2 > filled(table.text(name)).sum())
            decides = known or (len(words) > 0 and key.startswith(("is", "accept", "decision")))
        if decides:
            found.append(name)
    if any(not meanings(table, name).equals(meanings(table, found[0])) for name in found[1:]):
        raise InputError.tr(
            "{file} has several columns that may be the matcher's decision: {columns}. Name "
            "one with {@accept}.",
            file=table.label,
            columns=a_few(found, 6),
        )
    return found[0] if found else ""


def _score_column(table: SourceTable, taken: set[str]) -> str:
    # QGIS's join by nearest renames its own distance if the records have one.
    joined = ("distance_2",) if table.find(["nearest_x"]) else ()
    # A spatial join carries both sides' columns along, and a `confidence` there is not its own.
    spatial = joined or table.find(["index_right", "index_left"])
    first = joined + usual.DISTANCES if spatial and not table.find(["score"]) else usual.SCORES
    if name := table.find((*first, *usual.SCORES, *usual.DISTANCES, "match_weight")):
        return name
    free = [name for name in table.columns if name not in taken and ":" not in name]
    for words in (_HIGH_WORDS, _LIKENESS_WORDS, _LOW_WORDS - {"rank"}):
        alike = [name for name in free if words & {header_key(name), *header_words(name)}]
        if words is _LIKENESS_WORDS:  # `overlap` may be yes or no, and `sim` anything
            alike = [name for name in alike if matches(table.text(name), r"^\d*[.,]\d").any()]
        if len(alike) > 1:
            raise InputError.tr(
                "{file} has several columns that may be the score: {columns}. Name one with "
                "{@score}.",
                file=table.label,
                columns=a_few(alike, 6),
            )
        if alike:
            return alike[0]
    return table.find(_RANKS if joined else _RANKS[:1]) or ""


def _by_values(
    table: SourceTable, record: str, osm: str, records: Places, features: Places
) -> tuple[str, str]:
    """The pair of columns whose values fit best. Headers decide between equals."""
    names = [n for n in table.columns if not is_row_number(n) and n != packed_column(table)]
    as_record, as_osm = {record: 1.0} if record else {}, {osm: 1.0} if osm else {}
    for name in names:
        rows = np.flatnonzero(flags(table.text(name).is_valid()))
        sample = table.take(rows[:: max(1, len(rows) // _SAMPLE_ROWS)])
        text = sample.text(name)
        sided = header_words(name)[-1:] in (["l"], ["r"], ["left"], ["right"])
        plain = looks_like_id(name) or header_key(name) in ("record", "osm", "feature", "match")
        # Small numbers fit ids by chance, so only the header can vouch for a column of them.
        if not len(text) or (matches(text, _NUMBER).all() and not plain):
            continue
        if not plain and (sided or pc.max(pc.utf8_length(text)).as_py() > 200):
            continue
        if not record:
            as_record[name] = _record_share(sample, name, records)
        if not osm:
            as_osm[name] = _feature_share(sample, name, features)
    pairs = [
        (round(as_record[r] + as_osm[o], 2), _header_fit(r, o), r, o)
        for r in as_record
        for o in as_osm
        if r != o and as_record[r] > 0 and as_osm[o] > 0
    ]
    if not pairs:
        osm = osm or feature_id_column(table) or ""
        fitting = [name for name, share in as_record.items() if share > 0 and name != osm]
        record = record or next(iter(fitting), "") or table.find(usual.RECORD_IDS) or ""
        return (record if record != osm else ""), osm
    best = max(pairs, key=lambda pair: pair[:2])
    record, osm = best[2:]
    for *fit, other_record, other_osm in pairs:
        differs = not table.text(other_record).equals(table.text(record))
        mirrored = (other_record, other_osm) == (osm, record) and best[0] < 1.5
        if tuple(fit) == best[:2] and differs and not mirrored:
            raise InputError.tr(
                "{file}: both '{record}' and '{other_record}' may hold the record ids. Name "
                "the columns with {@record_id} and {@osm_id}.",
                file=table.label,
                record=record,
                other_record=other_record,
            )
    return record, osm


def _header_fit(record: str, osm: str) -> tuple[bool, bool, int]:
    record_keys = [header_key(name) for name in usual.RECORD_IDS]
    osm_keys = [header_key(name) for name in (*usual.OSM_IDS, "id")]
    record_key, osm_key = (header_key(SIDE.sub("", name)) for name in (record, osm))
    return (
        "osm" not in record_key,
        record_key in record_keys,
        -osm_keys.index(osm_key)
        if osm_key in osm_keys
        else -len(osm_keys) - ("osm" not in osm_key),
    )


def _items(cited: pa.Array) -> pa.Array:
    items = split_lists(cited, flags(pc.match_substring(cited, ";")))[1].drop_null()
    return items.filter(~matches(items, GAP_WORDS))


def _record_share(sample: SourceTable, name: str, records: Places) -> float:
    try:
        items = _items(cited_ids(sample, name, records.ids))
    except InputError:  # rounded ids: if this is the column, reading it will say so
        return 0.01
    return float(np.mean(find_records(items, records.ids) >= 0)) if len(items) else 0.0


def _feature_share(sample: SourceTable, name: str, features: Places) -> float:
    try:
        items = _items(with_types(sample, name, cited_ids(sample, name, features.ids)))
    except InputError:
        return 0.01
    return float(np.mean(find_features(items, features.ids)[1] >= 0)) if len(items) else 0.0
