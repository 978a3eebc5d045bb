"""Answers how each objective stands and where it sends the squad. Nothing here changes the battle."""

from game.board.board import Cell
from game.board.ground import footing_in
from game.content.story import SALVAGE, Objective, all_deeds, deeds_under, flags_in, name_key
from game.engine.battle import Battle
from game.model.components import Contact, Rising
from game.model.story_state import ObjectiveStatus
from game.systems.noticing import is_waiting
from game.systems.story.areas import cells_of, is_area, salvage_left, within_reach_of
from game.systems.story.board_entries import sleepers_on
from game.systems.story.names import figures_called


def status_of(battle: Battle, objective: Objective) -> ObjectiveStatus:
    if ended := battle.flow.story.ended.get(name_key(objective.id)):
        return ended
    if objective.after and awaited_by(battle, objective):
        return "waiting"
    # The crates themselves show whether they are all taken, even in a save that recorded no objectives.
    return "done" if collects_salvage(objective) and battle.flow.board_round and not salvage_left(battle) else "open"


def awaited_by(battle: Battle, objective: Objective) -> list[Objective]:
    """Return the objectives that are not done, of those that must be before this one opens."""
    ids = flags_in(objective.after)
    return [one for one in battle.objectives if name_key(one.id) in ids and status_of(battle, one) != "done"]


def open_objectives(battle: Battle) -> list[Objective]:
    return [objective for objective in battle.objectives if status_of(battle, objective) == "open"]


def still_to_do(battle: Battle) -> list[Objective]:
    """Return the objectives that the squad must yet finish to win. A `protect` asks for nothing to be finished."""
    needed = (one for one in battle.objectives if not one.optional and one.kind != "protect")
    return [one for one in needed if status_of(battle, one) != "done"]


def collects_salvage(objective: Objective) -> bool:
    return objective.kind == "use" and is_area(objective.area, SALVAGE)


def is_pick_up(objective: Objective) -> bool:
    """Return whether everyone leaves together when the objective's rounds are over."""
    return objective.kind == "leave" and objective.rounds is not None


def pick_up_of(battle: Battle) -> Objective | None:
    return next(filter(is_pick_up, battle.objectives), None)


def misses_the_pick_up(battle: Battle, cell: Cell) -> bool:
    """Return whether the squad is picked up as this round ends, from somewhere else."""
    pick_up = pick_up_of(battle)
    if not pick_up or status_of(battle, pick_up) != "open" or battle.flow.round != battle.flow.last_round:
        return False
    return cell not in area_of(battle, pick_up)


def is_defence(battle: Battle) -> bool:
    """Return whether the mission asks the squad to hold out, in one place or anywhere."""
    return any(objective.kind in ("hold", "survive") for objective in battle.objectives)


def holds_the_field(battle: Battle) -> bool:
    """Return whether a squad that wins is still on the board."""
    return all(objective.kind != "leave" or objective.optional for objective in battle.objectives)


def progress_of(battle: Battle, objective: Objective) -> int:
    """Return the actions of a `use`, or the rounds of a `hold` or a `survive`, that have counted so far."""
    return battle.flow.story.progress.get(name_key(objective.id), 0)


def last_round_of(battle: Battle, objective: Objective) -> int | None:
    """Return the round at whose end the objective's own clock runs out."""
    return battle.flow.rounds_before + objective.by_round if objective.by_round else None


def area_of(battle: Battle, objective: Objective) -> frozenset[Cell]:
    return cells_of(battle, objective.area) if objective.area else frozenset()


def still_there(battle: Battle, objective: Objective) -> list[int]:
    """Return the figures that the objective names, and that are on the board."""
    return [who for who in figures_called(battle, objective.who) if battle.status(who) in ("standing", "fallen")]


def where_to_go(battle: Battle, objective: Objective) -> frozenset[Cell]:
    """Return the cells to make for, as far as the squad knows."""
    named = still_there(battle, objective)
    markers = [battle.get(marker, Contact) for marker in battle.world.having(Contact)]
    match objective.kind:
        case "use" if not collects_salvage(objective):
            return within_reach_of(battle, area_of(battle, objective))
        case "kill":
            hidden = _sleeps_somewhere(battle, objective.who or "")
            return frozenset(map(battle.cell, named)) or frozenset(one.cell for one in markers if one.asleep and hidden)
        case "purge":
            return frozenset(marker.cell for marker in markers).union(*map(battle.cells, battle.mobs()))
        case "protect":
            return frozenset(map(battle.cell, named))
        case "escort" if waiting := [who for who in named if is_waiting(battle, who)]:
            return frozenset(map(battle.cell, waiting))
    return footing_in(battle.ground, area_of(battle, objective))


def _sleeps_somewhere(battle: Battle, name: str) -> bool:
    entries = sleepers_on(battle.story, battle.layout)
    return any(name_key(name) in (name_key(entry.name or ""), name_key(entry.title or "")) for entry in entries)


def undead_remain(battle: Battle) -> bool:
    """Return whether any mob is on the board, face down, or due. One that an answer may bring counts as due."""
    flow, events = battle.flow, battle.story.events
    timed = [n for n, event in enumerate(events) if (event.when.round or 0) > flow.board_round]
    due = [events[n] for n in (*timed, *(delayed.event for delayed in flow.story.delayed))]
    deeds = [deed for event in due if battle.allows(event) for _, deed in deeds_under("", event.do)]
    for question in flow.story.questions:
        deeds += [deed for key, deed in all_deeds(battle.story) if key.startswith(question.deed)]
    spawns = any(deed.spawn for deed in deeds)
    to_come = flow.mobs_due or flow.master.horde
    return bool(battle.mobs() or to_come or battle.world.having(Contact) or battle.world.having(Rising) or spawns)
