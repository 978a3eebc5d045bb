"""The main loop: reads events, updates and draws the top scene, and catches what nothing expected."""

import sys
from pathlib import Path

import pygame

from game.errors import BadInput
from game.ui.core.app import App
from game.ui.core.input.events import Input, Press
from game.ui.shell.navigator import ScreenNavigator
from game.ui.widgets.notice import Notice

FRAME_RATE = 60
_LONGEST_FRAME = 0.1  # A frame counts as at most this many seconds, so that the game does not leap ahead after a stall.


class MainLoop(App):
    def __init__(self, offscreen: tuple[int, int] | None = None) -> None:
        super().__init__(offscreen)
        self.navigator = ScreenNavigator(self)
        self.notice = Notice()
        self._prompts: object = self.keys.on_pad, self.keys.layout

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
        self._read_input(dt)
        self.sound.update(dt)
        self.notice.update(dt)
        self.tell(self.writer.notice())
        if self.scenes:
            self.scene.update(dt)

    def _read_input(self, dt: float) -> None:
        if self.scenes:
            self.input.take_text(self.scene.text_area)
        for event in pygame.event.get():
            if self.scenes:
                self._handle(event)
        for press in self.input.advance(dt):
            self._give(press)
        self._follow_device()
        if self.scenes:
            self.input.take_text(self.scene.text_area)

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif event.type == pygame.VIDEORESIZE:
            self._resized()
        elif given := self.input.read(event):
            self._give(given)

    def _give(self, event: Input) -> None:
        self._follow_device()
        if isinstance(event, Press) and event.menu == "full_screen":
            self.set_fullscreen(not self.settings.fullscreen)
        elif self.scenes:
            self.scene.handle(event)

    def _follow_device(self) -> None:
        """Have the prompts drawn again when the player changes to another device or keyboard layout."""
        before, self._prompts = self._prompts, (self.keys.on_pad, self.keys.layout)
        if before != self._prompts and self.scenes:
            self.scene.shown()

    def _open_dropped(self, path: Path) -> None:
        from game.ui.shell.file_drop import open_file

        try:
            open_file(self, path)
        except BadInput as error:
            self.tell(str(error))
