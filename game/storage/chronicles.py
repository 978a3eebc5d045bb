"""Keeps the pictures of finished campaigns in the player's folder."""

import re
from itertools import count
from pathlib import Path

from game.paths import user_folder
from game.storage.disk import write_whole


def write_chronicle(name: str, png: bytes) -> Path:
    """Write the picture under a name that no file has yet, and return its path. Raises OSError."""
    stem = "-".join(["chronicle", *re.findall("[a-z0-9]+", name.casefold())])[:48]
    paths = (user_folder() / "chronicles" / (f"{stem}-{n}.png" if n > 1 else f"{stem}.png") for n in count(1))
    path = next(path for path in paths if not path.exists())
    write_whole(path, png)
    return path
