"""Decides how long each event takes to play at normal speed."""

from collections.abc import Callable, Sequence

from game.engine.battle import Battle
from game.model import events
from game.model.components import Mob

STEP = 0.075  # seconds for a survivor to cross a cell
MOB_MOVE = 0.42
DRIFT = 0.55  # Mobs that are not hunting all move at once in this time, and nothing waits for them.
HUNTERS_BUDGET = 4.0  # seconds for all the hunting mobs of a round
LONGEST_ACTIVATION = 1.6
UPKEEP_BUDGET = 0.75
BEAT = 0.9  # seconds for a fall, a death or a boss's entrance
DEED = 1.0  # seconds for a mob, a door or a change of light that one of the mission's events brings
MARK = 0.7  # seconds for a card or a wind-up to be shown, and again for it to take effect
_BEATS_SHARE = 0.6  # When the undead's time is short, beats keep up to this share of it, and the rest is hurried.
# The figures that these abilities move must set off as soon as they are touched.
_TOOLS = {"shove_back": 0.12, "drag_ally": 0.2}

Shown = Callable[[events.Moved], bool]


def entering_boss(battle: Battle, event: events.Event) -> int | None:
    """Return the boss that an event brings onto the board, whether into a mob or as a mob of its own kind."""
    if isinstance(event, events.Appeared) and battle.kinds[event.kind].title:
        return next(iter(event.figures), None)
    return event.figure if isinstance(event, events.BossCame) else None


def is_loss(battle: Battle, event: events.Event) -> bool:
    """Return whether a survivor or a civilian falls or dies."""
    if not isinstance(event, events.HealthChanged):
        return False
    is_person = event.who in battle.humans() or event.who in battle.civilians()
    return event.status != event.was and event.status in ("fallen", "dead") and is_person


def _is_beat(battle: Battle, event: events.Event) -> bool:
    return is_loss(battle, event) or entering_boss(battle, event) is not None


def _is_mark(event: events.Event) -> bool:
    return isinstance(event, events.PendingShown) or (isinstance(event, events.PendingEnded) and event.happens)


def hold(battle: Battle, event: events.Event, shown: Shown) -> float:
    if _is_beat(battle, event):
        return BEAT
    if _is_mark(event):
        return MARK
    match event:
        case events.ToolUsed(_, tool):
            return _TOOLS.get(battle.content.traits[tool].use or "", 0.5)
        case events.TookDown():
            return 0.35
        case events.Moved(manner="shoved"):
            return 0.3
        case events.Moved(who, _, "pulled") if who in battle.allies():
            return 2 * STEP
        case events.Moved(who) if who in battle.allies():
            return STEP
        case events.Moved(_, _, manner):
            return MOB_MOVE if manner not in ("wander", "search") and shown(event) else 0.0
        case events.Attacked(style, strikes):
            return {"shot": 0.2 + 0.09 * min(4, len(strikes)), "template": 0.5, "blast": 0.35}.get(style, 0.32)
        case events.Rolled(quiet=False):
            return 0.5
        case events.HealthChanged(who, _, status, was) if status != was:
            return 0.3 if who in battle.allies() else 0.04
        case events.BarrierChanged(how="breaks"):
            return 0.15
        case events.PowerUsed(power=power) if power != "mist":
            return 0.45
        case events.Moaned():
            return 0.4
        case events.RoundBegan():
            return DRIFT
        case events.Appeared(how=how) if how != "start":
            return 0.2
    return 0.0


def holds(battle: Battle, batch: Sequence[events.Event], shown: Shown) -> list[float]:
    """Return the seconds for each event of one order.

    The events after the survivor's own are shortened to fit the undead's share of the round.
    """
    seconds = [0.0 if _is_mark(event) else hold(battle, event, shown) for event in batch]
    first = next((n for n, e in enumerate(batch) if isinstance(e, events.Activated | events.RoundBegan)), len(batch))
    hunters = {mob for mob in battle.world.having(Mob) if battle.get(mob, Mob).state == "hunting"}
    hunters |= {event.who for event in batch if isinstance(event, events.Moved) and event.manner in ("hunt", "charge")}
    hunters.difference_update(battle.allies())
    acted = sum(isinstance(event, events.Activated) and event.who in hunters for event in batch[first:])
    budget = acted * min(LONGEST_ACTIVATION, HUNTERS_BUDGET / max(1, len(hunters)))
    budget += UPKEEP_BUDGET if any(isinstance(event, events.RoundBegan) for event in batch) else 0.05
    beats = [_is_beat(battle, event) for event in batch[first:]]
    for_beats = BEAT * sum(beats)
    for_rest = sum(seconds[first:]) - for_beats
    kept = min(for_beats, max(_BEATS_SHARE * budget, budget - for_rest))
    squeeze = {True: kept / max(for_beats, 0.001), False: min(1.0, (budget - kept) / max(for_rest, 0.001))}
    seconds[first:] = [each * squeeze[beat] for each, beat in zip(seconds[first:], beats, strict=True)]
    # Cards, wind-ups and what the mission's own events do are never hurried.
    seconds = [MARK if _is_mark(event) else each for event, each in zip(batch, seconds, strict=True)]
    deeds = map(is_deed, [None, *batch], batch)
    return [DEED if deed else each for deed, each in zip(deeds, seconds, strict=True)]


def is_deed(before: events.Event | None, event: events.Event) -> bool:
    """Return whether an event shows what one of the mission's own events has done. `before` is the one before it."""
    return isinstance(event, events.NightChanged) or (
        isinstance(before, events.Stirred) and isinstance(event, events.Appeared | events.BarrierChanged)
    )


def holds_again(battle: Battle, turn: Sequence[events.Event]) -> list[float]:
    """Return the seconds for each event of a turn that the player has asked to see again, which is not hurried."""
    return [hold(battle, event, lambda _: True) for event in turn]
