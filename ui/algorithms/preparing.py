"""Making a study and its strata."""

from __future__ import annotations

import uuid
from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import (
    QgsApplication,
    QgsProcessingParameterField,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
    QgsProcessingUtils,
)

from ...language import tr
from . import outputs as give
from . import parameters as take
from .base import Algorithm, Results

if TYPE_CHECKING:
    from ...core import Density
    from .call import Call


class CreateStudy(Algorithm):
    def define(self) -> None:
        self.title = tr("Create a study")
        self.help = tr(
            "Reads the records and the OSM data into a new study, stratified by density and class. "
            "Columns that are left empty are guessed. An existing file is never overwritten. A "
            "study asked for as a temporary file is kept in the QGIS profile instead, so that its "
            "labels outlast QGIS. The study holds every column of the records that is not left "
            "out, and the log lists them."
        )
        self.inputs = [
            take.TableParameter("RECORDS", tr("Records")),
            take.column("RECORD_ID", tr("Record id column"), "RECORDS"),
            take.column("NAME", tr("Name column"), "RECORDS"),
            take.column("CLASS", tr("Class column"), "RECORDS"),
            QgsProcessingParameterField(
                "LEAVE_OUT",
                tr("Columns to leave out"),
                None,
                "RECORDS",
                allowMultiple=True,
                optional=True,
            ),
            take.TablesParameter("OSM", tr("OSM data")),
            take.whole_number("SEED", tr("Seed"), take.DEFAULT_SEED),
            take.choice("COUNT", tr("What the study counts"), take.UNITS, optional=True),
            *take.reading(),
            *take.advanced(
                take.column("X", tr("Longitude or easting column"), "RECORDS"),
                take.column("Y", tr("Latitude or northing column"), "RECORDS"),
                take.column("COORDINATES", tr("Column with latitude, longitude"), "RECORDS"),
                take.crs("CRS", tr("CRS of the records")),
                take.text("OSM_ID", tr("OSM id column")),
                take.text("OSM_NAME", tr("OSM name column or tag")),
                take.text("OSM_CLASS", tr("OSM class column or tag")),
                take.text("OSM_LAYER", tr("Layer of the OSM data")),
                take.text("OSM_WHERE", tr("Filter of the OSM data (SQL)")),
                take.text("OSM_ENCODING", tr("Text encoding of the OSM data")),
                take.crs("OSM_CRS", tr("CRS of the OSM data")),
                take.TablesParameter(
                    "COVERED_BY", tr("Keep to the area of these Conflator previews"), True
                ),
                QgsProcessingParameterString("RULE", tr("Labelling rule"), None, True, True),
            ),
            take.FileOut("STUDY", tr("Study"), tr("Studies (*.gpkg)")),
        ]
        self.outputs = [
            give.Number("RECORD_COUNT", tr("Number of records")),
            give.Number("FEATURE_COUNT", tr("Number of OSM features")),
        ]

    def work(self, call: Call) -> Results:
        study = call.create_study(lasting(call["STUDY"]), call["RULE"])
        return {
            "STUDY": str(study.path),
            "RECORD_COUNT": len(study.records),
            "FEATURE_COUNT": len(study.features),
        }


class Count(Algorithm):
    def define(self) -> None:
        self.title = tr("Count records or links")
        self.help = tr(
            "By record, only each record's best link is scored. By link, every row that passes "
            "the threshold is, which is the default for lines and polygons. Every label is kept."
        )
        self.inputs = [take.study(), take.choice("COUNT", tr("What the study counts"), take.UNITS)]

    def work(self, call: Call) -> None:
        call.core.set_count(call.study, call["COUNT"])


class Stratify(Algorithm):
    def define(self) -> None:
        self.title = tr("Stratify")
        self.help = tr(
            "Replaces the study's strata with the cross of what is chosen; with nothing chosen "
            "there is one stratum. Every label is kept. Density is that of the records unless "
            "another source is given."
        )
        self.inputs = [
            take.study(),
            take.switch("DENSITY", tr("By density")),
            take.switch("CLASS", tr("By class")),
            take.switch("NAMED", tr("By whether a record has a name")),
            take.switch("SIZE", tr("By length or area")),
            take.text("COLUMN", tr("By this column of the records")),
            take.TableParameter("REGIONS", tr("By these regions"), optional=True),
            take.column("REGION_NAME", tr("Region name column"), "REGIONS"),
            take.switch("DRAWN_REGIONS", tr("By the regions drawn in the dock")),
            *take.advanced(
                take.switch("DENSITY_OF_OSM", tr("Density of the OSM features")),
                take.TableParameter(
                    "DENSITY_LAYER", tr("Density from points or polygons"), optional=True
                ),
                take.column("DENSITY_COLUMN", tr("Polygons' density column"), "DENSITY_LAYER"),
                QgsProcessingParameterRasterLayer(
                    "DENSITY_RASTER", tr("Density from a raster"), None, True
                ),
                take.text("BREAKS", tr("Density breaks, separated by spaces")),
                take.TableParameter(
                    "CLASS_POLYGONS", tr("By the polygon that a record lies in"), optional=True
                ),
                take.column("CLASS_COLUMN", tr("Polygons' class column"), "CLASS_POLYGONS"),
            ),
            take.table_out("OUTPUT", tr("Strata")),
        ]
        self.outputs = [give.Number("STRATUM_COUNT", tr("Number of strata"))]

    def work(self, call: Call) -> Results:
        classes = [call.core.Classes(call["COLUMN"])] if call["COLUMN"] else []
        if polygons := call["CLASS_POLYGONS"]:
            classes.append(call.core.Classes(call["CLASS_COLUMN"], call.source(polygons)))
        call.stratify(_density(call), classes, call["REGIONS"] and call.source(call["REGIONS"]))
        strata = call.study.strata
        sizes = zip(strata.names, strata.sizes.tolist(), strict=True)
        rows = ({"stratum": name, "records": size} for name, size in sizes)
        call.write_rows("OUTPUT", {"stratum": str, "records": int}, rows)
        return {"STRATUM_COUNT": len(strata)}


def _density(call: Call) -> Density | None:
    core = call.core
    sources = [name for name in ("DENSITY_OF_OSM", "DENSITY_LAYER", "DENSITY_RASTER") if call[name]]
    if len(sources) > 1:
        raise core.InputError.tr(
            "Give one source of density, not {given}.", given=", ".join(sources)
        )
    try:
        breaks = tuple(map(float, call["BREAKS"].split())) if call["BREAKS"] else None
    except ValueError:
        raise core.InputError.tr("Write {@breaks} as numbers, as in: 0.5 20 300") from None
    if call["DENSITY_RASTER"]:
        return core.Density("raster", call["DENSITY_RASTER"], breaks=breaks)
    if call["DENSITY_LAYER"]:
        layer, column = call.source(call["DENSITY_LAYER"]), call["DENSITY_COLUMN"]
        return core.Density("polygons" if column else "points", layer, column, breaks=breaks)
    if call["DENSITY"] or sources or breaks:
        return core.Density("features" if sources else "records", breaks=breaks)
    return None


def lasting(asked: str) -> Path:
    """QGIS empties its temporary folder on exit."""
    path = Path(asked)
    if not path.is_relative_to(QgsProcessingUtils.tempFolder()):
        return path
    folder = Path(QgsApplication.qgisSettingsDirPath(), "conflation_qa", "studies")
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"study-{uuid.uuid4().hex[:8]}.gpkg"
