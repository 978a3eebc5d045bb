"""Words the rows of the objective panel: the mission's goals, and what is due in the coming rounds."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.content.story import Objective
from game.engine.battle import Battle
from game.language import tr, trc, trn
from game.model.components import Contact, Health
from game.systems.leaving import needed_out
from game.systems.master.buying import mobs_yet_to_show
from game.systems.rounds import is_night
from game.systems.story.areas import salvage_left
from game.systems.story.jobs import reward_for
from game.systems.story.objectives import (
    area_of,
    awaited_by,
    collects_salvage,
    holds_the_field,
    is_pick_up,
    last_round_of,
    pick_up_of,
    progress_of,
    status_of,
    still_there,
)
from game.ui.core.theme import BONE, DIM, FAINT, GOLD, GREEN, RED

_LOOK_AHEAD = 30  # rounds
_MOST_FALLEN = 2  # rows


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
        terms = Row("diamond", tr("Stay standing"), "", GOLD), Row("clock", tr("No round limit"), "", GOLD)
        return (*terms, *(Row(*row) for row in _fallen(battle)))
    return (*_goals(battle), *_timed_rows(battle, _fallen(battle)))


def with_new_clocks(battle: Battle, rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """Bring up to date only what counts rounds, since the rest could give away what the screen has yet to show."""
    if not battle.objectives:
        return rows
    counts_rounds = {one.label for one in battle.objectives if one.kind in ("survive", "hold") and one.rounds}
    goals = [
        old._replace(
            value=new.value if old.text in counts_rounds else old.value, rounds_left=new.rounds_left or old.rounds_left
        )
        for old, new in zip(rows, _goals(battle), strict=False)
    ]
    fallen = [row for row in _fallen(battle) if any(row[1] == old.text for old in rows)]
    return (*goals, *_timed_rows(battle, fallen))


def _timed_rows(battle: Battle, fallen: Iterable[tuple[str, str, str, str]]) -> Iterator[Row]:
    for row in (*_clocks(battle), *fallen):
        yield Row(*row, about=_when_time_is_up(battle) if row[0] == "clock" else "")


def _when_time_is_up(battle: Battle) -> str:
    if battle.further:
        return tr("Whoever has not got out when the squad leaves this board is lost.")
    if pick_up_of(battle):
        return tr("After a win, whoever has missed the pick-up is left behind.")
    if holds_the_field(battle):
        return tr("Whoever stands at the end comes home, and after a win so do the fallen.")
    return tr("Whoever stands at the end comes home. The fallen are left behind, unless they are carried.")


def _goal(battle: Battle, objective: Objective) -> Row:
    status, label, optional = status_of(battle, objective), objective.label, objective.optional
    about = [tr("The mission can be won without it.") if optional else tr("What the squad must do to win.")]
    if status == "failed":
        return Row("cross", label, tr("failed"), RED, DIM, about=about[0])
    count = _count_of(battle, objective)
    if status == "done":
        if objective.kind == "use" and not progress_of(battle, objective):
            count = ""  # An event did it, so a count of no actions would contradict the tick.
        return Row("tick", label, count, GREEN, DIM, about=about[0], objective=objective.id)
    if reward := reward_for(battle, objective):
        about.append(tr("It gives {things}.", things=", ".join(reward)))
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
    if battle.terms.director:
        if unseen := mobs_yet_to_show(battle):
            yield "mob", tr("Mobs' worth yet to show"), str(unseen), RED
    elif flow.next_mob is not None and (left is None or flow.next_mob - flow.round < left):
        due = flow.mobs_due
        text = trn("Next mob ({n} to come)", "Next mob ({n} to come)", due) if due else tr("Next mob")
        yield "mob", text, _in(flow.next_mob - flow.round), RED
    ahead = range(1, left or _LOOK_AHEAD)
    if wait := next((n for n in ahead if is_night(battle, flow.board_round + n) != flow.night), None):
        yield ("sun", tr("Dawn"), _in(wait), GOLD) if flow.night else ("moon", tr("Nightfall"), _in(wait), GOLD)


def _fallen(battle: Battle) -> Iterator[tuple[str, str, str, str]]:
    """Yield a row for the fallen who will die soonest, because the fallen have no card in the ribbon."""
    fates = {who: battle.get(who, Health).dies for who in battle.humans("fallen")}
    for who in sorted(fates, key=lambda who: fates[who] or math.inf)[:_MOST_FALLEN]:
        if dies := fates[who]:
            left = trn("{n} round left", "{n} rounds left", dies - battle.flow.round + 1)
            yield "bleeding", tr("{name} is dying", name=battle.name(who)), left, RED
        else:
            yield "stable", tr("{name} is down", name=battle.name(who)), trc("a fallen survivor", "stable"), GOLD


def _in(rounds: int) -> str:
    return tr("next round") if rounds == 1 else trn("in {n} round", "in {n} rounds", rounds)


def _left(count: int) -> str:
    return trn("{n} left", "{n} left", count)
