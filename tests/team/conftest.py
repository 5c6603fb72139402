import pytest
from team.scenes import Street

from conflation_qa.core.feedback import Remarks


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
