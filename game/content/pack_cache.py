"""Keeps each installed pack unpacked in the user folder, so that the rest of the game sees only folders."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.content.mod_packs import pack_bytes, unpack
from game.errors import BadInput
from game.paths import user_folder

_KEPT_SECONDS = 24 * 60 * 60  # Another process may still be playing a pack that has just been replaced.


def cache_folder() -> Path:
    return user_folder() / "unpacked-mods"


def unpacked(pack: Path) -> Path:
    """Return the folder that holds the pack's files, and unpack it first if need be. Raises BadInput."""
    try:
        folder = _folder_for(pack)
        if not folder.is_dir():
            _unpack_whole(pack, folder)
    except OSError as error:
        raise BadInput(f"{pack}: it cannot be unpacked into {cache_folder()} ({error.strerror})") from None
    with suppress(OSError):
        os.utime(folder)
    return folder


def tidy(installed: Iterable[Path]) -> None:
    """Delete the folders that belong to none of these packs and have not been used for a day."""
    with suppress(OSError):
        unused = {path for path in cache_folder().iterdir() if time.time() - path.stat().st_mtime > _KEPT_SECONDS}
        for pack in installed if unused else ():
            with suppress(BadInput):
                unused.discard(_folder_for(pack))
        for folder in unused:
            # It is renamed first, so that what an interruption leaves is never taken for a whole mod.
            shutil.rmtree(folder.rename(folder.with_suffix(".old")))


def _folder_for(pack: Path) -> Path:
    status = pack.stat()
    return cache_folder() / _digest(pack, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=256)
def _digest(pack: Path, as_of: tuple[int, ...]) -> str:
    return hashlib.sha256(pack_bytes(pack)).hexdigest()[:24]


def _unpack_whole(pack: Path, folder: Path) -> None:
    """Unpack under another name and then rename it, so that no process sees a part of the mod."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(prefix="draft-", dir=folder.parent))
    try:
        unpack(pack, draft)
        draft.rename(folder)
    except OSError:
        if not folder.is_dir():  # Otherwise another process has unpacked the same content first.
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
