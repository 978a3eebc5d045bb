"""The steps that bring the JSON of a save or a replay from each earlier format to the next."""

from collections.abc import Callable
from pathlib import PureWindowsPath
from typing import Any

_SEIZED = "seize_the_fort", True


def _drop_the_maps_folder(game: Any) -> Any:
    """Keep only the name of a player's map. Format 1 stored the whole path, which can reveal their user name."""
    skirmish = (game.get("battle") or {}).get("skirmish")
    if skirmish and skirmish.get("map"):
        skirmish["map"] = PureWindowsPath(skirmish["map"]).name  # A Windows path splits at both kinds of slash.
    return game


def _name_sides_and_stages(game: Any) -> Any:
    """Add what format 2 left implied: who is on which side, and that a lit beacon has been reached."""
    stored = {"record": game} if "start" in game else game.get("battle") or {}  # A replay is a record alone.
    if not (record := stored.get("record")):
        return game
    snapshots = [record["start"], *filter(None, [stored.get("now")])]
    changes = [entry["change"] for entry in record.get("entries", ())]
    entities = [parts for snapshot in snapshots for parts in snapshot["entities"]]
    # A figure's `Name` is stored only when it is created, so it tells a new figure from one that has changed.
    for parts in entities + [parts for change in changes for parts in change.get("put", {}).values()]:
        tagged = {part["type"]: part for part in parts}
        if {"Turn", "Name", "Figure"} <= tagged.keys():
            by = "rules" if tagged["Figure"]["kind"] == "sentry" else "seat"
            parts += [{"type": "Side", "name": "squad"}, {"type": "Controller", "by": by}]
            parts.sort(key=lambda part: part["type"])
    mission = record["start"].get("mission")
    if mission["goal"] == "evacuate" if mission else record["start"]["terms"].get("mission") == "escape":
        for flow in (holder["flow"] for holder in snapshots + changes):
            if flow.get("last_round") is not None:
                flow["story"] = {"ended": {"beacon": "done"}}
    return game


def _set_the_campaigns_flags(game: Any) -> Any:
    """Format 3 had only the tabletop campaign, and worked out from its history what is now held in flags."""
    if campaign := game.get("campaign"):
        history = campaign.get("history", ())
        moves = [one for one in history if one["mission"] == "holdout" or (one["mission"], one["won"]) == _SEIZED]
        has_base = bool(moves) and moves[-1]["mission"] != "holdout"
        ending = {"won": "escaped", "lost": "wiped_out"}.get(campaign.get("outcome"))
        campaign["progress"] = {"flags": ["landed"] * bool(history) + ["base"] * has_base, "ending": ending}
    return game


FORMAT = 4
# Each step is listed under the format that it reads. Renaming a content id needs no step: see game/model/ids.py.
MIGRATIONS: dict[int, Callable[[Any], Any]] = {
    1: _drop_the_maps_folder,
    2: _name_sides_and_stages,
    3: _set_the_campaigns_flags,
}
