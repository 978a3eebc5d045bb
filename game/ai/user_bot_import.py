"""Imports a user's bot that is named as `MODULE:FUNCTION`."""

import importlib
import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from game.ai.user_bot import BotFunction, describe_fault
from game.errors import BadInput, unknown
from game.session.public_game import Game


def import_bot(name: str) -> BotFunction:
    """Import `MODULE:FUNCTION` from the Python path, or else from the current folder.

    What it prints goes to standard error, because standard output holds a command's result alone.
    """
    module_name, _, function_name = (part.strip() for part in name.partition(":"))
    if module_name.endswith(".py") or not all(map(str.isidentifier, [*module_name.split("."), function_name])):
        raise BadInput(f"bot {name!r}: write MODULE:FUNCTION with no folder or `.py`, as in mybot:decide for mybot.py")
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        with redirect_stdout(sys.stderr):
            module = importlib.import_module(module_name)
    except (Exception, SystemExit) as fault:
        if isinstance(fault, ModuleNotFoundError) and f"{module_name}.".startswith(f"{fault.name}."):
            fix = "run the command in its folder, or add that folder to PYTHONPATH"
            raise BadInput(f"bot {name!r}: there is no module {module_name!r}; {fix}") from fault
        raise BadInput(f"bot {name!r}: importing {module_name!r} raised {describe_fault(fault)}") from fault
    function: BotFunction | None = getattr(module, function_name, None)
    if not callable(function):
        known = (key for key, value in vars(module).items() if callable(value) and not key.startswith("_"))
        raise BadInput(f"bot {name!r}: {unknown('function', function_name, known)}")

    def decide(game: Game) -> Mapping[str, Any]:
        with redirect_stdout(sys.stderr):
            return function(game)

    return decide
