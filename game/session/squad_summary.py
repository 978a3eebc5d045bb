"""Reads from a battle's record what each survivor did, and how the lost were lost."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from game.engine.battle import Battle
from game.language import tr, trc
from game.model import events
from game.model.components import Figure, Tank

_BOSS, _RESCUE, _KILLS, _SALVAGE = 4, 3, 2, 1  # A higher rank makes the better moment.
_MANY = 2  # It takes this many kills in one turn to make a moment.


class Deeds(NamedTuple):
    kills: int
    dealt: int
    taken: int
    rescues: int
    bosses: int  # how many they destroyed
    best: str  # the best moment, if there was one
    downfall: str  # the last fall or the death, if there was one


class SquadDeeds(NamedTuple):
    survivors: dict[int, Deeds]
    bosses: tuple[str, ...]  # the names of those that were destroyed
    salvage: int


def deeds_of(battle: Battle, record: Iterable[events.Event]) -> SquadDeeds:
    reader = _Reader(battle)
    for event in record:
        reader.read(event)
    survivors = {
        who: Deeds(
            kills=battle.tally(who, "kills"),
            dealt=battle.tally(who, "dealt"),
            taken=battle.tally(who, "wounds_lost"),
            rescues=len(reader.rescues[who]),
            bosses=reader.bosses_slain[who],
            best=max(reader.moments[who], key=lambda moment: moment[0], default=((0, 0), ""))[1],
            downfall=reader.downfalls.get(who, ""),
        )
        for who in battle.humans()
    }
    return SquadDeeds(survivors, tuple(reader.bosses), reader.salvage)


class _Reader:
    def __init__(self, battle: Battle) -> None:
        self._battle, self._squad = battle, frozenset(battle.humans())
        self.moments: defaultdict[int, list[tuple[tuple[int, int], str]]] = defaultdict(list)
        # A rescue is a patient and the number of their fall, so that tending one fall twice counts once.
        self.rescues: defaultdict[int, set[tuple[int, int]]] = defaultdict(set)
        self.downfalls: dict[int, str] = {}
        self.bosses: list[str] = []
        self.bosses_slain: Counter[int | None] = Counter()
        self.salvage = 0
        self._round = 0
        self._acting: int | None = None
        self._struck_by: dict[int, int] = {}  # who has just hurt each figure
        self._kills: Counter[tuple[int, bool]] = Counter()  # in this turn, with a tank's kept apart
        self._falls: Counter[int] = Counter()

    def read(self, event: events.Event) -> None:
        match event:
            case events.RoundBegan(number):
                self._round = number
                self._begin_turn(None)
            case events.Activated(who):
                self._begin_turn(who)
            case events.Attacked(_, strikes):
                self._struck_by = {strike.target: strike.attacker for strike in strikes if strike.wounds}
            case events.HealthChanged(who) if who in self._squad:
                self._survivor_changed(event)
            case events.HealthChanged(who, _, "dead", was) if was != "dead" and self._battle.mob_of(who):
                self._destroyed(who)
            case events.MarkerPlaced(_, "salvage", None) if self._acting in self._squad:
                self.salvage += 1
                self._note(self._acting, (_SALVAGE, 0), tr("Round {round}: took salvage.", round=self._round))

    def _begin_turn(self, who: int | None) -> None:
        self._acting, self._struck_by, self._kills = who, {}, Counter()

    def _note(self, who: int | None, rank: tuple[int, int], text: str) -> None:
        if who in self._squad:
            self.moments[who].append((rank, text))

    def _destroyed(self, figure: int) -> None:
        killer = self._struck_by.get(figure)
        # A fuel tank's blast is the work of whoever set it off.
        if by_tank := killer is not None and self._battle.world.find(killer, Tank) is not None:
            killer = self._acting
        if title := self._battle.get(figure, Figure).title:
            self.bosses.append(title)
            self.bosses_slain[killer] += 1
            self._note(killer, (_BOSS, 0), tr("Round {round}: destroyed the {boss}.", boss=title, round=self._round))
        if killer is not None:
            self._kills[killer, by_tank] += 1
            if (count := self._kills[killer, by_tank]) >= _MANY:
                text = (
                    tr("Round {round}: blew up a tank, which destroyed {count}.")
                    if by_tank
                    else tr("Round {round}: destroyed {count} in one turn.")
                )
                self._note(killer, (_KILLS, count), text.format(count=count, round=self._round))

    def _survivor_changed(self, event: events.HealthChanged) -> None:
        battle, who, helper = self._battle, event.who, self._acting
        attacker = self._struck_by.pop(who, None)
        if event.status != event.was and event.status in ("fallen", "dead"):
            self._falls[who] += 1
            self.downfalls[who] = self._downfall(event.status == "dead", attacker)
        elif event.was == "fallen" and attacker is None and helper in self._squad and helper != who:
            self.rescues[helper].add((who, self._falls[who]))
            text = tr("Round {round}: saved {name}.", name=battle.name(who), round=self._round)
            self._note(helper, (_RESCUE, 0), text)

    def _downfall(self, dead: bool, attacker: int | None) -> str:
        battle = self._battle
        if attacker is None:
            return (tr("Round {round}: died.") if dead else tr("Round {round}: fell.")).format(round=self._round)
        foe = battle.name(attacker)
        # A mob's letter means nothing once the board is gone, so the undead are called by their kind.
        if battle.mob_of(attacker):
            figure = battle.get(attacker, Figure)
            name = figure.title or battle.kinds[figure.kind].plural
            foe = trc("a boss or a kind of undead, inside a sentence", "the {undead}", undead=name)
        text = tr("Round {round}: killed by {foe}.") if dead else tr("Round {round}: fell to {foe}.")
        return text.format(foe=foe, round=self._round)
