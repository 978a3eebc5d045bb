"""Where the game's own files and the player's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"


def user_folder() -> Path:
    return Path(os.environ.get("PLAGUESTORM_HOME") or platformdirs.user_data_dir("PlagueStorm", appauthor=False))


def lies_in(path: Path, folder: Path) -> bool:
    """Return whether the path stays in the folder, both as it is spelt and once links are followed."""
    return path.is_relative_to(folder) and Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
