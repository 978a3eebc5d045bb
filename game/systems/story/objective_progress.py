"""Moves objectives on: notes those that are done or have failed, and opens the ones that waited for them."""

from game.content.story import BEACON, Objective, flags_in, name_key
from game.engine.battle import Battle
from game.language import trn
from game.model.events import ObjectiveChanged, Remark
from game.model.story_state import ObjectiveStatus
from game.systems.leaving import leave, needed_out
from game.systems.story.areas import is_area
from game.systems.story.civilians import take_followers_out
from game.systems.story.names import are_all_dead, figures_called
from game.systems.story.objectives import (
    area_of,
    awaited_by,
    collects_salvage,
    is_pick_up,
    last_round_of,
    open_objectives,
    progress_of,
    status_of,
    undead_remain,
)


def update_objectives(battle: Battle) -> None:
    """End each objective whose result is now known. Call this again if it emits anything, since others may follow."""
    for objective in _not_ended(battle):
        if _is_met(battle, objective) and status_of(battle, objective) != "waiting":
            end_objective(battle, objective, "done")
        elif _is_lost(battle, objective):
            end_objective(battle, objective, "failed")


def end_purges(battle: Battle) -> bool:
    """End each purge that is done, and return whether any was.

    Call this only when no event is left to fire, because one may yet bring a mob.
    """
    purges = [one for one in battle.objectives if one.kind == "purge" and status_of(battle, one) == "open"]
    if not purges or undead_remain(battle):
        return False
    for objective in purges:
        end_objective(battle, objective, "done")
    return True


def _not_ended(battle: Battle) -> list[Objective]:
    return [objective for objective in battle.objectives if name_key(objective.id) not in battle.flow.story.ended]


def _is_met(battle: Battle, objective: Objective) -> bool:
    match objective.kind:
        case "reach":
            there = _survivors_in(battle, objective)
            return bool(there) and (not objective.everyone or there == list(battle.humans("standing")))
        case "use" if collects_salvage(objective):
            return status_of(battle, objective) == "done"
        case "use":
            return progress_of(battle, objective) >= objective.actions
        case "kill":
            return are_all_dead(battle, objective.who)
        case "escort":
            named, area = figures_called(battle, objective.who), area_of(battle, objective)
            return bool(named) and all(not _is_gone(battle, who) and battle.cell(who) in area for who in named)
        case "hold" | "survive":
            lasted = objective.rounds is not None and progress_of(battle, objective) >= objective.rounds
            return lasted and bool(battle.humans("standing"))
        case "leave":
            return len(battle.humans("out")) >= needed_out(battle)
    return False  # A `protect` is done only when the mission is won, and a `purge` by `end_purges`.


def _is_lost(battle: Battle, objective: Objective) -> bool:
    if objective.after and any(status_of(battle, one) == "failed" for one in awaited_by(battle, objective)):
        return True
    if objective.kind in ("escort", "protect"):
        return any(_is_gone(battle, who) for who in figures_called(battle, objective.who))
    if objective.kind == "leave" and not objective.played_out:
        return len(battle.humans()) - len(battle.humans("dead")) < needed_out(battle)
    return False


def _is_gone(battle: Battle, who: int) -> bool:
    return battle.status(who) == "dead" or who in battle.flow.story.dismissed


def _survivors_in(battle: Battle, objective: Objective) -> list[int]:
    area = area_of(battle, objective)
    return [who for who in battle.humans("standing") if battle.cell(who) in area]


def end_objective(battle: Battle, objective: Objective, status: ObjectiveStatus) -> None:
    battle.update_story_state(ended={**battle.flow.story.ended, name_key(objective.id): status})
    battle.emit(ObjectiveChanged(objective.id, objective.label, status))
    for later in open_objectives(battle):
        if name_key(objective.id) in flags_in(later.after):
            battle.emit(ObjectiveChanged(later.id, later.label, "open"))
            call_pick_up(battle, later)


def call_pick_up(battle: Battle, objective: Objective) -> None:
    """Start the clock of an objective that has just opened, if it is a pick-up. An earlier deadline stands."""
    flow, rounds = battle.flow, objective.rounds
    if not is_pick_up(objective) or rounds is None or flow.round + rounds >= (flow.last_round or float("inf")):
        return
    battle.update_flow(last_round=flow.round + rounds)
    if is_area(objective.area, BEACON) and (there := _survivors_in(battle, objective)):
        text = trn(
            "{who} lights the beacon. Hold here for {n} more round.",
            "{who} lights the beacon. Hold here for {n} more rounds.",
            rounds,
        )
        battle.emit(Remark(text, there[0]))


def add_progress(battle: Battle, objective: Objective) -> None:
    battle.update_story_state(
        progress={**battle.flow.story.progress, name_key(objective.id): progress_of(battle, objective) + 1}
    )


def count_the_round(battle: Battle, time_up: bool) -> None:
    """Credit a round that has ended to the objectives that wait for it. `time_up` is for the mission's last round."""
    for objective in open_objectives(battle):
        if objective.kind == "survive" and objective.rounds is None:
            if time_up and battle.humans("standing"):
                end_objective(battle, objective, "done")
        elif objective.kind == "survive" or (objective.kind == "hold" and _survivors_in(battle, objective)):
            add_progress(battle, objective)
        elif is_pick_up(objective) and time_up:
            area = area_of(battle, objective)
            for leader in _survivors_in(battle, objective):
                take_followers_out(battle, leader)
            for who in [who for who in battle.standing_allies() if battle.cell(who) in area]:
                leave(battle, who)


def end_overdue(battle: Battle) -> None:
    """End the objectives whose own clock runs out with this round."""
    for objective in _not_ended(battle):
        if last_round_of(battle, objective) == battle.flow.round:
            end_objective(battle, objective, "failed")
