"""Running `conflation-qa` as a script would."""

import csv
import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from conflation_qa.cli import main


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rows(self):
        return list(csv.DictReader(io.StringIO(self.out)))


def run(*arguments, code=0):
    """`code` is the exit code to expect; None accepts any."""
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        result = Result(main([str(it) for it in arguments]), out.getvalue(), err.getvalue())
    assert code in (None, result.code), result.err
    return result


def read_csv(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def label_from_truth(study, truth_file):
    """Repeat `queue` and `import-labels` until nothing is asked."""
    truth = {}
    for row in read_csv(truth_file):
        truth.setdefault(row["record_id"], set()).add(row["osm_id"])
    by_link = "links" in run("count", study).out
    labels = study.with_name("labels.csv")
    while questions := run("queue", study).rows:
        with labels.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["record_id", "osm_id", "verdict"])
            for record_id, question, osm_id, _ in (row.values() for row in questions):
                true = truth.get(record_id, ())
                if question == "judge":
                    writer.writerow([record_id, osm_id, "same" if osm_id in true else "different"])
                else:
                    writer.writerows((record_id, it, "same") for it in true)
                    if by_link or not true:
                        writer.writerow([record_id, "", "complete" if true else "none"])
        run("import-labels", study, labels, "--labeller", "simulated")
