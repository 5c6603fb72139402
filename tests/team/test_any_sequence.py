"""Whatever is done to a study and its copies, no verdict is lost and a census comes out true.

For a longer search: `SEQUENCES=1000 scripts/in-env pytest tests/team/test_any_sequence.py`.
"""

import os
import shutil
import tempfile
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from team.scenes import METRE, uids

from conflation_qa import core
from conflation_qa.core.labelling.answers import undo
from conflation_qa.core.labelling.simulation import true_answers
from conflation_qa.core.preparation import save_study
from support.studies import add_pairs, dataset

NUMBERS = range(6)
NAMES = ("Bakery", "Garage")
ANY = st.integers(0, 5)
UNITS = st.sampled_from(["links", "records"])
EDITS = st.frozensets(
    st.tuples(
        st.sampled_from(["left", "renamed", "deleted", "retagged", "moved", "redrawn", "split"]),
        st.sampled_from(NUMBERS),
    ),
    max_size=7,
)


@dataclass(frozen=True)
class World:
    """Record N and its features are the same thing while they are there under one name."""

    edits: frozenset

    def has(self, edit, number):
        return (edit, number) in self.edits

    def osm_id(self, number):
        return f"{'way' if self.has('redrawn', number) else 'node'}/{number + 1}"

    def parts(self, number):
        return [self.osm_id(number), *[f"relation/{number + 1}"] * self.has("split", number)]

    @property
    def in_register(self):
        return [n for n in NUMBERS if not (n and self.has("left", n))]

    @property
    def in_osm(self):
        return [n for n in NUMBERS if not (n and self.has("deleted", n))]

    def records(self):
        kept = self.in_register
        names = [NAMES[self.has("renamed", n)] for n in kept]
        return dataset([f"r{n}" for n in kept], [n / 20 for n in kept], names=names)

    def features(self):
        ids, kept = zip(*((id_, n) for n in self.in_osm for id_ in self.parts(n)), strict=True)
        lon = [n / 20 + 40 * METRE * self.has("moved", n) for n in kept]
        names = [NAMES[self.has("retagged", n)] for n in kept]
        return dataset(list(ids), lon, names=names)

    @property
    def truth(self):
        alike = [n for n in self.in_osm if self.has("renamed", n) == self.has("retagged", n)]
        return {f"r{n}": set(self.parts(n)) for n in alike if n in self.in_register}

    def proposals(self, skipped):
        """Its own feature for each record, but for one none and for the next a neighbour's."""
        offered = {n: n - (n == skipped + 1) for n in self.in_register if n != skipped}
        return [(f"r{n}", self.osm_id(it)) for n, it in offered.items() if it in self.in_osm]


@dataclass
class Desk:
    """One study file, the data that it holds, and what was done in it."""

    study: core.Study
    world: World
    decisions: list = field(default_factory=list)
    uids: frozenset = frozenset()


class Work(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.names = Path(tempfile.mkdtemp()), map(str, count())
        self.desks, self.worlds, self.exports = [], [], []

    def desk(self, which):
        return self.desks[which % len(self.desks)]

    def set_up(self, world, unit=None):
        path = self.folder / f"{next(self.names)}.gpkg"
        desk = Desk(save_study(path, world.records(), world.features(), [], count=unit), world)
        self.desks.append(desk)
        add_pairs(desk.study, "a", world.proposals(3))
        return desk

    def answer(self, desk, questions, labeller):
        answers = list(true_answers(questions, desk.world.truth, desk.study.by_link))
        desk.decisions.append(core.record_answers(desk.study, answers, labeller))

    def empty_queue(self, desk, labeller="first"):
        for _ in range(4):
            if questions := core.queue(desk.study):
                self.answer(desk, questions, labeller)
        assert core.queue(desk.study) == []

    @initialize(edits=EDITS, size=st.integers(3, 6), unit=UNITS)
    def begin(self, edits, size, unit):
        self.worlds.append(World(edits))
        core.sample(self.set_up(World(edits), unit).study, "a", size, "simple")
        self.label(0, size, "first")

    @rule(which=ANY, size=st.integers(2, 6), method=st.sampled_from(["simple", "focused"]))
    def draw(self, which, size, method):
        core.sample(self.desk(which).study, "a", size, method)

    @rule(which=ANY, most=st.integers(1, 7), labeller=st.sampled_from(["first", "second"]))
    def label(self, which, most, labeller):
        desk = self.desk(which)
        if most > 4:
            self.empty_queue(desk, labeller)
        else:
            self.answer(desk, core.queue(desk.study)[:most], labeller)

    @rule(which=ANY)
    def take_back(self, which):
        if (desk := self.desk(which)).decisions:
            undo(desk.study, desk.decisions.pop(), "first")

    @rule(which=ANY, skipped=ANY)
    def add_run(self, which, skipped):
        desk = self.desk(which)
        add_pairs(desk.study, next(self.names), desk.world.proposals(skipped))

    @rule(which=ANY, unit=UNITS)
    def change_unit(self, which, unit):
        core.set_count(self.desk(which).study, unit)

    def move(self, desk, world):
        plan = core.plan_update(desk.study, world.records(), world.features())
        core.apply_update(desk.study, plan)
        desk.world = world

    @rule(which=ANY, edits=EDITS)
    def update(self, which, edits):
        self.worlds.append(World(edits))
        self.move(self.desk(which), World(edits))

    @rule(which=ANY, earlier=ANY)
    def go_back(self, which, earlier):
        self.move(self.desk(which), self.worlds[earlier % len(self.worlds)])

    @rule(which=ANY, edits=EDITS)
    def update_by_mistake(self, which, edits):
        desk = self.desk(which)
        world, before = desk.world, core.queue(desk.study)
        self.move(desk, World(edits))
        self.move(desk, world)
        assert set(core.queue(desk.study)) <= set(before)

    @rule(which=ANY)
    def split(self, which):
        desk = self.desk(which)
        if len(self.desks) < 3 and core.queue(desk.study):
            paths = core.split_queue(desk.study, [next(self.names), next(self.names)])
            self.desks += [Desk(core.Study.open(path), desk.world) for path in paths]

    @rule(which=ANY, other=ANY)
    def merge(self, which, other):
        study, copy = self.desk(which).study, self.desk(other).study
        if study.setting("study_id") == copy.setting("study_id"):
            core.merge_copies(study, [copy.path])
            assert uids(copy) <= uids(study)
            assert core.merge_copies(study, [copy.path]).verdicts == 0

    @rule(which=ANY)
    def export(self, which):
        study, path = self.desk(which).study, self.folder / f"{next(self.names)}.csv"
        if any(row.record_id == "r0" for row in study.log.standing()):  # which never leaves
            core.export(study, "labels", path)
            self.exports.append(path)
            assert core.import_labels(study, path) == 0

    @rule(which=ANY, file=ANY, afresh=st.booleans())
    def import_(self, which, file, afresh):
        if self.exports:
            desk = self.desk(which)
            study = (self.set_up(desk.world) if afresh else desk).study
            core.import_labels(study, self.exports[file % len(self.exports)])
            assert core.import_labels(study, self.exports[file % len(self.exports)]) == 0

    @invariant()
    def no_verdict_is_lost(self):
        for desk in self.desks:
            before, desk.uids = desk.uids, uids(desk.study)
            assert before <= desk.uids

    def teardown(self):
        try:
            for desk in self.desks:
                self.take_census(replace(desk, study=core.Study.open(desk.study.path)))
        finally:
            shutil.rmtree(self.folder)

    def take_census(self, desk):
        proposals, truth = desk.world.proposals(1), desk.world.truth
        core.drop_share(desk.study)
        add_pairs(desk.study, "last", proposals)
        core.sample(desk.study, "last", 100, "simple")
        self.empty_queue(desk)
        right = sum(osm_id in truth.get(record_id, ()) for record_id, osm_id in proposals)
        row = core.score(desk.study, "last").overall
        assert (row.open, row.labelled) == (0, len(desk.world.in_register))
        assert (row.precision.hits, row.precision.labelled) == (right, len(proposals))
        true = sum(map(len, truth.values())) if desk.study.by_link else len(truth)
        assert (row.recall.hits, row.recall.labelled) == (right, true)


TestWork = Work.TestCase
TestWork.settings = settings(
    max_examples=int(os.environ.get("SEQUENCES", 8)),
    stateful_step_count=20,
    derandomize=True,
    deadline=None,
)
