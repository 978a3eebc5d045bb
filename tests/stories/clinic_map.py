"""Lets a test start anywhere on the map of The Clinic."""

from xml.etree import ElementTree

from game.paths import MAPS
from game.tiled.city.tileset import TILE

OUTSIDE_THE_WARD, WARD_DOOR, INSIDE_THE_WARD = [19, 13], [19, 12], [19, 10]
END = {"do": "end"}


def copy_map(mod_folder, start):
    """Copy the map into a mod, with its `deploy` object moved to one cell."""
    tree = ElementTree.parse(MAPS / "clinic.tmx")
    box = {"x": start[0], "y": start[1], "width": 1, "height": 1}
    tree.find(".//object[@type='deploy']").attrib |= {key: str(cells * TILE) for key, cells in box.items()}
    tree.write(mod_folder / "clinic.tmx")


def move(to):
    return {"do": "move", "to": to}


def mob_sizes(battle):
    return {name: len(mob["figures"]) for name, mob in battle.state()["mobs"].items()}


def meet_the_doctor(battle):
    x, y = battle.state()["figures"]["Dr Reyes"]["at"]
    battle.give(move([x + 1, y]))
