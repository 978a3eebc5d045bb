"""Sums up what the undead's turn did to the squad, what it cost the undead, and what woke, came or merged."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.battle import Battle
from game.language import tr, trn
from game.model import events
from game.model.components import Figure, Status, Tank
from game.session.narration import Words, harm_words, named, sentence, side_in

# Each pair is the sentence without and with the attackers.
_FATES: dict[Status | None, tuple[str, str]] = {
    "dead": (tr("{who} is dead."), tr("{who} is killed by {foes}.")),
    "fallen": (tr("{who} falls."), tr("{who} falls to {foes}.")),
}


class RecapLine(NamedTuple):
    subject: int  # the figure or mob that the line is about
    words: tuple[Words, ...]


@dataclass
class _Ordeal:
    """What happened to one survivor."""

    foes: dict[int, int] = field(default_factory=dict)  # the harm that each attacking side did
    harm: int = 0
    fate: Status | None = None
    conditions: list[str] = field(default_factory=list)


def recap_of(
    battle: Battle, turn: Sequence[events.Event], wounds: Mapping[int, int], hunting: Collection[int]
) -> tuple[RecapLine, ...]:
    """Return the lines, the gravest first. `wounds` and `hunting` are each survivor's and the mobs' before the turn."""
    ordeals = sorted(_ordeals(battle, turn, dict(wounds)).items(), key=lambda pair: _gravity(pair[1]), reverse=True)
    told = [(ordeal, RecapLine(who, tuple(_tell(battle, who, ordeal)))) for who, ordeal in ordeals]
    grave = [line for ordeal, line in told if line.words and any(_gravity(ordeal))]
    slight = [line for ordeal, line in told if line.words and not any(_gravity(ordeal))]
    return *grave, *_explosions(battle, turn), *_losses(battle, turn), *_newcomers(battle, turn, hunting), *slight


def _gravity(ordeal: _Ordeal) -> tuple[bool, bool, int]:
    return ordeal.fate == "dead", ordeal.fate == "fallen", ordeal.harm


def _ordeals(battle: Battle, turn: Sequence[events.Event], wounds: dict[int, int]) -> dict[int, _Ordeal]:
    ordeals: defaultdict[int, _Ordeal] = defaultdict(_Ordeal)
    mob_acts = False
    for event in turn:
        match event:
            case events.Activated(who):
                mob_acts = who not in wounds
            case events.RoundBegan():
                mob_acts = False
            case events.PendingEnded(happens=True):
                mob_acts = True
            case events.Attacked(_, strikes):
                for strike in (strike for strike in strikes if strike.target in wounds):
                    foes, side = ordeals[strike.target].foes, side_in(battle, event, strike.attacker)
                    foes[side] = foes.get(side, 0) + strike.wounds
            case events.HealthChanged(who, left, status, was) if who in wounds:
                ordeals[who].harm += max(0, wounds[who] - left)
                wounds[who] = left
                if status != was:
                    ordeals[who].fate = status
            case events.TraitChanged(who, trait, True) if who in wounds and mob_acts:
                condition = battle.content.traits[trait]
                if condition.icon and condition.until:
                    ordeals[who].conditions.append(condition.name)
    return ordeals


def _tell(battle: Battle, who: int, ordeal: _Ordeal) -> list[Words]:
    name = named(battle, who)
    causes = [foe for foe, harm in ordeal.foes.items() if harm] or ordeal.foes
    foes = _listed(battle, [foe for foe in causes if foe != who])
    if ordeal.fate in _FATES:
        return sentence(_FATES[ordeal.fate][bool(foes)], "bad", who=name, foes=foes)
    line: list[Words] = []
    if ordeal.fate == "standing":
        line = sentence(tr("{who} is back up."), "good", who=name)
    elif ordeal.harm:
        text = tr("{who} takes {harm} from {foes}.") if foes else tr("{who} takes {harm}.")
        line = sentence(text, who=name, harm=Words(harm_words(battle, ordeal.harm), "bad"), foes=foes)
    elif foes:
        line = sentence(tr("{who} is attacked by {foes}: no harm."), who=name, foes=foes)
    if conditions := ", ".join(dict.fromkeys(ordeal.conditions)):
        alone = sentence(tr("{who}: {condition}."), who=name, condition=Words(conditions, "bad"))
        return [*line, Words(f" {conditions}.", "bad")] if line else alone
    return line


def _explosions(battle: Battle, turn: Sequence[events.Event]) -> Iterator[RecapLine]:
    """Yield a line for each mob in whose turn fuel exploded."""
    tanks, acting = Counter[int](), None
    for event in turn:
        if isinstance(event, events.Activated):
            acting = event.who
        elif acting and isinstance(event, events.HealthChanged) and battle.world.find(event.who, Tank):
            tanks[acting] += event.status == "dead"
    for who, count in (+tanks).items():
        yield RecapLine(who, tuple(sentence(trn("{n} fuel tank explodes.", "{n} fuel tanks explode.", count))))


def _losses(battle: Battle, turn: Sequence[events.Event]) -> Iterator[RecapLine]:
    """Yield a line for each boss, and for the rest of each mob, that was wounded or destroyed."""
    destroyed: dict[int, bool] = {}
    mobs: dict[int, int] = {}
    for event in turn:
        if isinstance(event, events.Attacked):
            destroyed = {strike.target: False for strike in event.strikes if strike.wounds} | destroyed
            mobs |= event.mobs
        elif isinstance(event, events.HealthChanged) and event.status == "dead":
            destroyed[event.who] = True
    by_mob: defaultdict[int, list[bool]] = defaultdict(list)
    for figure, dead in destroyed.items():
        if not battle.world.find(figure, Figure) or not (mob := mobs.get(figure) or battle.mob_of(figure)):
            continue
        if battle.get(figure, Figure).title:
            text = tr("{boss} is destroyed.") if dead else tr("{boss} is wounded.")
            yield RecapLine(figure, tuple(sentence(text, "good", boss=named(battle, figure))))
        else:
            by_mob[mob].append(dead)
    for mob, fates in by_mob.items():
        counts = (tr("{n} destroyed"), fates.count(True)), (tr("{n} wounded"), fates.count(False))
        losses = Words(", ".join(text.format(n=n) for text, n in counts if n), "good")
        yield RecapLine(mob, tuple(sentence(tr("{mob}: {losses}."), mob=named(battle, mob), losses=losses)))


def _newcomers(battle: Battle, turn: Sequence[events.Event], hunting: Collection[int]) -> Iterator[RecapLine]:
    came = [event.mob for event in turn if isinstance(event, events.Appeared)]
    announced = {*came, *hunting}
    for event in turn:
        if isinstance(event, events.BossCame):
            boss = named(battle, event.figure)
            words = sentence(tr("{boss} appears among {mob}."), "bad", boss=boss, mob=named(battle, event.mob))
            yield RecapLine(event.figure, tuple(words))
            announced.add(event.mob)
            came = [mob for mob in came if mob != event.mob]
        elif isinstance(event, events.Parted):
            announced.add(event.mob)
    if came:
        yield RecapLine(came[0], tuple(sentence(tr("New on the board: {mobs}."), mobs=_listed(battle, came))))
    for event in turn:
        if isinstance(event, events.Merged):
            words = sentence(tr("{mob} joins {other}."), mob=named(battle, event.mob), other=named(battle, event.into))
            yield RecapLine(event.into, tuple(words))
    # The battle is asked, because a mob may lose the trail again as the survivor's turn begins.
    hunts = {mob for mob in battle.hunting_mobs() if battle.members(mob)}
    stirred = dict.fromkeys(event.mob for event in turn if isinstance(event, events.MobStirred))
    if woke := [mob for mob in stirred if mob in hunts and mob not in announced]:
        yield RecapLine(woke[0], tuple(sentence(tr("Began to hunt: {mobs}."), mobs=_listed(battle, woke))))


def _listed(battle: Battle, sides: Iterable[int]) -> list[Words]:
    return [words for side in sides for words in (Words(", "), named(battle, side))][1:]
