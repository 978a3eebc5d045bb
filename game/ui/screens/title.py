"""The main menu. It imports the rules only when a battle is asked for, so that it opens quickly."""

from collections.abc import Callable
from functools import partial

import pygame

from game.errors import BadInput
from game.language import tr, trc
from game.storage.mods import chosen_mods
from game.storage.progress import all_lessons_done
from game.storage.slots import latest_save
from game.ui.core.app import App
from game.ui.core.input.events import Input
from game.ui.core.theme import BONE, DIM, INK, RED, SALMON
from game.ui.dialogs.menu import Menu
from game.ui.modes.demo.title_backdrop import TitleBackdrop
from game.ui.widgets import plates
from game.ui.widgets.canvas import SHADOW, Canvas, measure
from game.ui.widgets.form import Button
from game.ui.widgets.text_fitting import fitted

_TOP, _PITCH, _WIDTH = 250, 44, 380


class TitleScreen(Menu):
    picture = "title"
    size = (900, 860)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.backdrop = TitleBackdrop(app)

    @property
    def pad_hints(self) -> dict[str, str]:
        return {"accept": tr("Choose")}

    def handle(self, event: Input) -> None:
        self.backdrop.stir()
        super().handle(event)

    def update(self, dt: float) -> None:
        self.backdrop.update(dt)

    @property
    def busy(self) -> bool:
        return super().busy or self.backdrop.busy

    def draw_behind(self, screen: pygame.Surface, picture: pygame.Surface) -> None:
        self.backdrop.draw(screen, picture)

    def _choose(self, action: Callable[[], None]) -> None:
        self.backdrop.stop()
        action()

    def lay_out(self) -> None:
        app, navigator = self.app, self.app.navigator
        entries: dict[str, Callable[[], None]] = {}
        if self._latest:
            entries[tr("Continue")] = self._continue
        elif not all_lessons_done():
            entries[tr("Learn to play")] = navigator.open_lessons
        entries |= {
            tr("Campaign"): navigator.open_new_campaign,
            tr("Skirmish"): navigator.open_skirmish_setup,
            trc("a saved game", "Load"): navigator.open_load,
            tr("Replays"): navigator.open_replays,
            tr("Watch the demo"): navigator.open_demo_setup,
            tr("Scenarios"): navigator.open_scenarios,
            tr("Mods and maps"): navigator.open_mods,
            tr("Learn to play"): navigator.open_lessons,
            tr("Codex"): navigator.open_codex,
            tr("Settings"): navigator.open_settings,
            tr("Quit"): app.quit,
        }
        self.form.widgets = [
            Button((4, _TOP + _PITCH * n, _WIDTH, _PITCH - 4), label, partial(self._choose, action), n == 0)
            for n, (label, action) in enumerate(entries.items())
        ]
        app.sound.set_mood(0)

    def shown(self) -> None:
        self._faulty_mods = bool(chosen_mods(self.app.settings.mods).complaints)
        self._latest, self._unopened = latest_save()
        super().shown()

    def _continue(self) -> None:
        assert self._latest
        try:
            self.app.navigator.load(self._latest[0])
        except BadInput as error:
            self.app.tell(str(error))

    def back(self) -> None:
        self.form.focus = len(self.form.widgets) - 1
        self.refresh()

    def corner(self) -> tuple[int, int]:
        return round(110 * self.app.scale), super().corner()[1]

    def blank(self) -> Canvas:
        return Canvas(*self.size, self.app.scale, SHADOW)

    def paint(self, canvas: Canvas) -> None:
        for shift, first, second in ((4, INK, INK), (0, BONE, RED)):
            width = canvas.text("PLAGUE", shift, 120 + shift, "stencil", 88, first)
            canvas.text("STORM", width + shift, 120 + shift, "stencil", 88, second)
        canvas.fill((4, 178, 120, 3), RED)
        canvas.text(tr("They have not noticed you yet").upper(), 4, 210, "label", 28, DIM, most=880)
        left_out = tr("A mod has a mistake and is left out: see Mods and maps.") if self._faulty_mods else None
        unopened = tr("The latest save cannot be opened: see Load.") if self._unopened else None
        if complaint := self.app.complaint or unopened or left_out:
            fitted(canvas, complaint, (4, 786, 880, 72), 18, SALMON)
        if self._latest:
            header = self._latest[1]
            scale = self.app.scale
            room = min(
                480, max(measure(header.name, "label", 20, scale), measure(header.caption, "body", 16, scale)) + 4
            )
            canvas.plate((_WIDTH + 10, _TOP, room + 24, _PITCH - 4), plates.WELL, 6)
            canvas.text(header.name, _WIDTH + 22, _TOP + 11, "label", 20, BONE, most=room)
            canvas.text(header.caption, _WIDTH + 22, _TOP + 30, "body", 16, DIM, most=room)
