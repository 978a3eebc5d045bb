"""Makes the figures and props that a card names."""

import tomllib
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

import numpy as np

from game.bake.campaign.cards import HERE
from game.bake.figures import headgear, paints, weapons
from game.bake.figures.body import Pose
from game.bake.figures.people import PEOPLE
from game.bake.figures.roster import ROSTER
from game.bake.renderer.paint import Paint
from game.bake.renderer.point_cloud import Cloud, sample_surface
from game.bake.renderer.sculpting import Clay, Sculpt
from game.bake.screens.scenes import STURDY, corpse

FINISHES: dict[str, Callable[[str], Paint]] = {"": paints.enamel, "cloth": paints.fabric, "lamp": paints.lamp}


@cache
def _table(name: str) -> dict[str, Any]:
    return tomllib.loads((HERE / f"{name}.toml").read_text("utf-8"))


def _paint(name: str) -> Paint:
    finish, _, colour = name.rpartition(":")
    return getattr(paints, name) if name.isupper() else FINISHES[finish](colour)


def _add_lump(clay: Clay, shape: str, numbers: list[float]) -> None:
    at, rest = numbers[:3], numbers[3:]
    match shape:
        case "block":
            clay.block(at, rest[:3], tuple(np.radians(rest[4:])), *rest[3:4])
        case "ball":
            clay.ball(at, rest)
        case "ring":
            clay.ring(at, rest[0], rest[1], tuple(np.radians(rest[2:])))
        case "drum":
            clay.drum(at, rest[:3], rest[3])
        case "limb":
            clay.limb(at, rest[:3], *rest[3:])
        case _:
            raise ValueError(f"unknown shape: {shape}")


def _prop(name: str) -> Sculpt:
    if name not in _table("props"):
        weapon: Sculpt = getattr(weapons, name)()
        return weapon
    prop = Sculpt()
    for part in _table("props")[name]:
        paint, _, lumps = part.partition(" ")
        for lump in lumps.split(","):
            single, _, repeat = lump.partition("*")
            shape, *numbers = single.split()
            piece = Sculpt()
            _add_lump(piece.clay(_paint(paint)), shape, [float(number) for number in numbers])
            count, *step = (float(number) for number in (repeat or "1 0 0 0").split())
            for index in range(int(count)):
                prop.put(piece, np.array(step) * index)
    return prop


def _figure(kind: str, words: list[str]) -> Sculpt:
    variant = next((int(word) for word in words if word.isdigit()), 0)
    if "fallen" in words:
        return corpse(kind, variant)
    recipe, kit = ROSTER[kind][variant], {}
    pose = recipe.pose
    for word in words:
        if word in _table("poses"):
            pose = Pose(**_table("poses")[word])
        elif word in PEOPLE:
            kit["head"] = PEOPLE[word]().put(headgear.unmasked(kind))
        elif not word.isdigit():
            kit["weapon"] = _prop(word)
    return Sculpt().put(recipe.dress(replace(pose, head_scale=1.12), **kit).sculpt, scale=STURDY)


@lru_cache(maxsize=48)
def model(what: str, spacing: float) -> Cloud:
    """Return a prop, or a kind of figure followed by any of a variant, a pose, a face and what it holds."""
    name, *words = what.split()
    return sample_surface(_figure(name, words) if name in ROSTER else _prop(name), spacing)
