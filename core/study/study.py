"""An open study: its records, runs, draws and settings, by name."""

from __future__ import annotations

import copy
import os
from collections.abc import Mapping, Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from ...language import tr
from ..errors import InputError
from ..feedback import SILENT, Feedback
from ..model.draws import Draw, Goal
from ..model.requests import Request
from ..model.rule import Rule
from ..model.runs import LINKS, Run
from ..model.runs import RECORDS as BY_RECORD
from ..model.strata import Strata
from ..model.tickets import Tickets
from ..stats.snapshot import Snapshot
from . import catalog, contents, database
from .changes import Changes
from .contents import ASIDE, DRAW, FEATURES, RECORDS, REMOVED, REQUEST, RULE, RUN, SETTING, TRUST
from .store import Store
from .stored_places import StoredPlaces


class Share(NamedTuple):
    """The part of the queue that a copy was made for."""

    labeller: str
    left_to_others: frozenset[str]  # record ids
    review: list[str]  # if any, this part of a review pile takes the queue's place


def _share_from(value: Any, _: object) -> Share:
    return Share(value["labeller"], frozenset(value["left_to_others"]), value.get("review", []))


class Check(NamedTuple):
    """A mismatch that was planted on a screen of easy records."""

    screen: str
    labeller: str
    caught: bool

    @property
    def changes(self) -> Changes:
        """Each has an entry of its own, so that a merge is a union."""
        return Changes().put_setting(f"check:{self.screen}:{self.caught:d}", self._asdict())


class Study(Store):
    """One study file. Its parts are read when they are first needed."""

    @classmethod
    def open(cls, path: str | os.PathLike[str], feedback: Feedback = SILENT) -> Study:
        """Open an existing study, or raise `StudyError` saying why it cannot be read."""
        study = cls(Path(path).absolute())
        study.refresh(feedback)
        return study

    def snapshot(self) -> Snapshot:
        """The study as last read, for the statistics."""
        fixed = copy.copy(self)  # which no other thread refreshes
        data = (fixed.records, fixed.features, fixed.tickets, fixed.strata)
        settings = (fixed.goal, fixed.by_link, fixed.pinned)
        return Snapshot(*data, fixed.run_names, fixed.run, fixed.log, fixed.draws, *settings)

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
        return self._load(contents.STRATA, contents.strata_from)

    @property
    def run_names(self) -> list[str]:
        """Oldest first."""
        return self._names(RUN)

    def run(self, name: str) -> Run:
        if RUN + name not in self._entries:
            known = ", ".join(f"'{other}'" for other in self.run_names) or tr("none yet")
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
        return [self._load(REQUEST + run, partial(contents.request_from, run)) for run in runs]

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
        return self._load(SETTING + "share", _share_from) if self.setting("share") else None

    def data_digest(self) -> str:
        """Equal in two studies only if they hold the very same records and features."""
        stamps = [self._entries[key].stamp for key in (RECORDS, FEATURES)]
        with database.reading(self.path) as connection:
            sums = b"".join(catalog.checksums(connection, stamp) for stamp in stamps)
        return sha256(sums).hexdigest()[:12]

    @property
    def lineage(self) -> contents.Lineage | None:
        return self._load(TRUST, contents.lineage_from) if TRUST in self._entries else None

    @property
    def grounds(self) -> Mapping[str, str]:
        """By uid, what the answers from before the present data were given on."""
        return self._load(TRUST, contents.grounds_from, "grounds") if self.lineage else {}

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
        if entry is None or entry.value != fingerprint:
            return None
        return self._read_table(entry.stamp, "pairs")

    def draw_aside(self, uid: str) -> contents.DrawAside | None:
        if (entry := self._entries.get(ASIDE + DRAW + uid)) is None:
            return None
        return contents.draw_aside_from(partial(self._read_table, entry.stamp))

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

    def set_strata(self, strata: Strata) -> None:
        """Replace the strata. Draws and verdicts stay, and count towards the new strata."""
        self.write(Changes().put_strata(strata))

    def _places(self, key: str) -> StoredPlaces:
        return self._load(key, partial(StoredPlaces, several=key == FEATURES))


def same_parts(before: Sequence[object], now: Sequence[object]) -> bool:
    """A study hands out the same records, run or draw until that part of it changes."""
    return list(map(id, before)) == list(map(id, now))
