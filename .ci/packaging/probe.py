"""A user's bot that test_download.py loads, to look at a download from the inside. It writes probe.json."""

import importlib
import json
import sys
from pathlib import Path

import pygame
import pytmx

import game
from game.paths import ASSETS
from game.storage.po_files import locale_of
from game.ui.modes.demo.title_backdrop import _SLOW_IMPORTS

package = Path(game.__file__).parent
for file in package.rglob("*.py"):
    importlib.import_module(".".join(file.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__"))
for name in _SLOW_IMPORTS:  # The build cannot see these, because the game imports them by name.
    importlib.import_module(name)

pygame.mixer.init()
codes = json.loads(Path("locales.json").read_text())
files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
report = {
    # The modules that are built into the program have no folder.
    "module_files": [file for file in files if Path(file).is_absolute() and file != __file__],
    "edited": [module.__name__ for module in (pygame, pytmx) if hasattr(module, "EDITED")],
    "sounds": sum(pygame.mixer.Sound(file).get_length() > 0 for file in ASSETS.rglob("*.ogg")),
    "locale_names": {code: locale_of(code).display_name for code in codes},
}
Path("probe.json").write_text(json.dumps(report))


def decide(game):
    return game.legal()[-1]
