"""Decides, after each turn and each round, whether the mission is won or lost."""

from game.content.story import Objective
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.language import tr
from game.model.events import BoardCrossed
from game.model.round_state import EndRound, Finish, NextBoard
from game.systems.ending import end
from game.systems.initiative import can_act
from game.systems.leaving import leave, needed_out, party_of
from game.systems.story.civilians import follow_leader, take_followers_out
from game.systems.story.firing import update_story
from game.systems.story.objective_progress import count_the_round, end_objective, end_overdue
from game.systems.story.objectives import holds_the_field, pick_up_of, status_of, still_to_do


class FollowAndLeave(System):
    """Civilians catch up with a survivor whose turn is over, and one who ended it in the way out leaves with them."""

    steps = (Finish,)

    def process(self, battle: Battle, step: Finish) -> None:
        follow_leader(battle, step.who)
        if step.leaves:
            update_story(battle)
            take_followers_out(battle, step.who)
            leave(battle, step.who)


class CheckOutcome(System):
    steps = (
        Finish,
        EndRound,
    )

    def process(self, battle: Battle, step: Finish | EndRound) -> None:
        time_up = isinstance(step, EndRound) and battle.flow.round == battle.flow.last_round
        update_story(battle)
        if isinstance(step, EndRound) and not battle.flow.outcome:
            count_the_round(battle, time_up)
            update_story(battle)
            end_overdue(battle)
            update_story(battle)
        if not battle.flow.outcome:
            _decide(battle, time_up)


def is_decided(battle: Battle) -> bool:
    """Return whether the mission will be won or lost as soon as this turn ends, whatever else is done in it."""
    return bool(_failed(battle)) or (_all_done(battle) and holds_the_field(battle))


def _needed(battle: Battle) -> list[Objective]:
    return [objective for objective in battle.objectives if not objective.optional]


def _failed(battle: Battle) -> Objective | None:
    return next((objective for objective in _needed(battle) if status_of(battle, objective) == "failed"), None)


def _all_done(battle: Battle) -> bool:
    return bool(battle.objectives) and not still_to_do(battle)


def _decide(battle: Battle, time_up: bool) -> None:
    fights_on = any(can_act(battle, who) for who in battle.humans())
    if not fights_on and holds_the_field(battle) and not battle.humans("out"):
        end(battle, "lost", tr("Nobody is left standing."))
    elif failed := _failed(battle):
        too_few = failed.kind == "leave" and len(battle.humans()) - len(battle.humans("dead")) < needed_out(battle)
        _lose(battle, _escapes(battle) if too_few else tr("Failed: {task}.", task=failed.label), time_up)
    elif _all_done(battle):
        # Once enough are out, the rest still have their chance to follow.
        if holds_the_field(battle) or time_up or not fights_on:
            _win(battle, time_up)
    elif time_up or not fights_on:
        _lose(battle, _why_lost(battle, time_up), time_up)


def _lose(battle: Battle, reason: str, time_up: bool) -> None:
    """In a mission with a story, what the clock has cut short fails first, so that its events can answer that."""
    if time_up and (battle.story.objectives or battle.story.events):
        for objective in still_to_do(battle):
            if status_of(battle, objective) != "failed":
                end_objective(battle, objective, "failed")
        update_story(battle)
    if not battle.flow.outcome:
        end(battle, "lost", reason)


def _win(battle: Battle, time_up: bool) -> None:
    if holds_the_field(battle):
        standing, squad = len(battle.humans("standing")), len(battle.humans())
        reason = {
            "purge": tr("Every mob is destroyed."),
            "survive": tr("{standing} of {squad} still stand.", standing=standing, squad=squad),
        }.get(_needed(battle)[-1].kind, tr("The work is done."))
    else:
        reason = _escapes(battle, time_up)
        if battle.further:
            battle.update_flow(agenda=(NextBoard(),))
            battle.emit(BoardCrossed(reason))
            return
    for objective in battle.objectives:
        if objective.kind == "protect" and status_of(battle, objective) == "open":
            end_objective(battle, objective, "done")
    end(battle, "won", reason)


def _why_lost(battle: Battle, time_up: bool) -> str:
    if not holds_the_field(battle) and len(battle.humans("out")) < needed_out(battle):
        return _escapes(battle, time_up)
    undone = tr("Not done: {task}.", task=still_to_do(battle)[0].label) if battle.objectives else ""
    return " ".join(filter(None, (tr("Time is up.") * time_up, undone)))


def _escapes(battle: Battle, time_up: bool = False) -> str:
    out, squad, needed = len(battle.humans("out")), party_of(battle), needed_out(battle)
    tally = tr("{out} of {squad} got out; {needed} had to.", out=out, squad=squad, needed=needed)
    return " ".join((tr("Time is up."), tally)) if time_up and not pick_up_of(battle) else tally
