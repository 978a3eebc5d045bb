"""The main menu. It imports the rules only when a battle is asked for, so that it opens quickly."""

from collections.abc import Callable
from functools import partial

import pygame

from game.errors import BadInput
from game.language import tr, trc
from game.storage.mods import chosen_mods
from game.storage.progress import has_learnt_all
from game.storage.slots import latest_save
from game.ui.app import App
from game.ui.codex.opening import open_codex
from game.ui.kit import plates
from game.ui.kit.canvas import SHADOW, Canvas, measure
from game.ui.kit.clipping import fitted
from game.ui.kit.theme import BONE, DIM, INK, RED, SALMON
from game.ui.kit.widgets import Button
from game.ui.menus.load import Load, Replays, open_slot
from game.ui.menus.menu import Menu
from game.ui.menus.options import Options
from game.ui.seats.backdrop import Backdrop

DEMO_LEVEL = 3  # so that it shows bosses
_TOP, _PITCH, _WIDTH = 250, 48, 380


def to_title(app: App) -> None:
    app.leave(trc("a game in progress", "Leave"), lambda: app.show(Title(app)))


class Title(Menu):
    picture = "title"
    size = (900, 860)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.backdrop = Backdrop(app)

    def handle(self, event: pygame.Event) -> None:
        self.backdrop.stir()
        super().handle(event)

    def update(self, dt: float) -> None:
        self.backdrop.update(dt)

    def draw_behind(self, screen: pygame.Surface, picture: pygame.Surface) -> None:
        self.backdrop.draw(screen, picture)

    def _choose(self, action: Callable[[], None]) -> None:
        self.backdrop.stop()
        action()

    def lay_out(self) -> None:
        app = self.app
        entries: dict[str, Callable[[], None]] = {}
        if self._latest:
            entries[tr("Continue")] = self._continue
        elif not has_learnt_all():
            entries[tr("Learn to play")] = self._learn
        entries |= {
            tr("Campaign"): self._campaign,
            tr("Skirmish"): self._play,
            trc("a saved game", "Load"): lambda: app.push(Load(app)),
            tr("Replays"): lambda: app.push(Replays(app)),
            tr("Watch the demo"): self._demo,
            tr("Mods and maps"): self._mods,
            tr("Learn to play"): self._learn,
            tr("Codex"): lambda: open_codex(app),
            tr("Settings"): lambda: app.push(Options(app)),
            tr("Quit"): app.quit,
        }
        self.form.widgets = [
            Button((4, _TOP + _PITCH * n, _WIDTH, _PITCH - 6), label, partial(self._choose, action), n == 0)
            for n, (label, action) in enumerate(entries.items())
        ]
        app.sound.set_mood("menu")

    def shown(self) -> None:
        self._faulty_mods = bool(chosen_mods(self.app.settings.mods).complaints)
        self._latest, self._unopened = latest_save()
        super().shown()

    def _continue(self) -> None:
        assert self._latest
        try:
            open_slot(self.app, self._latest[0])
        except BadInput as error:
            self.app.tell(str(error))

    def _learn(self) -> None:
        self.app.show_wait()
        from game.ui.school.timetable import Timetable

        self.app.push(Timetable(self.app))

    def _campaign(self) -> None:
        self.app.show_wait()
        from game.ui.campaign.flow import new_campaign

        new_campaign(self.app)

    def _play(self) -> None:
        self.app.show_wait()
        from game.ui.menus.briefing import Briefing

        self.app.push(Briefing(self.app))

    def _mods(self) -> None:
        self.app.show_wait()
        from game.ui.menus.mods import Mods

        self.app.push(Mods(self.app))

    def _demo(self) -> None:
        self.app.show_wait()
        from game.ui.tour import Tour, fresh_skirmish

        Tour(self.app, fresh_skirmish()._replace(level=DEMO_LEVEL), bot="veteran").begin()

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
            card = self._latest[1]
            scale = self.app.scale
            room = min(480, max(measure(card.name, "label", 20, scale), measure(card.caption, "body", 16, scale)) + 4)
            canvas.plate((_WIDTH + 10, _TOP, room + 24, _PITCH - 6), plates.WELL, 6)
            canvas.text(card.name, _WIDTH + 22, _TOP + 12, "label", 20, BONE, most=room)
            canvas.text(card.caption, _WIDTH + 22, _TOP + 31, "body", 16, DIM, most=room)
