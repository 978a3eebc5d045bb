"""How to play, on one screen."""

from game.content.content import load_content
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import CYAN, DIM, GOLD, RED
from game.ui.kit.widgets import Button
from game.ui.menus.menu import Menu
from game.ui.seats.primer import seat_topics


class Help(Menu):
    title = "How to play"
    size = (1360, 800)
    _together = False

    def lay_out(self) -> None:
        self.form.widgets = [
            Button((1028, 720, 300, 54), "Back", self.back),
            Button((712, 720, 300, 54), "The basics" if self._together else "Playing together", self._turn_page),
        ]

    def _turn_page(self) -> None:
        self._together = not self._together
        self.refresh()

    def paint(self, canvas: Canvas) -> None:
        topics = seat_topics(self.app.keys) if self._together else self._topics()
        for n, (icon, colour, title, text) in enumerate(topics):
            x, y = 32 + 440 * (n % 3), 104 + 300 * (n // 3)
            canvas.icon(icon, x + 18, y + 18, 32, colour)
            canvas.text(title.upper(), x + 50, y + 18, "label", 27, colour)
            canvas.paragraph(text, x, y + 50, 408, 19)
        canvas.text(
            f"One cell is one inch. Hover anything; {self.app.keys.caption('codex')} looks it up in the codex.",
            32,
            747,
            "body",
            19,
            DIM,
        )

    def _topics(self) -> list[tuple[str, str, str, str]]:
        key, senses = self.app.keys.caption, load_content().numbers.senses
        return [
            (
                "move",
                CYAN,
                "Two actions",
                "A survivor's turn, or activation, is two actions. Click inside the blue line to move with one, or "
                f"inside the gold line with both. {key('undo')} takes an order back if no die was rolled and no mob "
                f"stirred. {key('end')} ends the turn early.",
            ),
            (
                "overwatch",
                GOLD,
                "Being noticed",
                f'A mob senses you within {senses.sense:g}", even through walls. It sees you from {senses.sight:g}", '
                f'from {senses.running:g}" if you ran, and from {senses.shot:g}" if you shot. Before you click, the '
                "panel on the right names every mob that will notice, and why.",
            ),
            (
                "hunting",
                RED,
                "What they will do",
                "Mobs wander, search or hunt. A hunting mob rolls its reaction in the open: its tag shows the dice "
                "and its prey, and a red saw-toothed line shows how far it can reach this round. Stay outside that "
                "line, or thin the mob first.",
            ),
            (
                "shoot",
                GOLD,
                "Fighting",
                "Hover a mob for the exact odds, and click to attack. At night you can shoot only as far as your sight "
                "roll. Red fuel tanks explode when hit. A survivor who takes too much harm falls, and may bleed to "
                "death: stand next to them and Use to help.",
            ),
            (
                "march",
                CYAN,
                "Crossing the city",
                f"Press {key('march')} and click a far place, on the board or minimap. The squad walks "
                "there, and halts before anyone would be noticed. Walk into a door to open it; stand beside a gate "
                "and Use to force it. End an activation in the green zone to get out.",
            ),
            (
                "focus",
                GOLD,
                "Looking around",
                f"Pan with {key('pan_up')} {key('pan_left')} {key('pan_down')} {key('pan_right')}, by dragging, or on "
                f"the minimap. Zoom with the wheel, {key('zoom_out')} or {key('zoom_in')}. Without a mouse, the arrows "
                f"move a cursor, {key('next')} picks targets and {key('confirm')} confirms. Right-click or Esc "
                "cancels, and any click skips an animation.",
            ),
        ]
