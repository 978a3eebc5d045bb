"""Writes what PyInstaller needs into a system's work folder: the game as it is installed, its imports and its icon."""

import ast
import io
import shutil
import sys
from pathlib import Path

import pygame
from hatchling.builders.wheel import WheelBuilder
from PIL import Image

ROOT = Path(__file__).parents[2]
ONLY_FOR_A_CHECKOUT = "game/start.py", "game/sim/tricks.py"


def unpack_game(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"]))
    shutil.unpack_archive(wheel, folder, "zip")
    for name in ONLY_FOR_A_CHECKOUT:
        (folder / name).unlink()


def library_imports(package: Path) -> str:
    """Return a module that imports all that the game imports from outside itself.

    PyInstaller follows this in place of the game, so it repeats its slow analysis only when these imports change.
    """
    lines = set()
    for file in package.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                lines |= {f"import {alias.name}\n" for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level and node.module != "__future__":
                lines |= {f"from {node.module} import {alias.name}\n" for alias in node.names}
    return "".join(sorted(line for line in lines if line.split()[1].partition(".")[0] != "game"))


def icon(file_format: str) -> bytes:
    drawn = pygame.image.load_sized_svg(ROOT / "assets/icon.svg", (256, 256))
    encoded = io.BytesIO()
    Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA")).save(encoded, file_format)
    return encoded.getvalue()


def write_if_changed(file: Path, content: bytes) -> None:
    """PyInstaller tells what has changed by a file's date."""
    if not file.exists() or file.read_bytes() != content:
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(content)


if __name__ == "__main__":
    work = Path(sys.argv[1])
    unpack_game(work / "wheel")
    write_if_changed(work / "inputs/game_imports.py", library_imports(work / "wheel/game").encode())
    write_if_changed(work / "inputs/icon.ico", icon("ICO"))
    write_if_changed(work / "inputs/icon.png", icon("PNG"))
