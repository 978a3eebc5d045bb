"""Draws the debrief's account of the players: who won, their awards, and the evening's score."""

from collections.abc import Sequence

from game.language import tr
from game.model.seats import Seating
from game.session.awards import Performance
from game.session.running_score import Standing
from game.ui.core.theme import BONE, DIM, FAINT, GOLD, GREEN
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.player_colours import colour_of
from game.ui.widgets.standings import paint_standings
from game.ui.widgets.text_fitting import fitted, size_to_fit

_TABLE, _NAME, _GAP = 370, 230, 8  # widths
_TALLEST, _LINE = 150, 25


def paint_players(
    canvas: Canvas, seating: Seating, performances: Sequence[Performance], standings: Sequence[Standing], box: Box
) -> None:
    x, y, width, height = box
    each = min(_TALLEST, (height + _GAP) / len(performances) - _GAP)
    for n, performance in enumerate(performances):
        row = x, y + (each + _GAP) * n, width - _TABLE - 2 * _GAP, each
        _paint_player(canvas, performance, colour_of(seating, n), row)
    paint_standings(canvas, standings, (x + width - _TABLE, y, _TABLE, height))


def _paint_player(canvas: Canvas, performance: Performance, colour: str, box: Box) -> None:
    (x, y, width, height), (seat, role, won, awards) = box, performance
    middle, left, room = y + height / 2, x + _NAME + 8, width - _NAME - 90
    canvas.plate(box, plates.WELL)
    canvas.fill((x, y, 6, height), colour)
    size = size_to_fit(canvas, seat.name.upper(), "stencil", (26, 22, 18), _NAME - 24)
    canvas.text(seat.name.upper(), x + 20, middle - 11, "stencil", size, colour, most=_NAME - 24)
    canvas.text(role, x + 20, middle + 15, "body", 16, DIM, most=_NAME - 24)
    outcome = tr("Won") if won else tr("Lost")
    canvas.text(outcome.upper(), x + width - 16, middle + 15, "label", 18, GREEN if won else DIM, "midright", 64)
    if seat.is_person:
        canvas.text(f"+{performance.result.points}", x + width - 16, middle - 11, "stencil", 28, GOLD, "midright")
    if not awards:
        canvas.text(tr("No awards") if seat.is_person else tr("Bot"), left, middle, "body", 18, FAINT, most=room)
    elif len(awards) * _LINE > height - 6:  # The reasons are left to the tooltip.
        fitted(canvas, ", ".join(award.title for award in awards), (left, y + 6, room, height - 10), 18, GOLD)
    else:
        for n, award in enumerate(awards):
            line = middle + _LINE * (n - (len(awards) - 1) / 2)
            used = canvas.text(award.title.upper(), left, line, "label", 20, GOLD, most=room / 2)
            canvas.text(award.reason, left + used + 10, line, "body", 17, BONE, most=room - used - 10)
    about = "\n".join((role, *(f"{award.title}: {award.reason}" for award in awards)))
    canvas.spot(box, tip=Tip(seat.name, about, topics=("seats",)))
