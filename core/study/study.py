"""An open study: a view of the file that is read lazily and changed one transaction at a time."""

from __future__ import annotations

import copy
import os
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pyarrow as pa

from ..arrays import Ints
from ..errors import InputError, StudyError
from ..feedback import SILENT, Feedback
from ..model.draws import Draw, Goal
from ..model.requests import Request
from ..model.rule import Rule
from ..model.runs import LINKS, Run
from ..model.runs import RECORDS as BY_RECORD
from ..model.strata import Strata
from ..model.tickets import Tickets
from ..stats.snapshot import Snapshot
from . import catalog, contents, database, log, schema
from .catalog import Content, Entry
from .changes import Changes
from .contents import (
    ASIDE,
    DRAW,
    FEATURES,
    RECORDS,
    REMOVED,
    RULE,
    RUN,
    SETTING,
    STRATA,
    DrawAside,
    Tables,
)
from .log import VerdictLog
from .request_tables import REQUEST, request_from
from .stored_places import StoredPlaces
from .trust_tables import TRUST, arrivals_from, grounds_from, outdated_from

T = TypeVar("T")


class Share(NamedTuple):
    """The part of the queue that a copy was made for."""

    labeller: str
    left_to_others: frozenset[str]  # record ids
    review: list[str]  # if any, this part of a review pile takes the queue's place


class Check(NamedTuple):
    """A mismatch that was planted on a screen of easy records."""

    screen: str
    labeller: str
    caught: bool

    @property
    def changes(self) -> Changes:
        """Each has an entry of its own, so that a merge is a union."""
        return Changes().put_setting(f"check:{self.screen}:{self.caught:d}", self._asdict())


class Basis(NamedTuple):
    """The state of a study that a change was worked out from."""

    structure: tuple[str, ...]
    verdict_count: int | None = None  # None if new verdicts make no difference


class Study:
    """One study file. It holds no lock, so the dock and the command can share it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.log = VerdictLog()
        self._entries: dict[str, Entry] = {}
        self._loaded: dict[tuple[str, str], Any] = {}
        self._refreshing = threading.Lock()

    @classmethod
    def open(cls, path: str | os.PathLike[str], feedback: Feedback = SILENT) -> Study:
        """Open an existing study, or raise `StudyError` saying why it cannot be read."""
        study = cls(Path(path).absolute())
        study._refresh(feedback)
        return study

    def refresh(self) -> bool:
        """Take in what others have written to the file, and say whether there was anything."""
        return self._refresh(SILENT)

    def _refresh(self, feedback: Feedback, own: log.Appended | None = None) -> bool:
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

    def snapshot(self) -> Snapshot:
        """The study as last read, for the statistics."""
        fixed = copy.copy(self)  # which no other thread refreshes
        data = (fixed.records, fixed.features, fixed.tickets, fixed.strata)
        settings = (fixed.goal, fixed.by_link, fixed.pinned)
        return Snapshot(*data, fixed.run_names, fixed.run, fixed.log, fixed.draws, *settings)

    @property
    def structure(self) -> tuple[str, ...]:
        """Differs whenever anything but the verdicts has changed."""
        return tuple(entry.stamp for entry in self._entries.values())

    @property
    def seed(self) -> int:
        return int(self.setting("seed"))

    @property
    def unit(self) -> str:
        """What the study counts: "records" or "links"."""
        return str(self.setting("unit", BY_RECORD))

    @property
    def by_link(self) -> bool:
        return self.unit == LINKS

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
            if not self.run_names:
                raise InputError.tr("The study has no run '{name}'. Its runs: none yet.", name=name)
            known = ", ".join(f"'{other}'" for other in self.run_names)
            raise InputError.tr(
                "The study has no run '{name}'. Its runs: {known}.", name=name, known=known
            )
        build = partial(contents.run_from, name, len(self.records), self.by_link)
        return self._load(RUN + name, build, self.unit)

    @property
    def pinned(self) -> str | None:
        """The name of the run that is accepted as the baseline."""
        return self.setting("pinned")

    def run_origin(self, name: str) -> str:
        return str(self._entries[RUN + name].value["origin"])

    def score_column(self, run: str) -> str | None:
        """The column that a run's scores were read from, if that is on record."""
        return self.setting(f"score_column:{run}")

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
    def goal(self) -> Goal | None:
        return Goal(**saved) if (saved := self.setting("goal")) else None

    @property
    def handed_out(self) -> list[str]:
        """The ids of the sampled records whose labels were exported for training."""
        return self.setting("handed_out", [])

    @property
    def checks(self) -> set[Check]:
        return {Check(**self.setting(f"check:{it}")) for it in self._names(SETTING + "check:")}

    @property
    def requests(self) -> list[Request]:
        """For piles; at most one for each run."""
        runs = [name for name in self._names(REQUEST) if RUN + name in self._entries]
        return [self._load(REQUEST + run, partial(request_from, run)) for run in runs]

    def request(self, run: str) -> Request | None:
        return next((it for it in self.requests if it.run == run), None)

    def basis_of(self, run: str) -> str:
        """Differs whenever the run, the data or the unit has changed."""
        stamps = (self._entries[key].stamp for key in (RECORDS, FEATURES, RUN + run))
        return " ".join([*stamps, self.unit])

    def is_void(self, request: Request) -> bool:
        return request.basis != self.basis_of(request.run)

    @property
    def rules(self) -> list[Rule]:
        """Every version of the labelling rule; the last is in force."""
        saved = [(self._entries[RULE + uid].value, uid) for uid in self._names(RULE)]
        saved.sort(key=lambda rule: (rule[0]["time"], rule[1]))
        return [Rule(uid, n, it["time"], it["text"]) for n, (it, uid) in enumerate(saved, start=1)]

    @property
    def share(self) -> Share | None:
        """Set in a copy that was made for one labeller."""

        def build(value: Any, _: Tables) -> Share:
            return Share(
                value["labeller"], frozenset(value["left_to_others"]), value.get("review", [])
            )

        return self._load(SETTING + "share", build) if self.setting("share") else None

    def data_digest(self) -> str:
        """Equal in two studies only if they hold the very same records and features."""
        stamps = [self._entries[key].stamp for key in (RECORDS, FEATURES)]
        with database.reading(self.path) as connection:
            sums = b"".join(catalog.checksums(connection, stamp) for stamp in stamps)
        return sha256(sums).hexdigest()[:12]

    @property
    def lineage(self) -> tuple[list[str], Ints] | None:
        """The digest of each edition of the features, and the one that each feature came with."""

        def build(value: Any, tables: Tables) -> tuple[list[str], Ints]:
            return value["editions"], arrivals_from(tables)

        return self._load(TRUST, build) if TRUST in self._entries else None

    @property
    def grounds(self) -> Mapping[str, str]:
        """By uid, what the answers from before the present data were given on."""
        if TRUST not in self._entries:
            return {}
        return self._load(TRUST, lambda _, tables: grounds_from(tables), "grounds")

    @property
    def drawn_regions(self) -> list[dict[str, Any]]:
        return self.setting("drawn_regions", [])

    @property
    def backdrop(self) -> str:
        """The name of a map that lies beside the study, if there is one."""
        return str(self.setting("backdrop", ""))

    @property
    def absent_records(self) -> Mapping[str, Sequence[Any]]:
        """In format 1: name, class, address and location of the labelled records that had left."""
        return self.setting("absent_records", {})

    @property
    def updated(self) -> Mapping[str, str]:
        """When the records and the features were last replaced by newer ones."""
        return self.setting("updated", {})

    def run_aside(self, name: str, fingerprint: str) -> pa.Table | None:
        """A run's pairs on records that have left, unless the run has been replaced since."""
        entry = self._entries.get(ASIDE + RUN + name)
        return (
            self._read_table(entry.stamp, "pairs") if entry and entry.value == fingerprint else None
        )

    def draw_aside(self, uid: str) -> DrawAside | None:
        if (entry := self._entries.get(ASIDE + DRAW + uid)) is None:
            return None
        cutoffs, turns, absent = (self._read_table(entry.stamp, it) for it in DrawAside._fields)
        return DrawAside(cutoffs[0].to_numpy(), turns[0].to_numpy(), absent)

    def has_removed_run(self, name: str) -> bool:
        return REMOVED + RUN + name in self._entries

    def has_removed_draw(self, uid: str) -> bool:
        return REMOVED + DRAW + uid in self._entries

    def is_copy_of(self, other: Study) -> bool:
        return bool(self.setting("study_id") == other.setting("study_id"))

    def has_newer_data_than(self, other: Study) -> bool:
        return any(time > other.updated.get(key, "") for key, time in self.updated.items())

    def shares_data_with(self, other: Study) -> bool:
        """Whether neither has rewritten its records or features since they were one file."""
        return all(self._entries[key] == other._entries[key] for key in (RECORDS, FEATURES))

    def shares_run_with(self, other: Study, name: str) -> bool:
        return self._entries[RUN + name] == other._entries.get(RUN + name)

    def setting(self, key: str, default: Any = None) -> Any:
        entry = self._entries.get(SETTING + key)
        return default if entry is None else entry.value

    def set_setting(self, key: str, value: Any) -> None:
        """Keep any JSON value with the study."""
        self.write(Changes().put_setting(key, value))

    def set_strata(self, strata: Strata) -> None:
        """Replace the strata. Draws and verdicts stay, and count towards the new strata."""
        self.write(Changes().put_strata(strata))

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
        # So that merging an older copy does not bring a removed run or draw back.
        removed = [
            key for key, entry in packed.items() if entry is None and key.startswith((RUN, DRAW))
        ]
        packed |= {REMOVED + key: catalog.pack(Content(True)) for key in removed}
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
        self._refresh(SILENT, appended)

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

    def _places(self, key: str) -> StoredPlaces:
        chunks = partial(self._read_chunk, self._entries[key].stamp)
        return self._load(
            key, lambda value, tables: StoredPlaces(value, tables, chunks, key == FEATURES)
        )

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

    def _read_table(self, stamp: str, part: str) -> pa.Table:
        with database.connect(self.path) as connection:
            return catalog.read_table(connection, stamp, part)

    def _read_chunk(self, stamp: str, part: str, chunk: int) -> pa.Table:
        with database.connect(self.path) as connection:
            return catalog.read_chunk(connection, stamp, part, chunk)


def same_parts(before: Sequence[object], now: Sequence[object]) -> bool:
    """A study hands out the same records, run or draw until that part of it changes."""
    return list(map(id, before)) == list(map(id, now))
