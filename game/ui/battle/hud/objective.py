"""The panel that shows the mission's goals and what is due in the coming rounds."""

from collections.abc import Iterator
from typing import cast

import pygame

from game.content.story import Objective
from game.engine.battle import Battle
from game.language import tr, trn
from game.model.components import Contact, Health
from game.systems.leaving import needed_out
from game.systems.master.director import mobs_face_down
from game.systems.rounds import is_night
from game.systems.story.areas import salvage_left
from game.systems.story.objectives import area_of, collects_salvage, is_pick_up, progress_of, status_of
from game.ui.battle.hud.codex_topics import mission_topics
from game.ui.battle.hud.layout import LEFT_WIDTH, MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.core.theme import BONE, GOLD, GREEN, RED
from game.ui.widgets.canvas import Canvas, Tip, leading, measure, wrap
from game.ui.widgets.text_fitting import size_to_fit

WIDTH = LEFT_WIDTH
Row = tuple[str, str, str, str]  # icon, text, value, colour
_LOOK_AHEAD = 30  # rounds
_ROW, _TEXT = 28, 18  # the height of a row, and the size of its text
_MOST_BLEEDING = 2  # rows
_ABOUT = {  # by a row's icon: its tooltip, and its page in the codex
    "march": (tr("The board that the squad is on, of those that it must cross."), "objectives"),
    "clock": (tr("How long the mission may last."), "objectives"),
    "mob": (tr("More of the undead are on their way."), "master"),
    "face_down": (tr("What the Master has saved up for more mobs."), "master"),
    "bleeding": (tr("Rounds left to help them, with this one. Stand next to them and Use."), "going_down"),
    "sun": (tr("By day, guns reach their whole range."), "night"),
    "moon": (tr("At night a survivor can shoot only as far as they can see."), "night"),
}


def title_of(battle: Battle) -> str:
    return battle.mission.name if battle.mission else tr("Scenario")


def rows_of(battle: Battle) -> tuple[Row, ...]:
    if not battle.objectives:
        return ("diamond", tr("Stay standing"), "", GOLD), ("clock", tr("No round limit"), "", GOLD)
    return (*_goals(battle), *_clocks(battle), *_bleeding(battle))


def _goal(text: str, value: str, done: bool) -> Row:
    return ("tick", text, value, GREEN) if done else ("diamond", text, value, GOLD)


def _goals(battle: Battle) -> Iterator[Row]:
    flow = battle.flow
    if flow.board + len(battle.further) > 1:
        yield "march", tr("Board"), f"{flow.board} / {flow.board + len(battle.further)}", GOLD
    for objective in battle.objectives:
        yield _goal(objective.label, _count_of(battle, objective), status_of(battle, objective) == "done")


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
        case "use":
            return f"{progress_of(battle, objective)} / {objective.actions}"
        case "leave" if is_pick_up(objective):
            there = sum(battle.cell(who) in area_of(battle, objective) for who in battle.humans("standing"))
            return f"{there} / {needed_out(battle)}"
        case "leave":
            return tr("{out} / {needed} out", out=len(battle.humans("out")), needed=needed_out(battle))
    return ""


def _clocks(battle: Battle) -> Iterator[Row]:
    flow = battle.flow
    left = None if flow.last_round is None else flow.last_round - flow.round + 1
    if left is not None:
        yield "clock", tr("Rounds left, with this one"), str(left), RED if left <= 2 else GOLD
    if battle.terms.director and battle.terms.master == "human":  # The counts must not give a bluff away.
        if flow.mobs_due is not None and (unseen := flow.mobs_due + mobs_face_down(battle)):
            yield "mob", tr("Mobs yet to show"), str(unseen), RED
    elif battle.terms.director and flow.mobs_due != 0:
        if flow.mobs_due:
            yield "mob", tr("Mobs still to come"), str(flow.mobs_due), RED
        saved = f"{flow.budget / battle.numbers.director.usual_price:.1f}"
        yield "face_down", tr("Master's savings"), tr("{decimal} mobs", decimal=saved), RED
    elif flow.next_mob is not None and (left is None or flow.next_mob - flow.round < left):
        due = flow.mobs_due
        text = trn("Next mob ({n} to come)", "Next mob ({n} to come)", due) if due else tr("Next mob")
        yield "mob", text, _in(flow.next_mob - flow.round), RED
    ahead = range(1, left or _LOOK_AHEAD)
    if wait := next((n for n in ahead if is_night(battle, flow.board_round + n) != flow.night), None):
        yield ("sun", tr("Dawn"), _in(wait), GOLD) if flow.night else ("moon", tr("Nightfall"), _in(wait), GOLD)


def _bleeding(battle: Battle) -> Iterator[Row]:
    """Yield a row for those who will die soonest, because the fallen have no card in the ribbon."""
    fates = sorted((dies, who) for who in battle.humans("fallen") if (dies := battle.get(who, Health).dies))
    for dies, who in fates[:_MOST_BLEEDING]:
        left = trn("{n} round left", "{n} rounds left", dies - battle.flow.round + 1)
        yield "bleeding", tr("{name} is dying", name=battle.name(who)), left, RED


def _in(rounds: int) -> str:
    return tr("next round") if rounds == 1 else trn("in {n} round", "in {n} rounds", rounds)


def _left(count: int) -> str:
    return trn("{n} left", "{n} left", count)


def objective_panel(
    title: str, rows: tuple[Row, ...], scale: float, topics: tuple[str, ...] = ("objectives",)
) -> Canvas:
    wrapped = [
        wrap([(text, BONE)], WIDTH - 68 - min(WIDTH / 2, measure(value, "label", 20, scale)), _TEXT, scale)
        for _, text, value, _ in rows
    ]
    heights = [_ROW + leading(_TEXT) * (len(lines) - 1) for lines in wrapped]
    canvas = Canvas.panel(WIDTH, 62 + sum(heights), scale, GOLD)
    size = size_to_fit(canvas, title.upper(), "stencil", (24, 21, 18, 16), WIDTH - 32)
    canvas.text(title.upper(), 16, 25, "stencil", size, most=WIDTH - 32)
    canvas.rule(46)
    canvas.spot((0, 0, WIDTH, 46), tip=Tip(title, tr("Its goal, its clock and what is coming."), topics=topics))
    y = 68.0
    for (icon, text, value, colour), lines, height in zip(rows, wrapped, heights, strict=True):
        canvas.icon(icon, 26, y, 18, colour)
        canvas.text(value, WIDTH - 16, y, "label", 20, colour, "midright", WIDTH / 2)
        canvas.lines(lines, 44, y - leading(_TEXT) / 2, _TEXT)
        about, *further = _ABOUT.get(icon, (tr("What the squad must do to win."),))
        canvas.spot((0, y - _ROW / 2, WIDTH, height), tip=Tip(text, about, topics=(*further, *topics)))
        y += height
    return canvas


class ObjectivePanel(Panel[tuple[Row, ...]]):
    name, opaque = "objective", True

    def shows(self, hud: HudContext) -> tuple[Row, ...]:
        # The battle may be ahead of the screen, so the old rows stay until the animations have caught up.
        if not hud.playback.caught_up and (placed := hud.layout.panels.get(self.name)):
            return cast(tuple[Row, ...], placed.shows)
        return rows_of(hud.battle)

    def build(self, hud: HudContext, shows: tuple[Row, ...]) -> Canvas:
        return objective_panel(title_of(hud.battle), shows, hud.scale, mission_topics(hud.battle))

    def place(self, hud: HudContext, shows: tuple[Row, ...], rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, topleft=(MARGIN, MARGIN))
