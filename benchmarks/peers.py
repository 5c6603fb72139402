"""The same jobs done without Conflation QA. Each function imports first and returns the work."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from national import METRIC_CRS

PER_STRATUM = 100
Work = Callable[[], object]


def with_geopandas(data: Path, scratch: Path) -> Work:
    """Density by a kilometre grid, the run joined, a sample, and its five nearest features."""
    import geopandas as gpd
    import numpy as np
    import pandas as pd
    from scipy.spatial import KDTree

    def places(layer: gpd.GeoDataFrame) -> pd.DataFrame:
        is_points = layer.geometry.iloc[0].geom_type == "Point"
        return (layer if is_points else layer.centroid).get_coordinates()

    def work() -> None:
        register = gpd.read_file(data / "records.gpkg", use_arrow=True).to_crs(METRIC_CRS)
        mapped = gpd.read_file(data / "osm.gpkg", use_arrow=True).to_crs(METRIC_CRS)
        square = places(register) // 1000
        neighbours = square.groupby(["x", "y"])["x"].transform("size")
        register["band"] = np.digitize(neighbours, [5, 50])
        proposals = pd.read_csv(data / "run_a.csv").set_index("record_id")
        shuffled = register.join(proposals, on="id").sample(frac=1, random_state=0)
        drawn = shuffled.groupby(["band", "class"]).head(PER_STRATUM)
        near = KDTree(places(mapped)).query(places(drawn), k=5)[1]
        drawn.to_file(scratch / "drawn.gpkg")
        mapped.take(near.ravel()).to_file(scratch / "near.gpkg")

    return work


def regions_with_geopandas(data: Path, scratch: Path) -> Work:
    """The records are in memory already, as they are in an open study."""
    import geopandas as gpd

    register = gpd.read_file(data / "records.gpkg", use_arrow=True)
    return lambda: gpd.sjoin(register, gpd.read_file(data / "regions.gpkg"), "left", "within")


def start_processing() -> tuple[Any, Callable[..., object]]:
    """QGIS without a window, and the function that runs an algorithm."""
    from qgis.core import QgsApplication

    application = QgsApplication([], False)
    application.initQgis()
    import processing
    from processing.core.Processing import Processing

    Processing.initialize()
    return application, processing.run


def with_qgis(data: Path, scratch: Path) -> Work:
    """The job of `with_geopandas`, by QGIS's own algorithms."""
    application, run = start_processing()
    numbers = count()

    def step(algorithm: str, layer: object, ending: str = "gpkg", **options: object) -> str:
        output = str(scratch / f"{next(numbers)}.{ending}")
        run(algorithm, {"INPUT": str(layer), "OUTPUT": output, **options})
        return output

    def work() -> object:
        register = step("native:reprojectlayer", data / "records.gpkg", TARGET_CRS=METRIC_CRS)
        mapped = step("native:reprojectlayer", data / "osm.gpkg", TARGET_CRS=METRIC_CRS)
        kernel = {"RADIUS": 500, "PIXEL_SIZE": 250, "KERNEL": 2}
        density = step("qgis:heatmapkerneldensityestimation", register, "tif", **kernel)
        register = step("native:rastersampling", register, RASTERCOPY=density, COLUMN_PREFIX="n")
        run = {"INPUT_2": str(data / "run_a.csv"), "FIELD_2": "record_id"}
        register = step("native:joinattributestable", register, FIELD="id", **run)
        field = {"FIELD_NAME": "stratum", "FIELD_TYPE": 2, "FIELD_LENGTH": 40}
        formula = 'concat((n1 >= 5) + (n1 >= 50), "class")'
        register = step("native:fieldcalculator", register, FORMULA=formula, **field)
        quota = {"FIELD": "stratum", "METHOD": 0, "NUMBER": PER_STRATUM}
        drawn = step("qgis:randomextractwithinsubsets", register, **quota)
        step("native:joinbynearest", drawn, INPUT_2=mapped, NEIGHBORS=5)
        return application  # must outlive the work

    return work
