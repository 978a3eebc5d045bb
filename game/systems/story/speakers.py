"""Decides who says a line."""

from typing import NamedTuple

from game.content.story import name_key
from game.content.translatable import in_language
from game.engine.battle import Battle
from game.model.components import Figure
from game.systems.story.names import figures_called

ANY_SURVIVOR = "survivor"


class Speaker(NamedTuple):
    who: int | None  # None for a voice with no figure, and for the narrator
    name: str


def speaker_for(battle: Battle, by: str | None, cause: int) -> Speaker:
    """Return the speaker whom `by` names. `cause` is whoever set the event off, or 0."""
    if by is None:
        return Speaker(None, "")
    if named := figures_called(battle, by):
        return Speaker(named[0], in_language(by) if battle.mob_of(named[0]) else battle.name(named[0]))
    # A mission is played under every ruleset, so it may name a class that this one lacks.
    if name_key(by) not in {ANY_SURVIVOR, *battle.ruleset.characters.classes, *battle.content.common_classes}:
        return Speaker(None, in_language(by))
    of_class = (who for who in battle.humans("standing") if battle.get(who, Figure).kind == name_key(by))
    who = next(of_class, None) or survivor_behind(battle, cause)
    return Speaker(who, battle.name(who))


def survivor_behind(battle: Battle, cause: int) -> int:
    """Return the survivor who set an event off, or else the one who is best placed to answer it."""
    able = battle.humans("standing") or battle.humans("out") or battle.humans()
    order = battle.flow.order
    acting = order[battle.flow.place] if battle.flow.place < len(order) else None
    return next((who for who in (cause, battle.flow.active, acting) if who in able), None) or able[0]
