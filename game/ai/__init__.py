"""Bots. They read what the screen shows, give the players' orders, and never touch the battle's dice."""

from collections.abc import Callable

from game.ai.bot import Bot
from game.ai.own_bots import BotFunction, OwnBot, imported
from game.ai.rusher import Rusher
from game.ai.simple_bots import RandomBot, SprinterBot
from game.ai.turtle import Turtle
from game.ai.veteran import Handicapped, Veteran
from game.ai.veteran.style import Style
from game.errors import BadInput, unknown

BotChoice = str | BotFunction  # The name of a built-in bot, `MODULE:FUNCTION`, or the function itself.

_BOTS: dict[str, Callable[[int], Bot]] = {
    "veteran": lambda seed: Veteran(),
    "careless": lambda seed: Handicapped(Style(minds_noise=False)),
    "toolless": lambda seed: Handicapped(Style(uses_tools=False)),
    "blind": lambda seed: Handicapped(Style(reads_dice=False)),
    "turtle": lambda seed: Turtle(),
    "rusher": lambda seed: Rusher(),
    "sprinter": lambda seed: SprinterBot(),
    "random": RandomBot,
}


def make_bot(choice: BotChoice, seed: int) -> Bot:
    if callable(choice):
        return OwnBot(choice)
    if not isinstance(choice, str):
        raise BadInput(f"a bot is a name or a function, not {choice!r}")
    if ":" in choice:
        return OwnBot(imported(choice))
    if choice not in _BOTS:
        raise BadInput(f"{unknown('bot', choice, _BOTS)} (name a bot of your own as MODULE:FUNCTION)")
    return _BOTS[choice](seed)
