"""The main menu. It imports the rules only when a battle is asked for, so that it opens quickly."""

from game.ui.kit.canvas import SHADOW, Canvas
from game.ui.kit.theme import BONE, DIM, INK, RED, SALMON
from game.ui.kit.widgets import Button
from game.ui.menus.help import Help
from game.ui.menus.menu import Menu
from game.ui.menus.options import Options

DEMO_LEVEL = 3  # so that it shows bosses


class Title(Menu):
    picture = "title"
    size = (720, 780)

    def lay_out(self) -> None:
        app = self.app
        entries = {
            "Play": self._play,
            "Watch the demo": self._demo,
            "How to play": lambda: app.push(Help(app)),
            "Settings": lambda: app.push(Options(app)),
            "Quit": app.quit,
        }
        self.form.widgets = [
            Button((4, 280 + 72 * n, 380, 58), label, action, n == 0)
            for n, (label, action) in enumerate(entries.items())
        ]
        app.sound.set_mood("menu")

    def _play(self) -> None:
        self.app.show_wait()
        from game.ui.menus.briefing import Briefing

        self.app.push(Briefing(self.app))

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
        canvas.text("THEY HAVE NOT NOTICED YOU YET", 4, 210, "label", 28, DIM)
        if self.app.complaint:
            canvas.paragraph(self.app.complaint, 4, 660, 700, 18, SALMON)
