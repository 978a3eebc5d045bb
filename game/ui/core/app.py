"""Owns the window and the stack of scenes in it."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from game.language import tr
from game.model.round_state import Mod
from game.paths import ASSETS
from game.storage.background_writer import BackgroundWriter
from game.storage.settings import Settings, load_settings, save_settings
from game.ui.core.autosaver import Autosaver
from game.ui.core.input.events import Input
from game.ui.core.input.keys import Keys
from game.ui.core.input.reader import InputReader
from game.ui.core.navigator import Navigator
from game.ui.core.sound import Sound
from game.ui.core.theme import BONE, INK, lettering, scale_for
from game.ui.core.window import Window, start_display

if TYPE_CHECKING:
    from game.campaign.skirmish_training import Picks
from game.launch.skirmish import Skirmish


class Scene:
    # These are the ruleset and mods of the game that the scene shows.
    in_play: tuple[str, tuple[Mod, ...]] | None = None

    def __init__(self, app: "App") -> None:
        self.app = app

    def handle(self, event: Input) -> None:
        pass

    @property
    def text_area(self) -> pygame.Rect | None:
        """Return where the field that takes typed text is, if there is one."""
        return None

    def update(self, dt: float) -> None:
        pass

    def draw(self, screen: pygame.Surface) -> None:
        raise NotImplementedError

    @property
    def busy(self) -> bool:
        """Return whether it needs the full frame rate now. Otherwise a change may show up to a second late."""
        return False

    def place_notice(self, rect: pygame.Rect) -> pygame.Rect:
        """Return where a notice goes.

        `rect` starts at the middle of the window's top edge, where it is above any form and hides no button.
        """
        return rect.move(0, round(6 * self.app.scale))

    def shown(self) -> None:
        """React to coming to the top of the stack, or to a change of the window, the settings or the device."""

    def covered(self) -> None:
        """Get ready to stand still behind another scene."""


class App(ABC):
    """The services that every screen may use. The shell's `MainLoop` implements the abstract ones."""

    navigator: Navigator

    def __init__(self, offscreen: tuple[int, int] | None = None) -> None:
        """Open the window. With `offscreen`, draw at that size with no display, no sound and default settings."""
        if offscreen:
            os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        self.settings, self.complaint = (Settings(window=offscreen), None) if offscreen else load_settings()
        start_display()
        self.keys = Keys(self.settings)
        self.complaint = " ".join(filter(None, (self.complaint, self.keys.complaint))) or None
        self.scenes: list[Scene] = []
        self.autosaver: Autosaver | None = None  # This saves the game in progress.
        self.last_skirmish: Skirmish | None = None  # This is the last skirmish as the player set it up.
        self.last_demo: tuple[Skirmish, str] | None = None  # So is this, with the squad's bot.
        self.skirmish_picks: dict[str, list[Picks]] = {}  # These are the skills chosen by hand, by ruleset.
        self.writer = BackgroundWriter()
        self.window = Window(self.settings.window, self.settings.fullscreen)
        self.window.native.set_icon(pygame.image.load(ASSETS / "icon.svg"))
        self.input = InputReader(self.keys)
        self.sound = Sound()
        self._set_volumes()

    @property
    def screen(self) -> pygame.Surface:
        return self.window.screen

    @property
    def scale(self) -> float:
        return scale_for(self.screen.size, self.settings.ui_scale)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.covered()
        self.scenes.append(scene)
        scene.shown()

    def pop(self) -> None:
        self.scenes.pop()
        if self.scenes:
            self.scene.shown()

    def show(self, scene: Scene) -> None:
        self.scenes.clear()
        self.push(scene)

    @abstractmethod
    def tell(self, text: str | None) -> None:
        """Show a notice over whatever is on the screen."""

    @property
    @abstractmethod
    def notice_text(self) -> str:
        """Return the notice that is showing, if any."""

    @property
    @abstractmethod
    def notice_rect(self) -> pygame.Rect | None:
        """Return where the notice is, so that labels can keep clear of it."""

    def keep(self, autosaver: Autosaver) -> None:
        """Switch to another game's autosaver. The previous game is autosaved first, unless the two share a slot."""
        before, self.autosaver = self.autosaver, autosaver
        if before and (before.slot is None or before.slot != autosaver.slot):
            before.autosave()

    def leave(self, label: str, then: Callable[[], None]) -> None:
        """Save and close the game in progress, and call `then`.

        If the save fails, `label` is on the button that leaves anyway.
        """

        def go() -> None:
            self.autosaver = None
            then()

        self.autosaver.leave(label, go) if self.autosaver else go()

    def quit(self) -> None:
        self.leave(tr("Quit"), self.scenes.clear)

    def show_wait(self) -> None:
        """Show "Loading" at once. Call this before work that freezes the screen for a moment."""
        words = lettering(tr("Loading").upper(), "stencil", round(30 * self.scale), BONE)
        place = words.get_rect(center=self.screen.get_rect().center)
        self.screen.fill(INK, place.inflate(place.height * 2, place.height))
        self.screen.blit(words, place)
        self.window.flip()

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.settings.fullscreen = fullscreen
        self.window.set_fullscreen(fullscreen)
        self.keep_settings()
        self.scene.shown()

    def keep_settings(self) -> None:
        self._set_volumes()
        self.settings.window = self.window.windowed
        try:
            save_settings(self.settings)
            self.complaint = None
        except OSError as error:
            self.complaint = tr("The settings could not be saved: {reason}.", reason=error.strerror)

    def _set_volumes(self) -> None:
        settings = self.settings
        self.sound.set_volumes(settings.master_volume / 100, settings.effects_volume / 100, settings.music_volume / 100)
