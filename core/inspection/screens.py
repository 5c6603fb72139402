"""Easy records by the screenful: which they are, the planted mismatches, and saving a screen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from itertools import islice

import numpy as np

from ..analysis.questions import Item, items_for
from ..evidence import error_chances, evidence_of, link_error_chances
from ..labelling.prompts import Prompt
from ..labelling.session import Session
from ..model.verdicts import History
from ..study import Changes, Check
from .tiles import Tile

MOST_TILES, FEWEST_TILES = 12, 3
LOOK_AHEAD = 48  # open records. An answer beyond the first open one does not count yet.
EASY = 0.15  # the highest chance of an error, until tiles are sent back
SENT_BACK = 1 / 20  # the share of tiles above which fewer records count as easy
GRACE = 2  # tiles, so that an early doubt changes nothing
PLANTED = 1 / 4  # the share of screens with a mismatch
MOST_LINKS = 3
_SAFEST, _TRIES = 200, 8


@dataclass(eq=False)
class Screen:
    tiles: list[Tile]
    is_search: bool
    name: str  # the same whenever this labeller's screen starts with this record
    planted: Tile | None = None
    sent_back: set[Tile] = field(default_factory=set)

    @property
    def real(self) -> list[Tile]:
        return [it for it in self.tiles if it is not self.planted]

    @property
    def kept(self) -> list[Tile]:
        return [it for it in self.tiles if it not in self.sent_back]

    def toggle(self, number: int) -> None:
        """Send a tile back, or keep it after all. They count from 1."""
        self.sent_back ^= set(self.tiles[number - 1 : number])


class Screens:
    """Deals a session's easy records. Making one weighs the newest run, which takes a while."""

    def __init__(self, session: Session, radius_m: float) -> None:
        self.session, self._radius_m = session, radius_m
        self.room = MOST_TILES
        study = session.study
        run = study.run(study.run_names[-1])
        self._table = evidence_of(run, study.records, study.features)
        self._chances = error_chances(self._table)
        safest = np.flatnonzero(run.proposed & study.records.located & (self._chances <= EASY))
        safest = safest[np.argsort(self._chances[safest], kind="stable")[:_SAFEST]]
        self._safest = items_for(study.snapshot(), safest)
        self._likely = cache(self._likely_links)
        self._singly: set[str] = set()
        self._tiles: dict[str, Tile] = {}
        self._planted: dict[str, Tile | None] = {}
        self._saved: list[Screen] = []
        self._shown: Counter[bool] = Counter()  # by whether they were searches
        self._sent_back: Counter[bool] = Counter()
        self._screen: Screen | None = None

    def current(self) -> Screen | None:
        """The screen that takes the place of the session's prompt, if any."""
        prompt = self.session.prompt
        if prompt is None or prompt.history.standing:
            return None
        if self._saved and self._holds(self._saved[-1], prompt):  # it was undone
            self._screen = self._saved.pop()
            self._count(self._screen, -1)
        if not (self._screen and self._holds(self._screen, prompt)):
            ahead = list(islice(self.session.open_prompts(), LOOK_AHEAD))
            self._screen = self._deal(ahead) if ahead[:1] == [prompt] else None
        if self._screen is None:
            self._singly.add(prompt.item.record_id)
        return self._screen

    def confirm(self, screen: Screen) -> bool:
        """Save the tiles that were not sent back, and ask the others next.

        False if the planted mismatch was among them. Then no answer is saved.
        """
        caught = screen.planted not in screen.kept
        saved, check = (
            screen.kept if caught else [],
            Check(screen.name, self.session.labeller, caught),
        )
        changes = check.changes if screen.planted else Changes()
        singly = [it.prompt.item for it in screen.real if it not in saved]
        self.session.answer_all([(it.prompt.item, it.answers) for it in saved], singly, changes)
        self._singly.update(it.record_id for it in singly)
        self._screen = None
        undone = Screen(screen.real, screen.is_search, screen.name)
        undone.sent_back = screen.sent_back & set(screen.real)
        self._count(undone, 1)
        if saved:
            self._saved.append(undone)
        return caught

    def prepare(self) -> Iterator[Tile | None]:
        """Make the tiles that the next screens may need, one at each step."""
        shown = [it.prompt for it in self._screen.tiles] if self._screen else []
        ahead = list(islice(self.session.open_prompts(), LOOK_AHEAD + MOST_TILES))
        ids = {it.item.record_id for it in ahead}
        self._tiles = {id_: it for id_, it in self._tiles.items() if id_ in ids}
        easy = [it for it in ahead if it not in shown and self._is_easy(it)]
        for is_search in (False, True):
            first = next(self._easy_tiles(easy, is_search), None)
            yield first and self._plant(first)
        yield from map(self._tile, easy)

    def _holds(self, screen: Screen, prompt: Prompt) -> bool:
        ids = [it.record.id for it in screen.real]
        answered = any(self.session.history(it).standing for it in ids)
        return prompt.item.record_id in ids and not answered

    def _count(self, screen: Screen, sign: int) -> None:
        self._shown[screen.is_search] += sign * len(screen.tiles)
        self._sent_back[screen.is_search] += sign * len(screen.sent_back)

    def _is_easy(self, prompt: Prompt) -> bool:
        """As far as can be told without a tile."""
        item, proposed, newest = prompt.item, prompt.proposed, prompt.item.proposals[0]
        if prompt.history.standing or item.record_id in self._singly:
            return False
        if len(proposed) != len(newest) or (len(proposed) > 1 and not item.by_link):
            return False
        if np.isnan(self._table.records.lon[item.row]) or any(
            np.isinf(it.distance_m) for it in newest
        ):
            return False
        likely, chance = self._likely(item)
        allowed = SENT_BACK * self._shown[not proposed] + GRACE
        strictness = max(self._sent_back[not proposed] / allowed, 1)
        return bool(proposed) <= len(likely) <= MOST_LINKS and chance * strictness <= EASY

    def _likely_links(self, item: Item) -> tuple[list[str], float]:
        """The links that are more likely right than wrong, and the chance that this is amiss."""
        links = self._table.links
        own = slice(*np.searchsorted(links.record, np.array([0, 1], np.int32) + item.row))
        wrong = link_error_chances(self._table)[own]
        likely = links.run.pairs.osm_id.take(links.pairs[own][wrong < 0.5]).to_pylist()
        amiss = 1 - np.maximum(wrong, 1 - wrong).prod()
        return likely, float(amiss if len(wrong) else self._chances[item.row])

    def _tile(self, prompt: Prompt) -> Tile:
        if prompt.item.record_id not in self._tiles:
            self._tiles[prompt.item.record_id] = self._new_tile(prompt)
        return self._tiles[prompt.item.record_id]

    def _new_tile(self, prompt: Prompt) -> Tile:
        return Tile(self.session.study, prompt, self._radius_m, self._likely(prompt.item)[0])

    def _easy_tiles(self, prompts: list[Prompt], is_search: bool) -> Iterator[Tile]:
        alike = (it for it in prompts if bool(it.proposed) != is_search and self._is_easy(it))
        return (it for it in map(self._tile, alike) if it.is_plain)

    def _deal(self, ahead: list[Prompt]) -> Screen | None:
        is_search = not ahead[0].proposed
        if not any(self._easy_tiles(ahead[:1], is_search)):
            return None
        tiles = list(islice(self._easy_tiles(ahead, is_search), self.room))
        if len(tiles) < FEWEST_TILES:
            return None
        screen = Screen(tiles, is_search, self._name(tiles[0]))
        checks = [it for it in self.session.study.checks if it.screen == screen.name]
        if not all(it.caught for it in checks):  # in an earlier sitting
            self._singly.update(it.record.id for it in tiles)
            return None
        planted = None if checks else self._plant(tiles[0])
        if planted:
            tiles[:] = [it for it in tiles if it.record.id != planted.record.id][: self.room - 1]
            tiles.insert(int(screen.name, 16) % (len(tiles) + 1), planted)
            screen.planted = planted
        return screen

    def _name(self, first: Tile) -> str:
        seed = f"{self.session.study.seed}:{self.session.labeller}:{first.record.id}"
        return sha256(seed.encode()).hexdigest()[:12]

    def _plant(self, first: Tile) -> Tile | None:
        """The mismatch, if any, for the screen that starts with `first`."""
        name, session = self._name(first), self.session
        if name not in self._planted:
            rng = np.random.default_rng(int(name, 16))
            order = rng.permutation(len(self._safest) if rng.random() < PLANTED else 0)
            # A record outside the sample, where there is one, so that no answer is swayed.
            items = [self._safest[at] for at in order if self._safest[at].row != first.record.row]
            items.sort(key=lambda it: session.is_listed(it.record_id))
            searches = first.prompt.item.searches  # so that it looks like the tiles around it
            alike = (replace(it, searches=searches) for it in items[:_TRIES])
            prompts = (first.prompt.of(it, History(), False, False) for it in alike)
            right = map(self._new_tile, prompts)
            wrong = (it.falsified(as_empty=not first.proposed) for it in right)
            self._planted[name] = next(filter(None, wrong), None)
        return self._planted[name]
