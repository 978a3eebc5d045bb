"""The trait effects that are more than a change of value. A trait's `on` table names one for a moment."""

from collections.abc import Mapping
from typing import Any

from game.engine.battle import Battle, Hook
from game.model.components import Health
from game.model.events import Remark
from game.systems.harm import wound
from game.systems.senses import look

CRAWLING = "crawling"


def crawl(battle: Battle, figure: int, facts: Mapping[str, Any]) -> bool:
    if facts["flame"] or battle.value(figure, "prone"):
        return False
    crawls = battle.dice.passes("crawl", int(battle.value(figure, "crawls_on")))
    battle.show_roll(figure, "Crawler", "drags itself on" if crawls else "lies still", not crawls, quiet=not crawls)
    if crawls:
        battle.set_health(figure, Health(1))
        battle.gain(figure, CRAWLING)
    return crawls


def burn_down(battle: Battle, figure: int, facts: Mapping[str, Any]) -> bool:
    lasts = int(battle.value(figure, "burns_for"))
    if battle.tally(figure, "burns", 1) % lasts == 0:
        battle.emit(Remark("{who} burns out.", figure))
        battle.moment(figure, "burnt_out")
        wound(battle, figure, 1, flame=True)
        look(battle, mob=battle.mob_of(figure))
    return False


HOOKS: dict[str, Hook] = {"crawl": crawl, "burn_down": burn_down}
