"""Runs that are not a table of pairs under a header: clusters, and bare pairs."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
import pyarrow as pa

from ...language import setting
from ..arrays import Flags
from ..errors import InputError
from ..model.places import Places
from .cells import GAP_WORDS, blank_out, matches
from .columns import RunColumns, looks_like_id
from .ids import find_records
from .osm_columns import with_types
from .osm_ids import TYPED, find_features
from .source import RUN
from .table import SourceTable

# As dedupe, Zingg and Splink name them.
_CLUSTERS = ("cluster_id", "z_cluster", "cluster")
_SOURCES = ("source_file", "z_source", "z_zsource", "source_dataset", "source", "dataset")
_SCORES = ("link_score", "confidence_score", "z_score", "z_maxScore", "score", "match_probability")
_OSM_SIDE = " (OSM rows)"  # where one column holds both kinds of id


def with_header(table: SourceTable, records: Places, features: Places) -> SourceTable:
    """Puts back a first pair that was taken for the header."""
    cells = pa.array([name.removesuffix(" (2)") for name in table.columns], pa.string())
    spelt, feature = find_features(cells, features.ids)
    is_record = find_records(cells, records.ids) >= 0
    is_feature = (feature >= 0) | (matches(spelt, TYPED) & matches(cells, r"/|\d{3}"))
    unmatched = is_record.any() and matches(cells, rf"{GAP_WORDS}|^Unnamed: ").any()
    numbered = cells.to_pylist() == [str(at) for at in range(len(cells))]  # by pandas
    if table.geometry is not None or numbered or not (is_feature.any() or unmatched):
        return table
    if len(cells) != 2:
        if not is_record.any():
            return table
        raise InputError.tr(
            "{file} has no header. Add a first row that names the columns.", file=table.label
        )
    first = blank_out(cells, matches(cells, "^Unnamed: "))
    columns = {
        f"id {at + 1}": pa.concat_arrays([first[at : at + 1], table.text(name)])
        for at, name in enumerate(table.columns)
    }
    return replace(table, columns=columns, lines=np.append(1, table.lines))


def cluster_pairs(
    table: SourceTable, asked: RunColumns, records: Places, features: Places
) -> tuple[SourceTable, RunColumns] | None:
    """Each record with each feature of its cluster, if the table has a row for each member."""
    cluster, source = table.find(_CLUSTERS), table.find(_SOURCES)
    names = [name for name in table.columns if looks_like_id(name) and name != cluster]
    if not cluster or not names:
        return None

    def known(name: str, places: Places) -> Flags:
        if places is records:
            return find_records(table.text(name), records.ids) >= 0
        spelt, rows = find_features(with_types(table, name, table.text(name)), features.ids)
        return (rows >= 0) | matches(spelt, TYPED)

    def column(named: str | None, usual: str, places: Places) -> str:
        found = table.choose(named and named.removesuffix(_OSM_SIDE), setting(usual), [usual])
        return found or max(names, key=lambda name: known(name, places).sum())

    record_column = column(asked.record_id, "record_id", records)
    osm_column = column(asked.osm_id, "osm_id", features)
    is_record, is_osm = known(record_column, records), known(osm_column, features)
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
        raise InputError.tr(
            "{file} lists clusters, but ids in '{column}' fit both records and OSM features. "
            "Add a column 'source' that says 'osm' or 'records' in each row.",
            file=table.label,
            column=record_column,
        )
    clusters = table.text(cluster)
    clusters = blank_out(clusters, matches(clusters, rf"{GAP_WORDS}|^-1$"))
    number = np.asarray(clusters.dictionary_encode().indices.fill_null(-1)) + 1
    counts = (np.bincount(number, members)[1:] for members in (is_osm, ~is_osm))
    RUN.check_size(int(np.dot(*counts)), table.label)
    rows = pa.table({"cluster": clusters, "row": np.arange(len(table))})
    pairs = rows.filter(~is_osm).join(rows.filter(is_osm), "cluster", right_suffix=" osm")
    record, osm = pairs.sort_by([("row", "ascending"), ("row osm", "ascending")]).columns[1:]
    osm_name = osm_column + _OSM_SIDE * (osm_column == record_column)
    score = table.choose(asked.score, setting("score"), _SCORES)
    columns = {
        record_column: table.text(record_column).take(record),
        osm_name: with_types(table, osm_column, table.text(osm_column)).take(osm),
    }
    # The feature's score, which ranks the features of one cluster.
    for name in table.find_all([score, asked.accept or ""]):
        columns[name] = table.text(name).take(osm)
    table = replace(table, columns=columns, lines=table.lines[np.asarray(record)], geometry=None)
    return table, replace(asked, record_id=record_column, osm_id=osm_name, score=score)
