import pytest

from conflation_qa.core.feedback import Remarks
from team.scenes import Street


@pytest.fixture
def street(tmp_path):
    return Street(tmp_path)


@pytest.fixture
def study(street):
    """Every record is drawn, and none is labelled."""
    return street.study()


@pytest.fixture
def labelled(street, study):
    street.label(study, "first")
    return study


@pytest.fixture
def remarks():
    return Remarks()
