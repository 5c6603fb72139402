"""Which columns of a matcher's output hold the records, the features and the scores."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..arrays import Flags
from ..cells import GAP_WORDS, blank_out, filled, holding, matches, split_lists, texts
from ..errors import InputError
from ..model.tags import keys_holding, tag_keys, tag_values
from ..phrases import a_few
from . import columns as usual
from . import ids
from .columns import RunColumns, header_key, header_words, is_row_number, looks_like_id, meanings
from .ids import cited_features, cited_ids, feature_id_column, find_features, find_records
from .source import RUN, SourceTable
from .tags import packed_column, packed_tags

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
# As dedupe, Zingg and Splink name them.
_CLUSTERS = ("cluster_id", "z_cluster", "cluster")
_SOURCES = ("source_file", "z_source", "z_zsource", "source_dataset", "source", "dataset")
_SCORES = ("link_score", "confidence_score", "z_score", "z_maxScore", "score", "match_probability")
_OSM_SIDE = " (OSM rows)"  # where one column holds both kinds of id


class Known(NamedTuple):
    """The ids that a run may cite."""

    records: pa.StringArray
    features: pa.StringArray


def with_ref_tags(table: SourceTable, asked: RunColumns, known: Known) -> SourceTable:
    """The table with a column for each packed tag that may hold record ids."""
    if table.find(["record_id"]) or (tags := packed_tags(table)) is None:
        return table
    named = header_key(asked.ref_tag or asked.record_id or "")
    keys = [k for k in tag_keys(tags) if (header_key(k) == named if named else _REF_TAG.search(k))]
    if not named and (fitting := keys_holding(tags, known.records)).keys().isdisjoint(keys):
        keys += [key for key, _ in fitting.most_common(1)]
    return replace(table, columns={key: tag_values(tags, key) for key in keys} | table.columns)


def settled(table: SourceTable, asked: RunColumns, known: Known) -> tuple[SourceTable, RunColumns]:
    """The table as pairs, the columns named, and guesses; the empty string where there is none."""
    table = _with_header(table, known)
    table, asked = _cluster_pairs(table, asked, known) or (table, asked)
    record = table.choose(asked.record_id, "record_id") or table.choose(asked.ref_tag, "ref_tag")
    osm = table.choose(asked.osm_id, "osm_id")
    if table.find(["osm_type"]) and table.find(["action"]):  # OSM Conflator
        record = record or table.find(["ref_id", "ref"]) or ""
    record = record or table.find(["record_id"]) or ""
    if record and not osm:
        osm = table.find(name for name in ("full_id", "@id", "osm_id") if name != record) or ""
    if not (record and osm):
        record, osm = _by_values(table, record, osm, known)

    score, accept = table.choose(asked.score, "score"), table.choose(asked.accept, "accept")
    # In OSM data, `distance` or `rank` would be a tag and no score.
    is_tag = ":" in record and not table.find((*usual.SCORES, "is_match", "decision"))
    if not (asked.ref_tag or is_tag):
        if asked.accept is None:
            accept = _decision_column(table, {record, osm, score})
        if asked.score is None:
            score = _score_column(table, {record, osm, accept})
    lower = is_low_good(score) if asked.lower_is_better is None else asked.lower_is_better
    asked = replace(asked, record_id=record, osm_id=osm, accept=accept)
    return table, replace(asked, score=score, lower_is_better=lower)


def is_low_good(score: str) -> bool:
    """Whether the header is that of a distance, a cost or a rank."""
    words = set(header_words(score))
    return header_key(score) in _RANKS or bool(words & _LOW_WORDS and not words & _HIGH_WORDS)


def _with_header(table: SourceTable, known: Known) -> SourceTable:
    """Puts back a first pair that was taken for the header."""
    cells = texts([name.removesuffix(" (2)") for name in table.columns])
    spelt, feature = find_features(cells, known.features)
    has_record = (find_records(cells, known.records) >= 0).any()
    is_feature = (feature >= 0) | (matches(spelt, ids.TYPED) & matches(cells, r"/|\d{3}"))
    is_pair = is_feature.any() or (has_record and matches(cells, rf"{GAP_WORDS}|^Unnamed: ").any())
    numbered = cells.to_pylist() == [str(at) for at in range(len(cells))]  # by pandas
    if table.geometry is not None or numbered or not is_pair or not (has_record or len(cells) == 2):
        return table
    if len(cells) != 2:
        raise table.refusal("{file} has no header. Add a first row that names the columns.")
    first = blank_out(cells, matches(cells, "^Unnamed: "))
    columns = {
        f"id {at + 1}": pa.concat_arrays([first[at : at + 1], table.text(name)])
        for at, name in enumerate(table.columns)
    }
    return replace(table, columns=columns, lines=np.append(1, table.lines))


def _cluster_pairs(
    table: SourceTable, asked: RunColumns, known: Known
) -> tuple[SourceTable, RunColumns] | None:
    """Each record with each feature of its cluster, if the table has a row for each member."""
    cluster, source = table.find(_CLUSTERS), table.find(_SOURCES)
    names = [name for name in table.columns if looks_like_id(name) and name != cluster]
    if not cluster or not names:
        return None

    def records(name: str) -> Flags:
        return find_records(table.text(name), known.records) >= 0

    def features(name: str) -> Flags:
        spelt, rows = find_features(ids.with_types(table, name, table.text(name)), known.features)
        return (rows >= 0) | matches(spelt, ids.TYPED)

    record_column = table.choose(asked.record_id, "record_id", ["record_id"])
    record_column = record_column or max(names, key=lambda name: records(name).sum())
    osm_column = asked.osm_id and asked.osm_id.removesuffix(_OSM_SIDE)
    osm_column = table.choose(osm_column, "osm_id", ["osm_id"])
    osm_column = osm_column or max(names, key=lambda name: features(name).sum())
    is_record, is_osm = records(record_column), features(osm_column)
    paired = record_column != osm_column and (is_record & is_osm).any()
    if paired or not (is_record.any() and is_osm.any()):
        return None  # pairs, which carry a cluster number along
    sides = table.text(source or cluster).fill_null("").dictionary_encode()
    if source and len(sides.dictionary) == 2:
        side = np.asarray(sides.indices)
        lead = np.bincount(side, 1.0 * is_osm - is_record) / np.bincount(side)
        lead += matches(sides.dictionary, "(?i)osm|openstreetmap") / 100
        if lead[0] != lead[1]:
            is_osm = side == lead.argmax()
            is_record = ~is_osm
    if (is_record & is_osm).any():
        raise table.refusal(
            "{file} lists clusters, but ids in '{column}' fit both records and OSM features. "
            "Add a column 'source' that says 'osm' or 'records' in each row.",
            column=record_column,
        )
    clusters = blank_out(table.text(cluster), matches(table.text(cluster), rf"{GAP_WORDS}|^-1$"))
    number = np.asarray(clusters.dictionary_encode().indices.fill_null(-1)) + 1
    counts = (np.bincount(number, members)[1:] for members in (is_osm, ~is_osm))
    RUN.check_size(int(np.dot(*counts)), table.label)
    rows = pa.table({"cluster": clusters, "row": np.arange(len(table))})
    pairs = rows.filter(~is_osm).join(rows.filter(is_osm), "cluster", right_suffix=" osm")
    record, osm = pairs.sort_by([("row", "ascending"), ("row osm", "ascending")]).columns[1:]
    osm_name = osm_column + _OSM_SIDE * (osm_column == record_column)
    score = table.choose(asked.score, "score", _SCORES)
    columns = {
        record_column: table.text(record_column).take(record),
        osm_name: ids.with_types(table, osm_column, table.text(osm_column)).take(osm),
    }
    # The feature's score, which ranks the features of one cluster.
    for name in table.find_all([score, asked.accept or ""]):
        columns[name] = table.text(name).take(osm)
    table = replace(table, columns=columns, lines=table.lines[np.asarray(record)], geometry=None)
    return table, replace(asked, record_id=record_column, osm_id=osm_name, score=score)


def _decision_column(table: SourceTable, taken: set[str]) -> str:
    found = {}
    for name in table.columns:
        key = header_key(name)
        plain, vague = _DECISION.fullmatch(key), key in ("status", "result", "outcome", "class")
        if name in taken or not (plain or vague):
            continue
        words = (text := table.text(name)).unique().drop_null()
        if vague:  # may be the register's own column, unless it speaks of matches
            decides = any(matches(words, "(?i)^((un|no|non|not)[ _-]?match|reject)"))
        elif matches(words, r"^-?\d*[.,]\d*[1-9]").any():  # a probability
            decides = False
        else:  # `match` may hold the matched name; an unknown `decision` must not pass unread
            most = filled(meanings(text)).sum() * 2 > filled(text).sum()
            decides = bool(most or (words and key.startswith(("is", "accept", "decision"))))
        if decides:
            found[name] = meanings(text)
    if not all(one.equals(other) for one, other in pairwise(found.values())):
        raise table.refusal(
            "{file} has several columns that may be the matcher's decision: {columns}. Name "
            "one with {@accept}.",
            columns=a_few(found, 6),
        )
    return next(iter(found), "")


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
            raise table.refusal(
                "{file} has several columns that may be the score: {columns}. Name one with "
                "{@score}.",
                columns=a_few(alike, 6),
            )
        if alike:
            return alike[0]
    return table.find(_RANKS if joined else _RANKS[:1]) or ""


def _by_values(table: SourceTable, record: str, osm: str, known: Known) -> tuple[str, str]:
    """The pair of columns whose values fit best. Headers decide between equals."""
    names = [n for n in table.columns if not is_row_number(n) and n != packed_column(table)]
    as_record, as_osm = {record: 1.0} if record else {}, {osm: 1.0} if osm else {}
    for name in names:
        rows = np.flatnonzero(filled(table.text(name)))
        sample = table.take(rows[:: max(1, len(rows) // _SAMPLE_ROWS)])
        text = sample.text(name)
        sided = header_words(name)[-1:] in (["l"], ["r"], ["left"], ["right"])
        plain = looks_like_id(name) or header_key(name) in ("record", "osm", "feature", "match")
        # Small numbers fit ids by chance, so only the header can vouch for a column of them.
        unlikely = matches(text, r"^-?[\d.,]+$").all() or pc.max(pc.utf8_length(text)).as_py() > 200
        if not len(text) or (not plain and (sided or unlikely)):
            continue
        if not record:
            as_record[name] = _share_known(sample, name, known, is_osm=False)
        if not osm:
            as_osm[name] = _share_known(sample, name, known, is_osm=True)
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
            raise table.refusal(
                "{file}: both '{record}' and '{other_record}' may hold the record ids. Name "
                "the columns with {@record_id} and {@osm_id}.",
                record=record,
                other_record=other_record,
            )
    return record, osm


def _header_fit(record: str, osm: str) -> tuple[bool, bool, int]:
    record_keys = [header_key(name) for name in usual.RECORD_IDS]
    osm_keys = [header_key(name) for name in (*usual.OSM_IDS, "id")]
    record_key, osm_key = (header_key(ids.SIDE.sub("", name)) for name in (record, osm))
    rank = [*osm_keys, osm_key].index(osm_key) + (osm_key not in osm_keys and "osm" not in osm_key)
    return "osm" not in record_key, record_key in record_keys, -rank


def _share_known(sample: SourceTable, name: str, known: Known, is_osm: bool) -> float:
    try:
        cited = (cited_features if is_osm else cited_ids)(sample, name, known[is_osm])
    except InputError:  # rounded ids: if this is the column, reading it will say so
        return 0.01
    items = split_lists(cited, holding(cited, ";"))[1]
    items = items.filter(filled(items) & ~matches(items, GAP_WORDS))
    rows = find_features(items, known.features)[1] if is_osm else find_records(items, known.records)
    return np.count_nonzero(rows >= 0) / max(1, len(rows))
