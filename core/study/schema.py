"""The tables of a study file, which is a GeoPackage."""

from __future__ import annotations

import json
import sqlite3
from pathlib import Path

from ..errors import StudyError
from . import catalog
from .database import Damaged, NotAStudy

FORMAT_VERSION = 2

_WGS84 = (
    'GEOGCS["WGS 84",DATUM["WGS_1984",SPHEROID["WGS 84",6378137,298.257223563]],'
    'PRIMEM["Greenwich",0],UNIT["degree",0.0174532925199433],AUTHORITY["EPSG","4326"]]'
)

_NEVER_CHANGE = """
CREATE TRIGGER verdicts_never_change BEFORE UPDATE ON verdicts
    BEGIN SELECT RAISE(ABORT, 'The verdict log is append-only'); END
"""

_TABLES = """
PRAGMA application_id = 1196444487;
PRAGMA user_version = 10400;
BEGIN;
CREATE TABLE gpkg_spatial_ref_sys (
    srs_name TEXT NOT NULL, srs_id INTEGER NOT NULL PRIMARY KEY, organization TEXT NOT NULL,
    organization_coordsys_id INTEGER NOT NULL, definition TEXT NOT NULL, description TEXT);
INSERT INTO gpkg_spatial_ref_sys VALUES
    ('Undefined Cartesian SRS', -1, 'NONE', -1, 'undefined', NULL),
    ('Undefined geographic SRS', 0, 'NONE', 0, 'undefined', NULL);
CREATE TABLE gpkg_contents (
    table_name TEXT NOT NULL PRIMARY KEY, data_type TEXT NOT NULL, identifier TEXT UNIQUE,
    description TEXT DEFAULT '',
    last_change DATETIME NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%fZ','now')),
    min_x DOUBLE, min_y DOUBLE, max_x DOUBLE, max_y DOUBLE,
    srs_id INTEGER REFERENCES gpkg_spatial_ref_sys(srs_id));
CREATE TABLE gpkg_geometry_columns (
    table_name TEXT NOT NULL UNIQUE REFERENCES gpkg_contents(table_name),
    column_name TEXT NOT NULL, geometry_type_name TEXT NOT NULL,
    srs_id INTEGER NOT NULL REFERENCES gpkg_spatial_ref_sys(srs_id),
    z TINYINT NOT NULL, m TINYINT NOT NULL, PRIMARY KEY (table_name, column_name));

CREATE TABLE conflation_qa_format (version INTEGER NOT NULL);
CREATE TABLE conflation_qa_catalog (
    position INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE,
    stamp TEXT NOT NULL, value TEXT NOT NULL);
CREATE TABLE conflation_qa_blobs (
    stamp TEXT NOT NULL, part TEXT NOT NULL, chunk INTEGER NOT NULL, data BLOB NOT NULL,
    UNIQUE (stamp, part, chunk));

CREATE TABLE verdicts (
    fid INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    record_id TEXT NOT NULL, osm_id TEXT, verdict TEXT NOT NULL, radius_m DOUBLE, note TEXT,
    labeller TEXT NOT NULL, time TEXT NOT NULL, rule TEXT NOT NULL, blind BOOLEAN NOT NULL,
    uid TEXT NOT NULL UNIQUE, refers_to TEXT NOT NULL,
    feature_name TEXT, feature_class TEXT, feature_lon DOUBLE, feature_lat DOUBLE, flag TEXT);
INSERT INTO gpkg_contents (table_name, data_type, identifier, description)
    VALUES ('verdicts', 'attributes', 'verdicts', 'Every answer ever given; append-only');
CREATE TRIGGER verdicts_never_go BEFORE DELETE ON verdicts
    BEGIN SELECT RAISE(ABORT, 'The verdict log is append-only'); END;
COMMIT;
"""


def create_tables(connection: sqlite3.Connection) -> None:
    connection.executescript(_TABLES)
    connection.execute(_NEVER_CHANGE)
    connection.execute(
        "INSERT INTO gpkg_spatial_ref_sys VALUES ('WGS 84', 4326, 'EPSG', 4326, ?, NULL)", (_WGS84,)
    )
    connection.execute("INSERT INTO conflation_qa_format VALUES (?)", (FORMAT_VERSION,))


def is_marked(connection: sqlite3.Connection) -> bool:
    marker = connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'conflation_qa_format'")
    return marker.fetchone() is not None


def check_format(connection: sqlite3.Connection, path: Path) -> int:
    """The file's format, which is one that can be read as it is."""
    if not is_marked(connection):
        raise NotAStudy(path.name)
    (version,) = connection.execute("SELECT max(version) FROM conflation_qa_format").fetchone()
    if not isinstance(version, int) or _ends_mid_page(connection, path):
        raise Damaged(path.name)
    if not 1 <= version <= FORMAT_VERSION:
        raise StudyError.tr(
            "{file} is in study format {version}, and this version of Conflation QA reads "
            "format {known}. Install a newer Conflation QA to open it.",
            file=path.name,
            version=version,
            known=FORMAT_VERSION,
        )
    return version


def upgrade(connection: sqlite3.Connection, path: Path) -> None:
    """Bring the file to the present format, within the transaction that first writes to it."""
    version = check_format(connection, path)
    if "flag" not in [column[1] for column in connection.execute("PRAGMA table_info(verdicts)")]:
        connection.execute("ALTER TABLE verdicts ADD COLUMN flag TEXT")
    if version == FORMAT_VERSION:
        return
    # Format 1 kept addresses in the notes of doubts, and of labelled records that had left.
    connection.execute("DROP TRIGGER IF EXISTS verdicts_never_change")
    connection.execute(
        "UPDATE verdicts SET note = 'The record changed.' "
        "WHERE verdict = 'doubt' AND note LIKE '%its address was%'"
    )
    connection.execute(_NEVER_CHANGE)
    key = "setting:absent_records"
    if absent := catalog.read_entries(connection, {}).get(key):
        sights = {id_: [*sight[:2], "", *sight[3:]] for id_, sight in absent.value.items()}
        connection.execute(
            "UPDATE conflation_qa_catalog SET value = ? WHERE key = ?", (json.dumps(sights), key)
        )
    connection.execute("UPDATE conflation_qa_format SET version = ?", (FORMAT_VERSION,))


def _ends_mid_page(connection: sqlite3.Connection, path: Path) -> bool:
    """SQLite notices missing pages, but pads a short last one, which may hold labels."""
    (page_size,) = connection.execute("PRAGMA page_size").fetchone()
    ahead = Path(f"{path}-wal")  # holds the page, if a full disk stopped its way into the file
    return path.stat().st_size % page_size > 0 and not (ahead.exists() and ahead.stat().st_size)
