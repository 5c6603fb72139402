"""A GeoPackage layer's default style, which QGIS applies when it opens the layer."""

from __future__ import annotations

from collections.abc import Mapping

import pyarrow as pa

from ..clock import now

_CATEGORY = '<category value="{value}" label="{value}" symbol="{at}" render="true"/>'
_SYMBOL = (
    '<symbol type="marker" name="{at}"><layer class="SimpleMarker" pass="{at}">'
    '<prop k="color" v="{colour}"/><prop k="outline_color" v="#ffffff"/><prop k="size" v="2.4"/>'
    "</layer></symbol>"
)


def style_table(layer: str, column: str, colours: Mapping[str, str]) -> pa.Table:
    """For the layer `layer_styles`: points coloured by a column, the later colours on top."""
    each = [{"at": at, "value": it, "colour": colours[it]} for at, it in enumerate(colours)]
    categories, symbols = ("".join(map(it.format_map, each)) for it in (_CATEGORY, _SYMBOL))
    qml = (
        f'<qgis version="3.22" styleCategories="Symbology"><renderer-v2 type="categorizedSymbol" '
        f'attr="{column}" symbollevels="1"><categories>{categories}</categories>'
        f"<symbols>{symbols}</symbols></renderer-v2></qgis>"
    )
    blank = ("f_table_catalog", "f_table_schema", "styleSLD", "description", "owner", "ui")
    row = {"f_table_name": layer, "f_geometry_column": "geom", "styleName": layer, "styleQML": qml}
    default = {"useAsDefault": True, "update_time": now()}  # QGIS ignores a style with no time
    return pa.Table.from_pylist([dict.fromkeys(blank, "") | row | default])
