"""Bots. They read what the screen shows, give the players' orders, and never touch the battle's dice."""

from collections.abc import Callable

from game.ai.bot import Bot
from game.ai.rusher import Rusher
from game.ai.simple_bots import RandomBot, SprinterBot
from game.ai.veteran import Handicapped, Veteran
from game.ai.veteran.style import Style
from game.errors import BadInput, unknown

_BOTS: dict[str, Callable[[int], Bot]] = {
    "veteran": lambda seed: Veteran(),
    "careless": lambda seed: Handicapped(Style(minds_noise=False)),
    "toolless": lambda seed: Handicapped(Style(uses_tools=False)),
    "blind": lambda seed: Handicapped(Style(reads_dice=False)),
    "rusher": lambda seed: Rusher(),
    "sprinter": lambda seed: SprinterBot(),
    "random": RandomBot,
}


def make_bot(name: str, seed: int) -> Bot:
    if name not in _BOTS:
        raise BadInput(unknown("bot", name, _BOTS))
    return _BOTS[name](seed)
