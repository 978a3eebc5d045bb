"""What the Zombie Master may buy, and at what price."""

import math
from statistics import fmean
from typing import NamedTuple

from game.engine.battle import Battle
from game.language import tr
from game.model.components import Contact, Figure


class Offer(NamedTuple):
    kind: str | None  # None for a bluff
    size: int  # figures, including any boss
    price: float
    boss: str | None = None


def offers(battle: Battle) -> list[Offer]:
    """Return the mobs by kind and size, then the bosses, then the bluff."""
    numbers, undead = battle.numbers.director, battle.content.undead
    mobs = [Offer(kind, size, _price(battle, kind, size)) for kind in numbers.prices for size in _sizes(battle, kind)]
    bosses = [
        kind for kind in undead if undead[kind].boss_of and battle.terms.level >= battle.numbers.bosses.from_level
    ]
    return [*mobs, *(_boss_offer(battle, boss) for boss in bosses), Offer(None, 0, numbers.bluff_price)]


def usual_size(battle: Battle, kind: str) -> int:
    return round(fmean(battle.content.undead[kind].size))


def _sizes(battle: Battle, kind: str) -> list[int]:
    numbers, usual = battle.numbers.director, usual_size(battle, kind)
    return sorted({min(numbers.smallest, usual), *(max(1, round(share * usual)) for share in numbers.sizes)})


def _price(battle: Battle, kind: str, size: int) -> float:
    """A large mob costs more for each figure, because more of it lives to strike. Prices go by halves."""
    numbers = battle.numbers.director
    price = numbers.prices.get(kind, numbers.usual_price) * math.pow(size / usual_size(battle, kind), numbers.growth)
    return max(numbers.bluff_price, round(2 * price) / 2)


def _boss_offer(battle: Battle, boss: str) -> Offer:
    """Every boss comes in a mob of the usual size, which shields it until it has struck."""
    kind, price = battle.content.undead[boss].boss_of[0], battle.numbers.director.boss_price
    size = usual_size(battle, kind)
    return Offer(kind, size, price + _price(battle, kind, size - 1), boss)


def purse(battle: Battle) -> float:
    """Return the points that can be spent now: the starting horde's in a board's first round, and later the budget."""
    return battle.flow.master.horde if battle.flow.board_round == 1 else battle.flow.budget


def in_halves(points: float) -> str:
    """Write points rounded down to a half, so that whatever looks affordable is."""
    return f"{math.floor(2 * points) / 2:g}"


def shortfall(battle: Battle, offer: Offer) -> str | None:
    """Return the reason why this cannot be bought now, or None if it can."""
    is_start = battle.flow.board_round == 1
    if is_start and offer.kind is None:
        return tr("The starting horde is placed face up.")
    if battle.flow.mobs_due == 0 and not is_start:
        return tr("The mission has no more mobs.")
    if offer.price > purse(battle):
        return tr(
            "It costs {price}, and the budget is {budget}.", price=f"{offer.price:g}", budget=in_halves(purse(battle))
        )
    return _too_many_bosses(battle, offer.boss) if offer.boss else None


def _too_many_bosses(battle: Battle, boss: str) -> str | None:
    present: list[str | None] = [battle.get(one, Figure).kind for mob in battle.mobs() for one in battle.bosses(mob)]
    present += filter(None, (battle.get(marker, Contact).boss for marker in battle.world.having(Contact)))
    if present.count(boss) >= battle.content.undead[boss].most:
        return tr("There are as many of this boss as there may be.")
    if len(present) >= len(battle.humans("standing") + battle.humans("fallen")):
        return tr("There may be no more bosses than survivors.")
    return None
