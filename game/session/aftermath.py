"""Reads who came home, and with what, from a finished battle."""

from typing import Literal

from game.content.story import name_key
from game.engine.battle import Battle
from game.model.aftermath import Aftermath, Fate
from game.model.components import Alias, Carried, Figure, Health, Sheet, Traits
from game.model.roster import Item
from game.systems.earnings import mobs_slipped_past, objectives_done
from game.systems.next_board import LEFT_BEHIND
from game.systems.rescues import saviour_of
from game.systems.story.names import are_all_dead
from game.systems.story.objectives import holds_the_field, pick_up_of


def aftermath_of(battle: Battle) -> Aftermath:
    undead = [figure for figure in battle.world.having(Figure) if battle.mob_of(figure)]
    paying = [figure for figure in undead if battle.status(figure) == "dead" and battle.get(figure, Figure).pays]
    bosses = sum(bool(battle.trait_value(figure, "boss")) for figure in paying)
    fates = tuple(_fate(battle, survivor) for survivor in battle.humans())
    flow, won, done = battle.flow, battle.flow.outcome == "won", objectives_done(battle)
    names = {name for figure in undead if (alias := battle.world.find(figure, Alias)) for name in alias.names}
    return Aftermath(
        won,
        flow.round,
        len(paying) - bosses,
        bosses,
        fates,
        objectives=flow.objectives_before + len(done),
        optional_objectives=sum(objective.optional for objective in done),
        slipped_past=flow.slipped_before + (mobs_slipped_past(battle) if won else 0),
        done=tuple(name_key(objective.id) for objective in done),
        found=flow.story.found,
        bosses_left=tuple(battle.get(boss, Figure).kind for mob in battle.mobs() for boss in battle.bosses(mob)),
        names_destroyed=tuple(name for name in sorted(names) if are_all_dead(battle, name)),
        civilians_dead=tuple(map(battle.name, battle.civilians("dead"))),
    )


def end_of(battle: Battle, survivor: int) -> Literal["home", "dead", "left"]:
    """Return whether a survivor came home, died or was left behind.

    A squad that holds the field recovers its fallen; one that is beaten or moves on takes only those it carries.
    """
    status, won = battle.status(survivor), battle.flow.outcome == "won"
    if status == "dead":
        return "left" if battle.tally(survivor, LEFT_BEHIND) else "dead"
    if status == "out" or (won and holds_the_field(battle)):
        return "home"
    if status == "standing" or battle.world.find(survivor, Carried):
        return "left" if won and pick_up_of(battle) else "home"
    return "left"


def _fate(battle: Battle, survivor: int) -> Fate:
    traits = battle.get(survivor, Traits)
    items = [(item, left) for item, left in traits.charges.items() if battle.content.traits[item].item]
    return Fate(
        battle.name(survivor),
        end_of(battle, survivor),
        battle.get(survivor, Health).wounds,
        battle.get(survivor, Sheet).wounds,
        traits.tally.get("kills", 0),
        traits.tally.get("dealt", 0),
        tuple(Item(item, left, max(1, left)) for item, left in items),
        battle.trait_value(survivor, "xp", 1),
        traits.ids,
        traits.tally,
        battle.name(saviour) if (saviour := saviour_of(battle, survivor)) else None,
    )
