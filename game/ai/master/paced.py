"""The Master that plays for a good fight: it builds up, peaks, lets the squad breathe, and ends on a climax.

It chooses when to spend and never how much, so that it neither cancels the alarm nor punishes good play.
"""

import math
from collections.abc import Iterator
from typing import Literal

from game.ai.bot import Decision
from game.ai.master.board_reading import MARCH, BoardReading
from game.ai.master.bot import MasterBot
from game.ai.master.card_plays import card_plays
from game.ai.master.mob_orders import partings, sendings
from game.ai.master.offer_ranking import strongest
from game.ai.master.purchases import in_the_way, starting_mob
from game.language import tr
from game.model.components import Figure
from game.systems.adjacency import gap
from game.systems.master.income import is_holding_out
from game.systems.master.offers import Offer
from game.systems.master.reinforcements import is_half_down
from game.systems.master.spawning import difficulty_of
from game.systems.master.tension import tension_of

Stage = Literal["build", "breathe", "climax", "mercy"]

PEAK = 0.5  # At this tension, it lets the squad breathe.
# The climax is paid for this many rounds before the end. A squad that stands still takes longer to reach.
CLIMAX, CLIMAX_OF_A_HOLD = 3.8, 4.5
CALM_BEFORE = 2
RESERVE = 0.6  # This share of its income is kept for the climax.
MOST_RESERVE = 5.0  # usual mobs, for a squad of the usual size
CARDS_KEPT = 1  # for the climax
NEAR = 11.0  # With an undead figure this near, the squad is not in a lull.
HUNTER_NEAR = 20.0
OFF_THE_ROUTE = 9  # A starting mob stands up to this many inches to one side.
_PLANS: dict[Stage, str] = {
    "build": tr("The Master builds the pressure, and keeps a reserve for the end."),
    "breathe": tr("The Master lets the squad breathe."),
    "climax": tr("The end is near, so the Master keeps no reserve."),
    "mercy": tr("With half the squad down, the Master holds back."),
}


class Paced(MasterBot):
    name = tr("Paced")
    about = tr("Plays for a good fight: it builds up, lets the squad breathe, and ends on a climax.")

    def plan(self, reading: BoardReading) -> str:
        stage = _stage(reading)
        if reading.battle.flow.mobs_due == 0:
            return tr("The Master has no more mobs to buy.")
        if stage == "build" and not _can_afford_a_wave(reading):
            return tr("The Master saves up for its next mob.")
        return _PLANS[stage]

    def muster(self, reading: BoardReading) -> Iterator[Decision]:
        """Spread mobs of mixed kinds along the route, the first of them near enough to be met early."""
        battle, chance = reading.battle, reading.chance()
        x, y = reading.route[round(chance.random() * (len(reading.route) - 1)) if battle.mobs() else 0]
        aside = OFF_THE_ROUTE if len(reading.route) > MARCH else battle.board.width // 2
        near = x + chance.randint(-aside, aside), y + chance.randint(-aside, aside)
        if not battle.mobs():
            near = reading.ahead(3)
        for offer in _varied(reading, min(reading.purse, battle.numbers.director.usual_price * 1.2), bosses=False):
            yield from starting_mob(reading, offer, near, tr("The Master puts {mob} near the squad's way."))

    def wishes(self, reading: BoardReading) -> Iterator[Decision]:
        battle, stage = reading.battle, _stage(reading)
        is_lull, usual = _is_lull(reading), battle.numbers.director.usual_price
        if stage == "climax":
            yield from partings(reading)
            yield from sendings(reading)
            yield from card_plays(reading, must=True)
            # After the climax has begun, a trickle of pairs would only drag it out.
            is_worth_it = reading.purse >= usual / 2 or is_lull or reading.laid > 0
            for offer in strongest(reading, reading.purse)[:is_worth_it]:
                yield from in_the_way(reading, offer, tr("The Master sends {mob} for the finish."))
            return
        if is_lull or (stage == "build" and not reading.hunters):
            yield from sendings(reading, nearest=True)
        if stage == "build":
            if len(battle.flow.master.hand) > CARDS_KEPT or math.isinf(reading.rounds_left):
                yield from card_plays(reading, must=True)
            if _can_afford_a_wave(reading):
                for offer in _choice(reading, reading.purse - _reserve(reading))[:1]:
                    yield from in_the_way(reading, offer, tr("The Master sends {mob} to raise the pressure."))
        if is_lull and stage != "mercy" and not reading.laid:
            for offer in sorted(strongest(reading, math.inf), key=lambda offer: offer.price)[:1]:
                yield from in_the_way(reading, offer, tr("It is too quiet, so the Master sends {mob}."), unseen=False)


def _stage(reading: BoardReading) -> Stage:
    battle = reading.battle
    if is_half_down(battle):
        return "mercy"
    climax = CLIMAX_OF_A_HOLD if is_holding_out(battle) else CLIMAX
    until_climax = math.inf if battle.further else reading.rounds_left - climax
    if until_climax <= 0:
        return "climax"
    return "breathe" if tension_of(battle) >= PEAK or until_climax <= CALM_BEFORE else "build"


def _reserve(reading: BoardReading) -> float:
    """Keep nothing where the mission ends only when the undead run out."""
    battle = reading.battle
    if math.isinf(reading.rounds_left):
        return 0.0
    most = MOST_RESERVE * battle.numbers.director.usual_price * len(battle.humans()) / battle.numbers.master.squad
    return min(most, RESERVE * (reading.purse + battle.flow.master.spent))


def _can_afford_a_wave(reading: BoardReading) -> bool:
    usual = reading.battle.numbers.director.usual_price
    return reading.purse - _reserve(reading) >= usual * reading.chance("wave").uniform(0.8, 1.8)


def _is_lull(reading: BoardReading) -> bool:
    """Return whether nothing is near the squad, or likely to meet it in this round."""
    places = [*reading.squad, reading.ahead(1)]
    undead = [cell for mob in reading.mobs for cell in reading.battle.cells(mob)]
    coming = [marker.cell for marker in reading.face_down]
    is_hunted = any(reading.from_squad(mob) <= HUNTER_NEAR for mob in reading.hunters)
    is_met = any(gap(undead, cell) <= NEAR or gap(coming, cell) <= NEAR + MARCH for cell in places)
    return not (is_hunted or is_met)


def _choice(reading: BoardReading, most: float) -> list[Offer]:
    is_ruthless = reading.chance("ruthless").random() < difficulty_of(reading.battle).ruthless
    return strongest(reading, most) if is_ruthless else _varied(reading, most, bosses=True)


def _varied(reading: BoardReading, most: float, bosses: bool) -> list[Offer]:
    """Return the dearest mob of each kind, in the order of a draw on the mission's own table. A boss comes first.

    There is one boss at a time, so that each is an event.
    """
    battle, chance = reading.battle, reading.chance()
    mobs = sorted(strongest(reading, most), key=lambda offer: offer.price)
    has_boss = any(map(battle.bosses, reading.mobs)) or any(marker.boss for marker in reading.face_down)
    seen = {battle.get(figure, Figure).kind for figure in battle.world.having(Figure)}
    fresh = [offer for offer in mobs if offer.boss and offer.boss not in seen and bosses and not has_boss]
    roll, table = chance.randint(1, 6) + chance.randint(1, 6), battle.numbers.master.kinds
    dearest = {offer.kind: offer for offer in mobs if not offer.boss}
    drawn = [kind for kind, (low, high) in table.items() if low <= roll <= high]
    return [*chance.sample(fresh, min(1, len(fresh))), *sorted(dearest.values(), key=lambda one: one.kind not in drawn)]
