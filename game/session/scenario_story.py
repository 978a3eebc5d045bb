"""Checks the objectives and events of a scenario, and makes a mission of them."""

from typing import Any

from msgspec.structs import asdict, replace

from game.content.content import Content
from game.content.mod_checker import ModChecker
from game.content.mod_consistency import gift_ids, merged_story_faults
from game.content.mod_files import TRAITS
from game.content.parsing import shape
from game.content.schema import Mission
from game.content.story import Story
from game.errors import BadInput
from game.language import tr


def mission_with(tables: dict[str, Any], mission: Mission | None, content: Content) -> Mission:
    """Return the scenario's mission with these keys of `Story` in place of its own, or else a mission of them alone."""
    checker = ModChecker("", {"kind": content.undead, "trait": content.traits, **gift_ids(content.raw(TRAITS))})
    checked, wrong = checker.check_file(tables, Story, None)
    if wrong:
        raise wrong[0]
    story = {key: value for key, value in asdict(shape(checked, Story, "story")).items() if key in checked}
    plain = Mission(name=tr("Scenario"), briefing="", map="", victory="", defeat="")
    told = replace(mission or plain, **story)
    for key, complaint in merged_story_faults(told, content.raw):
        raise BadInput(f"{key}: {complaint}")
    return told
