"""What the Zombie Master holds and has done on this board, with the director on."""

from msgspec import Struct


class MasterState(Struct, frozen=True, omit_defaults=True):
    horde: float = 0.0  # the points left for the starting mobs, while they are being chosen
    spent: float = 0.0  # of the income, on all boards
    overshot: int = 0  # how many usual mobs' worth its last purchase went beyond the mission's count
    hand: tuple[str, ...] = ()  # only the Master may read it
    dealt: int = 0  # cards so far
    played_in: int = 0  # the round of the latest card
    sent_in: int = 0  # the round of the latest order to an idle mob
    delegated_in: int = 0  # the round in which a person last left their purchases to the bot
    dark: tuple[int, ...] = ()  # the board's rounds that cards have turned to night
    tension: tuple[float, ...] = ()  # from 0 to 1, as each round began
    harm: float = 0.0  # the harm that the tension has already counted
    scored_before: tuple[int, int, int] = (0, 0, 0)  # the wounds, falls and rounds of delay when a person took the seat
