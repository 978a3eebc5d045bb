"""The Master that spends the same budget by chance. It is the yardstick for the others."""

from collections.abc import Iterator

from game.ai.bot import Decision
from game.ai.master.board_reading import BoardReading
from game.ai.master.bot import MasterBot
from game.ai.master.purchases import SPOTS_TRIED, name_of
from game.language import tr
from game.model.orders import Play, Send
from game.systems.master.buying import order_for, ways_in
from game.systems.master.cards import barriers_for
from game.systems.master.mob_orders import idle_mobs
from game.systems.master.offers import offers
from game.systems.zones import zones


class RandomMaster(MasterBot):
    name = tr("Random")
    about = tr("Spends the same budget by chance.")

    def plan(self, reading: BoardReading) -> str:
        return tr("The Master has no plan.")

    def muster(self, reading: BoardReading) -> Iterator[Decision]:
        return self._purchases(reading)

    def wishes(self, reading: BoardReading) -> Iterator[Decision]:
        battle, chance, ground = reading.battle, reading.chance(), zones(reading.battle).reachable
        for key in battle.flow.master.hand:
            card = battle.content.delayed.cards[key]
            cells = barriers_for(battle, card) if card.aim in ("door", "shut") else ground
            mob = battle.handle(chance.choice(reading.mobs)) if reading.mobs else None
            order = Play(key, chance.choice(cells) if cells else None, mob)
            yield Decision(order, tr("The Master plays {card}.", card=card.name))
        if idle := idle_mobs(battle):
            sent = chance.choice(idle)
            reason = tr("The Master sends {mob} somewhere.", mob=battle.name(sent))
            yield Decision(Send(battle.handle(sent), chance.choice(ground)), reason)
        # It waits for a price that it draws, or else it would never afford more than the cheapest mob.
        if reading.chance("price").choice(offers(battle)).price <= reading.purse:
            yield from self._purchases(reading)

    def _purchases(self, reading: BoardReading) -> Iterator[Decision]:
        chance, cells = reading.chance(), ways_in(reading.battle) if reading.affordable else []
        for _ in range(SPOTS_TRIED if cells else 0):
            offer = chance.choice(reading.affordable)
            reason = tr("The Master buys {mob}.", mob=name_of(reading.battle, offer))
            yield Decision(order_for(offer, chance.choice(cells)), reason)
