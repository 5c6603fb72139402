"""A study file as last read: entries that load lazily, and changes one transaction at a time."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pyarrow as pa

from ..errors import StudyError
from ..feedback import SILENT, Feedback
from . import catalog, database, log, schema
from .catalog import Content, Entry
from .contents import FEATURES, RECORDS, RULE, SETTING, STRATA, TRUST, Tables, outdated_from
from .log import VerdictLog

T = TypeVar("T")


class Basis(NamedTuple):
    """The state of a study that a change was worked out from."""

    structure: tuple[str, ...]
    verdict_count: int | None = None  # None if new verdicts make no difference


class Store:
    """It holds no lock between calls, so the dock and the command can share a file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.log = VerdictLog()
        self._entries: dict[str, Entry] = {}
        self._loaded: dict[tuple[str, str], Any] = {}
        self._refreshing = threading.Lock()

    def refresh(self, feedback: Feedback = SILENT, own: log.Appended | None = None) -> bool:
        """Take in what others have written to the file, and say whether there was anything."""
        with self._refreshing, database.reading(self.path) as connection:
            schema.check_format(connection, self.path)
            entries = catalog.read_entries(connection, self._entries)
            has_rule = any(key.startswith(RULE) for key in entries)
            if not (has_rule and {RECORDS, FEATURES, STRATA, SETTING + "seed"} <= entries.keys()):
                raise StudyError.tr(
                    "{file} is damaged: parts of the study are missing.", file=self.path.name
                )
            trust, verdicts = entries.get(TRUST), self.log
            swapped = trust != self._entries.get(TRUST) or not verdicts.continues_in(connection)
            if swapped:
                tables = trust and partial(catalog.read_table, connection, trust.stamp)
                verdicts = VerdictLog(outdated_from(tables) if tables else None)
            grown = verdicts.catch_up(connection, feedback, None if swapped else own)
            changed = grown or swapped or entries != self._entries
            self.log, self._entries = verdicts, entries
            stamps = {entry.stamp for entry in entries.values()}
            self._loaded = {at: it for at, it in list(self._loaded.items()) if at[0] in stamps}
        return changed

    @property
    def structure(self) -> tuple[str, ...]:
        """Differs whenever anything but the verdicts has changed."""
        return tuple(entry.stamp for entry in self._entries.values())

    def write(
        self,
        changes: Mapping[str, Content | None] | None = None,
        verdicts: Iterable[log.Row] = (),
        basis: Basis | None = None,
    ) -> None:
        """Store or (with None) remove entries, and append verdicts: all of it or nothing.

        With `basis`, nothing is written if the file is no longer in that state.
        """
        known = self._entries
        packed = {
            key: None if content is None else catalog.pack(content)
            for key, content in (changes or {}).items()
        }
        with database.writing(self.path) as connection:
            schema.upgrade(connection, self.path)
            current = catalog.read_entries(connection, known)
            # Runs, strata and draws name places by row, and new answers count as given on them.
            stale = any(current.get(key) != known.get(key) for key in (RECORDS, FEATURES))
            if basis:
                stale |= basis.structure != tuple(entry.stamp for entry in current.values())
                stale |= basis.verdict_count not in (None, log.count(connection))
            if stale:
                raise catalog.changed_meanwhile()
            for key, entry in packed.items():
                catalog.write(connection, key, entry)
            appended = log.append(connection, verdicts)
        self.refresh(own=appended)

    def compact(self) -> bool:
        """Rewrite the file, so that it and its log keep no byte of what was replaced.

        False if another program or a full disk prevents that. The study is whole either way.
        """
        with suppress(StudyError), database.connect(self.path) as connection:
            connection.execute("VACUUM")
            return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        return False

    def _names(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in self._entries if key.startswith(prefix)]

    def _load(self, key: str, build: Callable[[Any, Tables], T], aspect: str = "") -> T:
        stamp, value = self._entries[key]
        loaded = self._loaded
        if (stamp, aspect) not in loaded:
            try:
                loaded[stamp, aspect] = build(value, partial(self._read_table, stamp))
            except (LookupError, TypeError) as error:
                raise StudyError.tr(
                    "{file} is damaged: '{key}' is unreadable.", file=self.path.name, key=key
                ) from error
        return loaded[stamp, aspect]

    def _read_table(self, stamp: str, part: str, chunk: int | None = None) -> pa.Table:
        with database.connect(self.path) as connection:
            return catalog.read_table(connection, stamp, part, chunk)
