"""Carrying runs and draws over to other records and features, by id.

What they held on records that leave is set aside, and comes back if the records do.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256

import numpy as np
import pyarrow as pa

from ..arrays import Flags, Ints, count_each, rows_of
from ..inputs.leaving_out import without_details
from ..model.draws import CHANGED, Draw, make_draw
from ..model.places import Places
from ..model.runs import Run
from ..model.strata import Strata
from ..model.tickets import Tickets
from ..study import Changes, Study
from ..study.contents import DrawAside


@dataclass(frozen=True)
class Carrier:
    """Takes a study's runs and draws to the given places."""

    study: Study
    records: Places
    features: Places
    strata: Strata
    tickets: Tickets
    left_out: Collection[str] = ()  # columns

    @cached_property
    def new_row(self) -> Ints:
        """For each of the study's records, its row among the new ones, or -1."""
        return _new_rows(self.study.records, self.records)

    @cached_property
    def new_feature(self) -> Ints:
        return _new_rows(self.study.features, self.features)

    def run(self, name: str) -> tuple[Run, Changes]:
        """The run on the new places, and the entries that store it."""
        old = without_details(self.study.run(name), self.left_out)
        record, osm_id, score = self.new_row[old.pairs.record], old.pairs.osm_id, old.pairs.score
        leaving = self.study.records.ids.take(old.pairs.record[record < 0])
        if aside := self.study.run_aside(name, _fingerprint(old)):
            ids = aside["record_id"].combine_chunks()
            rows = rows_of(ids, self.records.ids)
            record = np.append(record, rows)
            leaving = pa.concat_arrays([leaving, ids.filter(rows < 0)])
            osm_id = pa.concat_arrays([osm_id, aside["osm_id"].combine_chunks()])
            score = None if score is None else np.append(score, aside["score"].to_numpy())
        feature = np.full(len(osm_id), -1, np.int32)
        feature[: len(old.pairs.feature)] = np.append(self.new_feature, -1)[old.pairs.feature]
        unknown = np.flatnonzero(feature < 0)
        feature[unknown] = rows_of(osm_id.take(unknown), self.features.ids)
        pairs = replace(old.pairs, record=record, osm_id=osm_id, feature=feature, score=score)
        kept, left = np.flatnonzero(record >= 0), pairs.take(np.flatnonzero(record < 0))
        kept = kept[np.argsort(record[kept], kind="stable")]  # each record's pairs stay ranked
        run = replace(old, pairs=pairs.take(kept), record_count=len(self.records))
        scores = {} if left.score is None else {"score": left.score}
        table = pa.table({"record_id": leaving, "osm_id": left.osm_id, **scores})
        changes = Changes().put_run(run, self.study.run_origin(name))
        return run, changes.put_run_aside(name, _fingerprint(run), table)

    def draw(self, old: Draw) -> tuple[Draw, Changes]:
        """The draw on the new records, and the entries that store it.

        New records that are drawn go to the end of its order. In the middle they would break the
        answered start, and nearly every label would stop counting until they were answered. At
        the end they are open items: the intervals cover both answers, and they are asked first.
        """
        ids, cell, turn, cutoffs = self._members(old)
        rows = rows_of(ids, self.records.ids) if len(ids) > len(old.cells) else self.new_row
        here = rows >= 0
        cells: Ints = np.full(len(self.records), -1, np.int32)
        turns = cells.copy()
        cells[rows[here]], turns[rows[here]] = cell[here], turn[here]
        is_new = np.ones(len(cells), bool)
        is_new[rows[here]] = False
        cells, drawn, cutoffs = self._admit(old, cells, is_new, turns >= 0, cutoffs)
        turns[drawn] = turn.max() + 1 + np.arange(len(drawn))
        order = np.flatnonzero(turns >= 0)
        order = order[np.argsort(turns[order])]
        sizes = count_each(cells, len(cutoffs))
        draw = replace(old, cells=cells, sizes=sizes, order=order)
        absent = pa.table({"id": ids.filter(~here), "cell": cell[~here], "turn": turn[~here]})
        aside = DrawAside(cutoffs, turns[order], absent)
        return draw, Changes().put_draw(draw).put_draw_aside(draw.uid, aside)

    def _members(self, draw: Draw) -> tuple[pa.Array, Ints, Ints, Tickets]:
        """Every record that the draw has known: id, cell and turn; and the planned cut-offs."""
        study, aside = self.study, self.study.draw_aside(draw.uid)
        turn = np.full(len(draw.cells), -1, np.int32)
        if aside is None:
            turn[draw.order] = np.arange(len(draw.order))
            return study.records.ids, draw.cells, turn, draw.cutoffs(study.tickets, len(draw.order))
        turn[draw.order], absent = aside.turns, aside.absent
        return (
            pa.concat_arrays([study.records.ids, absent["id"].combine_chunks()]),
            np.append(draw.cells, absent["cell"].to_numpy()),
            np.append(turn, absent["turn"].to_numpy()),
            aside.cutoffs,
        )

    def _admit(
        self, draw: Draw, cells: Ints, is_new: Flags, was_drawn: Flags, cutoffs: Tickets
    ) -> tuple[Ints, Ints, Tickets]:
        """Give new records a cell. Returns all cells, the new drawn rows, and all cut-offs."""
        # These draws hold only records with a proposal, which no new record has.
        if not is_new.any() or not draw.searches or draw.design.method == CHANGED:
            return cells, np.empty(0, int), cutoffs
        stratum, count = self.strata.codes, len(self.strata)
        host = self._hosts(draw, cells, ~is_new)
        arrivals = np.bincount(stratum[is_new], minlength=count)
        planned = np.bincount(stratum[was_drawn], minlength=count)
        usual = max(1, round(len(draw.order) / max(1, int(np.count_nonzero(planned)))))
        rate = np.append(cutoffs / 2.0**64, 0.0)[host]
        # A stratum that is new, or so much larger that its old rate would flood the queue, gets a
        # cell of its own with a sample of the usual size.
        unreached = (rate == 0) & bool(np.all(draw.cells >= 0))
        apart = (arrivals > 0) & (unreached | (arrivals * rate > np.maximum(planned, usual)))
        joining = is_new & ~apart[stratum]
        cells = np.where(joining, host[stratum], cells).astype(np.int32)
        drawn = np.flatnonzero(joining & (self.tickets <= np.append(cutoffs, np.uint64(0))[cells]))
        drawn = drawn[np.argsort(self.tickets[drawn])]
        if apart.any():
            own = np.where(is_new & ~joining, (np.cumsum(apart) - 1)[stratum], -1)
            extra = make_draw(own, np.full(apart.sum(), usual), self.tickets, draw.design)
            cells[own >= 0] = len(cutoffs) + own[own >= 0]
            drawn = np.append(drawn, extra.order)
            cutoffs = np.append(cutoffs, extra.cutoffs(self.tickets, len(extra.order)))
        return cells, drawn, cutoffs

    def _hosts(self, draw: Draw, cells: Ints, is_old: Flags) -> Ints:
        """For each stratum, the commonest cell among its old records with no proposal, or -1.

        Tickets play no part, so each cell's lowest tickets remain a random sample of it.
        """
        proposed = np.zeros(len(cells) + 1, bool)  # the last stands for records that left
        for name in set(draw.design.runs) & set(self.study.run_names):
            proposed[self.new_row[self.study.run(name).proposed]] = True
        host, width = np.full(len(self.strata), -1), len(draw.sizes) + 1
        for among in (is_old, is_old & ~proposed[:-1]):  # the second overrules where it has any
            keys = self.strata.codes[among].astype(np.int64) * width + cells[among] + 1
            keys, counts = np.unique(keys, return_counts=True)
            keys = keys[np.argsort(-counts, kind="stable")]
            strata, commonest = np.unique(keys // width, return_index=True)
            host[strata] = keys[commonest] % width - 1
        return host


def _new_rows(old: Places, new: Places) -> Ints:
    return np.arange(len(old)) if old.ids.equals(new.ids) else rows_of(old.ids, new.ids)


def _fingerprint(run: Run) -> str:
    """The same at any threshold."""
    digest = sha256()
    for column in (run.pairs.record, run.pairs.feature, run.pairs.merit):
        digest.update(column.astype(np.float64).tobytes())
    return digest.hexdigest()
