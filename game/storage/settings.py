"""The player's settings, in `settings.json`."""

from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.model.ids import ChoiceId, CommandId, OptionId, RulesetId
from game.model.roster import Recruit
from game.paths import user_folder
from game.storage.preferences import PreferenceFile

Percent = Annotated[int, Meta(ge=0, le=100)]
Pixels = Annotated[int, Meta(ge=320, le=16384)]


class Lineup(Struct):
    """The squad that was last set up."""

    rules: RulesetId = ""  # The default ruleset is used if this one is not known.
    size: Annotated[int, Meta(ge=1)] = 4
    squads: dict[RulesetId, tuple[Recruit, ...]] = {}
    options: dict[RulesetId, dict[OptionId, ChoiceId]] = {}


class Settings(Struct):
    format: Literal[1] = 1
    master_volume: Percent = 80
    effects_volume: Percent = 80
    music_volume: Percent = 60
    fullscreen: bool = False
    window: tuple[Pixels, Pixels] | None = None
    ui_scale: Annotated[int, Meta(ge=70, le=120)] = 100
    speed: Literal["1x", "2x", "4x", "instant"] = "1x"
    reduced_motion: bool = False
    keys: dict[CommandId, str] = {}  # Only keys that differ from the defaults are listed.
    mods: dict[str, bool] = {}  # Only mods that the player has switched are listed.
    lineups: dict[str, Lineup] = {}  # The keys are "skirmish" and "campaign".
    tips: bool = True
    language: str = "en"
    hints_given: tuple[str, ...] = ()  # A campaign gives each of its hints on one day only.


def settings_file() -> Path:
    return user_folder() / "settings.json"


def _tidy(data: Any, depth: int = 2) -> Any:
    """Trim and lower-case the keys and words, since each is an id in which case and stray spaces do not matter."""
    if isinstance(data, dict) and depth:
        return {key.strip().lower(): _tidy(value, depth - 1) for key, value in data.items()}
    return data.strip().lower() if isinstance(data, str) else data


def load_settings() -> tuple[Settings, str | None]:
    """Return the settings, and a complaint if any part of the file could not be used."""
    return PreferenceFile(settings_file(), Settings, _tidy).load()


def save_settings(settings: Settings) -> None:
    """Write the settings. Raises OSError."""
    PreferenceFile(settings_file(), Settings, _tidy).save(settings)
