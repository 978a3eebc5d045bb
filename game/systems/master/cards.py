"""The Zombie Master's hand: dealing cards, where each may be played, and playing one."""

from game.board.board import Cell, Terrain
from game.content.delayed_effects import DelayedEffect
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Barrier, Pending
from game.model.orders import Play, Refused
from game.systems.alarm import level_of
from game.systems.master.mob_orders import mob_called
from game.systems.master.pending import show_pending
from game.systems.master.spawning import beyond

_AIMS = {
    "patch": tr("It is played on ground where a figure could stand."),
    "cover": tr("It is played beside a wreck or other cover."),
    "door": tr("It is played on a door that is not broken or locked."),
    "shut": tr("It is played on a door, gate or raised barricade that is shut."),
}


def deal(battle: Battle) -> None:
    """Deal the cards that time and the alarm have earned. A full hand loses its oldest, and holds no two alike."""
    numbers, state = battle.numbers.director, battle.flow.master
    earned = numbers.first_cards + level_of(battle) + battle.flow.board_round // numbers.card_every
    hand = list(state.hand)
    for _ in range(min(earned - state.dealt, numbers.hand)):
        deck = [key for key, card in battle.content.delayed.cards.items() if key not in hand and _has_use(battle, card)]
        hand.append(deck[battle.dice.roll("card", len(deck)) - 1])
    battle.update_master(hand=tuple(hand[-numbers.hand :]), dealt=earned)


def _has_use(battle: Battle, card: DelayedEffect) -> bool:
    if card.night:
        return not battle.flow.night
    return card.aim not in ("door", "shut") or bool(barriers_for(battle, card))


def barriers_for(battle: Battle, card: DelayedEffect) -> list[Cell]:
    """Return where a card that aims at a door or at something shut may go. The mission's own locks are left alone."""
    barriers = [
        one for one in (battle.get(entity, Barrier) for entity in battle.world.having(Barrier)) if not one.broken
    ]
    if card.aim == "door":
        return [one.cell for one in barriers if battle.board.letter(one.cell) == Terrain.DOOR]
    return [one.cell for one in barriers if not (one.open or (one.locked and battle.story.events))]


def why_not_there(battle: Battle, card: DelayedEffect, cell: Cell | None) -> str | None:
    """Return why a card that needs a place cannot be played on this cell, or None if it can."""
    if card.aim in ("door", "shut"):
        return None if cell in barriers_for(battle, card) else _AIMS[card.aim]
    if (
        cell is None
        or not battle.ground.can_stand(cell)
        or (card.aim == "cover" and cell not in battle.ground.shelters)
    ):
        return _AIMS[card.aim]
    if card.raises and battle.occupant.get(cell) in battle.tanks:
        return tr("A fuel tank stands there.")
    if not beyond(battle, [cell], card.distance):
        return tr('It is played {inches}" or more from any survivor or civilian.', inches=f"{card.distance:g}")
    return None


def why_no_card(battle: Battle) -> str | None:
    return tr("Only one card may be played in a round.") if battle.flow.master.played_in == battle.flow.round else None


def vet_card(battle: Battle, order: Play) -> Pending:
    """Return what the card would show, or raise Refused."""
    if order.card not in battle.flow.master.hand:
        raise Refused(tr("That card is not in the Master's hand."))
    if reason := why_no_card(battle):
        raise Refused(reason)
    card = battle.content.delayed.cards[order.card]
    if card.aim == "mob":
        return Pending(order.card, battle.flow.round, mob=mob_called(battle, order.target))
    if card.aim == "board":
        return Pending(order.card, battle.flow.round)
    if reason := why_not_there(battle, card, order.to):
        raise Refused(reason)
    return Pending(order.card, battle.flow.round, order.to)


def play(battle: Battle, pending: Pending) -> None:
    state, now = battle.flow.master, battle.flow.board_round
    # Night is settled at once, because the mobs' dice for the next round are rolled in this one.
    dark = range(now + 1, now + 1 + battle.content.delayed.cards[pending.effect].night)
    hand = tuple(card for card in state.hand if card != pending.effect)
    battle.update_master(hand=hand, played_in=battle.flow.round, dark=(*state.dark, *dark))
    show_pending(battle, pending)
