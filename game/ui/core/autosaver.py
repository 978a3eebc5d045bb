"""Declares what the window and menus need of the object that saves the game in progress. The shell implements it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # The title screen must open without loading the rules.
    from game.campaign.state import Campaign


class Autosaver(Protocol):
    campaign: "Campaign | None"
    slot: Path | None  # This is None for a demo, which is not saved.

    @property
    def name(self) -> str: ...

    @property
    def ironman(self) -> bool: ...

    def take_picture(self) -> None:
        """Keep the last frame as the thumbnail of the next save."""

    def frame_drawn(self) -> None:
        """Call this after every frame. It starts an autosave whenever one is due."""

    def autosave(self) -> None: ...

    def save_as(self, slot: Path, name: str) -> str | None:
        """Return a notice for the player, if there is one. Raises OSError."""

    def rescue(self, stamp: str) -> Path | None:
        """Save after a crash, and return where."""

    def leave(self, label: str, then: Callable[[], None]) -> None:
        """Save and call `then`. If the save fails, first ask the player, with `label` on the button that goes on."""
