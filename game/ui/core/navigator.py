"""Lets one screen ask for another without importing it. The shell implements this in `shell/navigator.py`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # The title screen must open without loading the rules.
    from game.campaign.state import Campaign
    from game.launch.skirmish import Skirmish


class EditedText(Protocol):
    """What the keyboard on the screen needs to know of a text field."""

    label: str
    value: str
    longest: int
    placeholder: str

    @property
    def accepts(self) -> Callable[[str], bool]: ...


class Navigator(Protocol):
    """An `open_` method puts a screen over the present one, which comes back afterwards. The others replace it."""

    def to_title(self) -> None:
        """Save the game in progress, and then show the title screen."""

    def open_keyboard(self, field: EditedText, done: Callable[[str], None]) -> None: ...

    def open_lessons(self) -> None: ...

    def open_new_campaign(self) -> None: ...

    def open_skirmish_setup(self, map_file: Path | None = None) -> None: ...

    def open_demo_setup(self) -> None: ...

    def open_load(self) -> None: ...

    def open_save(self) -> None: ...

    def open_replays(self) -> None: ...

    def open_mods(self) -> None: ...

    def open_scenarios(self) -> None: ...

    def open_settings(self) -> None: ...

    def open_codex(self, topics: Sequence[str] = ()) -> None:
        """Open it at the first of these topics, under the rules of the game in progress."""

    def start_skirmish(self, skirmish: "Skirmish") -> None:
        """Start the battle. Raises BadInput."""

    def start_scenario(self, file: Path) -> None:
        """Start the battle. Raises BadInput."""

    def start_demo(self, skirmish: "Skirmish", bot: str) -> None:
        """Let bots play this battle, and then the other missions. Raises BadInput."""

    def start_lesson(self, name: str) -> None: ...

    def load(self, slot: Path) -> None:
        """Go on with a save, or watch a replay. Raises BadInput."""

    def show_campaign(self, campaign: "Campaign") -> None:
        """Show whatever the campaign has come to: a battle, a debrief, the base or the ending."""

    def campaign_changed(self, campaign: "Campaign") -> None:
        """Call this whenever a campaign changes between battles, so that it is autosaved."""
