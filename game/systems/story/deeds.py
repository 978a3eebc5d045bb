"""Carries out what an event, a cache or an answer does."""

from collections.abc import Iterable
from statistics import median_high

from game.board.board import Cell, Terrain
from game.content.story import Area, Deed, EventDeed, Objective, name_key
from game.content.translatable import in_language
from game.engine.battle import Battle
from game.engine.phrases import in_sentence
from game.language import tr
from game.model.components import Barrier, Turn
from game.model.events import Asked, BarrierChanged, FlagSet, NightChanged, Remark, Spoke, Stirred
from game.model.roster import Item
from game.model.story_state import Question
from game.systems.adjacency import gap
from game.systems.alerting import make_noise, search, update_noticing
from game.systems.damage import destroy, kill
from game.systems.ending import end
from game.systems.entity_factory import room_around
from game.systems.gear import MED_KIT, equip
from game.systems.leaving import leave
from game.systems.master.spawning import NEVER_ADJACENT, WAITING
from game.systems.reactions import roll_sight
from game.systems.rounds import is_night
from game.systems.story.areas import cells_of, from_the_middle, spot_in
from game.systems.story.named_mobs import raise_named_mob, size_of
from game.systems.story.names import figures_called
from game.systems.story.objective_progress import end_objective
from game.systems.story.objectives import status_of
from game.systems.story.speakers import speaker_for, survivor_behind

MOST_UNDEAD = 300
_ROOM_WITHIN = 24  # inches from the middle of a spawn's area


def is_harmful(battle: Battle, deeds: Iterable[Deed]) -> bool:
    """Return whether any of the deeds may do the squad harm. A question does none until it is answered."""
    return any(
        deed.spawn or deed.noise or deed.open or deed.lock or deed.night or deed.kill or _loses(battle, deed)
        for deed in deeds
    )


def _loses(battle: Battle, deed: Deed) -> bool:
    if not (deed.fail or deed.dismiss):
        return bool(deed.lose)
    needed = (one for one in _open_or_waiting(battle) if not one.optional)
    return any(
        name_key(deed.fail or deed.dismiss or "") == name_key(one.id if deed.fail else one.who or "") for one in needed
    )


def _open_or_waiting(battle: Battle) -> list[Objective]:
    return [one for one in battle.objectives if status_of(battle, one) in ("waiting", "open")]


def do_deeds(battle: Battle, key: str, deeds: Iterable[Deed], cause: int) -> None:
    """`key` is that of the table which holds the deeds, and `cause` is whoever set them off, or 0."""
    for n, deed in enumerate(deeds):
        if deed.say:
            battle.emit(Spoke(in_language(deed.say), *speaker_for(battle, deed.by, cause)))
        elif battle.flow.outcome is None:
            if is_harmful(battle, [deed]):
                battle.emit(Stirred())
            _do(battle, f"{key}.do[{n}]", deed, cause)


def _do(battle: Battle, key: str, deed: Deed, cause: int) -> None:
    story = battle.flow.story
    if isinstance(deed, EventDeed) and deed.choose:
        if all(question.deed != key for question in story.questions):
            battle.update_story_state(questions=(*story.questions, Question(key, cause)))
            battle.emit(Asked(in_language(deed.choose), *speaker_for(battle, deed.by, cause)))
    elif deed.spawn and deed.at:
        _spawn(battle, deed.spawn, deed.at, deed)
    elif deed.noise and deed.at and (spot := spot_in(battle, deed.at)):
        make_noise(battle, spot, deed.noise)
    elif area := deed.open or deed.lock:
        _work_barriers(battle, area, opens=bool(deed.open))
    elif deed.night is not None:
        _change_light(battle, deed.night)
    elif deed.set and name_key(deed.set) not in story.flags:
        battle.update_story_state(flags=(*story.flags, name_key(deed.set)))
        battle.emit(FlagSet(deed.set, cause))
    elif deed.clear:
        battle.update_story_state(flags=tuple(flag for flag in story.flags if flag != name_key(deed.clear)))
    elif deed.give and battle.content.traits[deed.give].store:
        _add_to_stores(battle, survivor_behind(battle, cause), deed.give, deed.amount)
    elif deed.give:
        _give(battle, survivor_behind(battle, cause), item_given(battle, deed.give), deed.amount)
    elif deed.kill:
        _kill(battle, deed.kill)
    elif deed.dismiss:
        _dismiss(battle, deed.dismiss)
    elif named := deed.fail or deed.complete:
        for objective in _open_or_waiting(battle):
            if name_key(objective.id) == name_key(named):
                end_objective(battle, objective, "failed" if deed.fail else "done")
    elif deed.win:
        end(battle, "won", tr("The work is done."))
    elif deed.lose:
        end(battle, "lost", tr("It is too late."))


def _is_before_play(battle: Battle) -> bool:
    return battle.flow.board_round == 1 and not battle.flow.order


def _spawn(battle: Battle, kind: str, area: Area, deed: Deed) -> None:
    room = MOST_UNDEAD - sum(len(battle.members(mob)) for mob in battle.mobs())
    if room <= 0 or not (cells := _room_for_a_mob(battle, area, min(room, size_of(battle, kind, deed)))):
        return
    mob = raise_named_mob(battle, kind, deed, cells, "start" if _is_before_play(battle) else "edge")
    if deed.waits:
        battle.gain(mob, WAITING)
    if deed.toward:
        search(battle, mob, spot_in(battle, deed.toward))
    update_noticing(battle)


def _room_for_a_mob(battle: Battle, area: Area, size: int) -> list[Cell]:
    """Return free cells out of contact with the living. They are in the area as far as it has room, or else near it."""
    living = [battle.cell(who) for who in battle.present_allies()]

    def is_clear(cell: Cell) -> bool:
        return battle.ground.can_stand(cell) and cell not in battle.occupant and gap(living, cell) >= NEVER_ADJACENT

    cells = list(filter(is_clear, from_the_middle(cells_of(battle, area))))
    if len(cells) < size and (spot := spot_in(battle, area)):
        cells += room_around(battle, spot, _ROOM_WITHIN, lambda cell: is_clear(cell) and cell not in cells)
    return cells[:size]


def _kill(battle: Battle, name: str) -> None:
    for who in figures_called(battle, name):
        if who in battle.civilians("standing"):
            kill(battle, who)
        elif battle.mob_of(who) and battle.status(who) != "dead":
            destroy(battle, who)
    update_noticing(battle)


def _dismiss(battle: Battle, name: str) -> None:
    for who in figures_called(battle, name):
        if who in battle.civilians("standing"):
            battle.update_story_state(dismissed=(*battle.flow.story.dismissed, who))
            leave(battle, who)
    update_noticing(battle)


def _work_barriers(battle: Battle, area: Area, opens: bool) -> None:
    cells, quiet = cells_of(battle, area), _is_before_play(battle)
    for entity in battle.world.having(Barrier):
        barrier = battle.get(entity, Barrier)
        if barrier.cell not in cells or barrier.broken or (barrier.cell in battle.occupant and not opens):
            continue
        locked = not opens and battle.layout.letter(barrier.cell) == Terrain.DOOR
        if (barrier.open, barrier.locked) != (opens, locked):
            battle.change(entity, Barrier, open=opens, locked=locked)
            battle.emit(BarrierChanged(0, barrier.cell, "opens" if opens else "locks", quiet))
            quiet = True
    battle.refresh_ground()
    update_noticing(battle)


def _change_light(battle: Battle, night: bool) -> None:
    """Survivors who may still fire in this round roll their sight now. The mobs keep the dice that are on show."""
    battle.update_story_state(night=night)
    if (night := is_night(battle, battle.flow.board_round)) == battle.flow.night:
        return
    battle.update_flow(night=night)
    battle.emit(NightChanged(night))
    for who in battle.actors() if night else ():
        turn = battle.get(who, Turn)
        if turn.round and turn.sight is None and battle.status(who) == "standing":
            turn = battle.change(who, Turn, sight=roll_sight(battle, who))
            battle.show_roll(who, tr("Sight"), tr('sees {inches}"', inches=turn.sight), quiet=True)


def item_given(battle: Battle, item: str) -> str:
    """Return the item or the store that `give` hands out under these rules."""
    trait = battle.content.traits[item]
    return item if trait.item or trait.store else MED_KIT


def _add_to_stores(battle: Battle, survivor: int, store: str, amount: int) -> None:
    found, name = battle.flow.story.found, in_sentence(battle.content.traits[store].name)
    battle.update_story_state(found=found | {store: found.get(store, 0) + amount})
    battle.emit(Remark(tr("{who} finds: {amount} {store}.", amount=amount, store=name), survivor))


def _give(battle: Battle, survivor: int, item: str, amount: int) -> None:
    trait = battle.content.traits[item]
    uses = amount * median_high(trait.charges or (1,))  # A roll would stop the order from being undone.
    battle.emit(Remark(tr("{who} finds: {item}.", item=in_sentence(trait.name)), survivor))
    equip(battle, survivor, Item(item, uses, uses))
