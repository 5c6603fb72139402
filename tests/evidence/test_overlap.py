"""Overlap of footprints and lines, and the search, ranking and baseline that rest on it."""

import numpy as np
import pytest
import shapely

from conflation_qa import core
from conflation_qa.core.evidence import nearby
from conflation_qa.core.evidence.overlap import cover, overlap
from conflation_qa.core.labelling.simulation import read_truth
from support import SHARED, needs_real_data
from support.shapes import line, placed, shape_study


def overlap_of(ours, theirs, lon=10):
    each = np.arange(len(ours))
    return overlap(lon, placed(np.array(ours), lon), each, placed(np.array(theirs), lon), each)


def links_of(study, run):
    pairs = run.pairs.take(np.flatnonzero(run.in_proposal))
    ids = study.records.ids.take(pairs.record).to_pylist()
    return set(zip(ids, pairs.osm_id.to_pylist(), strict=True))


@pytest.mark.parametrize("lon", [10, 180])
def test_footprints_overlap_as_geos_has_it(lon):
    rng = np.random.default_rng(1)

    def star():
        count = rng.choice([4, 6, 12, 40])
        turns = (np.arange(count) + rng.random(count) * 0.9) * 2 * np.pi / count
        ring = rng.uniform(3, 20, (count, 1)) * np.column_stack([np.cos(turns), np.sin(turns)])
        shape = shapely.Polygon((ring + rng.normal(0, 6, 2))[:: rng.choice([1, -1])])
        return shape - shapely.box(0, 0, 2, 2) if rng.random() < 0.2 else shape

    ours, theirs = ([shapely.box(0, 0, 9, 9), *(star() for _ in range(300))] for _ in range(2))
    found, shared = overlap_of(ours, theirs, lon), shapely.area(shapely.intersection(ours, theirs))
    assert found.of_record == pytest.approx(shared / shapely.area(ours), abs=1e-4)
    assert found.of_feature == pytest.approx(shared / shapely.area(theirs), abs=1e-4)


def test_lines_run_together_only_side_by_side():
    others = [line(0, 4, 50, 4), line(200, 0, -200, 0), line(50, -9, 50, 9), line(0, 30, 100, 30)]
    found = overlap_of([line(0, 0, 100, 0)] * 5, [*others, shapely.box(0, 0, 9, 9)])
    assert found.of_record == pytest.approx([0.5, 1, 0, 0, np.nan], abs=0.01, nan_ok=True)
    assert found.of_feature[:2] == pytest.approx([1, 0.25], abs=0.01)
    assert found.apart_m[:2] == pytest.approx([4, 0], abs=0.1)


@pytest.mark.parametrize(
    ("whole", "parts"),
    [
        (line(0, 0, 100, 0), [line(0, 3, 40, 3), line(20, -3, 70, -3), line(85, -50, 85, 50)]),
        (shapely.box(0, 0, 100, 9), [shapely.box(0, 0, 40, 9), shapely.box(20, -5, 70, 20)]),
    ],
)
def test_what_is_covered_twice_counts_once(whole, parts):
    found = cover(10, placed(whole), [*map(placed, parts), None, placed(shapely.Point(90, 0))])
    assert found.share == pytest.approx(0.7, abs=0.01)
    assert found.left.bounds[0] == pytest.approx(placed(shapely.Point(70, 0)).x, abs=1e-5)
    assert cover(10, placed(whole), []).share == pytest.approx(0)
    assert cover(10, placed(whole), [placed(whole)]).left.is_empty


def test_a_line_is_searched_along_its_shape_and_ranked_by_running_together(tmp_path):
    features = {
        "crossing": line(1490, 1510, 1510, 1490),
        "far end": line(2800, 2805, 3000, 3005),
        "in its box": line(100, 2000, 200, 2000),
    }
    study = shape_study(tmp_path, {"r": line(0, 0, 3000, 3000)}, features)
    found = nearby(study.records, 0, study.features, 50)
    assert study.features.ids.take(found.rows).to_pylist() == ["far end", "crossing"]


def test_the_baseline_links_every_piece_and_tells_parallel_tracks_apart(tmp_path):
    records = {"north": line(0, 5, 400, 5), "south": line(0, 0, 400, 0)}
    features = {"west": line(0, 6, 150, 6), "east": line(150, 6, 400, 6), "s": line(0, 1, 400, 1)}
    study = shape_study(tmp_path, records, features | {"road": line(99, -50, 99, 50)})
    found = links_of(study, core.add_baseline_run(study))
    assert found == {("north", "west"), ("north", "east"), ("south", "s")}


@needs_real_data
@pytest.mark.parametrize("name", ["europe-buildings", "railways"])
def test_the_baseline_by_link_on_real_shapes(tmp_path, name):
    folder = SHARED / name
    study = core.create_study(tmp_path / "study.gpkg", folder / "records.gpkg", folder / "osm.gpkg")
    truth = {(one, it) for one, others in read_truth(folder / "truth.csv").items() for it in others}
    found = links_of(study, core.add_baseline_run(study))
    print(f"{name}: {len(found & truth)} right of {len(found)}, with {len(truth)} true")
    assert len(found & truth) > 0.9 * max(len(found), len(truth))
