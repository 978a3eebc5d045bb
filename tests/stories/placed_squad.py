"""Starts an operation with the squad somewhere else on its map, and with no Master."""

from xml.etree import ElementTree

import game
from game.paths import MAPS
from game.tiled.city.tileset import TILE

WORK, END = {"do": "use", "what": "work"}, {"do": "end"}


def started_at(folder, mission, start, **moved):
    """Return a battle with one survivor in the cell `start`. Each keyword moves the object of that name to a cell."""
    tree = ElementTree.parse(MAPS / f"{mission}.tmx")
    for match, (x, y) in {"@type='deploy'": start, **{f"@name='{name}'": at for name, at in moved.items()}}.items():
        box = {"x": x, "y": y, "width": 1, "height": 1}
        tree.find(f".//object[{match}]").attrib |= {key: str(cells * TILE) for key, cells in box.items()}
    tree.find("tileset").set("source", str(MAPS / tree.find("tileset").get("source")))
    tree.write(path := folder / f"{mission}.tmx")
    return game.load_mission(mission, map=path, squad=1, director=False)


def play(battle, *orders):
    """Give the orders, of which a list is a move to that cell, and return the state."""
    for order in orders:
        battle.give({"do": "move", "to": order} if isinstance(order, list) else order)
    return battle.state()


def statuses(state):
    return {objective["id"]: objective["status"] for objective in state["objectives"]}
