"""Where a Master bot plays its cards. A card is judged by what it does, not by its name."""

import math
from collections.abc import Iterator

from game.ai.bot import Decision
from game.ai.master.board_reading import MARCH, BoardReading
from game.board.board import Cell
from game.content.delayed_effects import DelayedEffect
from game.language import tr
from game.model.components import Pending
from game.model.orders import Play
from game.systems.adjacency import gap
from game.systems.alerting import hearers
from game.systems.master.cards import barriers_for, why_no_card, why_not_there
from game.systems.master.pending import caught_by

PRESSING = 20  # A hunting mob this many inches from the squad limits where it can go.


def card_plays(reading: BoardReading, must: bool = False) -> Iterator[Decision]:
    """Yield plays that would trouble the squad now. With `must`, those that it can easily step away from count too."""
    battle = reading.battle
    for key in () if why_no_card(battle) else battle.flow.master.hand:
        card = battle.content.delayed.cards[key]
        if order := _best_play(reading, key, card, must):
            yield Decision(order, _purpose(card).format(card=card.name))


def _purpose(card: DelayedEffect) -> str:
    if card.aim == "board":
        return tr("The Master plays {card}, now that its mobs are close.")
    if card.aim == "mob" or card.breaks:
        return tr("The Master plays {card}, to bring a mob on sooner.")
    if card.locks or card.raises or (card.noise and not card.exposes):
        return tr("The Master plays {card}, to block the way ahead.")
    return tr("The Master plays {card}, to drive the squad off its ground.")


def _best_play(reading: BoardReading, key: str, card: DelayedEffect, must: bool) -> Play | None:
    battle = reading.battle
    pressing = [mob for mob in reading.hunters if reading.from_squad(mob) <= PRESSING]
    if card.aim == "board":
        return Play(key) if pressing and not battle.flow.night else None
    if card.aim == "mob":
        mob = _mob_for(reading, card)
        return Play(key, target=battle.handle(mob)) if mob else None
    if card.aim in ("door", "shut"):
        cell = _barrier_for(reading, card, pressing)
    elif card.raises or (card.noise and not card.exposes):
        cell = _beside_the_route(reading, card)
    else:
        cell = _under_the_squad(reading, key) if pressing or must else None
    return Play(key, cell) if cell else None


def _mob_for(reading: BoardReading, card: DelayedEffect) -> int | None:
    """A card that makes a mob hunt goes on the largest idle one nearby, and any other on a hunter just out of reach."""
    battle = reading.battle
    rouses = battle.content.value((card.gives,) if card.gives else (), "keen")
    mobs = [mob for mob in reading.mobs if mob not in reading.hunters] if rouses else reading.hunters
    near = (mob for mob in mobs if MARCH < reading.from_squad(mob) <= PRESSING + MARCH)
    return max(near, key=lambda mob: len(battle.members(mob)), default=None)


def _barrier_for(reading: BoardReading, card: DelayedEffect, pressing: list[int]) -> Cell | None:
    cells = barriers_for(reading.battle, card)
    if card.locks:
        return next((cell for cell in reading.route[round(MARCH) : round(4 * MARCH)] if cell in cells), None)
    undead = [cell for mob in pressing for cell in reading.battle.cells(mob)]
    return next((cell for cell in cells if gap(undead, cell) < MARCH and gap(reading.squad, cell) < 2 * MARCH), None)


def _beside_the_route(reading: BoardReading, card: DelayedEffect) -> Cell | None:
    battle, place = reading.battle, reading.ahead(1.7)
    if card.noise and not hearers(battle, place, card.noise):
        return None
    walk, span = reading.walk_to(place), range(-12, 13, 2)
    cells = ((place[0] + dx, place[1] + dy) for dx in span for dy in span)
    near = sorted(filter(battle.ground.can_stand, cells), key=walk.__getitem__)
    # A place that a survivor can get to in one move would only be shut again.
    out_of_reach = (cell for cell in near if gap(reading.squad, cell) > MARCH + 1 and math.isfinite(walk[cell]))
    return next((cell for cell in out_of_reach if not why_not_there(battle, card, cell)), None)


def _under_the_squad(reading: BoardReading, key: str) -> Cell:
    """Aim where a marching squad is going, or else where most of it stands."""
    battle = reading.battle
    if len(reading.route) > MARCH and not reading.hunters:
        return reading.ahead(1)
    return max(reading.squad, key=lambda cell: len(caught_by(battle, Pending(key, 0, cell))))
