"""Starts one of the game's operations with extra deeds done as its first round begins."""

import game
from game.paths import ASSETS

END = {"do": "end"}


def start(home, operation, *deeds, flags=(), **options):
    text = (ASSETS / "data" / "operations" / f"{operation}.toml").read_text(encoding="utf-8")
    first = [f'{{ set = "{flag}" }}' for flag in flags] + list(deeds)
    header = f"[[{operation}.events]]"
    if first:
        text = text.replace(header, f"{header}\nwhen = {{ round = 1 }}\ndo = [{', '.join(first)}]\n\n{header}", 1)
    folder = home / "mods" / "edited"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "missions.toml").write_text(text, encoding="utf-8")
    return game.load_mission(operation, mods=["edited"], director=False, **options)


def wait_until(battle, round_number):
    while battle.state()["round"] < round_number:
        battle.give(END)
    return battle


def statuses(battle):
    return {objective["id"]: objective["status"] for objective in battle.state()["objectives"]}


def cells_of(battle, mob):
    state = battle.state()
    return [state["figures"][figure]["at"] for figure in state["mobs"][mob]["figures"]]


def door_at(battle, cell):
    return next(door["state"] for door in battle.state()["doors"] if door["at"] == cell)


def log_of(battle):
    return "\n".join(event["text"] for event in battle.events())
