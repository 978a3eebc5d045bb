"""Numbers and plans in the words that the screen uses."""

import math
from collections.abc import Iterable
from fractions import Fraction

from game.ai.errand import PACE
from game.board.board import Cell
from game.content.words import counted
from game.engine.battle import Battle
from game.model.components import Intent
from game.model.events import Cause
from game.session import narration
from game.systems.gear import charges
from game.systems.master.steering import STEERABLE
from game.ui.battle.outlook import Omen
from game.ui.kit.theme import DIM, GOLD, ORANGE, PURPLE, RED

STATE_COLOURS = {"wandering": DIM, "searching": GOLD, "hunting": RED}
CAUSES: dict[Cause, str] = {
    "sense": "senses you",
    "sight": "sees you",
    "running": "sees you run",
    "shot": "sees the shot",
}
_DEEDS = {
    "charge": "charges",
    "fight": "fights",
    "feed": "feeds on",
    "pull": "pulls down",
    "prepare": "creeps toward",
    "jump": "jumps toward",
    "cast": "casts darkness at",
}


def side_colour(battle: Battle, mob: int) -> str:
    if battle.value(mob, "boss"):
        return PURPLE
    return RED if battle.value(mob, "shambles") else ORANGE


def percent(chance: Fraction | float) -> str:
    """Never rounds what may happen to 0%, nor what may fail to 100%."""
    whole = round(float(chance) * 100)
    return "<1%" if whole == 0 and chance > 0 else ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def inches(length: float) -> str:
    return f'{round(length, 1):g}"'


def reaction_name(battle: Battle, mob: int, intent: Intent) -> str:
    if intent.reaction:
        return narration.reaction_name(battle, mob, intent.reaction)
    return "Stalks" if battle.value(mob, "casts") else "Rage"


def overrules(omen: Omen) -> bool:
    """Whether it will do something other than the reaction that it rolled."""
    return omen.plan.deed not in ("react", "stunned")


def may_be_steered(battle: Battle, omen: Omen) -> bool:
    asked = battle.terms.master == "human" and battle.flow.delegated != battle.flow.round
    return asked and omen.plan.deed in STEERABLE


def omen_words(battle: Battle, omen: Omen) -> str:
    plan = omen.plan
    prey = battle.name(plan.prey) if plan.prey else ""
    if plan.deed in _DEEDS:
        return f"{_DEEDS[plan.deed]} {prey}"
    if plan.deed == "lured":
        return "goes for the decoy"
    if plan.deed != "react":
        return "does nothing this round" if plan.deed == "stunned" else "is still climbing out"
    if omen.piled:
        left = battle.numbers.movement.pile_rounds - omen.piled
        return f"piles up under {prey}: climbs in {counted(left, 'round')}" if left > 0 else f"climbs to {prey}"
    if "fire" in plan.acts:
        return f"fires at {prey}"
    return f"takes cover, after {prey}" if "shelter" in plan.acts else f"closes on {prey}"


def bearing(here: Cell, near: Cell) -> str:
    """The compass point of a neighbouring cell."""
    return ("N", "", "S")[near[1] - here[1] + 1] + ("W", "", "E")[near[0] - here[0] + 1]


def march(length: float) -> str:
    return f"March {inches(round(length))}  ·  about {counted(math.ceil(length / PACE), 'round')}"


def traits_of(battle: Battle, figure: int, traits: Iterable[str]) -> list[tuple[str, str]]:
    """The name and text of each that is worth listing, with how often it is taken or how much of it is left."""
    listed = []
    for trait_id in dict.fromkeys(traits):
        trait, left, count = (
            battle.content.traits[trait_id],
            charges(battle, figure, trait_id),
            battle.traits(figure).count(trait_id),
        )
        if not trait.plain:
            listed.append(
                (trait.name + f" ×{count}" * (count > 1) + f" ({left} left)" * (left is not None), trait.text)
            )
    return listed
