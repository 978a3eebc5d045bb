"""The tasks of playing a card: on the ground, on a mob, or on the whole board."""

from fractions import Fraction
from functools import cached_property, partial

from game.board.board import Cell, distance
from game.content.delayed_effects import DelayedEffect
from game.dice.explore import explore
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Contact, Pending
from game.model.orders import Play, Refused
from game.systems.adjacency import gap
from game.systems.alerting import hearers
from game.systems.master import cards
from game.systems.master.effects import harm_to
from game.systems.master.face_down_markers import sleepers_in_earshot
from game.systems.master.pending import caught_by, stops_it
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.core.theme import CYAN, DIM, GOLD, GREEN, PURPLE, SALMON
from game.ui.modes.master.mob_tasks import OnMobTask
from game.ui.modes.master.tasks import Proposal, Task
from game.ui.widgets import number_formats

_ROUTE_STEP = 5  # cells between the stops along the squad's route


def card_task(battle: Battle, key: str) -> Task:
    return {"mob": MobCardTask, "board": BoardCardTask}.get(_card(battle, key).aim, GroundCardTask)(battle, key)


def _card(battle: Battle, key: str) -> DelayedEffect:
    return battle.content.delayed.cards[key]


def _proposal(battle: Battle, order: Play) -> Proposal:
    card = _card(battle, order.card)
    readout = Readout(card.name, tr("Happens as this round ends"), PURPLE, lines=[Line(card.text)])
    try:
        pending = cards.vet_card(battle, order)
    except Refused as refused:
        readout.lines.append(Line(str(refused), colour=SALMON))
        return Proposal(None, readout, str(refused))
    readout.lines += _as_things_stand(battle, card, pending)
    readout.extras += [Line(tr("The squad's answer"), "", CYAN, heading=True), Line(card.advice, colour=DIM)]
    return Proposal(order, readout, pending=pending)


def _as_things_stand(battle: Battle, card: DelayedEffect, pending: Pending) -> list[Line]:
    if pending.mob:
        return [Line(tr("Played on"), battle.name(pending.mob), GOLD)]
    if pending.cell is None:
        return []
    lines = []
    if card.hurts or card.gives or card.exposes or card.nerve is not None:
        caught = [_caught_line(battle, card, who) for who in caught_by(battle, pending)]
        lines += caught or [Line(tr("Nobody is on it now."), colour=DIM)]
    if card.noise:
        heard = [Line(battle.name(mob), tr("in earshot"), GOLD) for mob in hearers(battle, pending.cell, card.noise)]
        for marker in sleepers_in_earshot(battle, pending.cell, card.noise):
            heard.append(Line(battle.kinds[battle.get(marker, Contact).kind or ""].plural, tr("will wake"), GOLD))
        lines += heard or [Line(tr("No idle mob is in earshot now."), colour=DIM)]
    if near := [who for who in battle.humans("standing") if stops_it(battle, pending, battle.cell(who))]:
        lines.append(Line(tr("{name} stops it by staying there.", name=battle.name(near[0])), colour=SALMON))
    squad = [battle.cell(who) for who in battle.humans("standing")]
    if card.stopped_within and squad:
        lines.append(Line(tr("Nearest survivor"), number_formats.inches(round(gap(squad, pending.cell)))))
    return [Line(tr("As things stand"), "", PURPLE, heading=True), *lines] if lines else []


def _caught_line(battle: Battle, card: DelayedEffect, who: int) -> Line:
    if card.hurts is None:
        return Line(battle.name(who), tr("is on it"), GREEN)
    results = explore(harm_to(battle, who, card.hurts).roll)
    chance = sum((share for result, share in results.items() if result.wounds), Fraction(0))
    return Line(battle.name(who), tr("{chance} to be hurt", chance=number_formats.percent(chance)), GREEN)


class GroundCardTask(Task):
    next_label = tr("Next target")

    def __init__(self, battle: Battle, key: str) -> None:
        super().__init__(battle)
        self._key, self._card = key, _card(battle, key)

    @cached_property
    def _allowed(self) -> frozenset[Cell]:
        battle, card = self.battle, self._card
        cells = self.targets if card.aim in ("door", "shut") else battle.ground.standable
        return frozenset(cell for cell in cells if not cards.why_not_there(battle, card, cell))

    @cached_property
    def targets(self) -> list[Cell]:
        return cards.barriers_for(self.battle, self._card) if self._card.aim in ("door", "shut") else []

    @property
    def area(self) -> frozenset[Cell]:
        """Cover is everywhere, and a click goes to the nearest, so it is not outlined."""
        return self._allowed if self._card.distance else frozenset()

    @cached_property
    def stops(self) -> list[Cell]:
        """Return the cells that are nearest to each survivor and to their route, where nobody stops the card."""
        if self.targets:
            return sorted(self.targets, key=lambda cell: (distance(self._ahead, cell), cell))
        stopped_within = self._card.stopped_within or -1
        cells = sorted(cell for cell in self._allowed if gap(self._squad, cell) > stopped_within)
        places = [*self._squad, *self.route[_ROUTE_STEP::_ROUTE_STEP]] if cells else []
        return list(dict.fromkeys(min(cells, key=partial(distance, place)) for place in places))

    @property
    def advice(self) -> str:
        if self.targets:
            return tr("Choose one of the rings to play {card} there.", card=self._card.name)
        if self._card.aim == "cover":
            return tr("Choose a place beside a wreck or other cover to play {card} there.", card=self._card.name)
        if self.area and self._card.distance:
            text = tr('Choose a place {inches}" or more from the squad to play {card} there.')
            return text.format(inches=f"{self._card.distance:g}", card=self._card.name)
        if self.area:
            return tr("Choose a place inside the blue line to play {card} there.", card=self._card.name)
        return tr("Choose a place to play {card} there.", card=self._card.name)

    def propose(self, cell: Cell | None) -> Proposal:
        if cell is None:
            return Proposal(None)
        spot = cell if cell in self._allowed else self._nearest(cell, self._allowed)
        return _proposal(self.battle, Play(self._key, spot))


class MobCardTask(OnMobTask):
    def __init__(self, battle: Battle, key: str) -> None:
        super().__init__(battle, filter(battle.cells, battle.mobs()))
        self._key = key

    @property
    def advice(self) -> str:
        return tr("Choose a ringed mob to play {card} on it.", card=_card(self.battle, self._key).name)

    def _propose_on(self, mob: int) -> Proposal:
        return _proposal(self.battle, Play(self._key, target=self.battle.handle(mob)))


class BoardCardTask(Task):
    def __init__(self, battle: Battle, key: str) -> None:
        super().__init__(battle)
        self._key = key

    @property
    def advice(self) -> str:
        return tr("Choose any place on the board to play {card}.", card=_card(self.battle, self._key).name)

    def propose(self, cell: Cell | None) -> Proposal:
        return _proposal(self.battle, Play(self._key)) if cell else Proposal(None)
