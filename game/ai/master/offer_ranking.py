"""Ranks the mobs on offer by the harm that they are likely to do.

A single mob is judged by its price. Several alike are judged by their figures, because any kind would use up the purse.
"""

from game.ai.master.board_reading import MARCH, BoardReading
from game.engine.battle import Battle
from game.systems.master.offers import Offer

QUICK_FIGURE, BOSS_FIGURE = 2.2, 12.0
QUICK_WORTH, SLOW_WORTH_ON_THE_MARCH, BOSS_WORTH = 1.3, 0.7, 1.1


def is_quick(battle: Battle, offer: Offer) -> bool:
    return offer.kind is not None and not battle.content.value(battle.content.undead[offer.kind].traits, "shambles")


def _harm_by_price(reading: BoardReading, offer: Offer) -> float:
    """Estimate a mob's harm from its price, in threat points. A squad on the march can outwalk a slow one."""
    if is_quick(reading.battle, offer):
        pace = QUICK_WORTH
    else:
        pace = SLOW_WORTH_ON_THE_MARCH if len(reading.route) > MARCH else 1.0
    return offer.price * pace * (BOSS_WORTH if offer.boss else 1)


def _harm_by_figures(reading: BoardReading, offer: Offer) -> float:
    """Estimate a mob's harm from its figures, with a slow one as 1. A boss also stops the squad from hiding."""
    each = QUICK_FIGURE if is_quick(reading.battle, offer) else 1.0
    return offer.size * each + BOSS_FIGURE * bool(offer.boss)


def strongest(reading: BoardReading, most: float) -> list[Offer]:
    """Return the mobs that cost no more than this, beginning with the one that does the most harm."""
    mobs = (offer for offer in reading.affordable if offer.kind and offer.price <= most)
    return sorted(mobs, key=lambda offer: -_harm_by_price(reading, offer))


def strongest_in_numbers(reading: BoardReading, mobs: int) -> list[Offer]:
    """Return the mobs on offer, beginning with the one that does the most harm if up to this many like it are bought.

    Several small mobs hold more figures than one large one, and one template cannot catch them all.
    """

    def harm(offer: Offer) -> float:
        return _harm_by_figures(reading, offer) * min(max(1, mobs), reading.purse / offer.price)

    return sorted((offer for offer in reading.affordable if offer.kind), key=harm, reverse=True)
