"""The task of buying one kind of thing: a mob in any of its sizes, a boss, or a bluff."""

import math
from collections.abc import Iterable
from functools import cached_property

from game.board.board import Cell, distance
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Contact
from game.model.orders import Refused
from game.systems.adjacency import gap
from game.systems.master import buying
from game.systems.master.deployment import MOB_SPACING
from game.systems.master.face_down_markers import is_seen, is_shut_out
from game.systems.master.offers import Offer, in_halves, purse, shortfall, usual_size
from game.systems.master.wind_ups import wind_up_of
from game.ui.battle.draw.markers import LOOKS
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.core.theme import DIM, GREEN, PURPLE, RED, SALMON
from game.ui.modes.master.tasks import Proposal, Task, TaskOption
from game.ui.render.appearance import figure_for
from game.ui.widgets import number_formats

BLUFF = TaskOption(tr("Bluff"), None, help=tr("Looks and behaves like any marker, until it is seen."))
_AMBUSH = TaskOption(tr("Ambush"), None, help=tr("The marker lies still until it is seen, and does not creep."))
_STOPS, _STOPS_APART = 8, 12


def title_of(battle: Battle, kind: str | None, size: int, boss: str | None) -> str:
    """Return the name of what is for sale, or of what lies under a marker."""
    if kind is None:
        return BLUFF.label
    if boss == kind:
        return battle.kinds[kind].title
    return f"{battle.kinds[kind].plural} ×{size or usual_size(battle, kind)}"


def marker_readout(battle: Battle, cell: Cell) -> Readout | None:
    """Describe the face-down marker on this cell, if any. Only the Master may see this."""
    contacts = (battle.get(marker, Contact) for marker in battle.world.having(Contact))
    if (laid := next((contact for contact in contacts if contact.cell == cell), None)) is None:
        return None
    portrait = laid.kind and figure_for(battle.content, laid.boss or laid.kind)
    if laid.asleep and laid.kind:
        about = [Line(LOOKS["sleepers"].about)]
        return Readout(battle.kinds[laid.kind].plural, tr("Asleep"), PURPLE, portrait, lines=about)
    lines = [_fate(battle, cell, laid.waits), *_rules_of(battle, laid.kind, laid.boss)]
    title = title_of(battle, laid.kind, laid.size, laid.boss)
    return Readout(
        title, tr("Lies in ambush here") if laid.waits else tr("Lies face down here"), PURPLE, portrait, lines=lines
    )


def _fate(battle: Battle, cell: Cell, waits: bool) -> Line:
    if is_seen(battle, cell):
        return Line(tr("In sight: it turns over at once."), colour=SALMON)
    if waits:
        return Line(tr("Unseen. It lies still until a survivor sees it."), colour=GREEN)
    if is_shut_out(battle, cell):
        return Line(tr("Unseen, but it cannot creep out: it turns over at the end of the round."), colour=GREEN)
    pace = number_formats.inches(battle.numbers.movement.move)
    return Line(
        tr("Unseen. It creeps {distance} toward the squad at the end of each round.", distance=pace), colour=GREEN
    )


def _rules_of(battle: Battle, kind: str | None, boss: str | None) -> list[Line]:
    if kind is None:
        return [Line(BLUFF.help, colour=DIM)]
    lines = [Line(_names(battle, battle.kinds[boss or kind].traits), colour=DIM)]
    if boss:
        wind_up = battle.content.delayed.wind_ups[wind_up_of(battle, boss)]
        leads = [Line(tr("Its boss is the {boss}.", boss=battle.kinds[boss].title), colour=PURPLE)] * (boss != kind)
        return [*leads, Line(wind_up.text, colour=DIM, name=wind_up.name), *lines]
    return lines


def _names(battle: Battle, traits: Iterable[str]) -> str:
    return ", ".join(battle.content.traits[trait].name for trait in traits) + "."


class BuyTask(Task):
    next_label = tr("Next way in")

    def __init__(self, battle: Battle, offers: list[Offer]) -> None:
        """Begin with the usual size, or else the largest smaller one that can be paid for."""
        super().__init__(battle)
        self.offers, self.face_up = offers, buying.is_mustering(battle)
        self.power = None if self.face_up else _AMBUSH
        usable = [n for n, offer in enumerate(offers) if not shortfall(battle, offer)]
        modest = [n for n in usable if (kind := offers[n].kind) and offers[n].size <= usual_size(battle, kind)]
        self.chosen = max(modest) if modest and not offers[0].boss else min(usable, default=0)

    @property
    def offer(self) -> Offer:
        return self.offers[self.chosen]

    @cached_property
    def options(self) -> list[TaskOption]:
        return list(map(self._option, self.offers))

    def _option(self, offer: Offer) -> TaskOption:
        battle, price = self.battle, f"{offer.price:g}"
        label = battle.kinds[offer.boss].title if offer.boss else tr("Mob of {n}", n=offer.size)
        about = [tr("{mob}, for {price}.", mob=title_of(battle, offer.kind, offer.size, offer.boss), price=price)]
        about += [
            f"{line.name}: {line.text}" if line.name else line.text
            for line in _rules_of(battle, offer.kind, offer.boss)
        ]
        label = label if offer.kind else BLUFF.label
        return TaskOption(label, offer.boss or offer.kind, price, " ".join(about), shortfall(battle, offer))

    def switch_power(self) -> None:
        self.powered = not self.powered

    @cached_property
    def area(self) -> frozenset[Cell]:
        return frozenset(buying.ways_in(self.battle))

    @property
    def advice(self) -> str:
        offer = self.offer
        name = self.options[self.chosen].label if offer.boss else title_of(self.battle, offer.kind, offer.size, None)
        if self.face_up:
            apart = number_formats.inches(MOB_SPACING)
            return tr("Set {mob} on the hatched ground, {distance} from other mobs.", mob=name, distance=apart)
        if self.powered:
            return tr("Lay {choice} in ambush inside the blue line.", choice=name)
        return tr("Lay {choice} face down inside the blue line.", choice=name)

    @cached_property
    def stops(self) -> list[Cell]:
        """Return the free cells nearest to where the squad is going that nobody sees, spaced well apart."""
        battle, stops = self.battle, list[Cell]()
        taken = {battle.get(marker, Contact).cell for marker in battle.world.having(Contact)}
        free = sorted(
            self.area - taken, key=lambda cell: (math.isinf(self._walk[cell]), distance(self._ahead, cell), cell)
        )
        for cell in free:
            if len(stops) < _STOPS and all(distance(cell, stop) >= _STOPS_APART for stop in stops):
                stops += [] if is_seen(battle, cell) else [cell]
        return stops or free[:1]

    def propose(self, cell: Cell | None) -> Proposal:
        if cell is None:
            return Proposal(None)
        battle, offer, spot = self.battle, self.offer, self._snapped(cell)
        order = buying.order_for(offer, spot, self.powered)
        how = tr("Face up") if self.face_up else _AMBUSH.label if self.powered else tr("Face down")
        readout = Readout(
            title_of(battle, offer.kind, offer.size, offer.boss),
            "  ·  ".join((how, tr("costs {price}", price=f"{offer.price:g}"))),
            RED if self.face_up else PURPLE,
            offer.kind and figure_for(battle.content, offer.boss or offer.kind),
        )
        try:
            _, cells = buying.vet(battle, order)
        except Refused as refused:
            readout.lines.append(Line(str(refused), colour=SALMON))
            # The starting horde is chosen in front of the squad, who must not learn what sleeps under a marker.
            laid = None if self.face_up else marker_readout(battle, spot)
            return Proposal(None, laid or readout, str(refused))
        readout.lines += [
            Line(tr("Points left after it"), in_halves(purse(battle) - offer.price)),
            self._walk_line(spot),
        ]
        if len(self.route) > 1:
            readout.lines.append(
                Line(tr("From the squad's route"), number_formats.inches(round(gap(self.route, spot))))
            )
        if not self.face_up:
            readout.lines.append(_fate(battle, spot, self.powered))
        elif offer.boss:
            readout.lines.append(Line(tr("With a boss, it hunts as soon as play begins."), colour=PURPLE))
        else:
            readout.lines.append(Line(tr("It wanders until it notices someone."), colour=DIM))
        readout.extras += _rules_of(battle, offer.kind, offer.boss)
        return Proposal(order, readout, cells=tuple(cells))
