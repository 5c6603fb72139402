"""OpenStreetMap's credit, over tiles from a server of the test's own."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from support.desktop import run_in_qgis


class PlainTiles(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "image/x-portable-pixmap")
        self.end_headers()
        self.wfile.write(b"P6 256 256 255\n" + b"\xcf\xe3\xcf" * 256**2)


@pytest.fixture
def tile_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), PlainTiles) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def corner_has_writing(desktop):
    """In the lower right of the map, above the key that labelling draws."""
    desktop.screenshot(desktop.folder / "screen.png")
    view = desktop.canvas.viewport().grab().toImage()
    bottom = view.height() - desktop.canvas.fontMetrics().height() - 8
    spots = [(view.width() - x, bottom - y) for x in range(1, 150) for y in range(1, 12)]
    return sum(view.pixelColor(*spot).lightness() < 90 for spot in spots) > 50


def show_and_hide_tiles(desktop, study, server):
    from qgis.core import QgsProject

    from conflation_qa.ui import basemap

    basemap.TILES = basemap.TILES.replace("https://tile.openstreetmap.org", server)
    assert server in basemap.TILES
    workspace = desktop.open_study(study).workspace
    desktop.go_to("label")
    items = len(desktop.canvas.scene().items())
    scale = desktop.canvas.scale()
    seen = {"at first": corner_has_writing(desktop)}
    desktop.press("b")
    seen["with tiles"] = corner_has_writing(desktop)
    desktop.screenshot(desktop.folder / "credit.png")
    assert desktop.canvas.scale() == pytest.approx(scale, rel=0.01)
    node = QgsProject.instance().layerTreeRoot().findLayer(workspace.basemap.layer)
    for state, checked in (("unchecked", False), ("checked", True)):
        node.setItemVisibilityChecked(checked)
        seen[state] = corner_has_writing(desktop)
    QgsProject.instance().removeMapLayer(workspace.basemap.layer.id())
    seen["removed"] = corner_has_writing(desktop)
    assert len(desktop.canvas.scene().items()) == items
    desktop.press("b")
    desktop.go_to("results")
    seen["on another page"] = corner_has_writing(desktop)
    return seen  # and QGIS closes with the tiles on the map


def test_the_map_credits_openstreetmap_exactly_while_it_shows_the_tiles(tmp_path, tile_server):
    from conflation_qa import core
    from support.studies import add_pairs, numbered_study

    study = numbered_study(tmp_path / "study.gpkg", ["cafe"] * 5)
    add_pairs(study, "a", [("r0", "node/0")])
    core.sample(study, "a", per_stratum=5)
    seen = run_in_qgis(show_and_hide_tiles, tmp_path, study=study.path, server=tile_server)
    assert [state for state in seen if seen[state]] == ["with tiles", "checked", "on another page"]


def test_base_layers_that_cover_the_view_take_turns(dock, project, tmp_path):
    from qgis.core import QgsRasterLayer, QgsRectangle

    group, nodes = project.layerTreeRoot().addGroup("Imagery"), {}
    basemap, canvas = dock.workspace.basemap, dock.workspace.iface.mapCanvas()
    assert basemap.cycle().startswith("No imagery")
    for name, west in (("new", 0), ("elsewhere", 50), ("old", 0)):
        path = tmp_path / f"{name}.asc"
        path.write_text(f"ncols 2\nnrows 1\nxllcorner {west}\nyllcorner 0\ncellsize 1\n1 2\n")
        nodes[name] = group.addLayer(project.addMapLayer(QgsRasterLayer(str(path), name), False))
    canvas.setExtent(QgsRectangle(0, 0, 1, 1))
    turns = [(basemap.cycle(), [it for it in nodes if nodes[it].isVisible()]) for _ in range(3)]
    assert turns == [
        ("Base layer: old", ["elsewhere", "old"]),
        ("No base layer", ["elsewhere"]),
        ("Base layer: new", ["new", "elsewhere"]),
    ]
