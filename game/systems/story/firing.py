"""Answers what has just happened: civilians join, objectives end, and events fire."""

from game.content.story import StoryEvent
from game.engine.battle import Battle
from game.engine.step_loop import System
from game.model.events import Event, Moved, RoundBegan, Stirred
from game.model.round_state import Activate, EndRound, Finish, NextInOrder, Step, Upkeep
from game.model.story_state import Delayed
from game.systems.story.civilians import update_leaders
from game.systems.story.deeds import do_deeds, is_harmful
from game.systems.story.objective_progress import end_purges, update_objectives
from game.systems.story.triggers import subject_of

# Endless chains are refused when a story is loaded. This stops one in a stored game, which is not checked again.
_MOST_FIRINGS_AT_ONCE = 10


class UpdateStory(System):
    """It comes last in every phase after which someone may have to decide, so that a snapshot misses nothing."""

    steps = (Upkeep, NextInOrder, Activate, Finish, EndRound)

    def process(self, battle: Battle, step: Step) -> None:
        update_story(battle)


def update_story(battle: Battle) -> None:
    firings = [0] * len(battle.story.events)
    while True:
        happened = battle.take_unanswered()
        if is_on := battle.flow.outcome is None and not battle.between_boards:
            if battle.civilians():
                update_leaders(battle, {event.who for event in happened if isinstance(event, Moved)})
            update_objectives(battle)
        followed, fired = battle.take_unanswered(), sum(firings)
        for n, event in enumerate(battle.story.events):
            if firings[n] < _MOST_FIRINGS_AT_ONCE:
                firings[n] += _answer(battle, n, event, happened + followed)
        if not followed and sum(firings) == fired and not (is_on and end_purges(battle)):
            return


def _answer(battle: Battle, n: int, event: StoryEvent, happened: list[Event]) -> int:
    """Fire or delay one event as often as these happenings call for, and return how often that was."""
    causes = _due_now(battle, n) if event.delay and any(isinstance(one, RoundBegan) for one in happened) else []
    for earlier in causes:
        _fire(battle, n, event, earlier)
    for happening in happened:
        if not is_armed(battle, n):
            break
        cause = subject_of(battle, event.when, happening, event.repeat)
        if cause is not None and _has_happened_enough(battle, n, event):
            causes.append(cause)
            (_delay if event.delay else _fire)(battle, n, event, cause)
            if event.when.killed:  # all the figures of a mob may have died at once
                break
    return len(causes)


def is_armed(battle: Battle, n: int) -> bool:
    """Return whether the event with this index can still be set off."""
    story = battle.flow.story
    return battle.story.events[n].repeat or not (n in story.fired or any(one.event == n for one in story.delayed))


def _has_happened_enough(battle: Battle, n: int, event: StoryEvent) -> bool:
    if event.when.times == 1:
        return True
    count = battle.flow.story.triggered.get(n, 0) + 1
    battle.update_story_state(triggered={**battle.flow.story.triggered, n: count})
    return count % event.when.times == 0 if event.repeat else count >= event.when.times


def _delay(battle: Battle, n: int, event: StoryEvent, cause: int) -> None:
    battle.update_story_state(delayed=(*battle.flow.story.delayed, Delayed(n, battle.flow.round + event.delay, cause)))
    if is_harmful(battle, event.do) and battle.allows(event):
        battle.emit(Stirred())


def _due_now(battle: Battle, n: int) -> list[int]:
    """Take the event's delays that have run out off the list, and return who set each off."""
    delayed = battle.flow.story.delayed
    due = [one for one in delayed if one.event == n and one.round <= battle.flow.round]
    if due:
        battle.update_story_state(delayed=tuple(one for one in delayed if one not in due))
    return [one.who for one in due]


def _fire(battle: Battle, n: int, event: StoryEvent, cause: int) -> None:
    if battle.allows(event):
        battle.update_story_state(fired={**battle.flow.story.fired, n: battle.flow.round})
        do_deeds(battle, f"events[{n}]", event.do, cause)
