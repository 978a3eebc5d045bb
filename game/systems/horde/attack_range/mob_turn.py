"""Allows for one mob's turn: whom it may notice, then its attacks, and then its move."""

from collections.abc import Generator, Iterator

from game.model.components import Decoy, Intent, Mob
from game.systems.adjacency import gap
from game.systems.horde.attack_range.attacks import in_melee, under_fire
from game.systems.horde.attack_range.grids import cells_in, inches_from
from game.systems.horde.attack_range.moves import moved_groups
from game.systems.horde.attack_range.sweep import Figures, Stand, Sweep
from game.systems.horde.forecast import acts_of
from game.systems.noticing import Watcher, is_keen, lure_of, notices

_MOST_EYES = 60  # A mob that may be in more cells than this is taken to see everything in range.
_FOLLOWS_WITHIN = 1.5  # inches from the survivor


def activate(sweep: Sweep, mob: int, intent: Intent) -> Iterator[None]:
    battle, where = sweep.battle, sweep.mobs.get(mob)
    if where is None or not where.groups or (battle.trait_value(mob, "idle") and not sweep.is_next_round):
        return
    if sweep.is_settled:
        return
    if battle.trait_value(mob, "stunned") and not where.has_acted:
        where.has_acted = True
        return
    hunted = yield from hunted_stands(sweep, mob)
    acts, struck = acts_of(battle, intent), set[Stand]()
    for group in where.groups if acts else ():
        if stands := (group.stands & hunted) - sweep.attacked:
            struck |= in_melee(sweep, mob, group, intent, stands)
            yield
            if "fire" in acts:
                struck |= yield from under_fire(sweep, mob, group, intent, stands - struck)
    if not sweep.is_next_round and not where.has_acted and battle.world.having(Decoy) and lure_of(battle, mob):
        struck = {stand for stand in struck if _is_sensed(sweep, mob, stand)}
    moved: list[Figures] = []
    for group in where.groups:
        moved += moved_groups(sweep, mob, group, intent, hunted, bool(struck))
        yield
    where.groups, where.has_acted = moved, True
    sweep.attacked |= struck
    sweep.may_be_drawn |= bool(struck) and any(battle.trait_value(boss, "calls") for boss in battle.bosses(mob))
    sweep.expose_hiders(where)


def _is_sensed(sweep: Sweep, mob: int, stand: Stand) -> bool:
    """Return whether the mob senses the survivor there, or may sense someone who has followed them."""
    span = gap(sweep.battle.cells(mob), stand.cell)
    return span <= stand.quarry.sense or any(span <= one.sense + _FOLLOWS_WITHIN for one in sweep.followers)


def _notices_a_follower(sweep: Sweep, watcher: Watcher, stand: Stand) -> bool:
    """A follower ends beside the survivor, and may be easier to notice than they are."""
    cells = sweep.ground.adjacent(stand.cell) if sweep.followers else ()
    return any(notices(sweep.ground, watcher, one, cell) for one in sweep.followers for cell in cells)


def hunted_stands(sweep: Sweep, mob: int) -> Generator[None, None, frozenset[Stand]]:
    """Return the stands with which the mob may be hunting. Once it notices anyone, it may go after anyone."""
    battle, where = sweep.battle, sweep.mobs[mob]
    is_keen_now = is_keen(battle, mob) or sweep.from_cards(mob, "keen")
    if is_keen_now or not sweep.others.keys().isdisjoint(battle.get(mob, Mob).noticed):
        return sweep.stands
    hunted, others = set(where.may_hunt), set(sweep.others.values())
    if sweep.followers:
        # A follower may stop where the mob noticed the survivor go by.
        hunted.update(stand for stand in sweep.own_stands if mob in stand.stirs)
    followed = max((one.furthest + _FOLLOWS_WITHIN for one in sweep.followers), default=0)
    for group in where.groups:
        eyes, inches = cells_in(group.cells), inches_from(group.cells)
        watcher = Watcher(mob, tuple(eyes), keen=False)
        for n, stand in enumerate([*others, *group.stands - others - hunted - sweep.attacked]):
            quarry = stand.quarry
            if inches[stand.cell] > max(quarry.furthest, followed):
                continue
            if (
                len(eyes) > _MOST_EYES
                or notices(sweep.ground, watcher, quarry, stand.cell)
                or (stand not in others and _notices_a_follower(sweep, watcher, stand))
            ):
                if stand in others:
                    hunted |= group.stands
                    break
                hunted.add(stand)
            if not n % 32:
                yield
    return frozenset(hunted | others if hunted else hunted)
