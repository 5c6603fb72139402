"""The verdict log, on disk and in memory."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import replace
from operator import itemgetter
from typing import Any

from ..model.trust import DOUBT, GONE, REASONS, RECORD_CHANGED, Outdated
from ..model.verdicts import COMPLETE, NONE, SAME, Facts, History, Verdict
from ..stats.snapshot import State

_Rows = tuple[tuple[Any, ...], ...]
_OSM_ID, _VERDICT, _LABELLER, _UID, _REFERS_TO, _FLAG = map(
    Verdict._fields.index, ("osm_id", "verdict", "labeller", "uid", "refers_to", "flag")
)
_NOTE = Verdict._fields.index("note")
_KIND = itemgetter(*map(Verdict._fields.index, ("verdict", "radius_m", "labeller", "blind")))
_OLD_ADDRESS = "its address was"  # format 1 went on to quote it


class VerdictLog:
    """The log as last read, by record. Safe to read while another thread catches it up."""

    def __init__(self, outdated: Mapping[str, Outdated] | None = None) -> None:
        """With no `outdated`, the answers in doubt are those that rows of format 1 name."""
        self.outdated = dict(outdated or {})  # by uid
        self._heeds_remarks = outdated is None
        # Plain tuples, which the garbage collector skips. Its full passes hold QGIS's window up.
        self._rows: dict[str, _Rows] = {}
        self._facts_up_to: dict[str, Facts] = {}  # by a record's last uid, so never out of date
        self._facts_of_kind: dict[_Rows, Facts | None] = {}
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
        rows = self._rows.get(record_id, ())
        last = rows[-1][_UID] if rows else ""
        if last not in self._facts_up_to:
            alike = self._facts_alike(rows)
            if alike and alike.same:
                alike = replace(alike, same=frozenset([it[_OSM_ID] for it in rows if it[_OSM_ID]]))
            self._facts_up_to[last] = alike or self._history_of(rows).facts
        return self._facts_up_to[last]

    def _facts_alike(self, rows: _Rows) -> Facts | None:
        """Facts that differ from a record's in no more than the ids of its counterparts.

        A gold set has a million records, but only a few kinds of history.
        """
        for row in rows:
            if row[_REFERS_TO] or row[_FLAG] or row[_UID] in self.outdated:
                return None
        kind = tuple(map(_KIND, rows))
        if kind not in self._facts_of_kind:
            verdicts, voices = {it[0] for it in kind}, {it[2:] for it in kind}
            is_plain = len(voices) == 1 and (verdicts == {NONE} or verdicts <= {SAME, COMPLETE})
            self._facts_of_kind[kind] = self._history_of(rows).facts if is_plain else None
        return self._facts_of_kind[kind]

    def record_ids(self) -> list[str]:
        return list(self._rows)

    def latest_ids(self, since_row_count: int = 0) -> list[str]:
        """The records with rows added since the log had that many, the last to get one first."""
        return list(dict.fromkeys(reversed(self._record_of_row[since_row_count:])))

    def ids_that_are(self, state: State) -> list[str]:
        """The records with this in their `Facts`."""
        return [
            id_
            for id_, rows in self._rows.copy().items()
            if getattr(self._facts_alike(rows) or self.facts(id_), state)
        ]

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

    def catch_up(self, connection: sqlite3.Connection) -> bool:
        """Read the rows added since the last call, and say whether there were any."""
        cursor = connection.execute(
            "SELECT record_id, osm_id, verdict, radius_m, note, labeller, time, rule, blind, uid, "
            "refers_to, feature_name, feature_class, feature_lon, feature_lat, flag, fid "
            # The join only stands in for the column that format 1 lacks.
            "FROM verdicts NATURAL LEFT JOIN (SELECT NULL AS flag) WHERE fid > ? ORDER BY fid",
            (self._last_fid,),
        )
        added: dict[str, _Rows] = {}
        labellers, record_ids = set(), []
        for row in cursor:
            earlier = added.get(row[0]) or self._rows.get(row[0], ())
            added[row[0]] = (*earlier, row[:-1])
            labellers.add(row[_LABELLER])
            record_ids.append(row[0])
            if self._heeds_remarks and row[_VERDICT] in (DOUBT, GONE):
                remark = Verdict._make(row[:-1])
                self.outdated[remark.refers_to] = _outdated_by(remark)
        if added:
            self._rows.update(added)
            self.labellers |= labellers
            self._last_fid = row[-1]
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

    def _history_of(self, rows: _Rows) -> History:
        return History(tuple(map(Verdict._make, rows)), self.outdated)


def _remark(row: tuple[Any, ...]) -> str | None:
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


def append(connection: sqlite3.Connection, verdicts: Iterable[Verdict]) -> None:
    """Rows that the log already has are skipped, which makes a merge a union."""
    connection.executemany(
        "INSERT INTO verdicts (record_id, osm_id, verdict, radius_m, note, labeller, time, rule, "
        "blind, uid, refers_to, feature_name, feature_class, feature_lon, feature_lat, flag) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (uid) DO NOTHING",
        verdicts,
    )
