"""Bots. They read what the screen shows, give the players' orders, and never touch the battle's dice."""

from collections.abc import Callable

from game.ai.bot import Bot
from game.ai.rusher import Rusher
from game.ai.simple_bots import RandomBot, SprinterBot
from game.ai.turtle import Turtle
from game.ai.user_bot import BotFunction, UserBot
from game.ai.user_bot_import import import_bot
from game.ai.veteran import Handicapped, Veteran
from game.ai.veteran.play_style import PlayStyle
from game.errors import BadInput, unknown

BotChoice = str | BotFunction  # The name of a built-in bot, `MODULE:FUNCTION`, or the function itself.

_BOTS: dict[str, Callable[[int], Bot]] = {
    "veteran": lambda seed: Veteran(),
    "careless": lambda seed: Handicapped(PlayStyle(minds_noise=False)),
    "toolless": lambda seed: Handicapped(PlayStyle(uses_tools=False)),
    "blind": lambda seed: Handicapped(PlayStyle(reads_dice=False)),
    "turtle": lambda seed: Turtle(),
    "rusher": lambda seed: Rusher(),
    "sprinter": lambda seed: SprinterBot(),
    "random": RandomBot,
}


def make_bot(choice: BotChoice, seed: int) -> Bot:
    if callable(choice):
        return UserBot(choice)
    if not isinstance(choice, str):
        raise BadInput(f"a bot is a name or a function, not {choice!r}")
    if ":" in choice:
        return UserBot(import_bot(choice))
    if choice not in _BOTS:
        raise BadInput(f"{unknown('bot', choice, _BOTS)} (name a bot of your own as MODULE:FUNCTION)")
    return _BOTS[choice](seed)
