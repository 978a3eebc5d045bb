"""A ruleset's rules for the time between missions. By default, every method does nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.content import Content
from game.content.schema import Mission
from game.dice.dice import Dice
from game.engine.career.growth import Pick
from game.model.aftermath import Aftermath
from game.model.party import Member, NewsLine, Party
from game.model.roster import Item, Recruit


class CampResult(NamedTuple):
    party: Party
    news: Sequence[NewsLine] = ()
    dead: Sequence[tuple[str, str]] = ()  # These are the names and epitaphs of those who died. Leave them in `party`.


class Camp:
    """A camp keeps its state in `Party.state`, `Member.state` and the stores, and rolls the campaign's dice."""

    def __init__(self, content: Content) -> None:
        self.content = content

    def found(self, party: Party, dice: Dice) -> CampResult:
        """Set up the camp. This is called once, before the first mission."""
        return CampResult(party)

    def muster(self, party: Party, mission: Mission) -> Sequence[Recruit]:
        """Return the survivors who go on the mission, as they will stand on the board.

        There must be at least one. Gear that is left out stays with its owner.
        """
        return [member.recruit for member in party.members]

    def come_home(self, party: Party, mission: Mission, aftermath: Aftermath, dice: Dice) -> CampResult:
        """Apply the effects of a mission.

        `party` holds those who came home, already paid and with their gear as it came back. New recruits join
        afterwards.
        """
        return CampResult(party)

    def prospects(self, party: Party, mission: Mission) -> Sequence[NewsLine]:
        """Describe what the mission offers or threatens, apart from its XP."""
        return ()

    def supplies(self, party: Party) -> Sequence[tuple[str, str]]:
        """Return up to six labels with their amounts, such as the day, food and water."""
        return ()

    def status(self, party: Party, member: Member) -> Sequence[NewsLine]:
        """Return up to four notes about the member, of a few words each."""
        return ()

    def options(self, party: Party) -> Sequence[Pick]:
        """Return up to ten things to do in camp."""
        return ()

    def choose(self, party: Party, option: str, dice: Dice) -> CampResult:
        """Carry out an option. The caller has checked that it has no refusal."""
        return CampResult(party)

    def advice(self, party: Party) -> str | None:
        """Return the option that a bot takes next, or None to move out.

        While there is one, the base reminds the player.
        """
        return None

    def describe(self, item: Item) -> tuple[str, str]:
        """Return the item's name and description."""
        trait = self.content.traits[item.id]
        return trait.name, trait.text

    def carry_refusal(self, member: Member, item: Item) -> str | None:
        """Return why the member may not carry the item, if so. Spent items and duplicates are always refused."""
        return None

    def wants(self, member: Member, item: Item) -> int:
        """Return how much the member wants the item.

        A bot gives it to whoever wants it most, and never to a member who answers 0.
        """
        return 1
