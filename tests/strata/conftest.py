import geopandas as gpd
import pytest

from conflation_qa.core.preparation import save_study
from support.studies import dataset


@pytest.fixture
def study_of(tmp_path):
    """Makes a study with one stratum, of records r0, r1... with the given columns."""

    def make(features=None, **columns):
        count = len(next(iter(columns.values())))
        records = dataset([f"r{n}" for n in range(count)], **columns)
        path = tmp_path / f"study{len(list(tmp_path.glob('study*')))}.gpkg"
        return save_study(path, records, features or dataset(["node/1"]), [])

    return make


@pytest.fixture
def layer_of(tmp_path):
    """Writes geometries and their columns to a file."""

    def make(geometries, crs=4326, file="layer.gpkg", **columns):
        (tmp_path / file).unlink(missing_ok=True)
        gpd.GeoDataFrame(columns, geometry=list(geometries), crs=crs).to_file(tmp_path / file)
        return tmp_path / file

    return make


@pytest.fixture
def strata_by():
    """Stratifies, and gives each record's stratum as a newly opened study has it."""
    from conflation_qa.core.strata import stratify
    from conflation_qa.core.study import Study

    def names(study, *recipes):
        if recipes:
            stratify(study, recipes)
        strata = Study.open(study.path).strata
        return [strata.names[code] for code in strata.codes]

    return names
