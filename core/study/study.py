"""An open study: a view of the file that is read lazily and changed one transaction at a time."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pyarrow as pa

from ..errors import InputError, StudyError
from ..rule import Rule
from ..runs import Run
from ..sampling.draws import Draw
from ..sampling.tickets import Tickets
from ..strata.model import Strata
from ..verdicts import Verdict
from . import catalog, contents, database, log, schema
from .catalog import Content, Entry
from .contents import DRAW, FEATURES, RECORDS, RULE, RUN, SETTING, STRATA, Tables
from .log import VerdictLog
from .stored_places import StoredPlaces

T = TypeVar("T")


class Study:
    """One study file. It holds no lock, so the dock and the command can share it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.log = VerdictLog()
        self._entries: dict[str, Entry] = {}
        self._loaded: dict[tuple[str, str], Any] = {}
        self._refreshing = threading.Lock()

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Study:
        """Open an existing study, or raise `StudyError` saying why it cannot be read."""
        study = cls(Path(path).absolute())
        study.refresh()
        return study

    def refresh(self) -> bool:
        """Take in what others have written to the file, and say whether there was anything."""
        with self._refreshing, database.reading(self.path) as connection:
            schema.check_format(connection, self.path)
            entries = catalog.read_entries(connection, self._entries)
            if not {RECORDS, FEATURES, STRATA} <= entries.keys():
                raise StudyError(f"{self.path.name} is damaged: parts of the study are missing.")
            swapped = not self.log.continues_in(connection)
            verdicts = VerdictLog() if swapped else self.log
            changed = verdicts.catch_up(connection) or swapped or entries != self._entries
            self.log, self._entries = verdicts, entries
            stamps = {entry.stamp for entry in entries.values()}
            self._loaded = {at: it for at, it in list(self._loaded.items()) if at[0] in stamps}
        return changed

    @property
    def structure(self) -> tuple[str, ...]:
        """Differs whenever anything but the verdicts has changed."""
        return tuple(entry.stamp for entry in self._entries.values())

    @property
    def seed(self) -> int:
        return int(self.setting("seed"))

    @property
    def records(self) -> StoredPlaces:
        return self._places(RECORDS)

    @property
    def features(self) -> StoredPlaces:
        return self._places(FEATURES)

    @property
    def tickets(self) -> Tickets:
        return self._load(RECORDS, lambda _, tables: tables("tickets")[0].to_numpy(), "tickets")

    @property
    def strata(self) -> Strata:
        return self._load(STRATA, contents.strata_from)

    @property
    def run_names(self) -> list[str]:
        """Oldest first."""
        return self._names(RUN)

    def run(self, name: str) -> Run:
        if RUN + name not in self._entries:
            known = ", ".join(f"'{other}'" for other in self.run_names) or "none yet"
            raise InputError(f"The study has no run '{name}'. Its runs: {known}.")
        return self._load(RUN + name, partial(contents.run_from, name, len(self.records)))

    def run_origin(self, name: str) -> str:
        return str(self._entries[RUN + name].value["origin"])

    @property
    def runs(self) -> list[Run]:
        return [self.run(name) for name in self.run_names]

    @property
    def draws(self) -> list[Draw]:
        """Oldest first."""
        uids = self._names(DRAW)
        draws = [self._load(DRAW + uid, partial(contents.draw_from, uid)) for uid in uids]
        return sorted(draws, key=lambda draw: (draw.time, draw.uid))

    @property
    def rules(self) -> list[Rule]:
        """Every version of the labelling rule; the last is in force."""
        saved = [(self._entries[RULE + uid].value, uid) for uid in self._names(RULE)]
        saved.sort(key=lambda rule: (rule[0]["time"], rule[1]))
        return [Rule(uid, n, it["time"], it["text"]) for n, (it, uid) in enumerate(saved, start=1)]

    def setting(self, key: str, default: Any = None) -> Any:
        entry = self._entries.get(SETTING + key)
        return default if entry is None else entry.value

    def set_setting(self, key: str, value: Any) -> None:
        """Keep any JSON value with the study."""
        self.write({SETTING + key: Content(value)})

    def set_strata(self, strata: Strata) -> None:
        """Replace the strata. Draws and verdicts stay, and count towards the new strata."""
        self.write({STRATA: contents.strata_content(strata)})

    def write(
        self,
        changes: Mapping[str, Content | None] | None = None,
        verdicts: Iterable[Verdict] = (),
    ) -> None:
        """Store or (with None) remove entries, and append verdicts: all of it or nothing."""
        packed = {
            key: None if content is None else catalog.pack(content)
            for key, content in (changes or {}).items()
        }
        basis = self._entries
        with database.writing(self.path) as connection:
            schema.check_format(connection, self.path)
            if packed:
                # Runs, strata and draws name places by row, which holds only for the same places.
                current = catalog.read_entries(connection, basis)
                if any(current.get(key) != basis.get(key) for key in (RECORDS, FEATURES)):
                    raise StudyError("Another program has just changed the study. Try again.")
            for key, entry in packed.items():
                catalog.write(connection, key, entry)
            log.append(connection, verdicts)
        self.refresh()

    def _names(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in self._entries if key.startswith(prefix)]

    def _places(self, key: str) -> StoredPlaces:
        chunks = partial(self._read_chunk, self._entries[key].stamp)
        return self._load(key, lambda value, tables: StoredPlaces(value, tables, chunks))

    def _load(self, key: str, build: Callable[[Any, Tables], T], aspect: str = "") -> T:
        stamp, value = self._entries[key]
        loaded = self._loaded
        if (stamp, aspect) not in loaded:
            loaded[stamp, aspect] = build(value, partial(self._read_table, stamp))
        return loaded[stamp, aspect]

    def _read_table(self, stamp: str, part: str) -> pa.Table:
        with database.connect(self.path) as connection:
            return catalog.read_table(connection, stamp, part)

    def _read_chunk(self, stamp: str, part: str, chunk: int) -> pa.Table:
        with database.connect(self.path) as connection:
            return catalog.read_chunk(connection, stamp, part, chunk)
