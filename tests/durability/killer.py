"""Kills a process that works on a study, again and again, and checks the study each time.

Run as `killer.py WORK KILLS FOLDER`. Each victim is forked from here, so it starts with everything
imported. It does numbered steps and acknowledges each through a pipe.
"""

import json
import os
import shutil
import signal
import sqlite3
import sys
import time
import traceback
from contextlib import closing
from pathlib import Path

import numpy as np
from team.scenes import Street, copy_of

from conflation_qa import core

STEPS, BATCH = 4, 150


class Work:
    """`found` says whether a step is in the study, and fails if only a part of it is."""

    def __init__(self, folder):
        self.street = Street(folder, 1_500)
        self.original = self.street.study(per_stratum=100)
        self.street.label(self.original, "first", records=20)

    def batch(self, step):
        return [f"r{n}" for n in range(step * BATCH + 1, (step + 1) * BATCH + 1)]

    def signed(self, study, step):
        return sum(row.labeller == f"step{step}" for row in study.log.rows())


class Labelling(Work):
    def do(self, study, step):
        answers = [core.Answer("r1", "different", "node/2"), core.Answer("r1", "same", "node/1")]
        core.record_answers(study, answers, f"step{step}")

    def found(self, study, step):
        return {0: False, 2: True}[self.signed(study, step)]


class Importing(Work):
    def __init__(self, folder):
        super().__init__(folder)
        for step in range(STEPS):
            rows = [{"record_id": id_, "verdict": "unsure"} for id_ in self.batch(step)]
            self.street.write(f"{step}.csv", rows)

    def do(self, study, step):
        core.import_labels(study, self.street.folder / f"{step}.csv", f"step{step}")

    def found(self, study, step):
        return {0: False, BATCH: True}[self.signed(study, step)]


class AddingRuns(Work):
    def do(self, study, step):
        core.add_run(study, self.street.folder / "a.csv", f"step{step}")

    def found(self, study, step):
        if f"step{step}" not in study.run_names:
            return False
        assert not study.run(f"step{step}").differs_from(study.run("a")).any()
        return True


class Merging(AddingRuns):
    def __init__(self, folder):
        super().__init__(folder)
        for step in range(STEPS):
            copy = copy_of(self.original, str(step))
            answers = [core.Answer(id_, "unsure") for id_ in self.batch(step)]
            core.record_answers(copy, answers, f"step{step}")
            super().do(copy, step)

    def do(self, study, step):
        core.merge_copies(study, [self.street.folder / f"{step}.gpkg"])

    def found(self, study, step):
        has_run = super().found(study, step)
        assert self.signed(study, step) == BATCH * has_run
        return has_run


class Updating(Work):
    """Each step drops a record from the front, which shifts every row, and renames a judged one."""

    def __init__(self, folder):
        super().__init__(folder)
        self.renamed = self.original.log.record_ids()[:STEPS]
        for step, id_ in enumerate(self.renamed):
            del self.street.records[next(iter(self.street.records))]
            self.street.records[id_]["name"] = "Renamed"
            self.street.register().rename(folder / f"{step}.csv")

    def do(self, study, step):
        core.update_study(study, self.street.folder / f"{step}.csv")

    def found(self, study, step):
        count = len(study.records)
        assert len(study.strata.codes) == len(study.draws[0].cells) == count
        pairs = study.run("a").pairs
        assert study.records.ids[pairs.record[-1]].as_py() == "r1499"
        is_done = count < 1_500 - step
        assert bool(study.log.history(self.renamed[step]).doubted) == is_done
        return is_done


def start(work, path):
    heard, told = os.pipe()
    if pid := os.fork():
        os.close(told)
        return pid, os.fdopen(heard, "rb")
    try:
        study = core.Study.open(path)
        for step in range(STEPS):
            work.do(study, step)
            os.write(told, b".")
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    while True:
        signal.pause()


def main(kind, kills, folder):
    work, chance = globals()[kind](folder), np.random.default_rng(1)
    earlier = {row.uid for row in work.original.log.rows()}
    path, journal = folder / "victim.gpkg", folder / "victim.gpkg-journal"
    for _ in range(2):  # the first also warms up
        shutil.copy(work.original.path, path)
        began = time.monotonic()
        work.do(core.Study.open(path), 0)
        step_s = time.monotonic() - began
    tally = {"kills": kills, "while_writing": 0, "acknowledged": 0}
    for kill in range(kills):
        journal.unlink(missing_ok=True)
        shutil.copy(work.original.path, path)
        pid, pipe = start(work, path)
        acknowledged = len(pipe.read(chance.integers(STEPS - 1)))
        if kill % 2:
            time.sleep(chance.uniform(0, step_s))
        else:  # the write is a small part of a step, and the part that matters
            deadline = time.monotonic() + 1 + 3 * step_s
            while not journal.exists() and time.monotonic() < deadline:
                time.sleep(0.0001)
            time.sleep(chance.uniform(0, 0.003))
        os.kill(pid, signal.SIGKILL)
        assert os.waitpid(pid, 0)[1] == signal.SIGKILL, "the victim failed by itself"
        with pipe:
            acknowledged += len(pipe.read())
        tally["while_writing"] += journal.exists()
        tally["acknowledged"] += acknowledged

        study = core.Study.open(path)
        found = [work.found(study, step) for step in range(STEPS)]
        assert found == sorted(found, reverse=True), found
        assert sum(found) in (acknowledged, acknowledged + 1), (found, acknowledged)
        assert earlier <= {row.uid for row in study.log.rows()}
        with closing(sqlite3.connect(path)) as connection:
            assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        core.record_answers(study, [core.Answer("r1000", "none")])
    print(json.dumps(tally))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), Path(sys.argv[3]))
