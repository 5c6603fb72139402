"""The verdict log, on disk and in memory."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable

from ..verdicts import Facts, History, Verdict

_NO_HISTORY = History()


class VerdictLog:
    """The log as last read, by record. Safe to read while another thread catches it up."""

    def __init__(self) -> None:
        self._histories: dict[str, History] = {}
        self._last_fid = 0
        self.row_count = 0
        self.labellers: frozenset[str] = frozenset()

    def history(self, record_id: str) -> History:
        return self._histories.get(record_id, _NO_HISTORY)

    def facts(self, record_id: str) -> Facts:
        return self.history(record_id).facts

    def record_ids(self) -> list[str]:
        return list(self._histories)

    def rows(self) -> list[Verdict]:
        """Every row, including those undone or replaced."""
        return [row for history in list(self._histories.values()) for row in history.rows]

    def standing(self) -> list[Verdict]:
        """The answers that count, oldest first."""
        rows = (row for history in list(self._histories.values()) for row in history.standing)
        return sorted(rows, key=lambda row: row.time)

    def catch_up(self, connection: sqlite3.Connection) -> bool:
        """Read the rows added since the last call, and say whether there were any."""
        rows = connection.execute(
            "SELECT record_id, osm_id, verdict, radius_m, note, labeller, time, rule, blind, uid, "
            "refers_to, feature_name, feature_class, feature_lon, feature_lat, fid "
            "FROM verdicts WHERE fid > ? ORDER BY fid",
            (self._last_fid,),
        ).fetchall()
        added: dict[str, list[Verdict]] = {}
        for row in rows:
            added.setdefault(row[0], []).append(Verdict._make(row[:-1]))
        for record_id, verdicts in added.items():
            self._histories[record_id] = History((*self.history(record_id).rows, *verdicts))
        if rows:
            self.labellers |= {it.labeller for verdicts in added.values() for it in verdicts}
            self._last_fid = rows[-1][-1]
            self.row_count += len(rows)
        return bool(rows)

    def continues_in(self, connection: sqlite3.Connection) -> bool:
        """False if the file has been swapped for a copy with another log."""
        if not self.row_count:
            return True
        last = connection.execute(
            "SELECT record_id, uid FROM verdicts WHERE fid = ?", (self._last_fid,)
        ).fetchone()
        return last is not None and last[1] in [row.uid for row in self.history(last[0]).rows[-1:]]


def count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM verdicts").fetchone()[0])


def append(connection: sqlite3.Connection, verdicts: Iterable[Verdict]) -> None:
    """Rows that the log already has are skipped, which makes a merge a union."""
    connection.executemany(
        "INSERT INTO verdicts (record_id, osm_id, verdict, radius_m, note, labeller, time, rule, "
        "blind, uid, refers_to, feature_name, feature_class, feature_lon, feature_lat) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (uid) DO NOTHING",
        verdicts,
    )
