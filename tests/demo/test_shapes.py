import pytest

from conflation_qa import core
from conflation_qa.core.labelling.queue import queue


@pytest.mark.parametrize("kind", ["buildings", "roads"])
def test_a_demo_of_shapes_counts_links_and_leaves_some_to_label(tmp_path, kind):
    study = core.make_demo(tmp_path, kind=kind)
    a, b = (core.score(study, run).overall for run in "ab")
    assert study.by_link
    assert queue(study)
    assert 0.5 < a.f1.estimate < b.f1.estimate < 1


def test_an_unknown_demo_writes_nothing(tmp_path):
    with pytest.raises(core.InputError, match="places, buildings, roads"):
        core.make_demo(tmp_path, kind="rivers")
    assert not list(tmp_path.iterdir())
