"""Puts numbers and mobs' plans into words for the screen."""

import math
from collections.abc import Iterable
from fractions import Fraction

from game.ai.mission_goal import PACE
from game.content.trait import Trait
from game.engine.battle import Battle
from game.language import tr, trc, trn
from game.model.components import Health, Intent
from game.model.events import Cause
from game.session import narration
from game.session.preview import Spread
from game.systems.gear import charges
from game.systems.horde.forecast import Forecast
from game.systems.noticing import is_keen
from game.ui.battle.input.threat_preview import MobThreat
from game.ui.core.theme import DIM, GOLD, ORANGE, PURPLE, RED
from game.ui.widgets.number_formats import inches, percent

STATE_COLOURS = {"wandering": DIM, "searching": GOLD, "hunting": RED}
STATES = {"wandering": tr("wandering"), "searching": tr("searching"), "hunting": tr("hunting")}
# These say what a mob is seen doing, by the manner of its move or the style of its attack.
DEEDS = {
    "charge": trc("a mob's deed", "charges"),
    "chase": trc("a mob's deed", "gives chase"),
    "jump": trc("a mob's deed", "jumps"),
    "melee": trc("a mob's deed", "fights"),
    "feed": trc("a mob's deed", "feeds"),
    "shot": trc("a mob's deed", "fires"),
}
CAUSES: dict[Cause, str] = {
    "sense": tr("senses you"),
    "sight": tr("sees you"),
    "running": tr("sees you run"),
    "shot": tr("sees the shot"),
}

TAKEDOWNS = {
    "now": tr("you can take it down: Charge it"),
    "after a move": tr("you can take it down: move, then Charge it"),
}
STIRS = {"will": tr("Something will stir"), "may": tr("Something may stir")}


def side_colour(battle: Battle, mob: int) -> str:
    if battle.trait_value(mob, "boss"):
        return PURPLE
    return RED if battle.trait_value(mob, "shambles") else ORANGE


def mood(battle: Battle, mob: int, state: str) -> str:
    """Name a mob's state. Some mobs rest or stand watch where others would wander."""
    if state == "wandering" and battle.trait_value(mob, "dozes"):
        return tr("at rest")
    if state != "hunting" and is_keen(battle, mob):  # It has just been placed, or parted from its mob.
        return tr("will hunt")
    return tr("standing watch") if stands_watch(battle, mob, state) else STATES[state]


def mood_icon(battle: Battle, mob: int, state: str) -> str:
    return "watch" if stands_watch(battle, mob, state) else state


def stands_watch(battle: Battle, mob: int, state: str) -> bool:
    return state == "wandering" and bool(battle.trait_value(mob, "waits"))


def actions(count: int) -> str:
    return trn("{n} action", "{n} actions", count)


def risk(battle: Battle, who: int, spread: Spread) -> str:
    """Describe the chances that someone is hurt, and that they fall or, for a civilian, die."""
    hurt = percent(1 - spread.get(0, Fraction(0)))
    falls = spread.get(battle.get(who, Health).wounds)
    if falls and who in battle.civilians():
        return tr("{hurt}, dies {dies}", hurt=hurt, dies=percent(falls))
    return tr("{hurt}, falls {falls}", hurt=hurt, falls=percent(falls)) if falls else hurt


def fate(health: Health) -> str:
    """Describe what will happen to a survivor who has fallen."""
    if health.dies:
        return tr("Bleeding: dies at the end of round {n}.", n=health.dies)
    return tr("Stable, but cannot act.")


def rolled(intent: Intent) -> str:
    return tr("Rolled {total}", total=sum(intent.faces)) if intent.faces else tr("Rolls no reaction")


def reaction_name(battle: Battle, mob: int, intent: Intent) -> str:
    if intent.reaction:
        return narration.reaction_name(battle, mob, intent.reaction)
    return tr("Stalks") if battle.trait_value(mob, "casts") else tr("Rage")


def overrules(threat: MobThreat) -> bool:
    """Return whether the mob will do something other than the reaction that it rolled."""
    return threat.staggered or threat.plan.deed not in ("react", "stunned")


def _piling_words(prey: str, rounds_left: int) -> str:
    if rounds_left <= 0:
        return tr("crowds under {prey}", prey=prey)
    return trn(
        "piles up under {prey}: climbs in {n} round",
        "piles up under {prey}: climbs in {n} rounds",
        rounds_left,
        prey=prey,
    )


def plan_words(battle: Battle, plan: Forecast, piled: int, prey: str = "") -> str:
    """Describe a hunting mob's plan. `prey` names whom it strikes, if that is known better than the plan knows it."""
    prey = prey or (battle.name(plan.prey) if plan.prey else "")
    left = battle.numbers.movement.pile_rounds - piled
    if plan.crowded:
        return _piling_words(prey, left)
    if plan.deed == "pull" and piled and left > 0:
        return trn(
            "pulls down {prey}, or climbs in {n} round", "pulls down {prey}, or climbs in {n} rounds", left, prey=prey
        )
    if plan.deed != "react":
        deeds = {
            "charge": tr("charges {prey}", prey=prey),
            "fight": tr("fights {prey}", prey=prey),
            "feed": tr("feeds on {prey}", prey=prey),
            "pull": tr("pulls down {prey}", prey=prey),
            "prepare": tr("creeps toward {prey}", prey=prey),
            "jump": tr("jumps toward {prey}", prey=prey),
            "cast": tr("casts darkness at {prey}", prey=prey),
            "lured": tr("goes for the noise"),
            "stunned": tr("does nothing this round"),
        }
        return deeds.get(plan.deed, tr("loses its turn"))
    if piled:
        return _piling_words(prey, left) if left > 0 else tr("climbs to {prey}", prey=prey)
    if "fire" in plan.acts:
        return tr("fires at {prey}", prey=prey)
    moaning: dict[tuple[str, ...], str] = {
        ("advance", "moan"): tr("closes on {prey} and moans", prey=prey),
        ("moan", "advance"): tr("moans and closes on {prey}", prey=prey),
        ("shelter", "moan"): tr("takes cover and moans"),
        ("moan", "shelter"): tr("moans and takes cover"),
    }
    if words := moaning.get(plan.acts):
        return words
    return tr("takes cover from {prey}", prey=prey) if "shelter" in plan.acts else tr("closes on {prey}", prey=prey)


def march(length: float) -> str:
    time = trn("about {n} round", "about {n} rounds", math.ceil(length / PACE))
    return "  ·  ".join((tr("March {distance}", distance=inches(round(length))), time))


def hindrances(battle: Battle, conditions: Iterable[str]) -> list[Trait]:
    """Return those of a mob's conditions that the squad's tools leave on it."""
    traits = (battle.content.traits[condition] for condition in sorted(conditions))
    return [trait for trait in traits if "held_back" in trait.set]


def traits_of(battle: Battle, figure: int, traits: Iterable[str]) -> list[tuple[str, str]]:
    """Return the name and text of each trait worth listing. The name shows its ranks and its remaining charges."""
    listed: dict[str, tuple[str, str]] = {}
    for trait_id in dict.fromkeys(traits):
        trait, left, count = (
            battle.content.traits[trait_id],
            charges(battle, figure, trait_id),
            battle.traits(figure).count(trait_id),
        )
        # A skill shares its name with what its aura gives, and the skill's text covers both.
        if not trait.plain and (trait.name not in listed or trait.auras or trait.until):
            name = trait.name + f" ×{count}" * (count > 1)
            if left is not None:
                name = trn("{name} ({n} left)", "{name} ({n} left)", left, name=name)
            listed[trait.name] = name, trait.text
    return list(listed.values())
