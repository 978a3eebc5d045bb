"""What a ruleset makes of the time between missions. Every method has a default in which nothing happens."""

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
    dead: Sequence[tuple[str, str]] = ()  # the name and epitaph of each who died; leave them in `party`


class Camp:
    """It keeps what it needs in `Party.state`, `Member.state` and the stores. The dice are the campaign's."""

    def __init__(self, content: Content) -> None:
        self.content = content

    def found(self, party: Party, dice: Dice) -> CampResult:
        """Once, before the first mission."""
        return CampResult(party)

    def muster(self, party: Party, mission: Mission) -> Sequence[Recruit]:
        """Who goes, as they will stand on the board: at least one. Gear that is left out stays with its owner."""
        return [member.recruit for member in party.members]

    def come_home(self, party: Party, mission: Mission, aftermath: Aftermath, dice: Dice) -> CampResult:
        """`party` holds those who came home, paid, and with their gear as it came back. Recruits join afterwards."""
        return CampResult(party)

    def prospects(self, party: Party, mission: Mission) -> Sequence[NewsLine]:
        """What the mission offers or threatens, beside its XP."""
        return ()

    def supplies(self, party: Party) -> Sequence[tuple[str, str]]:
        """Up to six labels with their amounts: the day, food, water."""
        return ()

    def status(self, party: Party, member: Member) -> Sequence[NewsLine]:
        """Up to four notes of a few words each."""
        return ()

    def options(self, party: Party) -> Sequence[Pick]:
        """Up to ten things to do in camp."""
        return ()

    def choose(self, party: Party, option: str, dice: Dice) -> CampResult:
        """Of an option that has no refusal."""
        return CampResult(party)

    def advice(self, party: Party) -> str | None:
        """The option that a bot takes next, or None to move out. While there is one, the base reminds the player."""
        return None

    def describe(self, item: Item) -> tuple[str, str]:
        """Its name and text."""
        trait = self.content.traits[item.id]
        return trait.name, trait.text

    def carry_refusal(self, member: Member, item: Item) -> str | None:
        """Beyond this, nobody carries a spent item or two of a kind."""
        return None

    def wants(self, member: Member, item: Item) -> int:
        """A bot hands an item to whoever wants it most, and to nobody at 0."""
        return 1
