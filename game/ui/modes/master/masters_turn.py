"""All that the Master may do in their turn, as the buttons of the bar and the cards of the hand."""

from functools import cached_property
from typing import NamedTuple

from game.board.board import Cell
from game.engine.battle import Battle
from game.language import tr
from game.session.master_preview import next_income
from game.systems.master import buying, cards, mob_orders
from game.systems.master.offers import Offer, in_halves, offers, purse, shortfall
from game.ui.core.input.keys import COMMANDS
from game.ui.modes.master.buy_task import BLUFF, BuyTask, marker_readout
from game.ui.modes.master.card_tasks import MobCardTask, card_task
from game.ui.modes.master.mob_tasks import PARTING, SENDING, PartTask, SendTask
from game.ui.modes.master.tasks import OPTION_KEYS, POWER_KEY, Proposal, Task, TaskOption

CARD_KEYS = tuple(command for command in COMMANDS if command.startswith("skill_") and command != POWER_KEY)
_ROUTE_SHOWN = 20, 10, 0  # cells, as many as will fit


class Tab(NamedTuple):
    """One thing that the Master may do. Opening it begins its task."""

    id: str  # the command of its button
    button: TaskOption
    task: Task
    card: str | None = None


class MastersTurn(Task):
    """The task while no tab is open, which only looks at the board."""

    next_label = tr("Next mob")

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self.is_muster = buying.is_mustering(battle)
        self.tabs = [*self._purchases(), *(() if self.is_muster else self._other_tabs())]
        self.hand = [self._card_tab(key) for key in battle.flow.master.hand]
        self.open: Tab | None = None

    @property
    def task(self) -> Task:
        return self.open.task if self.open else self

    def key_of(self, tab: Tab) -> str:
        """Return the command whose key opens the tab, or nothing if the keys have run out."""
        row, keys = (self.hand, CARD_KEYS) if tab.card else (self.tabs, OPTION_KEYS)
        return "".join(keys[row.index(tab) :][:1])

    def tab_for(self, command: str) -> Tab | None:
        return next((tab for tab in (*self.tabs, *self.hand) if command in (tab.id, self.key_of(tab))), None)

    def _purchases(self) -> list[Tab]:
        battle, for_sale = self.battle, offers(self.battle)
        tabs = []
        for kind in battle.numbers.director.prices:
            button = TaskOption(
                battle.kinds[kind].plural, kind, help=tr("Buys a mob. Choose its size, then its place.")
            )
            tabs.append(
                self._purchase(f"buy.{kind}", button, [one for one in for_sale if one.kind == kind and not one.boss])
            )
        bosses = [one for one in for_sale if one.boss]
        about = tr("Buys a boss, which always hunts, and marks the ground that it will strike.")
        too_soon = tr("Bosses come from squad level {n}.", n=battle.numbers.bosses.from_level)
        button = TaskOption(tr("Boss"), bosses[0].boss if bosses else None, "", about, too_soon, "mob")
        return [*tabs, self._purchase("boss", button, bosses)]

    def _purchase(self, name: str, button: TaskOption, for_sale: list[Offer]) -> Tab:
        """The button shows the lowest price. It is refused only if everything behind it is."""
        battle, task = self.battle, BuyTask(self.battle, for_sale)
        if not for_sale:
            return Tab(name, button, task)
        cheapest = min(for_sale, key=lambda offer: offer.price)
        refusal = shortfall(battle, cheapest) if all(shortfall(battle, offer) for offer in for_sale) else None
        if not self.is_muster and buying.markers_left(battle) <= 0:
            refusal = tr("No more markers may be laid in this round.")
        note = f"{cheapest.price:g}" + "+" * (len(for_sale) > 1)
        return Tab(name, button._replace(note=note, refusal=refusal), task)

    def _other_tabs(self) -> list[Tab]:
        battle, sending, parting = self.battle, SendTask(self.battle), PartTask(self.battle)
        was_sent = battle.flow.master.sent_in == battle.flow.round
        not_sent = tr("Only one mob may be sent in a round.") if was_sent else tr("No mob is idle.")
        not_parted = None if parting.mobs else tr("No mob has a boss to part with.")
        return [
            self._purchase("bluff", BLUFF, [one for one in offers(battle) if one.kind is None]),
            Tab(
                "send", TaskOption(tr("Send"), None, "", SENDING, None if sending.mobs else not_sent, "march"), sending
            ),
            Tab("part", TaskOption(tr("Part"), None, "", PARTING, not_parted, "break_away"), parting),
        ]

    def _card_tab(self, key: str) -> Tab:
        card, task = self.battle.content.delayed.cards[key], card_task(self.battle, key)
        if isinstance(task, MobCardTask):
            has_target = bool(task.mobs)
        else:
            has_target = card.aim not in ("door", "shut") or bool(task.targets)
        refusal = cards.why_no_card(self.battle) or (None if has_target else tr("There is nothing to play it on."))
        return Tab(f"card.{key}", TaskOption(card.name, None, "", card.text, refusal, card.icon), task, key)

    @property
    def can_buy(self) -> bool:
        return any(isinstance(tab.task, BuyTask) and not tab.button.refusal for tab in self.tabs)

    @cached_property
    def income(self) -> float:
        return next_income(self.battle)

    @property
    def advice(self) -> str:
        if self.is_muster and self.can_buy:
            points = in_halves(purse(self.battle))
            return tr("Choose the starting horde. Points to spend: {points}. Any left over are lost.", points=points)
        if self.is_muster:
            return tr("The horde is in place. Press Done to begin.")
        if all(tab.button.refusal for tab in (*self.tabs, *self.hand)):
            return tr("There is no more to do in this round. Press Done to play on.")
        return tr("Buy, send a mob or play a card. Or press Done, and keep the budget for later.")

    @cached_property
    def stops(self) -> list[Cell]:
        return [cells[0] for mob in self.battle.mobs() if (cells := self.battle.cells(mob))]

    @property
    def focus(self) -> Cell:
        return self._squad[0]

    @property
    def framings(self) -> list[list[Cell]]:
        """Show the squad and the ground ahead of it. The starting horde's own ground matters more than the squad."""
        if self.is_muster and (ground := self.tabs[0].task.stops[:1]):
            return [[*self._squad, *ground], ground]
        return [[*self._squad, *self.route[:cells]] for cells in _ROUTE_SHOWN]

    def mob_to_send(self, cell: Cell) -> int | None:
        """Return the place among the idle mobs of the one on this cell, if it may be sent."""
        return tab.task.option_at(cell) if (tab := self.tab_for("send")) else None

    def propose(self, cell: Cell | None) -> Proposal:
        if cell is None or self.is_muster:
            return Proposal(None)
        mob = self.mob_at(cell)
        return Proposal(
            None, marker_readout(self.battle, cell), mob_orders.why_not_sent(self.battle, mob) if mob else None
        )
