"""Where a Master bot plays its cards and sends its idle mobs. A card is judged by what it does, not by its name."""

import math
from collections.abc import Iterator

from game.ai.bot import Decision
from game.ai.master.outlook import MARCH, Outlook
from game.board.board import Cell
from game.content.delayed_effects import DelayedEffect
from game.language import tr
from game.model.components import Mob, Pending
from game.model.orders import Part, Play, Send
from game.systems.adjacency import gap
from game.systems.alerting import hearers
from game.systems.master.cards import barriers_for, why_no_card, why_not_there
from game.systems.master.mob_orders import can_part, idle_mobs
from game.systems.master.pending import caught_by

PRESSING = 20  # A hunting mob this many inches from the squad limits where it can go.
WITHIN_CALL = 36  # A mob further off than this would come too late to matter.
SAME_PLACE = 6


def card_plays(outlook: Outlook, must: bool = False) -> Iterator[Decision]:
    """Yield plays that would trouble the squad now. With `must`, those that it can easily step away from count too."""
    battle = outlook.battle
    for key in () if why_no_card(battle) else battle.flow.master.hand:
        card = battle.content.delayed.cards[key]
        if order := _best_play(outlook, key, card, must):
            yield Decision(order, _purpose(card).format(card=card.name))


def _purpose(card: DelayedEffect) -> str:
    if card.aim == "board":
        return tr("The Master plays {card}, now that its mobs are close.")
    if card.aim == "mob" or card.breaks:
        return tr("The Master plays {card}, to bring a mob on sooner.")
    if card.locks or card.raises or (card.noise and not card.exposes):
        return tr("The Master plays {card}, to block the way ahead.")
    return tr("The Master plays {card}, to drive the squad off its ground.")


def _best_play(outlook: Outlook, key: str, card: DelayedEffect, must: bool) -> Play | None:
    battle = outlook.battle
    pressing = [mob for mob in outlook.hunters if outlook.from_squad(mob) <= PRESSING]
    if card.aim == "board":
        return Play(key) if pressing and not battle.flow.night else None
    if card.aim == "mob":
        mob = _mob_for(outlook, card)
        return Play(key, target=battle.handle(mob)) if mob else None
    if card.aim in ("door", "shut"):
        cell = _barrier_for(outlook, card, pressing)
    elif card.raises or (card.noise and not card.exposes):
        cell = _beside_the_route(outlook, card)
    else:
        cell = _under_the_squad(outlook, key) if pressing or must else None
    return Play(key, cell) if cell else None


def _mob_for(outlook: Outlook, card: DelayedEffect) -> int | None:
    """A card that makes a mob hunt goes on the largest idle one nearby, and any other on a hunter just out of reach."""
    battle = outlook.battle
    rouses = battle.content.value((card.gives,) if card.gives else (), "keen")
    mobs = [mob for mob in outlook.mobs if mob not in outlook.hunters] if rouses else outlook.hunters
    near = (mob for mob in mobs if MARCH < outlook.from_squad(mob) <= PRESSING + MARCH)
    return max(near, key=lambda mob: len(battle.members(mob)), default=None)


def _barrier_for(outlook: Outlook, card: DelayedEffect, pressing: list[int]) -> Cell | None:
    cells = barriers_for(outlook.battle, card)
    if card.locks:
        return next((cell for cell in outlook.route[round(MARCH) : round(4 * MARCH)] if cell in cells), None)
    undead = [cell for mob in pressing for cell in outlook.battle.cells(mob)]
    return next((cell for cell in cells if gap(undead, cell) < MARCH and gap(outlook.squad, cell) < 2 * MARCH), None)


def _beside_the_route(outlook: Outlook, card: DelayedEffect) -> Cell | None:
    battle, place = outlook.battle, outlook.ahead(1.7)
    if card.noise and not hearers(battle, place, card.noise):
        return None
    walk, span = outlook.walk_to(place), range(-12, 13, 2)
    cells = ((place[0] + dx, place[1] + dy) for dx in span for dy in span)
    near = sorted(filter(battle.ground.can_stand, cells), key=walk.__getitem__)
    # A place that a survivor can get to in one move would only be shut again.
    out_of_reach = (cell for cell in near if gap(outlook.squad, cell) > MARCH + 1 and math.isfinite(walk[cell]))
    return next((cell for cell in out_of_reach if not why_not_there(battle, card, cell)), None)


def _under_the_squad(outlook: Outlook, key: str) -> Cell:
    """Aim where a marching squad is going, or else where most of it stands."""
    battle = outlook.battle
    if len(outlook.route) > MARCH and not outlook.hunters:
        return outlook.ahead(1)
    return max(outlook.squad, key=lambda cell: len(caught_by(battle, Pending(key, 0, cell))))


def sendings(outlook: Outlook, nearest: bool = False) -> Iterator[Decision]:
    """Yield orders that put an idle mob in the squad's way: the largest within call, or with `nearest` the nearest."""
    battle, idle = outlook.battle, idle_mobs(outlook.battle)
    within = math.inf if outlook.destination.aim == "seek" else WITHIN_CALL
    mobs = [mob for mob in outlook.mobs if mob in idle and outlook.from_squad(mob) <= within]
    for mob in mobs if nearest else sorted(mobs, key=lambda mob: -len(battle.members(mob))):
        place, state = outlook.ahead(outlook.from_squad(mob) / (2 * MARCH)), battle.get(mob, Mob)
        if not (state.state == "searching" and state.spot and math.dist(state.spot, place) <= SAME_PLACE):
            reason = tr("The Master sends {mob} across the squad's path.", mob=battle.name(mob))
            yield Decision(Send(battle.handle(mob), place), reason)


def partings(outlook: Outlook) -> Iterator[Decision]:
    """Yield orders that free a boss from a mob that is slower than it is."""
    battle = outlook.battle
    for mob in outlook.mobs:
        if can_part(battle, mob) and battle.trait_value(mob, "shambles") > battle.trait_value(
            battle.bosses(mob)[0], "shambles"
        ):
            yield Decision(
                Part(battle.handle(mob)), tr("The Master lets the boss of {mob} run ahead.", mob=battle.name(mob))
            )
