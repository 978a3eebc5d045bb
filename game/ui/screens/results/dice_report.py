"""Draws the debrief's account of the dice: one sentence, and then each side's statistics."""

from game.language import tr
from game.session.dice_statistics import DiceStatistics, SideDice
from game.ui.core.theme import BONE, CYAN, DIM, RED
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, Tip

_HEIGHT = 190  # of each side's box
_CHART = 520


def paint_luck(canvas: Canvas, luck: DiceStatistics, x: float, y: float, width: float) -> None:
    canvas.text(luck.verdict, x, y + 16, "body", 21, BONE, most=width)
    _paint_side(canvas, tr("The squad"), luck.squad, CYAN, x, y + 50, width)
    _paint_side(canvas, tr("The undead"), luck.undead, RED, x, y + 62 + _HEIGHT, width)


def _paint_side(canvas: Canvas, name: str, side: SideDice, colour: str, x: float, y: float, width: float) -> None:
    canvas.plate((x, y, width, _HEIGHT), plates.WELL)
    about = tr("How often each face came up, against what fair dice would give.")
    canvas.spot((x, y, width, _HEIGHT), tip=Tip(name, about, topics=("dice",)))
    faces, room = side.faces, width - _CHART - 40
    canvas.text(name.upper(), x + 16, y + 30, "label", 27, colour, most=room)
    if not (thrown := sum(faces)):
        canvas.text(tr("Threw no dice."), x + 16, y + 72, "body", 21, DIM, most=width - 32)
        return
    mean = sum(face * count for face, count in enumerate(faces, 1)) / thrown
    numbers = {"sides": len(faces), "mean": f"{mean:.2f}", "fair": f"{(len(faces) + 1) / 2:g}"}
    lines = [(tr("{count} D{sides} averaged {mean}; expected {fair}", count=thrown, **numbers), BONE)]
    if side.tests:
        numbers = {"passed": side.passed, "tests": len(side.tests), "fair": f"{sum(side.chances):.1f}"}
        lines.insert(0, (tr("Passed {passed} of {tests}; expected {fair}", **numbers), BONE))
    for n, (line, tone) in enumerate([*lines, (tr("The line marks each face's fair share."), DIM)]):
        canvas.text(line, x + 16, y + 72 + 32 * n, "body", 21 if tone == BONE else 17, tone, most=room)
    left, base, each, tall = x + width - _CHART - 14, y + 160, _CHART / len(faces), 140 / max(faces)
    for n, count in enumerate(faces):
        if count:
            canvas.fill((left + each * (n + 0.12), base - tall * count, each * 0.76, tall * count), colour)
        if len(faces) <= 10 or n % 5 == 4 or n == 0:
            canvas.text(str(n + 1), left + each * (n + 0.5), base + 13, "label", 16, DIM, "center")
    canvas.fill((left, base - tall * thrown / len(faces), _CHART, 2), BONE)
