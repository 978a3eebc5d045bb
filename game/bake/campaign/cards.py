"""Reads the tables that describe the cards. `cards.toml` explains their coordinates."""

from functools import cache
from pathlib import Path

import msgspec

HERE = Path(__file__).parent


class Placed(msgspec.Struct, array_like=True):
    what: str
    x: float = 0
    y: float = 0
    z: float = 0
    yaw: float = 0
    pitch: float = 0
    roll: float = 0
    scale: float = 1


class Card(msgspec.Struct, forbid_unknown_fields=True):
    cast: list[Placed]
    backdrop: str = ""
    view: tuple[float, float, float] = (0, 98, 220)
    glows: list[tuple[float, float, float, str]] = []
    flames: list[tuple[float, float, float, float, float]] = []
    lines: str = ""
    dashes: str = ""
    emblem: str = ""


class Backdrop(msgspec.Struct, forbid_unknown_fields=True):
    colour: str
    sky: str
    street: tuple[int, float, float, float, int] | None = None
    wall: str = "8a5240"
    bench: bool = False


@cache
def cards() -> dict[str, dict[str, Card]]:
    """Return the cards by folder and then by name."""
    return msgspec.toml.decode((HERE / "cards.toml").read_bytes(), type=dict[str, dict[str, Card]])


@cache
def backdrops() -> dict[str, Backdrop]:
    return msgspec.toml.decode((HERE / "backdrops.toml").read_bytes(), type=dict[str, Backdrop])
