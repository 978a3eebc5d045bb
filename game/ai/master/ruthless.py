"""The Master that plays to win. It saves up, and strikes with everything at once."""

from collections.abc import Iterator

from game.ai.bot import Decision
from game.ai.master.board_reading import BoardReading
from game.ai.master.bot import MasterBot
from game.ai.master.card_plays import card_plays
from game.ai.master.mob_orders import partings, sendings
from game.ai.master.offer_ranking import strongest_in_numbers
from game.ai.master.purchases import in_ambush, in_the_way, starting_mob
from game.language import tr
from game.model.round_state import AskBuy
from game.systems.master.buying import markers_left
from game.systems.master.tension import tension_of

WAVE = 2  # It saves until it can afford this many usual mobs.
REELING = 0.5  # Above this tension it adds whatever it has to the fight.
LAST_ROUNDS = 4
STARTING_MOBS = 6


class Ruthless(MasterBot):
    name = tr("Ruthless")
    about = tr("Plays to win: it reads the squad's route, saves up, ambushes and bluffs.")

    def plan(self, reading: BoardReading) -> str:
        if self._strikes(reading):
            return tr("The Master throws everything at the squad.")
        return tr("The Master saves up for one heavy blow.")

    def muster(self, reading: BoardReading) -> Iterator[Decision]:
        for offer in strongest_in_numbers(reading, STARTING_MOBS - len(reading.mobs))[:2]:
            yield from starting_mob(reading, offer, reading.ahead(5), tr("The Master puts {mob} on the squad's route."))

    def wishes(self, reading: BoardReading) -> Iterator[Decision]:
        yield from partings(reading)
        yield from sendings(reading)
        yield from card_plays(reading)
        if self._strikes(reading):
            yield from self._wave(reading)

    def _strikes(self, reading: BoardReading) -> bool:
        battle = reading.battle
        numbers = battle.numbers.director
        has_begun = isinstance(battle.flow.prompt, AskBuy) and reading.laid > 0
        is_ripe = reading.purse >= WAVE * numbers.usual_price or reading.rounds_left <= LAST_ROUNDS
        return has_begun or is_ripe or tension_of(battle) >= REELING

    def _wave(self, reading: BoardReading) -> Iterator[Decision]:
        for offer in strongest_in_numbers(reading, markers_left(reading.battle))[:1]:
            if not reading.hunters and reading.laid == 1:
                yield from in_ambush(reading, offer)
            yield from in_the_way(reading, offer, tr("The Master sends {mob} to cut the squad off."))
        if reading.laid == 1:
            for bluff in (offer for offer in reading.affordable if offer.kind is None):
                yield from in_the_way(reading, bluff, tr("The Master lays {mob}, to split the squad's attention."))
