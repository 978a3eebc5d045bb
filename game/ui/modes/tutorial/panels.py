"""The panels of a lesson or puzzle: its goals, the coach, its buttons and the notice of which dice are fixed."""

from collections.abc import Mapping, Sequence
from itertools import product

import pygame

from game.content.schema import Reaction
from game.language import tr
from game.session.lessons import Exercise, syllabus
from game.ui.battle.hud.bar import Chip, chips_panel
from game.ui.battle.hud.layout import GAP, MARGIN
from game.ui.battle.hud.objective import WIDTH, objective_panel
from game.ui.battle.hud.objective_rows import Row
from game.ui.battle.hud.panel import HudContext, Panel, T
from game.ui.battle.hud.prompts import AdvicePanel
from game.ui.core import icons
from game.ui.core.theme import BONE, CYAN, DIM, GOLD
from game.ui.modes.tutorial.progress import LessonProgress
from game.ui.widgets import plates
from game.ui.widgets.canvas import SHADOW, Canvas, Tip, leading, wrap

_SPEECH, _SMALL, _TABLE_ROW = 21, 17, 22
TableRow = tuple[str, str, str]
_Speech = tuple[str, tuple[int, int] | None, str, tuple[TableRow, ...]]
_COLUMN = "objective", "alarm", "pending", "coach", "aids", "dice"  # the panels down the left side, from the top


def reaction_rows(reactions: Mapping[str, Reaction], moans: bool = False) -> tuple[TableRow, ...]:
    """Return the reaction table of an unarmed mob. Each row has the rolls, what the mob does, and the chance."""
    rolls: dict[str, list[int]] = {}
    for reaction in reactions.values():
        rolls.setdefault(reaction.moaning if moans else reaction.unarmed, []).extend(reaction.rolls)
    totals = [first + second for first, second in product(range(1, 7), repeat=2)]
    spans = ((name, min(ends), max(ends)) for name, ends in rolls.items())
    return tuple(
        (
            f"{low}–{high}" if low < high else str(low),
            name,
            tr("{ways} in 36", ways=sum(low <= n <= high for n in totals)),
        )
        for name, low, high in spans
    )


def coach_panel(
    title: str, count: tuple[int, int] | None, text: str, table: Sequence[TableRow], scale: float
) -> Canvas:
    rows = wrap([(text, BONE)], WIDTH - 34, _SPEECH, scale)
    height = 56 + leading(_SPEECH) * len(rows) + (_TABLE_ROW * (len(table) + 1) + 8 if table else 0)
    canvas = Canvas(WIDTH, height, scale, SHADOW)
    canvas.plate((0, 0, WIDTH, height), plates.HOVERED, 10)
    canvas.fill((0, 0, WIDTH, 4), CYAN)
    canvas.spot((0, 0, WIDTH, 40), tip=Tip(title, topics=("lessons",)))
    canvas.text(title.upper(), 16, 25, "stencil", 20, CYAN, most=WIDTH - 40 - 20 * (count[1] if count else 0))
    if count:
        canvas.pips((WIDTH - 16 - 20 * count[1], 21, 20 * count[1], 8), *count, CYAN)
    y = canvas.lines(rows, 16, 44, _SPEECH) + 8 + _TABLE_ROW / 2
    for n, (rolls, name, chance) in enumerate(((tr("2D6"), tr("The mob"), tr("Fair dice")), *table) if table else ()):
        canvas.text(rolls, 16, y + _TABLE_ROW * n, "label", 19, GOLD if n else DIM)
        canvas.text(name, 84, y + _TABLE_ROW * n, "body", _SMALL, BONE if n else DIM, most=WIDTH - 196)
        canvas.text(chance, WIDTH - 16, y + _TABLE_ROW * n, "body", _SMALL, DIM, "midright", 90)
    return canvas


def _faces(faces: Sequence[int]) -> str:
    return tr("{faces} in turn", faces=", ".join(map(str, faces))) if len(faces) > 1 else str(faces[0])


def fixed_dice(task: Exercise) -> str:
    fixed = [syllabus().fixed[label].format(faces=_faces(faces)) for label, faces in task.position.dice.items()]
    if task.face:
        return " ".join([tr("Dice show {face}, so a preview gives the certain result.", face=task.face), *fixed])
    return " ".join([*fixed, tr("All other dice are fair.")])


def dice_panel(task: Exercise, scale: float) -> Canvas:
    left = 62 if task.face else 16
    rows = wrap([(fixed_dice(task), DIM)], WIDTH - left - 16, 16, scale)
    canvas = Canvas.panel(WIDTH, 42 + leading(16) * len(rows), scale)
    if task.face:
        canvas.stamp(icons.die(task.face, canvas.px(36)), 32, canvas.height / 2)
    canvas.text(tr("Fixed dice").upper(), left, 19, "label", 18, GOLD, most=WIDTH - left - 16)
    canvas.lines(rows, left, 31, 16)
    canvas.spot((0, 0, WIDTH, canvas.height), tip=Tip(tr("Fixed dice"), topics=("lessons", "dice")))
    return canvas


class _ColumnPanel(Panel[T]):
    """One of the lesson's panels, which are stacked down the left side."""

    def __init__(self, lesson: LessonProgress) -> None:
        self._lesson = lesson

    def place(self, hud: HudContext, shows: T, rect: pygame.Rect) -> pygame.Rect:
        placed = hud.layout.panels
        above = (placed[name] for name in _COLUMN[: _COLUMN.index(self.name)] if name in placed)
        return hud.layout.anchor(rect, topleft=(MARGIN, MARGIN + sum(panel.canvas.height + GAP for panel in above)))


class GoalsPanel(_ColumnPanel[tuple[Row, ...]]):
    name, opaque = "objective", True

    def shows(self, hud: HudContext) -> tuple[Row, ...]:
        return self._lesson.rows

    def build(self, hud: HudContext, shows: tuple[Row, ...]) -> Canvas:
        return objective_panel(self._lesson.task.name, shows, hud.scale)


class CoachPanel(_ColumnPanel[_Speech]):
    name = "coach"

    def shows(self, hud: HudContext) -> _Speech | None:
        lesson, task = self._lesson, self._lesson.task
        if step := lesson.step:
            table = reaction_rows(hud.battle.numbers.reactions, hud.battle.terms.director) if step.table else ()
            keys = hud.app.keys
            say = step.say.format(end=keys.caption("end"), undo=keys.caption("undo"))
            return tr("Coach"), (lesson.number + 1, len(task.steps)), keys.worded(say, step.on_pad or say), table
        return (tr("Hint"), None, task.hint, ()) if lesson.hinted else None

    def build(self, hud: HudContext, shows: _Speech) -> Canvas:
        return coach_panel(*shows, hud.scale)


def _chip(command: str, key: str, label: str, about: str, lit: bool = False) -> Chip:
    return Chip(command, key, label, lit, Tip(label, about, topics=("lessons",)))


class LessonButtonsPanel(_ColumnPanel[tuple[Chip, ...]]):
    name = "aids"

    def shows(self, hud: HudContext) -> tuple[Chip, ...]:
        lesson, keys = self._lesson, hud.app.keys
        retry = _chip("retry", keys.caption("restart"), tr("Retry"), tr("Starts again from the beginning."))
        if lesson.is_reading:
            return _chip("next_step", keys.caption("confirm"), tr("Next"), tr("Goes on to the next step."), True), retry
        if lesson.has_next:
            return _chip("next_step", keys.caption("suggest"), tr("Skip step"), tr("Goes on to the next step.")), retry
        if lesson.step:
            return (retry,)
        return _chip("hint", keys.caption("suggest"), tr("Hint"), tr("Shows or hides the hint."), lesson.hinted), retry

    def build(self, hud: HudContext, shows: tuple[Chip, ...]) -> Canvas:
        return chips_panel(shows, WIDTH, hud.scale, hud.command)


class FixedDicePanel(_ColumnPanel[Exercise]):
    name = "dice"

    def shows(self, hud: HudContext) -> Exercise:
        return self._lesson.task

    def build(self, hud: HudContext, shows: Exercise) -> Canvas:
        return dice_panel(shows, hud.scale)


class LessonAdvicePanel(AdvicePanel):
    """The usual advice, without the opening line, which would compete with the coach."""

    def shows(self, hud: HudContext) -> tuple[str, str] | None:
        opening = hud.controller.changes == 0 and hud.builder.mode == "move" and not hud.controller.notice
        return None if opening else super().shows(hud)
