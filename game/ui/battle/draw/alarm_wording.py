"""Puts the alarm into words: what adds to it, what an order adds, and what its next level brings."""

from collections.abc import Iterator

from game.engine.battle import Battle
from game.language import tr, trn
from game.session.alarm_preview import ALARM_CAUSES, AlarmAdded
from game.systems.alarm import level_of
from game.systems.master.buying import mobs_yet_to_show
from game.systems.master.income import pay_for_a_level
from game.systems.master.reinforcements import has_masters_turn
from game.systems.story.deeds import is_harmful
from game.systems.story.firing import is_armed
from game.ui.core.theme import DIM, GOLD, ORANGE
from game.ui.widgets.canvas import Phrase, Tip


def alarm_tip(battle: Battle) -> Tip:
    numbers = battle.numbers.alarm
    lines = [tr("Every {n} points is a level, which earns the Master threat points and a card.", n=numbers.level)]
    lines += [f"+{points}  {ALARM_CAUSES[cause]}" for cause, points in numbers.points.items() if points]
    return Tip(tr("Alarm"), "\n".join(lines), topics=("alarm", "master"))


def level_brings(battle: Battle, level: int) -> str:
    """Say only what the squad can know. The Master's budget and hand are secret."""
    if _stirs_at(battle, level):
        return tr("At level {n} something will stir.", n=level)
    if not has_masters_turn(battle):
        return tr("Here, level {n} brings no mob.", n=level)
    if mobs_yet_to_show(battle) == 0 or not pay_for_a_level(battle):
        return tr("At level {n} the Master draws a card.", n=level)
    return tr("At level {n} the Master can buy more undead.", n=level)


def _stirs_at(battle: Battle, level: int) -> bool:
    events = enumerate(battle.story.events)
    return any(
        event.when.alarm == level and is_armed(battle, n) and is_harmful(battle, event.do) for n, event in events
    )


def added_rows(battle: Battle, added: AlarmAdded) -> Iterator[Phrase]:
    """Yield a short line for each part of what an order adds."""
    if added.sure:
        level = (battle.flow.alarm + added.sure) // battle.numbers.alarm.level
        if level > level_of(battle):
            yield tr("Alarm +{points}: reaches level {n}", points=added.sure, n=level), ORANGE
        else:
            yield tr("Alarm +{points}", points=added.sure), GOLD
    if added.maybe:
        doubts = {
            "fails": tr("Alarm +{points} if it fails", points=added.maybe),
            "bursts": tr("Up to +{points} more alarm if fuel explodes", points=added.maybe),
            "fires": tr("Alarm +{points} if they fire", points=added.maybe),
            "lunge": tr("Alarm up to +{points} if it is shot at", points=added.maybe),
        }
        yield doubts[added.doubt], GOLD
    if added.by_moans:
        yield tr("Alarm about +{points} from moans", points=added.by_moans), DIM
    if added.by_round:
        yield tr("Alarm about +{points} as the round ends", points=added.by_round), DIM


def sleepers_woken(count: int) -> str:
    return trn("Wakes {n} group of sleepers", "Wakes {n} groups of sleepers", count)
