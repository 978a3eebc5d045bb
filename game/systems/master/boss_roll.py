"""Rolls for a boss, and puts it at the head of a mob of the kind that it leads."""

from collections.abc import Sequence

from game.engine.battle import Battle
from game.engine.ruleset import Character
from game.language import tr
from game.model.components import Figure, Health, Mob, Traits, Turn
from game.model.events import BossCame
from game.systems.adjacency import gap
from game.systems.entity_factory import split_off_boss
from game.systems.initiative import postpone
from game.systems.reactions import roll_sight

_TRIES = 24  # A scenario's scripted die may never show a boss that fits.


def bring_bosses(battle: Battle, newest: Sequence[int]) -> dict[int, int]:
    """Roll a boss for each of the newest mobs that is due one.

    Some bosses leave their mob at once. Return a map from the new mob of each such boss to the mob that it left.
    """
    numbers, loners = battle.numbers.bosses, {}
    for number, mob in enumerate(newest, battle.flow.mobs_raised - len(newest) + 1):
        if battle.terms.level < numbers.from_level or number % numbers.every or not (kind := _roll_kind(battle, mob)):
            continue
        host, figure = _place_for(battle, kind, mob)
        make_boss(battle, host, figure, boss_character(battle, kind))
        if battle.trait_value(figure, "alone") and len(battle.get(host, Mob).figures) > 1:
            loners[split_off_boss(battle, figure, host)] = host
    return loners


def _followers(battle: Battle, mob: int) -> list[int]:
    return battle.members(mob)[len(battle.bosses(mob)) :]


def _hosts(battle: Battle, kind: str, newest: int) -> list[int]:
    """A boss joins an older mob only at upkeep. In mid-round that would wake a mob which no preview had named."""
    mobs = [newest] if battle.flow.order else battle.mobs()
    led = battle.content.undead[kind].boss_of
    return [mob for mob in mobs if battle.get(mob, Mob).kind in led and _followers(battle, mob)]


def _roll_kind(battle: Battle, newest: int) -> str | None:
    """Roll which boss appears. The die is rolled again only for a boss that is at its limit or has no mob to lead."""
    undead = battle.content.undead
    present = [battle.get(boss, Figure).kind for mob in battle.mobs() for boss in battle.bosses(mob)]
    table = [kind for kind in undead if undead[kind].boss_of]
    fits = [kind for kind in table if present.count(kind) < undead[kind].most and _hosts(battle, kind, newest)]
    if not fits or len(present) >= len(battle.humans("standing") + battle.humans("fallen")):
        return None
    rolled = (table[battle.dice.roll("boss", len(table)) - 1] for _ in range(_TRIES))
    return next((kind for kind in rolled if kind in fits), fits[0])


def _place_for(battle: Battle, kind: str, newest: int) -> tuple[int, int]:
    """Return the mob and the figure that a boss replaces. In an older mob, that is the furthest from the squad."""
    hosts = _hosts(battle, kind, newest)
    if newest in hosts and not battle.bosses(newest):
        return newest, battle.members(newest)[0]
    squad = [battle.cell(survivor) for survivor in battle.standing_allies()]
    places = [(mob, figure) for mob in hosts for figure in _followers(battle, mob)]
    return min(places, key=lambda place: (len(battle.bosses(place[0])), -gap(squad, battle.cell(place[1]))))


def boss_character(battle: Battle, kind: str) -> Character:
    boss, epithets = battle.ruleset.characters.undead(kind, {}, len(battle.humans())), battle.numbers.bosses.epithets
    if not battle.numbers.difficulties[battle.terms.difficulty].superzombies:
        return boss
    gifts = [trait for trait in epithets if trait not in boss.traits]
    gift = gifts[battle.dice.roll("gift", len(gifts)) - 1]
    title = tr("{epithet} {boss}", epithet=epithets[gift], boss=boss.title)
    return boss._replace(traits=(*boss.traits, gift), title=title)


def make_boss(battle: Battle, mob: int, figure: int, boss: Character) -> None:
    """Turn a figure into a boss. The entity is reused, so that the replaced figure does not count as a kill."""
    battle.dice.gather()
    battle.change(figure, Figure, kind=boss.kind, title=boss.title)
    for component in (boss.sheet, Health(boss.sheet.wounds), Traits(boss.traits)):
        battle.world.put(figure, component)
    others = (other for other in battle.get(mob, Mob).figures if other != figure)
    battle.change(mob, Mob, figures=(figure, *others))
    battle.emit(BossCame(figure, mob, battle.cell(figure)))
    postpone(battle, mob)
    roll_missing_sight(battle, boss)


def roll_missing_sight(battle: Battle, newcomer: Character) -> None:
    """Roll sight for survivors who may fire at a shadowed newcomer before their next turn.

    By day, they have had no reason to roll it until now.
    """
    for survivor in battle.standing_allies() if battle.content.value(newcomer.traits, "shadowed") else ():
        may_fire = survivor == battle.flow.active or battle.trait_value(survivor, "watching")
        if may_fire and battle.get(survivor, Turn).sight is None:
            turn = battle.change(survivor, Turn, sight=roll_sight(battle, survivor))
            battle.show_roll(survivor, tr("Sight"), tr('sees {inches}"', inches=turn.sight), quiet=True)
