"""The verdict log, on disk and in memory."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from itertools import chain, islice
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from ...language import tr
from ..feedback import Feedback
from ..model.trust import DOUBT, GONE, REASONS, RECORD_CHANGED, Outdated
from ..model.verdicts import COMPLETE, NONE, SAME, Facts, History, Verdict
from ..stats.snapshot import State

# The fields of a `Verdict`. The garbage collector skips a plain tuple, and its full passes hold
# QGIS's window up.
Row = tuple[Any, ...]
_RECORD_ID, _OSM_ID, _VERDICT, _NOTE, _LABELLER, _UID, _FLAG = map(
    Verdict._fields.index, ("record_id", "osm_id", "verdict", "note", "labeller", "uid", "flag")
)
_KIND = itemgetter(
    *map(Verdict._fields.index, ("verdict", "refers_to", "labeller", "blind", "radius_m", "flag"))
)
# Only placeholders are filled in. An upsert from a SELECT needs a WHERE.
_INSERT = (
    "INSERT INTO verdicts (record_id, osm_id, verdict, radius_m, note, labeller, time, rule, "
    "blind, uid, refers_to, feature_name, feature_class, feature_lon, feature_lat, flag) "
    "SELECT {selected} FROM (VALUES {rows}) WHERE true ON CONFLICT (uid) DO NOTHING"
)
_ROWS_A_STATEMENT = 500  # SQLite takes 32,766 values, since 3.32
_ROWS_A_STEP = 20_000
_OLD_ADDRESS = "its address was"  # format 1 went on to quote it


class Appended(NamedTuple):
    """Rows that have just been written in one piece, and need not be read back."""

    rows: list[Row]
    last_fid: int


class VerdictLog:
    """The log as last read, by record. Safe to read while another thread catches it up."""

    def __init__(self, outdated: Mapping[str, Outdated] | None = None) -> None:
        """With no `outdated`, the answers in doubt are those that rows of format 1 name."""
        self.outdated = dict(outdated or {})  # by uid
        self._heeds_remarks = outdated is None
        self._rows: dict[str, tuple[Row, ...]] = {}
        self._facts_up_to: dict[str, Facts] = {}  # by a record's last uid, so never out of date
        self._facts_of_kind: dict[tuple[Row, ...], Facts | None] = {}
        self._record_of_row: list[str] = []
        self._last_fid = 0
        self.labellers: frozenset[str] = frozenset()

    @property
    def row_count(self) -> int:
        return len(self._record_of_row)

    def __contains__(self, record_id: str) -> bool:
        return record_id in self._rows

    def history(self, record_id: str) -> History:
        return self._history_of(self._rows.get(record_id, ()))

    def facts(self, record_id: str) -> Facts:
        return self._facts_of(self._rows.get(record_id, ()))

    def _facts_of(self, rows: tuple[Row, ...]) -> Facts:
        last = rows[-1][_UID] if rows else ""
        if (facts := self._facts_up_to.get(last)) is None:
            facts = self._facts_by_kind(rows) or self._history_of(rows).facts
            self._facts_up_to[last] = facts
        return facts

    def _facts_by_kind(self, rows: tuple[Row, ...]) -> Facts | None:
        """Those of an earlier record of this kind, but for the ids of the counterparts.

        A gold set has a million records, but only a few kinds of history.
        """
        if self.outdated and any(row[_UID] in self.outdated for row in rows):
            return None
        kind = tuple(map(_KIND, rows))
        if kind not in self._facts_of_kind:
            verdicts, voices = {it[0] for it in kind}, {it[2:4] for it in kind}
            is_plain = len(voices) == 1 and not any(it[1] for it in kind)
            is_plain &= verdicts == {NONE} or verdicts <= {SAME, COMPLETE}
            self._facts_of_kind[kind] = self._history_of(rows).facts if is_plain else None
        alike = self._facts_of_kind[kind]
        if alike and alike.same:
            return Facts(frozenset([row[_OSM_ID] for row in rows if row[_OSM_ID]]), *alike[1:])
        return alike

    def record_ids(self) -> list[str]:
        return list(self._rows)

    def latest_ids(self, since_row_count: int = 0) -> list[str]:
        """The records with rows added since the log had that many, the last to get one first."""
        return list(dict.fromkeys(reversed(self._record_of_row[since_row_count:])))

    def ids_that_are(self, state: State) -> list[str]:
        """The records with this in their `Facts`."""
        holds = attrgetter(state)
        return [id_ for id_, rows in self._rows.copy().items() if holds(self._facts_of(rows))]

    def remarks(self) -> list[Verdict]:
        """The standing answers that have a flag or a note."""
        marked = (id_ for id_, rows in self._rows.copy().items() if any(map(_remark, rows)))
        return [row for id_ in marked for row in self.history(id_).trusted if _remark(row)]

    def rows(self) -> list[Verdict]:
        """Every row, including those undone or replaced."""
        return [row for id_ in self.record_ids() for row in self.history(id_).rows]

    def standing(self) -> list[Verdict]:
        """The answers that count, oldest first."""
        rows = (row for id_ in self.record_ids() for row in self.history(id_).standing)
        return sorted(rows, key=lambda row: row.time)

    def catch_up(
        self, connection: sqlite3.Connection, feedback: Feedback, own: Appended | None = None
    ) -> bool:
        """Read the rows added since the last call, and say whether there were any."""
        last_fid = _last_fid(connection)
        if own and (own.last_fid - len(own.rows), own.last_fid) == (self._last_fid, last_fid):
            rows = own.rows
        else:
            rows = _read(connection, self._last_fid, feedback)
        added: dict[str, tuple[Row, ...]] = {}
        labellers, record_ids, remarks = set(), [], []
        for row in rows:
            id_ = row[_RECORD_ID]
            added[id_] = (*(added.get(id_) or self._rows.get(id_, ())), row)
            labellers.add(row[_LABELLER])
            record_ids.append(id_)
            if row[_VERDICT] in (DOUBT, GONE) and self._heeds_remarks:
                remarks.append(Verdict._make(row))
        self.outdated.update({it.refers_to: _outdated_by(it) for it in remarks})
        self._rows.update(added)
        self.labellers |= labellers
        self._last_fid = last_fid
        self._record_of_row += record_ids
        return bool(added)

    def continues_in(self, connection: sqlite3.Connection) -> bool:
        """False if the file has been swapped for a copy with another log."""
        if not self.row_count:
            return True
        last = connection.execute(
            "SELECT record_id, uid FROM verdicts WHERE fid = ?", (self._last_fid,)
        ).fetchone()
        return last is not None and last[1] in [row.uid for row in self.history(last[0]).rows[-1:]]

    def _history_of(self, rows: tuple[Row, ...]) -> History:
        return History(tuple(map(Verdict._make, rows)), self.outdated)


def _last_fid(connection: sqlite3.Connection) -> int:
    return connection.execute("SELECT max(fid) FROM verdicts").fetchone()[0] or 0


def _read(connection: sqlite3.Connection, after_fid: int, feedback: Feedback) -> list[Row]:
    rows: list[Row] = []
    expected = _last_fid(connection) - after_fid
    cursor = connection.execute(
        "SELECT record_id, osm_id, verdict, radius_m, note, labeller, time, rule, blind, uid, "
        "refers_to, feature_name, feature_class, feature_lon, feature_lat, flag "
        # The join only stands in for the column that format 1 lacks.
        "FROM verdicts NATURAL LEFT JOIN (SELECT NULL AS flag) WHERE fid > ? ORDER BY fid",
        (after_fid,),
    )
    with closing(cursor):  # or else it would keep the file locked after a cancellation
        while some := cursor.fetchmany(_ROWS_A_STEP):
            feedback.progress(tr("Reading the labels"), len(rows) / expected)
            rows += some
    return rows


def _remark(row: Row) -> str | None:
    return row[_FLAG] or row[_NOTE]


def _outdated_by(remark: Verdict) -> Outdated:
    reason, _, detail = (remark.note or "").rstrip(".").partition(": ")
    known = reason.lower() if reason.lower() in REASONS else RECORD_CHANGED
    return Outdated(remark.time, known, "" if detail.startswith(_OLD_ADDRESS) else detail)


def without_address(row: Verdict) -> Verdict:
    """A doubt of format 1 may quote an address, which the log is not to hold."""
    if row.verdict == DOUBT and _OLD_ADDRESS in (row.note or ""):
        return row._replace(note=_outdated_by(row).note)
    return row


def count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM verdicts").fetchone()[0])


def append(connection: sqlite3.Connection, verdicts: Iterable[Row]) -> Appended | None:
    """Rows that the log already has are skipped, which makes a merge a union.

    Returns the rows if none was skipped, and they are so many that reading them would take time.
    """
    waiting, inserted = map(tuple, verdicts), 0
    rows: list[Row] = []
    while some := list(islice(waiting, _ROWS_A_STATEMENT)):
        inserted += _insert(connection, some)
        rows += some
    return Appended(rows, _last_fid(connection)) if inserted == len(rows) > _ROWS_A_STEP else None


def _insert(connection: sqlite3.Connection, rows: list[Row]) -> int:
    """Passing values to SQLite is slow, so one that all the rows share is passed once."""
    shared, selected = [], []
    varied: list[Row] = []
    for column in zip(*rows, strict=True):
        if column.count(column[0]) == len(rows) and varied:
            shared.append(column[0])
            selected.append("?")
        else:
            varied.append(column)
            selected.append(f"column{len(varied)}")
    slots = "(" + ", ".join("?" * len(varied)) + ")"
    statement = _INSERT.format(selected=", ".join(selected), rows=", ".join([slots] * len(rows)))
    return connection.execute(statement, [*shared, *chain(*zip(*varied, strict=True))]).rowcount
