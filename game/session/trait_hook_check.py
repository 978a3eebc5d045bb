"""Checks that the hooks and abilities which the traits name exist in the code."""

from functools import cache

from game.content.content import load_content, require
from game.content.mod_files import TRAITS
from game.rulesets import DEFAULT, load_ruleset
from game.traits import ABILITIES, HOOKS


@cache
def check_trait_code(rules: str) -> None:
    """Raise BadInput for an unknown hook or ability. A mod's hooks have been checked when it was merged.

    The common traits include skills that only the default ruleset has the code for, so they are checked under it.
    """
    content, ruleset = load_content((), rules), load_ruleset(rules)
    hooks, abilities = {*HOOKS, *ruleset.hooks}, {*ABILITIES, *ruleset.abilities}
    for file in [f"{rules}/traits.toml", *([TRAITS] if rules == DEFAULT else [])]:
        for name, trait in content.raw(file).items():
            require(f"{file}: {name}.on", "hook", trait.get("on", {}).values(), hooks)
            require(f"{file}: {name}.use", "ability", [trait["use"]] if "use" in trait else [], abilities)
