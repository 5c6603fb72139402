"""Small studies of lines and polygons, drawn in metres from a point at 50 degrees north."""

import geopandas as gpd
import shapely

from conflation_qa import core


def line(*xy):
    return shapely.LineString(list(zip(xy[::2], xy[1::2], strict=True)))


def placed(shapes, lon=10):
    return shapely.transform(shapes, lambda xy: xy / (71_696, 111_229) + (lon, 50))


def shape_study(folder, records, features):
    """From shapes by id."""
    for name, shapes in (("id", records), ("osm_id", features)):
        table = gpd.GeoDataFrame({name: [*shapes]}, geometry=placed([*shapes.values()]), crs=4326)
        table.to_file(folder / f"{name}.gpkg")
    return core.create_study(folder / "study.gpkg", folder / "id.gpkg", folder / "osm_id.gpkg")
