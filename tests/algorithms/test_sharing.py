"""Columns are left out through Processing as through the command."""

from team.scenes import Street

from conflation_qa import core


def held(path):
    return core.study_columns(core.Study.open(path))


def test_columns_are_left_out_at_set_up_in_copies_and_afterwards(run, tmp_path):
    street, path = Street(tmp_path), str(tmp_path / "s.gpkg")
    data = {"RECORDS": str(street.register()), "OSM": [str(street.extract())]}
    run("createstudy", **data, LEAVE_OUT=["exported"], STUDY=path)
    assert held(path) == ["name", "class", "street"]
    run("addbaselinerun", STUDY=path, THRESHOLD=0.7)
    run("addbaselinerun", STUDY=path, REPLACE=True)
    study = core.Study.open(path)
    assert study.run("baseline").threshold == 0.7
    core.sample(study, "baseline", 5)

    copy = run("copystudy", STUDY=path, LEAVE_OUT="street; name", OUTPUT=str(tmp_path / "c.gpkg"))
    assert held(copy["OUTPUT"]) == ["class"]
    copies = run("splitqueue", STUDY=path, LABELLERS="north;south", LEAVE_OUT="street")["COPIES"]
    assert list(map(held, copies)) == [["name", "class"]] * 2
    assert run("dropcolumns", STUDY=path, DROP="class")["COLUMNS"] == "name;street"
