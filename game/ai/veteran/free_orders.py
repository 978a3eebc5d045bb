"""The orders that cost no action: answering the mission's question, and telling civilians to follow or stay."""

from game.ai.veteran.assessment import ScoredOrder
from game.engine.battle import Battle
from game.language import tr
from game.model.orders import Choose, Use
from game.systems.actions.using import offers_of
from game.systems.noticing import is_waiting
from game.systems.story.civilians import followers_of
from game.systems.story.deeds import is_harmful
from game.systems.story.names import answers_to
from game.systems.story.objectives import holds_the_field, is_defence, status_of
from game.systems.story.questions import asking_deed


def free_order(battle: Battle, me: int) -> ScoredOrder | None:
    if battle.flow.story.questions:
        # The screen marks the answers that will stir something, so the bot may know as much.
        quiet = (n for n, option in enumerate(asking_deed(battle).options, 1) if not is_harmful(battle, option.do))
        return ScoredOrder(0, Choose(next(quiet, 1)), tr("{who} answers"))
    for civilian in followers_of(battle, me):
        if not _should_follow(battle, civilian):
            reason = tr("{who} tells {civilian} to stay", civilian=battle.name(civilian))
            return ScoredOrder(0, Use("stay", battle.cell(civilian)), reason)
    for use in offers_of(battle, me, "follow"):
        if use.to and is_waiting(battle, civilian := battle.occupant[use.to]) and _should_follow(battle, civilian):
            return ScoredOrder(0, use, tr("{who} tells {civilian} to follow", civilian=battle.name(civilian)))
    return None


def _should_follow(battle: Battle, civilian: int) -> bool:
    """Return False where the squad will stand and fight, unless the civilian has somewhere to be taken."""
    escorts = (one for one in battle.objectives if one.kind == "escort" and status_of(battle, one) != "done")
    is_escorted = any(answers_to(battle, civilian, escort.who or "") for escort in escorts)
    return is_escorted or not (holds_the_field(battle) and is_defence(battle))
