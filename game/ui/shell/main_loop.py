"""The main loop: reads events, updates and draws the top scene, and catches what nothing expected."""

import sys
from pathlib import Path

import pygame

from game.errors import BadInput
from game.ui.core.app import App
from game.ui.core.input.events import Input, Press
from game.ui.core.input.gamepads import STICK_MOTION
from game.ui.shell.frame_pace import FramePace
from game.ui.shell.navigator import ScreenNavigator
from game.ui.widgets.notice import Notice


class MainLoop(App):
    def __init__(self, offscreen: tuple[int, int] | None = None) -> None:
        super().__init__(offscreen)
        self.navigator = ScreenNavigator(self)
        self.notice = Notice()
        self._prompts: object = self.keys.on_pad, self.keys.layout
        self.pace = FramePace()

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
        while self.scenes:
            try:
                self.step(self.pace.wait(self.window.minimised))
            except KeyboardInterrupt:
                self.quit()
                raise
            except Exception as fault:
                from game.ui.shell.crash_screen import handle_crash

                handle_crash(self, fault)
        for notice in self.writer.finish():
            print(f"plaguestorm: {notice}", file=sys.stderr)
        if self.window.windowed != self.settings.window and not self.complaint:
            self.keep_settings()

    def step(self, dt: float) -> None:
        """Update the game, and draw it if a frame is due."""
        self.update(dt)
        if not self.scenes:
            return
        self.pace.updated(dt, (id(self.scene), self.notice.text), self.window.focused)
        if self.scene.busy:
            self.pace.stir()
        if self.pace.draw_due and not self.window.minimised:
            self._draw()
            if self.pace.drawn(self.screen):
                self.window.flip()
        elif self.autosaver:
            self.autosaver.frame_drawn()  # The screen still holds the last frame.

    def frame(self, dt: float) -> None:
        """Update the game and draw it, whatever the pace."""
        self.update(dt)
        if self.scenes:
            self._draw()

    def _draw(self) -> None:
        self.scene.draw(self.screen)
        if self.autosaver:
            self.autosaver.frame_drawn()
        self.notice.draw(self.screen, self.scale, self.scene.place_notice)

    def update(self, dt: float) -> None:
        self._read_input(dt)
        self.sound.update(dt)
        if self.window.minimised:  # The game waits, so that the player misses nothing.
            return
        self.notice.update(dt)
        self.tell(self.writer.notice())
        if self.scenes:
            self.scene.update(dt)

    def _read_input(self, dt: float) -> None:
        self._follow_text_field()
        events = self.window.events()
        if self.window.follow_size() and self.scenes:
            self.scene.shown()
        if self.input.is_held or any(event.type not in STICK_MOTION for event in events):
            self.pace.stir()
        for event in events:
            if self.scenes:
                self._handle(event)
        for press in self.input.advance(dt):
            self._give(press)
        self._follow_device()
        self._follow_text_field()

    def _follow_text_field(self) -> None:
        if self.scenes:
            area = self.scene.text_area
            self.input.take_text(area and self.window.in_points(area))

    def _handle(self, event: pygame.Event) -> None:
        self.sound.handle(event)
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            self._open_dropped(Path(event.file))
        elif given := self.input.read(event):
            self._give(given)

    def _give(self, event: Input) -> None:
        self.pace.stir()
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
