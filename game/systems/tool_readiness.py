"""Which tools a survivor has, and when each can next be used. What they do is in `traits/tools/`."""

from game.engine.battle import Battle
from game.language import trn
from game.model.components import Figure


def tools_of(battle: Battle, survivor: int) -> list[str]:
    """Return the ids of the traits that describe the survivor's tools. They follow from the class."""
    if survivor not in battle.humans():
        return []
    return battle.numbers.tools.for_class(battle.ruleset.characters.sure_action(battle.get(survivor, Figure).kind))


def rounds_to_wait(battle: Battle, survivor: int, tool: str) -> int:
    """Return in how many rounds the tool is ready, which is 0 if it is ready now."""
    return max(0, battle.tally(survivor, tool) - battle.flow.round) if battle.content.traits[tool].is_tool else 0


def why_not_ready(battle: Battle, survivor: int, tool: str) -> str | None:
    if not (wait := rounds_to_wait(battle, survivor, tool)):
        return None
    name = battle.content.traits[tool].name
    return trn("{tool} is ready again next round.", "{tool} is ready again in {n} rounds.", wait, tool=name)


def note_use(battle: Battle, survivor: int, tool: str) -> None:
    if wait := battle.content.traits[tool].wait:
        battle.set_tally(survivor, tool, battle.flow.round + wait)


def renew_tools(battle: Battle, survivor: int) -> None:
    """Make all of a survivor's tools ready, as they are at the start of a board."""
    for tool in tools_of(battle, survivor):
        if rounds_to_wait(battle, survivor, tool):
            battle.set_tally(survivor, tool, 0)
