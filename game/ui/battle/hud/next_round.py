"""The end of the ribbon, which shows the next round's order in two rows of small tokens."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import tr, trc
from game.ui.battle.draw.labels import letter_plate
from game.ui.core.theme import BONE, DIM, RULE
from game.ui.widgets.canvas import Canvas, Tip
from game.ui.widgets.portraits import face

_WIDTH, _HEIGHT = 29, 34
_LABEL = 40
_SHARE = 0.33  # It takes at most this much of the ribbon's room.
_TITLE = tr("Next round")


class Token(NamedTuple):
    who: int
    name: str
    colour: str
    portrait: str
    letter: str  # This is empty for a survivor.


def _columns(count: int, room: float) -> int:
    return min((count + 1) // 2 if count > 3 else count, int((room * _SHARE - _LABEL) / _WIDTH))


def width_of(count: int, room: float) -> float:
    return _LABEL + _WIDTH * _columns(count, room) + 6 if count else 0


def draw_next_round(
    canvas: Canvas, tokens: Sequence[Token], x: float, room: float, find: Callable[[int], None]
) -> None:
    columns = _columns(len(tokens), room)
    shown = tokens if len(tokens) <= 2 * columns else tokens[: 2 * columns - 1]
    top = 7 if len(tokens) > columns else 7 + _HEIGHT / 2
    canvas.fill((x, 7, 1, 66), RULE)
    canvas.text(trc("round", "Next").upper(), x + _LABEL / 2, top + 15, "label", 16, DIM, "center", _LABEL - 4)
    about = tr("Its order is rolled already. Read the upper row first. A mob that arrives acts last.")
    canvas.spot((x, 0, _LABEL, 80), tip=Tip(_TITLE, about, topics=("round",)))
    places = [(x + _LABEL + _WIDTH * (n % columns), top + _HEIGHT * (n // columns)) for n in range(2 * columns)]
    for n, (token, (left, y)) in enumerate(zip(shown, places, strict=False), 1):
        box = left, y, _WIDTH - 3, _HEIGHT - 3
        if token.letter:
            canvas.stamp(letter_plate(token.letter, canvas.px(box[2]), token.colour), left + box[2] / 2, y + box[3] / 2)
        else:
            canvas.stamp(face(token.portrait, canvas.rect(box).size, token.colour), left, y, "topleft")
        text = tr("Number {n} in the next round.", n=n) + " " + tr("Press to find.")
        canvas.spot(box, partial(find, token.who), Tip(token.name, text, topics=("round",)))
    if later := tokens[len(shown) :]:
        left, y = places[-1]
        canvas.text(f"+{len(later)}", left + _WIDTH / 2 - 1, y + _HEIGHT / 2 - 2, "label", 17, BONE, "center")
        names = ", ".join(token.letter or token.name for token in later)
        canvas.spot((left, y, _WIDTH, _HEIGHT), tip=Tip(_TITLE, tr("Then {names}.", names=names), topics=("round",)))
