"""The window, and the stack of scenes in it."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.errors import BadInput
from game.language import tr
from game.model.flow import Mod
from game.storage.scribe import Scribe
from game.storage.settings import Settings, load_settings, save_settings
from game.ui.keys import Keys
from game.ui.kit.icons import badge
from game.ui.kit.theme import BONE, INK, RED, lettering, scale_for
from game.ui.notice import Notice
from game.ui.sound import Sound

if TYPE_CHECKING:
    from game.tiled.staging import Skirmish
    from game.ui.keeper import Keeper

FRAME_RATE = 60
SMALLEST = 960, 540
_REPEATING = pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_BACKSPACE
_LONGEST_FRAME = 0.1  # seconds; after a stall the game does not leap ahead


class Scene:
    in_play: tuple[str, tuple[Mod, ...]] | None = None  # the ruleset and mods of the game that it shows

    def __init__(self, app: "App") -> None:
        self.app = app

    def handle(self, event: pygame.Event) -> None:
        pass

    def update(self, dt: float) -> None:
        pass

    def draw(self, screen: pygame.Surface) -> None:
        raise NotImplementedError

    def place_notice(self, rect: pygame.Rect) -> pygame.Rect:
        """`rect` is across the middle of the window's top edge, above any form, so that it hides no button."""
        return rect.move(0, round(6 * self.app.scale))

    def shown(self) -> None:
        """It has come to the top, or the window or the settings have changed."""


class App:
    def __init__(self, offscreen: tuple[int, int] | None = None) -> None:
        """With `offscreen` it draws at that size with no display, no sound and default settings."""
        if offscreen:
            os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        self.settings, self.complaint = (Settings(window=offscreen), None) if offscreen else load_settings()
        self.keys = Keys(self.settings)
        self.complaint = " ".join(filter(None, (self.complaint, self.keys.complaint))) or None
        self.scenes: list[Scene] = []
        self.keeper: Keeper | None = None  # of the game in progress
        self.last_skirmish: Skirmish | None = None  # as it was set up
        self.scribe = Scribe()
        self.notice = Notice()
        self.screen: pygame.Surface
        self._down: set[int] = set()
        self._windowed = self.settings.window
        start_display()
        self._open_window()
        self.sound = Sound()
        self._set_volumes()

    @property
    def scale(self) -> float:
        return scale_for(self.screen.size, self.settings.ui_scale)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        scene.shown()

    def pop(self) -> None:
        self.scenes.pop()
        if self.scenes:
            self.scene.shown()

    def show(self, scene: Scene) -> None:
        self.scenes.clear()
        self.push(scene)

    def tell(self, text: str | None) -> None:
        """Shows a notice over whatever is on the screen."""
        if text:
            self.notice.show(text)

    def keep(self, keeper: "Keeper") -> None:
        """Another game takes over. The one before is autosaved, unless the two share a slot."""
        before, self.keeper = self.keeper, keeper
        if before and (before.slot is None or before.slot != keeper.slot):
            before.autosave()

    def leave(self, label: str, then: Callable[[], None]) -> None:
        """Saves the game in progress and puts it away. `label` names the way out, should the save fail."""

        def go() -> None:
            self.keeper = None
            then()

        self.keeper.leave(label, go) if self.keeper else go()

    def quit(self) -> None:
        self.leave(tr("Quit"), self.scenes.clear)

    def run(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            try:
                self.frame(min(clock.tick(FRAME_RATE) / 1000, _LONGEST_FRAME))
                pygame.display.flip()
            except KeyboardInterrupt:
                self.quit()
                raise
            except Exception as fault:
                from game.ui.rescue import rescue

                rescue(self, fault)
        for notice in self.scribe.finish():
            print(f"plaguestorm: {notice}", file=sys.stderr)
        if self._windowed != self.settings.window and not self.complaint:
            self.keep_settings()

    def frame(self, dt: float) -> None:
        self.update(dt)
        if self.scenes:
            self.scene.draw(self.screen)
            if self.keeper:
                self.keeper.frame_drawn()
            self.notice.draw(self.screen, self.scale, self.scene.place_notice)

    def update(self, dt: float) -> None:
        for event in pygame.event.get():
            if self.scenes and not self._is_echo(event):
                self._handle(event)
        self.sound.update(dt)
        self.notice.update(dt)
        self.tell(self.scribe.notice())
        if self.scenes:
            self.scene.update(dt)

    def _is_echo(self, event: pygame.Event) -> bool:
        """A held key repeats, and a held Enter must not press a button on the next screen too."""
        if event.type == pygame.WINDOWFOCUSLOST:
            self._down.clear()
        elif event.type == pygame.KEYUP:
            self._down.discard(event.key)
        elif event.type == pygame.KEYDOWN:
            if event.key in self._down:
                return event.key not in _REPEATING
            self._down.add(event.key)
        return False

    def show_wait(self) -> None:
        """Says so at once, before work that holds the screen for a moment."""
        words = lettering(tr("Loading").upper(), "stencil", round(30 * self.scale), BONE)
        place = words.get_rect(center=self.screen.get_rect().center)
        self.screen.fill(INK, place.inflate(place.height * 2, place.height))
        self.screen.blit(words, place)
        pygame.display.flip()

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.set_fullscreen(not self.settings.fullscreen)
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif event.type == pygame.VIDEORESIZE:
            self.screen = pygame.display.get_surface() or self.screen
            if not self.settings.fullscreen:
                self._windowed = max(SMALLEST[0], self.screen.width), max(SMALLEST[1], self.screen.height)
                if self._windowed != self.screen.size:
                    self._open_window()
            self.scene.shown()
        else:
            self.scene.handle(event)

    def _open_dropped(self, path: Path) -> None:
        from game.ui.opening import open_file

        try:
            open_file(self, path)
        except BadInput as error:
            self.tell(str(error))

    def set_fullscreen(self, fullscreen: bool) -> None:
        self.settings.fullscreen = fullscreen
        # A new window: under X11, one that leaves full screen keeps the desktop's size.
        pygame.display.quit()
        pygame.display.init()
        self._down.clear()
        self._open_window()
        self.keep_settings()
        self.scene.shown()

    def keep_settings(self) -> None:
        self._set_volumes()
        self.settings.window = self._windowed
        try:
            save_settings(self.settings)
            self.complaint = None
        except OSError as error:
            self.complaint = tr("The settings could not be saved: {reason}.", reason=error.strerror)

    def _set_volumes(self) -> None:
        settings = self.settings
        self.sound.set_volumes(settings.master_volume / 100, settings.effects_volume / 100, settings.music_volume / 100)

    def _open_window(self) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        if self.settings.fullscreen:
            self.screen = pygame.display.set_mode(desktop, pygame.FULLSCREEN)
        else:
            self.screen = pygame.display.set_mode(self._windowed or first_window(desktop), pygame.RESIZABLE)
        pygame.display.set_icon(badge("shoot", 64, RED))
        pygame.display.set_caption("PlagueStorm")


def first_window(desktop: tuple[int, int]) -> tuple[int, int]:
    """Five sixths of the desktop. On a small one, as near 1280 by 720 as leaves room for the title and task bars."""
    width = max(SMALLEST[0], round(desktop[0] * 5 / 6), min(1280, desktop[0] - 16))
    height = max(SMALLEST[1], round(desktop[1] * 5 / 6), min(720, desktop[1] - 80))
    return width, height


def is_unseen() -> bool:
    """Whether the display's driver is one that shows nothing."""
    return pygame.display.get_driver() in ("offscreen", "dummy")


def start_display() -> None:
    complaint = "there is no display to open a window on; `simulate`, `run` and `demo --screenshot` need none"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"{complaint} ({error})") from error
    # With no display SDL quietly picks a driver that shows nothing.
    if is_unseen() and "SDL_VIDEODRIVER" not in os.environ:
        raise BadInput(complaint)
    if pygame.display.get_driver() == "x11":
        # Frames are drawn in software. Passing them through OpenGL would only add its 90 MB and its start-up time.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
