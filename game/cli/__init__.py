"""The command line. A command's module is imported only when it is used."""

import argparse
import gc
import importlib
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from game.errors import BadInput

MAX_RUNS = 1_000_000
SIZES = (960, 540), (7680, 4320)
_BOTS = "a built-in bot, such as veteran (the default) or rusher, or your own as MODULE:FUNCTION"
_MASTERS = "the Zombie Master's bot: paced (the default), ruthless or random"


def _whole(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.strip().isdecimal() and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"give a whole number from {low} to {high}, not {text!r}")
        return int(text)

    return parse


def _word(text: str) -> str:
    return text.strip().lower()


def _bot(text: str) -> str:
    return text.strip() if ":" in text else _word(text)  # Python's own names keep their case.


def _bots(text: str) -> tuple[str, ...]:
    return tuple(map(_bot, text.split(",")))


def _words(text: str) -> tuple[str, ...]:
    return tuple(map(_word, text.split(",")))


def _size(text: str) -> tuple[int, int]:
    width, _, height = _word(text).replace("×", "x").partition("x")
    (least_width, least_height), (most_width, most_height) = SIZES
    return _whole(least_width, most_width)(width), _whole(least_height, most_height)(height)


def _add_mods(command: argparse.ArgumentParser) -> None:
    command.add_argument("--mod", action="append", dest="mods", metavar="NAME", help="use this mod; may be repeated")


def _add_skirmish(command: argparse.ArgumentParser) -> None:
    command.add_argument("--mission", type=_word, default="arrival", metavar="ID", help="default: arrival")
    command.add_argument("--map", type=Path, metavar="FILE", help="a Tiled map in place of the mission's own")
    command.add_argument("--rules", type=_word, default="storm", metavar="ID", help="default: storm")
    command.add_argument("--difficulty", type=_word, default="normal", metavar="easy|normal|hard")
    command.add_argument("--squad", type=_whole(1, 7), default=4, metavar="N", help="1 to 7 survivors (default: 4)")
    command.add_argument("--level", type=_whole(1, 20), metavar="N", help="default: an operation's own, or else 1")
    command.add_argument("--weapons", type=_words, default=(), metavar="ID,ID,...", help="the main weapons, in order")
    command.add_argument("--city", action="store_true", help="a generated city in place of the mission's own map")
    command.add_argument("--short", action="store_true", help="shortens Seize The Fort, Holdout and Escape")
    director = command.add_mutually_exclusive_group()
    director.add_argument("--director", action="store_true", help="the Master buys mobs and plays cards (the default)")
    about = "the tabletop's own schedule and XP, with no budget, cards, alarm or moans"
    director.add_argument("--no-director", action="store_true", help=about)
    _add_mods(command)
    command.add_argument("--seed", type=int, metavar="N", help="the same seed rolls the same dice")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="plaguestorm", description="A tactical zombie skirmish game. With no command, opens the main menu."
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help="go straight into a battle")
    play.add_argument("file", nargs="?", type=Path, help="a scenario or a save, in place of a mission")
    _add_skirmish(play)
    play.add_argument("--players", type=_whole(0, 7), metavar="N", help="people who share the squad; 0 for a bot")
    play.add_argument("--master", type=_word, metavar="WORD", help=f"{_MASTERS}; or human, for one more player")
    play.set_defaults(squad=None)  # The default is 4, or one for each player if that is more.

    demo = commands.add_parser("demo", help="watch the computer play, mission after mission")
    _add_skirmish(demo)
    demo.add_argument("--bot", type=_bot, default="veteran", metavar="NAME", help=_BOTS)
    demo.add_argument("--master", type=_word, metavar="WORD", help=_MASTERS)
    demo.add_argument("--screenshot", type=Path, metavar="OUT.png", help="save the battle screen and exit")
    demo.add_argument("--round", type=_whole(1, 200), default=1, metavar="N", help="the round of the screenshot")
    demo.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH", help="of the screenshot")

    simulate = commands.add_parser("simulate", help="play many games with a bot and no display")
    _add_skirmish(simulate)
    simulate.add_argument("--games", type=_whole(1, MAX_RUNS), default=100, metavar="N")
    simulate.add_argument("--jobs", type=_whole(1, 61), default=1, metavar="N", help="processes to play on")
    simulate.add_argument("--bot", type=_bots, default=("veteran",), metavar="NAME,...", help=_BOTS)
    about = f"{_MASTERS}; several bots or Masters play a tournament"
    simulate.add_argument("--master", type=_words, default=("ai",), metavar="WORD,...", help=about)
    about = "each game is a whole campaign: tabletop (the default), last_ship, or a mod's"
    simulate.add_argument("--campaign", nargs="?", const="tabletop", metavar="ID", help=about)
    simulate.add_argument("--record", type=Path, metavar="DIR", help="keep each game's replay in this folder")

    missions = commands.add_parser("missions", help="list the missions")
    _add_mods(missions)

    replay = commands.add_parser("replay", help="watch a recorded battle")
    replay.add_argument("file", type=Path)
    replay.add_argument(
        "--verify", action="store_true", help="re-run its commands with no display; exit 1 if it differs"
    )

    inspect = commands.add_parser("inspect", help="describe a save or a replay, with no display")
    inspect.add_argument("file", type=Path)

    run = commands.add_parser("run", help="play a scenario's orders and print the result as JSON")
    run.add_argument("file", type=Path)
    run.add_argument("--repeat", type=_whole(1, MAX_RUNS), metavar="N", help="print a line for each of N seeds")

    check = commands.add_parser("check-map", help="say what the game reads in a Tiled map")
    check.add_argument("file", type=Path)
    check.add_argument("--picture", type=Path, metavar="OUT.png", help="draw the map")
    check.add_argument("--overlay", action="store_true", help="mark what the rules see on the picture")

    check_mod = commands.add_parser("check-mod", help="name every mistake in a mod")
    check_mod.add_argument("path", type=Path, metavar="PATH", help="a folder, a zip or an installed mod's name")
    check_mod.add_argument("--play", type=_whole(1, MAX_RUNS), metavar="N", help="a bot plays each mission N times")
    check_mod.add_argument("--mod", action="append", dest="mods", metavar="NAME", help="a mod that it builds on")

    new = commands.add_parser("new-map", help="generate a city, ready to open in Tiled")
    new.add_argument("file", nargs="?", type=Path, metavar="OUT.tmx", help="--starter can choose one itself")
    source = new.add_mutually_exclusive_group()
    source.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same city")
    source.add_argument("--starter", action="store_true", help="a nearly empty map and a Tiled project, not a city")

    language = commands.add_parser("new-language", help="write a .po file to translate, or bring it up to date")
    language.add_argument("code", metavar="CODE", help="the language, such as de or pt_BR")

    bench = commands.add_parser("bench", help="measure frames, previews and the horde")
    bench.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH", help="of the screen")
    for command in (simulate, missions, inspect, check, bench):
        command.add_argument("--json", action="store_true", help="print JSON")
    return parser


def _opens_a_window(args: argparse.Namespace) -> bool:
    unseen = getattr(args, "verify", False) or getattr(args, "screenshot", None)
    return args.command in (None, "play", "demo", "replay") and not unseen


def main(argv: Sequence[str] | None = None) -> int:
    # A pipe on Windows cannot encode every path. JSON output is unaffected, as it is always ASCII.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(argv)
    # Path-finding makes many short-lived tuples and few cycles, so collect garbage less often.
    gc.set_threshold(10_000, 20, 100)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its threads would only slow the start, and are never used.
    # Set the language first, because the screens and the rules translate their constants when they are imported.
    if _opens_a_window(args):
        args.language_faults = importlib.import_module("game.cli.window").set_language()
    module = importlib.import_module(f"game.cli.{(args.command or 'menu').replace('-', '_')}")
    try:
        code: int = module.run(args)
    except BadInput as error:
        print(f"plaguestorm: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # The reader, such as `head`, has closed the pipe.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return code
