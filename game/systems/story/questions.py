"""A question that an event has asked, and its answer."""

from typing import NamedTuple

from game.content.story import EventDeed, all_deeds
from game.content.translatable import in_language
from game.engine.battle import Battle
from game.model.events import Answered
from game.systems.story.deeds import do_deeds
from game.systems.story.speakers import Speaker, speaker_for


class OpenQuestion(NamedTuple):
    """A question in the player's language."""

    text: str
    speaker: Speaker
    labels: tuple[str, ...]


def open_question(battle: Battle) -> OpenQuestion | None:
    if not battle.flow.story.questions:
        return None
    deed, cause = asking_deed(battle), battle.flow.story.questions[0].who
    labels = tuple(in_language(option.label) for option in deed.options)
    return OpenQuestion(in_language(deed.choose or ""), speaker_for(battle, deed.by, cause), labels)


def asking_deed(battle: Battle) -> EventDeed:
    """Return the deed that asked the first of the open questions."""
    deed = dict(all_deeds(battle.story))[battle.flow.story.questions[0].deed]
    assert isinstance(deed, EventDeed)
    return deed


def answer(battle: Battle, index: int) -> None:
    option, (question, *later) = asking_deed(battle).options[index], battle.flow.story.questions
    battle.update_story_state(questions=tuple(later))
    battle.emit(Answered(in_language(option.label)))
    do_deeds(battle, f"{question.deed}.options[{index}]", option.do, question.who)
