"""Bots. They read what the screen shows, give the players' orders, and never touch the battle's dice."""

from collections.abc import Callable
from typing import NamedTuple

from game.ai.bot import Bot
from game.ai.rusher import Rusher
from game.ai.simple_bots import RandomBot, SprinterBot
from game.ai.turtle import Turtle
from game.ai.user_bot import BotFunction, UserBot
from game.ai.user_bot_import import import_bot
from game.ai.veteran import Handicapped, Veteran
from game.ai.veteran.play_style import PlayStyle
from game.errors import BadInput, unknown
from game.language import tr, trc

BotChoice = str | BotFunction  # The name of a built-in bot, `MODULE:FUNCTION`, or the function itself.


class BuiltInBot(NamedTuple):
    name: str
    about: str
    make: Callable[[int], Bot]  # It takes a seed.


BOTS = {
    "veteran": BuiltInBot(
        trc("the bot", "Veteran"), tr("Plays to win, with stealth, cover and every tool."), lambda seed: Veteran()
    ),
    "careless": BuiltInBot(
        trc("the bot", "Careless"),
        tr("Plays as the veteran, but never hides, lures, or minds noise or being noticed."),
        lambda seed: Handicapped(PlayStyle(minds_noise=False)),
    ),
    "toolless": BuiltInBot(
        trc("the bot", "Toolless"),
        tr("Plays as the veteran, but with no lure, class action or takedown."),
        lambda seed: Handicapped(PlayStyle(uses_tools=False)),
    ),
    "blind": BuiltInBot(
        trc("the bot", "Blind"),
        tr("Plays as the veteran, but does not read the mobs' dice."),
        lambda seed: Handicapped(PlayStyle(reads_dice=False)),
    ),
    "turtle": BuiltInBot(
        trc("the bot", "Turtle"), tr("Never takes a step. It heals, attacks or keeps watch."), lambda seed: Turtle()
    ),
    "rusher": BuiltInBot(
        trc("the bot", "Rusher"), tr("Attacks if it can, and otherwise heads for the objective."), lambda seed: Rusher()
    ),
    "sprinter": BuiltInBot(
        trc("the bot", "Sprinter"), tr("Runs for the goal, and never fires."), lambda seed: SprinterBot()
    ),
    "random": BuiltInBot(trc("the bot", "Random"), tr("Gives any legal order."), RandomBot),
}


def make_bot(choice: BotChoice, seed: int) -> Bot:
    if callable(choice):
        return UserBot(choice)
    if not isinstance(choice, str):
        raise BadInput(f"a bot is a name or a function, not {choice!r}")
    if ":" in choice:
        return UserBot(import_bot(choice))
    if choice not in BOTS:
        raise BadInput(f"{unknown('bot', choice, BOTS)} (name a bot of your own as MODULE:FUNCTION)")
    bot = BOTS[choice].make(seed)
    bot.name = BOTS[choice].name
    return bot
