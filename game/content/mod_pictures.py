"""Reads the pictures that a mod names as figures and portraits, so that they travel in its `Mod`."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from game.content.png import MAX_PICTURE_KB, bare_png
from game.errors import BadInput, nearest
from game.model.round_state import Mod

# Every autosave writes the pictures of the mods that are on, so these limits keep it quick.
MAX_PICTURES = 32
MAX_MOD_MB = 1
MAX_TOTAL_MB = 4

_PICTURE_KEYS = "figure", "portrait"
_MOST_LOOKED_FOR = 4 * MAX_PICTURES


def picture_name(typed: str) -> str:
    """Return the form in which the paths of pictures are compared."""
    return str(PurePosixPath(" ".join(typed.split()).lower().replace("\\", "/")))


def path_complaint(name: str) -> str | None:
    """Return why a mod cannot have a picture of this name, if it cannot."""
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts or ":" in name:
        return f"{name!r} is outside the mod's folder; copy the picture in, and give its path from there"
    return None if path.suffix == ".png" else f"{name!r} is not a .png file; export the picture as a PNG"


def read_pictures(folder: Path, tables: dict[str, Any]) -> tuple[dict[str, bytes], dict[str, str]]:
    """Return the pictures that these tables name, and for each of the others why it was left out."""
    pictures, complaints = dict[str, bytes](), dict[str, str]()
    for name in dict.fromkeys(name for name in _names_in(tables) if not path_complaint(name)):
        try:
            if len(pictures) == MAX_PICTURES or len(complaints) > _MOST_LOOKED_FOR:
                raise BadInput(f"is past the limit of {MAX_PICTURES} pictures in a mod; use fewer")
            with _find(folder, name).open("rb") as file:
                picture = bare_png(file.read(MAX_PICTURE_KB * 1000 + 1))
            if len(picture) + sum(map(len, pictures.values())) > MAX_MOD_MB * 1_000_000:
                raise BadInput(f"takes the mod's pictures over the limit of {MAX_MOD_MB} MB; scale some down")
            pictures[name] = picture
        except BadInput as error:
            complaints[name] = f"{name!r} {error}"
        except OSError as error:
            complaints[name] = f"{name!r} cannot be read ({error.strerror}); copy it into the mod again"
    return pictures, complaints


def _names_in(tables: dict[str, Any]) -> Iterator[str]:
    waiting: list[tuple[Any, Any]] = [("", tables)]
    while waiting:
        key, value = waiting.pop()
        if isinstance(value, dict | list):
            waiting += reversed([*(value.items() if isinstance(value, dict) else enumerate(value))])
        elif isinstance(value, str) and str(key).strip().lower() in _PICTURE_KEYS:
            yield picture_name(value)


def _find(folder: Path, name: str) -> Path:
    """Return the file of this name in any letter case, so that a mod works alike on every system."""
    found = folder
    for part in PurePosixPath(name).parts:
        entries = {picture_name(entry.name): entry for entry in sorted(found.iterdir())} if found.is_dir() else {}
        if part not in entries:
            near = nearest(part, [entry for entry in entries if PurePosixPath(entry).suffix in (".png", "")])
            raise BadInput(f"is not in the mod's folder; {f'did you mean {near!r}?' if near else 'copy it there'}")
        found = entries[part]
        if found.is_symlink():
            raise BadInput("is reached through a link; put the file itself in the mod's folder")
    if not found.is_file():
        raise BadInput("is not a file; give the path of a PNG")
    return found


def pictures_of(mods: tuple[Mod, ...]) -> dict[str, bytes]:
    """Return the mods' pictures by `mod/path`. They may come from a save, so they are checked again."""
    if sum(len(picture) for mod in mods for _, picture in mod.pictures) > MAX_TOTAL_MB * 1_000_000:
        raise BadInput(f"the pictures of the mods that are on are over the limit of {MAX_TOTAL_MB} MB; switch some off")
    found = {}
    for mod in mods:
        for name, picture in mod.pictures[:MAX_PICTURES]:
            try:
                found[f"{mod.name}/{name}"] = bare_png(picture)
            except BadInput as error:
                raise BadInput(f"mods/{mod.name}: {name!r} {error}") from None
    return found
