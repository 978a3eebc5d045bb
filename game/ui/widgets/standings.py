"""The table of the evening's running score."""

from collections.abc import Sequence

from game.language import tr
from game.session.running_score import Standing, evening_rules
from game.ui.core.theme import BONE, DIM, GOLD
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.text_fitting import fitted, size_to_fit

_ROW, _TIGHTEST_ROW, _COLUMN = 33, 26, 64
_HEAD, _FOOT = 68, 36


def paint_standings(canvas: Canvas, standings: Sequence[Standing], box: Box) -> None:
    """Draw the running score, with as many of the leaders as fit."""
    (x, y, width, height), rules = box, evening_rules()
    right, room = x + width - 16, width - 64 - 2 * _COLUMN
    canvas.plate(box, plates.WELL)
    canvas.text(tr("This evening").upper(), x + 16, y + 24, "label", 19, DIM, most=width - 32)
    for n, heading in enumerate((tr("Points"), tr("Awards"), tr("Wins"))):
        canvas.text(heading.upper(), right - _COLUMN * n, y + 54, "label", 16, DIM, "midright", _COLUMN - 6)
    shown = standings[: int((height - _HEAD - _FOOT) / _TIGHTEST_ROW)]
    pitch = min(_ROW, (height - _HEAD - _FOOT) / max(1, len(shown)))
    for row, standing in enumerate(shown):
        middle, leads = y + _HEAD + pitch * (row + 0.5), standing.points == standings[0].points > 0
        size = size_to_fit(canvas, standing.name, "body", (21, 19, 17), room)
        canvas.text(standing.name, x + 16, middle, "body", size, GOLD if leads else BONE, most=room)
        for n, figure in enumerate((standing.points, standing.awards, standing.wins)):
            canvas.text(str(figure), right - _COLUMN * n, middle, "label", 24, DIM if n else GOLD, "midright")
    worth = tr("Points: {win} for a win, and {award} for an award.", win=rules.win, award=rules.award)
    fitted(canvas, worth, (x + 16, y + height - 32, width - 32, 26), 17, DIM)
    about = tr("The score runs on until nobody has played for {hours} hours.", hours=f"{rules.break_hours:g}")
    canvas.spot(box, tip=Tip(tr("This evening"), f"{worth} {about}", topics=("seats",)))
