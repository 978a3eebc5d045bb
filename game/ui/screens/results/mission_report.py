"""Draws the debrief's account of the mission: its objectives, civilians and caches."""

from collections.abc import Sequence

from game.engine.battle import Battle
from game.language import tr
from game.session.mission_summary import CivilianFate, MissionSummary, ObjectiveResult
from game.ui.core.theme import BONE, DIM, FAINT, GOLD, GREEN, RED, RULE
from game.ui.render.appearance import portrait_of
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import size_to_fit

_RESULTS = {
    "done": ("tick", tr("Done"), GREEN),
    "failed": ("cross", tr("Failed"), RED),
    "not_done": ("diamond", tr("Not done"), DIM),
}
_FATES: dict[CivilianFate, tuple[str, str]] = {
    "dead": (tr("Dead"), RED),
    "out": (tr("Got out"), GREEN),
    "escorted": (tr("Rescued"), GREEN),
    "survived": (tr("Survived"), GREEN),
    "left": (tr("Left behind"), RED),
    "dismissed": (tr("Gone"), DIM),
}
OBJECTIVE_HEIGHT = 40
_HEADING, _CIVILIAN, _CACHE = 30, 36, 21  # the heights of rows, when the report is at its fullest
_PAD = 14
_ROOMIEST = 1.5  # Rows grow by up to this factor when there is room.
_IN_ONE_COLUMN = 3


def paint_mission(canvas: Canvas, battle: Battle, summary: MissionSummary, box: Box) -> None:
    canvas.plate(box, plates.WELL)
    x, y, width = box[0] + _PAD, box[1] + 4, box[2] - 2 * _PAD
    objectives, civilians, caches = summary
    people_columns = 1 if len(civilians) <= _IN_ONE_COLUMN else 2
    cache_columns = min(3, max(1, -(-len(caches) // _IN_ONE_COLUMN)))
    parts = (
        len(objectives) * OBJECTIVE_HEIGHT,
        -(-len(civilians) // people_columns) * _CIVILIAN,
        -(-len(caches) // cache_columns) * _CACHE,
    )
    stretch = min(_ROOMIEST, (box[3] - 10) / sum(part + _HEADING for part in parts if part))

    def section(title: str, count: str, rows: int, columns: int, pitch: float) -> list[Box]:
        """Draw a heading, and return a box for each of the rows under it."""
        nonlocal y
        if not rows:
            return []
        y += _HEADING * stretch
        used = canvas.text(count, x + width, y - 17, "label", 21, GOLD, "midright")
        canvas.text(title.upper(), x, y - 17, "label", 21, GOLD, most=width - used - 10)
        canvas.fill((x, y - 3, width, 1), RULE)
        top, each, pitch = y, width / columns, pitch * stretch
        y += -(-rows // columns) * pitch
        return [(x + each * (n % columns), top + pitch * (n // columns), each, pitch) for n in range(rows)]

    done = f"{sum(one.result == 'done' for one in objectives)} / {len(objectives)}"
    boxes = section(tr("Objectives"), done, len(objectives), 1, OBJECTIVE_HEIGHT)
    for objective, row in zip(objectives, boxes, strict=True):
        paint_objective(canvas, objective, row)
    boxes = section(tr("Civilians"), "", len(civilians), people_columns, _CIVILIAN)
    for (who, fate), row in zip(civilians.items(), boxes, strict=True):
        _paint_civilian(canvas, battle, who, fate, row)
    found = f"{sum(searched for _, searched in caches)} / {len(caches)}"
    boxes = section(tr("Caches searched"), found, len(caches), cache_columns, _CACHE)
    for (name, searched), row in zip(caches, boxes, strict=True):
        _paint_cache(canvas, name, searched, row)


def paint_objective(canvas: Canvas, objective: ObjectiveResult, box: Box) -> None:
    x, y, width, height = box
    (icon, word, colour), middle, room = _RESULTS[objective.result], y + height / 2, width - 34
    sizes: Sequence[int] = (21, 19, 17, 15) if height > OBJECTIVE_HEIGHT + 6 else (18, 17, 15)
    canvas.icon(icon, x + 11, middle, 20, colour)
    size, apart = size_to_fit(canvas, objective.label, "body", sizes, room), min(11, height / 4.4)
    canvas.text(objective.label, x + 34, middle - apart, "body", size, BONE, most=room)
    used = canvas.text(word.upper(), x + 34, middle + apart, "label", 16, colour, most=room / 2)
    if objective.optional:
        canvas.text(f"·  {tr('Optional').upper()}", x + 40 + used, middle + apart, "label", 16, DIM, most=room / 2)
    canvas.spot(box, tip=Tip(word, objective.label, topics=("objectives",)))


def _paint_civilian(canvas: Canvas, battle: Battle, who: int, fate: CivilianFate, box: Box) -> None:
    x, y, width, height = box
    (word, colour), side, middle = _FATES[fate], height - 6, y + height / 2
    canvas.stamp(face(portrait_of(battle, who), (canvas.px(side),) * 2, GREEN, colour == RED), x, middle, "midleft")
    room, apart, size = width - side - 14, min(11, height / 4.4), 21 if height > _CIVILIAN + 6 else 17
    canvas.text(battle.name(who), x + side + 10, middle - apart, "body", size, BONE, most=room)
    canvas.text(word.upper(), x + side + 10, middle + apart, "label", 16, colour, most=room)
    canvas.spot(box, tip=Tip(word, battle.name(who)))


def _paint_cache(canvas: Canvas, name: str, searched: bool, box: Box) -> None:
    x, y, width, height = box
    canvas.icon("tick" if searched else "cache", x + 9, y + height / 2, 16, GREEN if searched else FAINT)
    size = size_to_fit(canvas, name, "body", (19, 17, 15) if height > _CACHE + 4 else (16, 15), width - 28)
    canvas.text(name, x + 24, y + height / 2, "body", size, BONE if searched else DIM, most=width - 28)
    canvas.spot(box, tip=Tip(tr("Searched") if searched else tr("Not searched"), name))
