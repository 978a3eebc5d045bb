"""The panel that shows the mission's goals and what is due in the coming rounds."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import pygame

from game.content.story import Objective
from game.engine.battle import Battle
from game.language import tr, trn
from game.model.components import Contact, Health
from game.systems.leaving import needed_out
from game.systems.master.director import mobs_face_down
from game.systems.rounds import is_night
from game.systems.story.areas import salvage_left
from game.systems.story.objectives import (
    area_of,
    awaited_by,
    collects_salvage,
    is_pick_up,
    last_round_of,
    progress_of,
    status_of,
    still_there,
)
from game.ui.battle.hud.codex_topics import mission_topics
from game.ui.battle.hud.layout import LEFT_WIDTH, MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.core.theme import BONE, DIM, FAINT, GOLD, GREEN, RED
from game.ui.widgets.canvas import Canvas, Phrase, Tip, leading, measure, wrap
from game.ui.widgets.text_fitting import size_to_fit

WIDTH = LEFT_WIDTH
_LOOK_AHEAD = 30  # rounds
_HEAD, _TALLEST = 62, 400  # heights; the panel must leave room for the buttons under it
# Each form has the height of a row, the size of its text, and whether its text may wrap. The first that fits is used.
_FORMS = (28, 18, True), (25, 17, True), (23, 16, True), (23, 16, False)
_CLOCK = 42  # the width of an objective's own clock
_MOST_BLEEDING = 2  # rows
_ABOUT = {  # by a row's icon: its tooltip, and its page in the codex
    "march": (tr("The board that the squad is on, of those that it must cross."), "objectives"),
    "clock": (tr("How long the mission may last."), "objectives"),
    "mob": (tr("More of the undead are on their way."), "master"),
    "bleeding": (tr("Rounds left to help them, with this one. Stand next to them and Use."), "going_down"),
    "sun": (tr("By day, guns reach their whole range."), "night"),
    "moon": (tr("At night a survivor can shoot only as far as they can see."), "night"),
}


class Row(NamedTuple):
    icon: str
    text: str
    value: str
    colour: str
    ink: str = BONE  # of the text
    optional: bool = False
    rounds_left: int | None = None  # on an objective's own clock, with this one
    about: str = ""
    objective: str = ""  # the id of an objective whose place a click on the row finds


def title_of(battle: Battle) -> str:
    return battle.mission.name if battle.mission else tr("Scenario")


def rows_of(battle: Battle) -> tuple[Row, ...]:
    if not battle.objectives:
        return Row("diamond", tr("Stay standing"), "", GOLD), Row("clock", tr("No round limit"), "", GOLD)
    return (*_goals(battle), *(Row(*row) for row in (*_clocks(battle), *_bleeding(battle))))


def _goal(battle: Battle, objective: Objective) -> Row:
    status, label, optional = status_of(battle, objective), objective.label, objective.optional
    about = [tr("The mission can be won without it.") if optional else tr("What the squad must do to win.")]
    if status == "failed":
        return Row("cross", label, tr("failed"), RED, DIM, about=about[0])
    count = _count_of(battle, objective)
    if status == "done":
        return Row("tick", label, count, GREEN, DIM, about=about[0], objective=objective.id)
    if last := last_round_of(battle, objective):
        about.append(tr("It fails when round {n} ends. The clock counts the rounds left, with this one.", n=last))
    left = last - battle.flow.round + 1 if last else None
    if status == "waiting" and (before := awaited_by(battle, objective)):
        about.append(tr("It opens after: {task}.", task="; ".join(one.label.removesuffix(".") for one in before)))
        return Row("lock", label, count, FAINT, FAINT, optional, left, " ".join(about))
    return Row("diamond", label, count, GOLD, BONE, optional, left, " ".join(about), objective.id)


def _goals(battle: Battle) -> Iterator[Row]:
    flow = battle.flow
    if flow.board + len(battle.further) > 1:
        yield Row("march", tr("Board"), f"{flow.board} / {flow.board + len(battle.further)}", GOLD)
    for objective in battle.objectives:
        yield _goal(battle, objective)


def _count_of(battle: Battle, objective: Objective) -> str:
    match objective.kind:
        case "purge":
            return _left(len(battle.mobs()) + len(battle.world.having(Contact)))
        case "survive" if objective.rounds is None:
            return trn("{n} up", "{n} up", len(battle.humans("standing")))
        case "survive" | "hold":
            return f"{progress_of(battle, objective)} / {objective.rounds}"
        case "use" if collects_salvage(objective):
            return _left(len(salvage_left(battle)))
        case "kill" if len(standing := still_there(battle, objective)) > 1:
            return _left(len(standing))
        case "use":
            return f"{progress_of(battle, objective)} / {objective.actions}"
        case "leave" if is_pick_up(objective) and not battle.humans("out"):
            there = sum(battle.cell(who) in area_of(battle, objective) for who in battle.humans("standing"))
            if there > needed_out(battle):
                return trn("{n} there", "{n} there", there)
            return tr("{there} / {needed} there", there=there, needed=needed_out(battle))
        case "leave" if len(battle.humans("out")) > needed_out(battle):
            return trn("{n} out", "{n} out", len(battle.humans("out")))
        case "leave":
            return tr("{out} / {needed} out", out=len(battle.humans("out")), needed=needed_out(battle))
    return ""


def _clocks(battle: Battle) -> Iterator[tuple[str, str, str, str]]:
    flow = battle.flow
    left = None if flow.last_round is None else flow.last_round - flow.round + 1
    if left is not None:
        yield "clock", tr("Rounds left, with this one"), str(left), RED if left <= 2 else GOLD
    if battle.terms.director and battle.terms.master == "human":  # The counts must not give a bluff away.
        if flow.mobs_due is not None and (unseen := flow.mobs_due + mobs_face_down(battle)):
            yield "mob", tr("Mobs yet to show"), str(unseen), RED
    elif battle.terms.director and flow.mobs_due:
        yield "mob", tr("Mobs still to come"), str(flow.mobs_due), RED
    elif flow.next_mob is not None and (left is None or flow.next_mob - flow.round < left):
        due = flow.mobs_due
        text = trn("Next mob ({n} to come)", "Next mob ({n} to come)", due) if due else tr("Next mob")
        yield "mob", text, _in(flow.next_mob - flow.round), RED
    ahead = range(1, left or _LOOK_AHEAD)
    if wait := next((n for n in ahead if is_night(battle, flow.board_round + n) != flow.night), None):
        yield ("sun", tr("Dawn"), _in(wait), GOLD) if flow.night else ("moon", tr("Nightfall"), _in(wait), GOLD)


def _bleeding(battle: Battle) -> Iterator[tuple[str, str, str, str]]:
    """Yield a row for those who will die soonest, because the fallen have no card in the ribbon."""
    fates = sorted((dies, who) for who in battle.humans("fallen") if (dies := battle.get(who, Health).dies))
    for dies, who in fates[:_MOST_BLEEDING]:
        left = trn("{n} round left", "{n} rounds left", dies - battle.flow.round + 1)
        yield "bleeding", tr("{name} is dying", name=battle.name(who)), left, RED


def _in(rounds: int) -> str:
    return tr("next round") if rounds == 1 else trn("in {n} round", "in {n} rounds", rounds)


def _left(count: int) -> str:
    return trn("{n} left", "{n} left", count)


def _room_for(row: Row, size: int, scale: float) -> float:
    return WIDTH - 68 - _CLOCK * bool(row.rounds_left) - min(WIDTH / 2, measure(row.value, "label", size + 2, scale))


def _lines_of(row: Row, size: int, wraps: bool, scale: float) -> list[list[Phrase]]:
    phrases = [(tr("Optional:") + " ", DIM if row.ink == BONE else row.ink)] * row.optional + [(row.text, row.ink)]
    return wrap(phrases, _room_for(row, size, scale), size, scale) if wraps else [phrases]


def _laid_out(rows: tuple[Row, ...], scale: float) -> tuple[int, int, list[list[list[Phrase]]]]:
    """Return the height of a row, the size of its text and each row's lines, in the roomiest form that fits.

    Before any open objective is cut short, those that have ended or are still to open are.
    """
    for height, size, wraps in _FORMS:
        for cuts_dim in (False, True) if size == _FORMS[-1][1] else (False,):
            lines = [_lines_of(row, size, wraps and not (cuts_dim and row.ink != BONE), scale) for row in rows]
            if _HEAD + sum(height + leading(size) * (len(one) - 1) for one in lines) <= _TALLEST:
                return height, size, lines
    return height, size, lines


def objective_panel(
    title: str,
    rows: tuple[Row, ...],
    scale: float,
    topics: tuple[str, ...] = ("objectives",),
    find: Callable[[str], None] | None = None,
) -> Canvas:
    """Draw the panel. `find` is called with an objective's id when its row is clicked."""
    least, size, wrapped = _laid_out(rows, scale)
    heights = [least + leading(size) * (len(lines) - 1) for lines in wrapped]
    canvas = Canvas.panel(WIDTH, _HEAD + sum(heights), scale, GOLD)
    title_size = size_to_fit(canvas, title.upper(), "stencil", (24, 21, 18, 16), WIDTH - 32)
    canvas.text(title.upper(), 16, 25, "stencil", title_size, most=WIDTH - 32)
    canvas.rule(46)
    canvas.spot((0, 0, WIDTH, 46), tip=Tip(title, tr("Its goal, its clock and what is coming."), topics=topics))
    y = 68.0
    for row, lines, height in zip(rows, wrapped, heights, strict=True):
        _draw_row(canvas, row, lines, y, size)
        about, *further = _ABOUT.get(row.icon, (row.about or tr("What the squad must do to win."),))
        click = partial(find, row.objective) if find and row.objective else None
        canvas.spot((0, y - least / 2, WIDTH, height), click, Tip(row.text, about, topics=(*further, *topics)))
        y += height
    return canvas


def _draw_row(canvas: Canvas, row: Row, lines: list[list[Phrase]], y: float, size: int) -> None:
    canvas.icon(row.icon, 26, y, size, row.colour)
    right = WIDTH - 16
    if row.rounds_left:
        colour = RED if row.rounds_left <= 2 else BONE
        used = canvas.text(str(row.rounds_left), right, y, "label", size + 2, colour, "midright")
        canvas.icon("clock", right - used - 10, y, 15, colour)
        right -= _CLOCK
    canvas.text(row.value, right, y, "label", size + 2, row.colour, "midright", WIDTH / 2)
    edge = 48 + _room_for(row, size, canvas.scale)
    for n, line in enumerate(lines):
        x = 44.0
        for text, ink in line:
            x += canvas.text(text, x, y + n * leading(size), "body", size, ink, most=max(12, edge - x))


class ObjectivePanel(Panel[tuple[Row, ...]]):
    name, opaque = "objective", True
    _rows: tuple[Row, ...] = ()
    _rows_for: object = None

    def shows(self, hud: HudContext) -> tuple[Row, ...]:
        # The battle may be ahead of the screen, so the old rows stay until the animations have caught up.
        state = hud.view.version, hud.controller.changes
        if not self._rows or (state != self._rows_for and hud.playback.caught_up):
            marked = {place.objective for place in hud.view.places}
            rows = (row if row.objective in marked else row._replace(objective="") for row in rows_of(hud.battle))
            self._rows, self._rows_for = tuple(rows), state
        return self._rows

    def build(self, hud: HudContext, shows: tuple[Row, ...]) -> Canvas:
        return objective_panel(title_of(hud.battle), shows, hud.scale, mission_topics(hud.battle), hud.find)

    def place(self, hud: HudContext, shows: tuple[Row, ...], rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, topleft=(MARGIN, MARGIN))
