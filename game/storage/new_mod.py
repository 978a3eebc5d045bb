"""Writes a small mod that can be played at once, for an author to start from."""

import json
import re
import shutil
import unicodedata
from itertools import count
from pathlib import Path

from game.content.content import load_content
from game.content.mod_folders import mod_sources, own_folder
from game.errors import BadInput
from game.paths import ASSETS
from game.tiled.starter_files import write_starter

LONGEST_NAME = 24  # The name is also the mission's.
_MISSIONS, _MAP = ASSETS / "new_mod" / "missions.toml", ASSETS / "new_mod" / "street.tmx"


def write_new_mod(title: str) -> Path:
    """Write the mod into a new folder of the mods folder, and return that. Raises BadInput."""
    name, quoted = _free_name(title), json.dumps(title, ensure_ascii=False)
    folder = own_folder() / name
    missions = _MISSIONS.read_text(encoding="utf-8").replace("my_mission", name).replace('"My Mission"', quoted)
    about = f'name = {quoted}\ntext = "One short rescue."\nversion = "0.1"\n# author = "Your name"\n'
    try:
        folder.mkdir(parents=True)
        try:
            (folder / "mod.toml").write_text(about, encoding="utf-8")
            (folder / _MISSIONS.name).write_text(missions, encoding="utf-8")
            write_starter(folder / _MAP.name, _MAP)
        except (OSError, BadInput):
            shutil.rmtree(folder, ignore_errors=True)
            raise
    except OSError as error:
        raise BadInput(f"{folder}: cannot write here ({error.strerror})") from None
    return folder


def _free_name(title: str) -> str:
    """Return an id like the title that no mod has. The mission takes it too, so it must not be one of the game's."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower().replace("'", "")
    stem = "_".join(re.findall(r"[a-z0-9]+", plain)).lstrip("0123456789_")[:LONGEST_NAME] or "my_mod"
    taken = {*mod_sources(), *load_content().missions}
    return next(name for n in count(1) if (name := f"{stem}_{n}" if n > 1 else stem) not in taken)
