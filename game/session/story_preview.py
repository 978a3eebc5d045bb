"""Finds out whether an order would set off a harmful event, by giving it on a copy of the battle."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Literal, TypeVar

from game.content.story import all_deeds
from game.dice.dice import Dice, SeededDice
from game.dice.explore import explore
from game.engine.battle import Battle
from game.engine.exchange import Exchange, Played
from game.model.components import Health
from game.model.events import Landed, Stirred
from game.model.orders import Order, Refused
from game.model.round_state import Finish
from game.session.battle_setup import resume
from game.session.danger.casualty_branches import played_out
from game.session.danger.lookahead import as_shown
from game.session.preview import Odds, Preview
from game.systems.actions import perform, plan_order
from game.systems.outcome import FollowAndLeave
from game.systems.story.deeds import is_harmful
from game.systems.story.firing import update_story

T = TypeVar("T", bound=Hashable)


class StoryPreview:
    """The copy does not know what lies under a marker, so a warning never gives that away."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._copy: Battle | None = None
        self._odds: Odds | None = None  # given for the run in which the attack does all that it can
        self._passes = False

    @property
    def can_stir(self) -> bool:
        return is_harmful(self._battle, (deed for _, deed in all_deeds(self._battle.story)))

    def stirs(self, order: Order, preview: Preview, *later: Order) -> Literal["will", "may"] | None:
        """Return "may" if it depends on the dice, or on the turn ending where this order leaves the survivor.

        `later` are the further legs of a walk.
        """
        if not self.can_stir:
            return None
        given = order, *later
        runs = [self._run(given, None, False)]
        runs += [self._run(given, preview.odds, False)] if preview.odds else []
        runs += [self._run(given, None, True)] if preview.chance is not None else []
        return "will" if set(runs) == {"will"} else "may" if any(runs) else None

    def _run(self, orders: tuple[Order, ...], odds: Odds | None, passes: bool) -> Literal["will", "may"] | None:
        self._odds, self._passes, start = odds, passes, as_shown(self._battle)
        copy = self._copy = self._copy or resume(start, self._play_exchange, self._resolve)
        copy.restore(start)
        copy.take_events()
        with suppress(Refused):  # An earlier leg may have ended the walk.
            for order in orders:
                perform(copy, plan_order(copy, order))
        if Stirred() in copy.take_events():
            return "will"
        ending = next((step for step in copy.flow.agenda if isinstance(step, Finish)), None)
        me = copy.flow.active
        if copy.flow.outcome or not (ending or (me and copy.cell(me) != self._battle.cell(me))):
            return None
        FollowAndLeave().process(copy, ending or Finish(me or 0))
        update_story(copy)
        return None if Stirred() not in copy.take_events() else "will" if ending else "may"

    def _resolve(self, rule: Callable[[Dice], T], dice: SeededDice) -> T:
        return (max if self._passes else min)(explore(rule), key=bool)

    def _play_exchange(self, exchange: Exchange, dice: SeededDice) -> list[Played]:
        copy, odds = self._copy, self._odds
        assert copy
        if odds is None:
            return played_out(copy, exchange, frozenset())
        most = {who: max(spread) for who, spread in (odds.risks | odds.bosses).items()}
        others = [figure for figure in exchange.wounds if figure not in most and figure not in copy.allies()]
        undead = [figure for figure in others if copy.mob_of(figure)]
        down = {who for who in exchange.wounds if most.get(who, 0) >= exchange.wounds[who]}
        down.update(
            undead if odds.others else undead[: max(odds.kills)], set(others) - set(undead) if odds.bursts else ()
        )
        played = played_out(copy, exchange, frozenset(down))
        for who in exchange.wounds.keys() - down if played else ():
            if copy.get(who, Health).wounds > 1 and (most.get(who) or (who in undead and max(odds.wounds))):
                played[0].strikes.append(Landed(played[0].wave.by, who, "wounded", 1, ()))
        return played
