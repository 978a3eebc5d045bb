"""Checks that today's data has every content id that a stored game uses, so that it cannot fail later on screen."""

from collections.abc import Collection

import msgspec
from msgspec import Struct

from game.content.content import load_content
from game.content.figure_look_checks import stock_figures
from game.content.renames import required_ids
from game.errors import BadInput
from game.language import tr
from game.model.round_state import Mod
from game.rulesets import RULESETS, load_career, load_ruleset


def known_ids(rules: str, mods: tuple[Mod, ...] = ()) -> dict[str, Collection[str]]:
    """Return the ids of each sort that a stored game under this ruleset may use. Raises BadInput."""
    ruleset, content, settings = load_ruleset(rules, mods), load_content(mods, rules), load_career(rules, mods).settings
    return {
        "trait": content.traits,
        "kind": {*ruleset.characters.classes, *content.kinds_under(rules), *content.looks, *stock_figures()},
        "reaction": content.numbers.reactions,
        "difficulty": content.numbers.difficulties,
        "ruleset": RULESETS,
        "option": {setting.id for setting in settings},
        "choice": {choice for setting in settings for choice in setting.choices},
    }


def check_ids(stored: Struct, rules: str, mods: tuple[Mod, ...]) -> None:
    """Raise BadInput if the stored game uses an id that today's data lacks."""
    known = known_ids(rules, mods)
    for sort, name in sorted(required_ids(msgspec.to_builtins(stored), type(stored))):
        if name not in known[sort]:
            what = f"{sort} {name!r}"
            raise BadInput(
                tr("it holds something that this version does not know ({what}); update PlagueStorm", what=what)
            )
