"""Finds the words of a story that are too long for the panels that show them. A row breaks only at a space."""

from collections.abc import Iterator

from game.content.schema import Mission
from game.content.story import EventDeed, all_deeds
from game.content.story_checks import StoryFault

_LONGEST_IN_A_LABEL, _LONGEST_IN_PROSE = 24, 40  # characters


def long_words(mission: Mission) -> Iterator[StoryFault]:
    for key, text, most in _texts(mission):
        if len(word := max(text.split(" "), key=len)) > most:
            yield key, f"{word[:most]!r}... is {len(word)} characters with no space, and only {most} fit; break it up"


def _texts(mission: Mission) -> Iterator[tuple[str, str, int]]:
    if mission.objectives:
        yield from ((key, getattr(mission, key), _LONGEST_IN_PROSE) for key in ("briefing", "victory", "defeat"))
    for n, objective in enumerate(mission.objectives):
        yield f"objectives[{n}].label", objective.label, _LONGEST_IN_A_LABEL
    for key, deed in all_deeds(mission):
        yield f"{key}.say", deed.say or "", _LONGEST_IN_PROSE
        if isinstance(deed, EventDeed):
            yield f"{key}.choose", deed.choose or "", _LONGEST_IN_PROSE
            for n, option in enumerate(deed.options):
                yield f"{key}.options[{n}].label", option.label, _LONGEST_IN_A_LABEL
