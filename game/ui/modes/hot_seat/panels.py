"""The list of players, and the bar that captions a bot's decisions."""

from collections.abc import Callable, Sequence
from functools import partial

from game.language import tr
from game.model.seats import Seating
from game.ui.battle.hud import bar, objective
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, INK
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, Tip, measure, wrap
from game.ui.widgets.player_colours import colour_of
from game.ui.widgets.portraits import face

_ROW = 28
_CAPTIONS = Tip(tr("Bot plays"), tr("What the bot decided, and why."), topics=("seats",))


def seats_panel(
    seating: Seating, acting: int | None, score: int, scale: float, key: str, toggle: Callable[[int], None]
) -> Canvas:
    width = objective.WIDTH
    canvas = Canvas.panel(width, 12 + _ROW * len(seating.seats), scale)
    for n, seat in enumerate(seating.seats):
        top, colour, now = 6 + _ROW * n, colour_of(seating, n), n == acting
        canvas.fill((8, top + 1, width - 16 if now else 6, _ROW - 2), colour)
        holds = ", ".join(seat.survivors) if n < len(seating.squad) else tr("Zombie Master: {score}", score=score)
        y, room = top + _ROW / 2 - 1, width - 44 - 40 * seat.bot
        used = canvas.text(seat.name.upper(), 22, y, "label", 20, INK if now else colour, most=150)
        canvas.text(holds, 32 + used, y, "body", 16, INK if now else DIM, most=room - used)
        if seat.bot:
            canvas.text(tr("Bot").upper(), width - 16, y, "label", 18, INK if now else BONE, "midright", 40)
            offer = tr("Click to take this seat back, or press {key} on its turn.", key=key)
        else:
            offer = tr("Click to pass this seat to a bot, or press {key} on its turn.", key=key)
        tip = Tip(seat.name, f"{holds}\n{offer}", topics=("seats",))
        canvas.spot((8, top, width - 16, _ROW), partial(toggle, n), tip)
    return canvas


def turn_panel(player: str, task: str, colour: str, scale: float) -> Canvas:
    """Whose turn it is."""
    name = min(420, measure(player.upper(), "stencil", 26, scale))
    canvas = Canvas(name + min(300, measure(task.upper(), "label", 21, scale)) + 58, 38, scale)
    canvas.plate((0, 0, canvas.width, 38), plates.tag_metal(colour), 8)
    canvas.fill((0, 0, name + 28, 38), colour)
    canvas.text(player.upper(), 14, 19, "stencil", 26, INK, most=name + 4)
    canvas.text(task.upper(), name + 42, 18, "label", 21, BONE, most=304)
    canvas.spot((0, 0, canvas.width, 38), tip=Tip(player, tr("It is this player's turn."), topics=("seats",)))
    return canvas


def captions_panel(captions: Sequence[tuple[str, str]], paused: bool, width: float, scale: float) -> Canvas:
    """Each is a survivor's portrait and what they decided, the latest last."""
    canvas = Canvas.panel(width, bar.HEIGHT, scale, CYAN)
    canvas.spot((0, 0, width, bar.HEIGHT), tip=_CAPTIONS)
    canvas.text(tr("Paused").upper() * paused, width - 16, 24, "stencil", 22, GOLD, "midright", 110)
    if not captions:
        canvas.text(tr("A bot has the squad."), width / 2, bar.HEIGHT / 2, "body", 24, DIM, "center", width - 32)
        return canvas
    sitter, text = captions[-1]
    canvas.stamp(face(sitter, (canvas.px(88), canvas.px(88)), CYAN), 12, 12, "topleft")
    if len(captions) > 1:
        canvas.text(captions[-2][1], 116, 24, "body", 17, DIM, most=width - 132 - 110 * paused)
    canvas.lines(wrap([(text, BONE)], width - 132, 23, scale)[:2], 116, 41, 23)
    return canvas
