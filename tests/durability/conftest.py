import pytest
from team.scenes import Street


@pytest.fixture
def street(tmp_path):
    return Street(tmp_path)


@pytest.fixture
def study(street):
    """Every record is drawn, and half are labelled."""
    study = street.study()
    street.label(study, "first", records=30)
    return study
