"""Which tools a survivor has, and when each can next be used. What they do is in `traits/tools/`."""

from game.engine.battle import Battle
from game.language import tr, trn
from game.model.components import Figure

_ONCE = 9999  # the round at which a tool that is used once on a board would be ready again


def tools_of(battle: Battle, survivor: int) -> list[str]:
    """Return the ids of the traits that describe the survivor's tools. They follow from the class."""
    if survivor not in battle.humans():
        return []
    return battle.numbers.tools.for_class(battle.ruleset.characters.sure_action(battle.get(survivor, Figure).kind))


def rounds_to_wait(battle: Battle, survivor: int, tool: str) -> int:
    """Return in how many rounds the tool is ready, which is 0 if it is ready now."""
    return max(0, battle.tally(survivor, tool) - battle.flow.round) if battle.content.traits[tool].tool else 0


def why_not_ready(battle: Battle, survivor: int, tool: str) -> str | None:
    if not (wait := rounds_to_wait(battle, survivor, tool)):
        return None
    trait = battle.content.traits[tool]
    if trait.tool == "once":
        return tr("{tool} is used once on each board.", tool=trait.name)
    return trn("{tool} is ready again next round.", "{tool} is ready again in {n} rounds.", wait, tool=trait.name)


def note_use(battle: Battle, survivor: int, tool: str) -> None:
    if how_often := battle.content.traits[tool].tool:
        battle.set_tally(
            survivor, tool, _ONCE if how_often == "once" else battle.flow.round + battle.numbers.tools.wait
        )


def renew_tools(battle: Battle, survivor: int) -> None:
    """Make ready again each tool that is used once on a board."""
    for tool in tools_of(battle, survivor):
        if battle.tally(survivor, tool) == _ONCE:
            battle.set_tally(survivor, tool, 0)
