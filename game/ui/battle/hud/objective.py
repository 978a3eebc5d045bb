"""The mission, its goal and its clock."""

from game.engine.battle import Battle
from game.systems.objectives import needed_out
from game.ui.battle.view import View
from game.ui.kit.canvas import Canvas
from game.ui.kit.theme import BONE, GOLD, GREEN, RED

WIDTH = 340
Row = tuple[str, str, str, str]  # icon, text, figure, colour


def rows_of(battle: Battle, view: View) -> tuple[Row, ...]:
    mission = battle.mission
    if mission is None:
        return (("diamond", "Stay standing", "", GOLD), ("clock", "No round limit", "", GOLD))
    out, needed = sum(piece.status == "out" for piece in view.pieces.values()), needed_out(battle)
    left = (battle.flow.last_round or 0) - view.round + 1
    rows = [
        (
            "tick" if out >= needed else "diamond",
            mission.objective,
            f"{out} / {needed} out",
            GREEN if out >= needed else GOLD,
        ),
        ("clock", "Rounds left, with this one", str(left), RED if left <= 2 else GOLD),
    ]
    if view.night and not battle.terms.always_night:
        rows.append(("sun", "Dawn comes in round", str(mission.night[0].rounds[1] + 1), GOLD))
    return tuple(rows)


def objective_panel(title: str, rows: tuple[Row, ...], scale: float) -> Canvas:
    canvas = Canvas.panel(WIDTH, 62 + 28 * len(rows), scale, GOLD)
    canvas.text(title.upper(), 16, 25, "stencil", 24, most=WIDTH - 32)
    canvas.rule(46)
    for n, (icon, text, figure, colour) in enumerate(rows):
        y = 68 + 28 * n
        canvas.icon(icon, 26, y, 18, colour)
        used = canvas.text(figure, WIDTH - 16, y, "label", 20, colour, "midright")
        canvas.text(text, 44, y, "body", 18, BONE, most=WIDTH - 66 - used)
    return canvas
