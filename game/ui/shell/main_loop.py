"""The main loop: reads events, updates and draws the top scene, and catches what nothing expected."""

import sys
from pathlib import Path

import pygame

from game.errors import BadInput
from game.ui.core.app import App
from game.ui.shell.navigator import ScreenNavigator
from game.ui.widgets.notice import Notice

FRAME_RATE = 60
_REPEATING = pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_BACKSPACE
_LONGEST_FRAME = 0.1  # A frame counts as at most this many seconds, so that the game does not leap ahead after a stall.


class MainLoop(App):
    def __init__(self, offscreen: tuple[int, int] | None = None) -> None:
        super().__init__(offscreen)
        self.navigator = ScreenNavigator(self)
        self.notice = Notice()

    def tell(self, text: str | None) -> None:
        if text:
            self.notice.show(text)

    @property
    def notice_text(self) -> str:
        return self.notice.text

    @property
    def notice_rect(self) -> pygame.Rect | None:
        return self.notice.rect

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
                from game.ui.shell.crash_screen import handle_crash

                handle_crash(self, fault)
        for notice in self.writer.finish():
            print(f"plaguestorm: {notice}", file=sys.stderr)
        if self._windowed != self.settings.window and not self.complaint:
            self.keep_settings()

    def frame(self, dt: float) -> None:
        self.update(dt)
        if self.scenes:
            self.scene.draw(self.screen)
            if self.autosaver:
                self.autosaver.frame_drawn()
            self.notice.draw(self.screen, self.scale, self.scene.place_notice)

    def update(self, dt: float) -> None:
        for event in pygame.event.get():
            if self.scenes and not self._is_unwanted_repeat(event):
                self._handle(event)
        self.sound.update(dt)
        self.notice.update(dt)
        self.tell(self.writer.notice())
        if self.scenes:
            self.scene.update(dt)

    def _is_unwanted_repeat(self, event: pygame.Event) -> bool:
        """Return whether to ignore a held key's repeat, so that Enter does not also act on the next screen."""
        if event.type == pygame.WINDOWFOCUSLOST:
            self._down.clear()
        elif event.type == pygame.KEYUP:
            self._down.discard(event.key)
        elif event.type == pygame.KEYDOWN:
            if event.key in self._down:
                return event.key not in _REPEATING
            self._down.add(event.key)
        return False

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            self.set_fullscreen(not self.settings.fullscreen)
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif event.type == pygame.VIDEORESIZE:
            self._resized()
        else:
            self.scene.handle(event)

    def _open_dropped(self, path: Path) -> None:
        from game.ui.shell.file_drop import open_file

        try:
            open_file(self, path)
        except BadInput as error:
            self.tell(str(error))
