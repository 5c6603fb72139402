"""A street of shops as files, whose truth is known and whose register and extract can be edited."""

import csv

from conflation_qa import core
from conflation_qa.core.labelling.simulation import true_answers

METRE = 1 / 71_696  # of longitude, at 50 degrees north


class Street:
    """Records stand 3.6 km apart. The counterpart of rN is node/N, unless 5 divides N.

    The run "a" proposes that node, but nothing for multiples of 5 or 7, and node/N+1 for other
    multiples of 11.
    """

    def __init__(self, folder, count=60):
        self.folder, self.records, self.features, self.truth = folder, {}, {}, {}
        for number in range(1, count + 1):
            self.add(number)

    def add(self, number, kind=None):
        kind = kind or ("bakery" if number % 2 else "cafe")
        place = {"name": f"Shop {number}", "class": kind, "lon": number / 20, "lat": 50}
        self.records[f"r{number}"] = place | {"street": "High Street", "exported": "May"}
        if number % 5:
            self.features[f"node/{number}"] = dict(place)
            self.truth[f"r{number}"] = {f"node/{number}"}

    def write(self, name, rows):
        path = self.folder / name
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
        return path

    def register(self):
        return self.write("records.csv", [{"id": k, **it} for k, it in self.records.items()])

    def extract(self):
        return self.write("osm.csv", [{"osm_id": k, **it} for k, it in self.features.items()])

    def run(self, name="a", skipped=7):
        numbers = [int(id_[1:]) for id_ in self.records]
        rows = [
            {"record_id": f"r{n}", "osm_id": f"node/{n + (n % 11 == 0)}", "score": 0.5 + n % 4 / 10}
            for n in numbers
            if n % 5 and n % skipped
        ]
        return self.write(f"{name}.csv", rows)

    def study(self, per_stratum=1_000, seed=1, name="study.gpkg", method="simple"):
        study = core.create_study(self.folder / name, self.register(), self.extract(), seed)
        core.stratify(study, [core.Classes()])
        core.add_run(study, self.run(), "a")
        core.sample(study, "a", per_stratum, method=method)
        return study

    def label(self, study, labeller=None, records=None):
        """Answer truly all that is asked, or all about the first `records` in the queue."""
        wanted = list(dict.fromkeys(it.record_id for it in core.queue(study)))[:records]
        while asked := [it for it in core.queue(study) if it.record_id in wanted]:
            core.record_answers(study, list(true_answers(asked, self.truth)), labeller)
        return wanted

    def update(self, study, **options):
        return core.update_study(study, self.register(), self.extract(), **options)


def say(study, labeller, record_id, verdict, osm_id=None, blind=False):
    answer = core.Answer(record_id, verdict, osm_id, blind=blind)
    return core.record_answers(study, [answer], labeller)


def asked(study):
    return sorted((it.record_id, it.question, it.osm_id) for it in core.queue(study))


def uids(study):
    return {row.uid for row in core.Study.open(study.path).log.rows()}


def copy_of(study, name):
    return core.copy_study(study, study.path.with_name(f"{name}.gpkg"))
