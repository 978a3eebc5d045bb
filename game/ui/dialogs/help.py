"""How to play, on one screen."""

from functools import partial

from game.content.content import load_content
from game.language import tr
from game.ui.core.app import App
from game.ui.core.theme import CYAN, DIM, GOLD, RED
from game.ui.dialogs.menu import Menu
from game.ui.dialogs.multiplayer_help import seat_topics
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.form import Button
from game.ui.widgets.text_fitting import fitted

_RULES = "attacks", "tests", "actions", "going_down"  # Each ruleset has its own version of these codex pages.


class Help(Menu):
    title = tr("How to play")
    size = (1360, 800)

    def __init__(self, app: App, together: bool = False) -> None:
        """Open at the basics, or with `together` at the page on seats and the Zombie Master."""
        super().__init__(app)
        self._together = together

    def lay_out(self) -> None:
        self.form.widgets = [
            Button((32, 720, 160, 54), tr("Back"), self.back),
            Button(
                (1058, 720, 270, 54), tr("The basics") if self._together else tr("Playing together"), self._turn_page
            ),
            Button((828, 720, 220, 54), tr("These rules"), partial(self.app.navigator.open_codex, _RULES)),
        ]

    def _turn_page(self) -> None:
        self._together = not self._together
        self.refresh()

    def paint(self, canvas: Canvas) -> None:
        topics = seat_topics(self.app.keys) if self._together else self._topics()
        for n, (icon, colour, title, text) in enumerate(topics):
            x, y = 32 + 440 * (n % 3), 104 + 300 * (n // 3)
            canvas.icon(icon, x + 18, y + 18, 32, colour)
            canvas.text(title.upper(), x + 50, y + 18, "label", 27, colour, most=358)
            fitted(canvas, text, (x, y + 50, 408, 230), 19)
        for_authors = tr(
            "In a skirmish or a scenario, F5 reads the mission's files again, and {key} shows its areas and events.",
            key=self.app.keys.caption("author"),
        )
        on_panels = tr(
            "On the panels, {directions} moves among buttons and tooltips, {previous} {next} go from panel to panel, "
            "and {page_up} {page_down} scroll the log."
        )
        canvas.text(self.app.keys.worded(for_authors, on_panels), 32, 698, "body", 18, DIM, most=1296)
        key = self.app.keys.caption("codex")
        hint = tr("One cell is one inch. Point at anything; {key} looks it up in the codex.", key=key)
        canvas.text(hint, 510, 747, "body", 18, DIM, "center", 620)

    def _topics(self) -> list[tuple[str, str, str, str]]:
        keys = self.app.keys
        key, senses = keys.caption, load_content().numbers.senses
        return [
            (
                "move",
                CYAN,
                tr("Two actions"),
                tr(
                    "A survivor's turn is two actions. Move inside the blue line with one, or inside the double "
                    "line with both. {undo_key} takes an order back if no die was rolled and no mob stirred. "
                    "{rewind_key} rewinds to an earlier turn. {end_key} ends the turn early.",
                    rewind_key=keys.mention("rewind", tr("Rewind")),
                    undo_key=key("undo"),
                    end_key=key("end"),
                ),
            ),
            (
                "overwatch",
                GOLD,
                tr("Being noticed"),
                tr(
                    'A mob senses you within {sense}", even through walls. It sees you from {sight}", from {running}" '
                    'if you ran, and from {shot}" if you shot. Amber dots mark each move that would be noticed, and '
                    "the panel on the right says by whom.",
                    **{way: f"{getattr(senses, way):g}" for way in ("sense", "sight", "running", "shot")},
                ),
            ),
            (
                "hunting",
                RED,
                tr("What they will do"),
                tr(
                    "Mobs wander, search or hunt. A hunting mob rolls its reaction in the open: its tag shows the dice "
                    "and its course. A pale label gives a survivor's odds of being hurt. A mob could reach ground "
                    "with red stripes before your next turn, but may go elsewhere. Point at it for the odds."
                ),
            ),
            (
                "shoot",
                GOLD,
                tr("Fighting"),
                tr(
                    "Point at a mob for the exact odds, and choose it to attack. At night you can shoot only as far "
                    "as your sight roll. Red fuel tanks explode when hit. A survivor who takes too much harm falls, "
                    "and may die: stand next to them and Use to help. Each class has a sure action, on "
                    "{key}, which takes no roll.",
                    key=key("sure_action") or tr("the bar"),
                ),
            ),
            (
                "march",
                CYAN,
                tr("Crossing the city"),
                tr(
                    "Press {key} and choose a far place. The squad walks there, and halts "
                    "before anyone would be noticed. Walk into a door to open it; stand beside a gate and Use to "
                    "force it. End a turn in the green zone to get out.",
                    key=keys.mention("march", tr("Squad march")),
                ),
            ),
            (
                "focus",
                GOLD,
                tr("Looking around"),
                keys.worded(
                    tr(
                        "Pan with {pan_keys}, by dragging, or on the minimap. Zoom with the wheel, {out_key} or "
                        "{in_key}. Without a mouse, the arrows move a cursor, {next_key} picks targets and "
                        "{confirm_key} confirms. Right-click or Esc cancels, and any click skips an animation. "
                        "To skip a spoken line, click it or press {skip_key}. The log keeps it.",
                        skip_key=key("skip_line"),
                        pan_keys=" ".join(key(f"pan_{way}") for way in ("up", "left", "down", "right")),
                        out_key=key("zoom_out"),
                        in_key=key("zoom_in"),
                        next_key=key("next"),
                        confirm_key=key("confirm"),
                    ),
                    tr(
                        "{cursor} moves the cursor, {previous} {next} pick targets, and {confirm} confirms or skips an "
                        "animation. {actions} goes to the actions and the other panels. {cancel} cancels, closes a "
                        "spoken line or finds the survivor. {pan} pans, {zoom_out} {zoom_in} zoom, and {speed} "
                        "sets the speed."
                    ),
                ),
            ),
        ]
