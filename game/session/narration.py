"""Events in words, for the log."""

from collections import Counter
from typing import Literal, NamedTuple

from game.engine.battle import Battle
from game.model import events
from game.model.components import Figure, Mob, Sheet, Tank

Tone = Literal["plain", "squad", "undead", "good", "bad", "round"]

CAUSES = {"sense": "senses", "sight": "sees", "running": "sees the running", "shot": "sees the shot of"}
_ARRIVALS = {
    "edge": "comes onto the board.",
    "building": "climbs out of a building.",
    "risen": "gets up.",
    "revealed": "is under the marker.",
}
_LEFT = {"burning": "alight", "maimed": "crippled"}
_POWERS = {
    "howl": "howls.",
    "darkness": "casts Tempting Darkness.",
    "dread": "shows its flayed hides.",
    "crouch": "crouches, ready to spring.",
}


class Words(NamedTuple):
    text: str
    tone: Tone = "plain"


def label(battle: Battle, entity: int) -> str:
    """A survivor or mob by name; one of the undead by its kind."""
    figure = battle.world.find(entity, Figure)
    if figure and figure.title:
        return f"The {figure.title}"
    return (
        f"A {battle.kinds[figure.kind].name}".replace("A I", "An I") if figure and figure.mob else battle.name(entity)
    )


def reaction_name(battle: Battle, mob: int, reaction: str) -> str:
    """A mob with no guns skips the firing, so its reaction goes by another name."""
    entry, figures = battle.numbers.reactions[reaction], battle.get(mob, Mob).figures
    return entry.name if any(battle.get(figure, Sheet).main for figure in figures) else entry.unarmed


def harm_words(battle: Battle, amount: int) -> str:
    return _counted(amount, battle.ruleset.harm_name)


def _counted(amount: int, plural: str) -> str:
    return f"{amount} {plural.removesuffix('s') if amount == 1 else plural}"


def _who(battle: Battle, entity: int) -> Words:
    if battle.world.find(entity, Tank):
        return Words("A fuel tank")
    return Words(label(battle, entity), "squad" if entity in battle.squad() else "undead")


def _side(battle: Battle, entity: int) -> Words:
    return _who(battle, battle.mob_of(entity) or entity)


def narrate(battle: Battle, event: events.Event) -> list[list[Words]]:
    """The lines that an event adds to the log; most add one or none."""
    if isinstance(event, events.Attacked):
        return _attack(battle, event)
    line = _line(battle, event)
    return [line] if line else []


def _line(battle: Battle, event: events.Event) -> list[Words]:
    match event:
        case events.RoundBegan(number, night):
            return [Words(f"Round {number}, {'night' if night else 'day'}.", "round")]
        case events.Rolled(who, title, _, verdict, good, quiet) if not quiet:
            tone: Tone = "plain" if good is None else "good" if good else "bad"
            return [_who(battle, who), Words(f" ({title}): "), Words(f"{verdict}.", tone)]
        case events.BarrierChanged(who, cell, how) if how != "forces":  # its test has said so
            return [_who(battle, who), Words(f" {how} the {'gate' if battle.board.letter(cell) == 'g' else 'door'}.")]
        case events.MobStirred(mob, "hunting", _, int(survivor), str(cause)):
            return [_who(battle, mob), Words(f" {CAUSES[cause]} "), _who(battle, survivor), Words(": hunting.", "bad")]
        case events.MobStirred(mob, state):
            return [_who(battle, mob), Words(f" is {state}.")]
        case events.Intended(mob, intent) if intent.reaction:
            name = reaction_name(battle, mob, intent.reaction).lower()
            return [_who(battle, mob), Words(f" rolls {sum(intent.faces)}: {name}.")]
        case events.HealthChanged(who, wounds, status, was) if who in battle.squad():
            return _health(battle, who, wounds, status, was)
        case events.TraitChanged(who, trait, True) if who in battle.squad() and _is_stance(battle, trait):
            return [_who(battle, who), Words(f": {battle.content.traits[trait].name}.")]
        case events.Noise(_, radius):
            return [Words(f'The noise carries {radius:g}".', "bad")]
        case events.Appeared(mob, _, _, how) if how != "start":
            return [_who(battle, mob), Words(f" {_ARRIVALS[how]}", "bad")]
        case events.Parted(figure):
            return [_who(battle, figure), Words(" leaves its mob to hunt alone.", "bad")]
        case events.PowerUsed(figure, power) if power in _POWERS:
            return [_who(battle, figure), Words(f" {_POWERS[power]}", "bad")]
        case events.BoardCrossed(reason):
            return [Words(f"The board is crossed. {reason}", "good")]
        case events.Merged(mob, into):
            return [_who(battle, mob), Words(" joins "), _who(battle, into), Words(".")]
        case events.Remark(text, who):
            return [_who(battle, who), Words(text.removeprefix("{who}"))] if who else [Words(text)]
        case events.Ended(outcome, reason):
            return [Words(f"Mission {outcome}. {reason}", "good" if outcome == "won" else "bad")]
    return []


def _is_stance(battle: Battle, trait: str) -> bool:
    """A condition that shows on the figure, and that nothing else announces."""
    condition = battle.content.traits[trait]
    return bool(condition.icon and condition.until) and not condition.quiet


def _health(battle: Battle, who: int, wounds: int, status: str, was: str) -> list[Words]:
    changes = {"fallen": Words(" falls.", "bad"), "dead": Words(" is dead.", "bad"), "out": Words(" is out.", "good")}
    if status == was:
        return []
    left = _counted(wounds, battle.ruleset.wounds_name.lower())
    return [_who(battle, who), changes.get(status, Words(f" is back up with {left}.", "good"))]


def _attack(battle: Battle, event: events.Attacked) -> list[list[Words]]:
    verb = {"shot": "shoots", "template": "burns", "blast": "blasts", "melee": "strikes", "feed": "feeds on"}
    if event.weapon and battle.content.value(event.weapon.traits, "thrown"):
        verb["shot"] = "hurls at"
    if not event.strikes:
        tank = battle.world.find(event.by, Tank)
        causes = f" ({', '.join(event.causes)})" if event.causes else ""
        return [[_side(battle, event.by), Words(" explodes." if tank else f" fires wide{causes}.")]]
    blows: Counter[tuple[Words, Words]] = Counter()
    wounds: Counter[tuple[Words, Words]] = Counter()
    stages: Counter[tuple[tuple[Words, Words], str]] = Counter()
    for strike in event.strikes:
        pair = _side(battle, strike.attacker), _side(battle, strike.target)
        blows[pair] += 1
        wounds[pair] += strike.wounds
        stages[pair, strike.stage] += 1
    lines: list[list[Words]] = []
    for pair in blows:
        attacker, target = pair
        lost = wounds[pair]
        tone: Tone = "bad" if target.tone == "squad" else "good"
        harm = Words(harm_words(battle, lost), tone) if lost else Words("no harm")
        if target.tone == "plain":
            target, harm = Words(target.text.lower()), Words("hit", "good") if lost else Words("missed")
        after = "".join(f", {count} {word}" for stage, word in _LEFT.items() if (count := stages[pair, stage]))
        causes = f" ({', '.join(event.causes)})" if event.causes and not lines else ""
        ending = Words(f"{after}{causes}.")
        lines.append([attacker, Words(f" {verb[event.style]} "), target, Words(": "), harm, ending])
    return lines
