"""What each player did in a battle, and the awards that it earns."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.battle import Battle
from game.language import tr, trn
from game.model.seats import Seat, Seating
from game.session.aftermath import end_of
from game.session.running_score import PlayerResult
from game.session.squad_summary import Deeds, SquadDeeds
from game.systems.master.score import own_setbacks, score_of


class Award(NamedTuple):
    title: str
    reason: str


class Performance(NamedTuple):
    seat: Seat
    role: str  # whom they played
    won: bool
    awards: tuple[Award, ...]

    @property
    def result(self) -> PlayerResult:
        return PlayerResult(self.seat.name, self.won, len(self.awards))


def performances_of(battle: Battle, seating: Seating, deeds: SquadDeeds) -> list[Performance]:
    """Return a performance for each seat, in order. A bot wins no awards."""
    won, hands = battle.flow.outcome == "won", [dict[int, Deeds]() for _ in seating.squad]
    for who, own in deeds.survivors.items():
        hands[seating.holder(battle.name(who))][who] = own
    earned = [(won, _squad_awards(battle, hand, [other for other in hands if other is not hand])) for hand in hands]
    earned.append((not won, _master_awards(battle, deeds)))
    roles = [", ".join(map(battle.name, hand)) for hand in hands] + [
        tr("Zombie Master: {score}", score=score_of(battle))
    ]
    return [
        Performance(seat, role, has_won, tuple(awards) if seat.is_person else ())
        for seat, role, (has_won, awards) in zip(seating.seats, roles, earned, strict=False)
    ]


def _squad_awards(battle: Battle, hand: dict[int, Deeds], others: Sequence[dict[int, Deeds]]) -> Iterator[Award]:
    def total(count: str, of: dict[int, Deeds] = hand) -> int:
        return sum(getattr(deeds, count) for deeds in of.values())

    def leads(count: str) -> bool:
        return bool(others) and all(total(count) > total(count, other) for other in others)

    if leads("kills"):
        yield Award(tr("Deadliest"), tr("Most kills: {count}.", count=total("kills")))
    if leads("taken"):
        yield Award(tr("In the thick of it"), tr("Most harm taken: {count}.", count=total("taken")))
    if bosses := total("bosses"):
        yield Award(tr("Boss slayer"), trn("Destroyed {n} boss.", "Destroyed {n} bosses.", bosses))
    if rescues := total("rescues"):
        yield Award(tr("Lifesaver"), trn("Made {n} rescue.", "Made {n} rescues.", rescues))
    unhurt = not total("taken") and all(end_of(battle, who) == "home" for who in hand)
    if hand and unhurt and battle.flow.outcome == "won":
        yield Award(tr("Not a scratch"), tr("Won without harm."))


def _master_awards(battle: Battle, deeds: SquadDeeds) -> Iterator[Award]:
    if falls := own_setbacks(battle).falls:
        yield Award(tr("Bone breaker"), trn("Caused {n} fall.", "Caused {n} falls.", falls))
    if all(own.taken for own in deeds.survivors.values()):
        yield Award(tr("Nobody spared"), tr("Hurt every survivor."))
    lost = sum(end_of(battle, who) != "home" for who in deeds.survivors)
    if lost and battle.flow.outcome == "won":
        yield Award(tr("At a price"), trn("Winning cost {n} survivor.", "Winning cost {n} survivors.", lost))
