import geopandas as gpd
import numpy as np
import pytest

from conflation_qa.core.preparation import save_study
from conflation_qa.core.strata import stratify
from conflation_qa.core.study import Study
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

    def names(study, *recipes):
        if recipes:
            stratify(study, recipes)
        strata = Study.open(study.path).strata
        return [strata.names[code] for code in strata.codes]

    return names


@pytest.fixture
def raster_of(tmp_path):
    """Writes a sparse GeoTIFF with values in the given (column, row) cells."""

    def make(file, size, placement, epsg, cells):
        path = tmp_path / file
        gdal = pytest.importorskip("osgeo.gdal")

        with gdal.ExceptionMgr():
            options = ["TILED=YES", "SPARSE_OK=YES", "BLOCKXSIZE=1024", "BLOCKYSIZE=1024"]
            with gdal.GetDriverByName("GTiff").Create(
                path, *size, 1, gdal.GDT_Int16, options
            ) as tiff:
                tiff.SetGeoTransform(placement)
                tiff.SetProjection(f"EPSG:{epsg}")
                tiff.GetRasterBand(1).SetNoDataValue(-1)
                for (column, row), value in cells.items():
                    tiff.GetRasterBand(1).WriteArray(np.array([[value]]), column, row)
        return path

    return make
