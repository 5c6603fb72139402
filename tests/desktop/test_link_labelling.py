"""Labelling sets of links in the real QGIS desktop, by real keys and clicks."""

import numpy as np
import shapely

from conflation_qa import core
from support.desktop import run_in_qgis
from support.shapes import line, placed, shape_study
from support.studies import add_pairs


def mend_the_links(desktop, study):
    dock = desktop.open_study(study)
    page = dock.pages[dock.step]
    seen = [page.view.heading.context.text()]
    desktop.press(str(page.controller.choices.number_of("path")))
    spot = shapely.get_coordinates(placed(shapely.Point(330, 2)))
    desktop.click_map(*page.controller.map.projection.points(np.array(spot))[0])
    seen.append(page.view.heading.context.text())
    desktop.press("y", "ctrl+z")
    marked_again = page.controller.choices.marked
    desktop.press("p")
    assert page.controller.choices.marked == ["east", "west"]
    desktop.press(
        "Escape", "Left", "u", "Left", str(page.controller.choices.number_of("path")), "y", "Left"
    )
    standing = page.workspace.study.log.history("r").standing
    return seen, marked_again, sorted(f"{it.verdict} {it.osm_id}" for it in standing)


def test_a_digit_or_a_click_toggles_a_link_and_one_key_confirms_the_set(tmp_path):
    features = {"west": line(0, 2, 200, 2), "east": line(200, 2, 400, 2)}
    study = shape_study(
        tmp_path, {"r": line(0, 0, 400, 0)}, features | {"path": line(0, -30, 300, -30)}
    )
    add_pairs(study, "a", [("r", "west"), ("r", "path")])
    core.sample(study, "a", 1, method="simple")
    seen, marked_again, said = run_in_qgis(mend_the_links, tmp_path, study=study.path)
    assert [text.split("%")[0] for text in seen] == ["50", "100"]
    assert marked_again == ["path", "west"]
    assert said == ["complete None", "different path", "same west"]


def press_yes_with_nothing_marked(desktop, study):
    dock = desktop.open_study(study)
    log = dock.workspace.study.log
    desktop.press("y")
    before = log.row_count
    desktop.press("1", "y")
    return before, sorted(f"{it.verdict} {it.osm_id}" for it in log.history("r").standing)


def test_yes_is_never_saved_as_none_beside_a_candidate_that_was_not_marked(tmp_path):
    study = shape_study(tmp_path, {"r": line(0, 0, 400, 0)}, {"beside": line(0, 2, 400, 2)})
    add_pairs(study, "a", [("r", "beside", 0.1)], threshold=0.5)
    core.sample(study, "a", 1, method="simple")
    saved, said = run_in_qgis(press_yes_with_nothing_marked, tmp_path, study=study.path)
    assert (saved, said) == (0, ["complete None", "same beside"])
