"""Turns events into the sentences of the log."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple

from game.engine.battle import Battle
from game.engine.phrases import in_sentence
from game.language import tr, trc
from game.model import events
from game.model.components import Figure, Mob, Sheet, Tank
from game.systems.horde.forecast import holds_off
from game.systems.master.pending import effect_of

Tone = Literal["plain", "squad", "undead", "good", "bad", "round"]

_SLOT = re.compile(r"\{(\w+)\}")
_NOTICINGS = {
    "sense": tr("{mob} senses {survivor}: {hunting}."),
    "sight": tr("{mob} sees {survivor}: {hunting}."),
    "running": tr("{mob} sees the running {survivor}: {hunting}."),
    "shot": tr("{mob} sees the shot of {survivor}: {hunting}."),
}
_STATES = {
    "wandering": tr("{mob} is wandering."),
    "hunting": tr("{mob} is hunting."),
    "searching": tr("{mob} is searching."),
}
_DOORS = {
    "opens": tr("{who} opens the door."),
    "shuts": tr("{who} shuts the door."),
    "breaks": tr("{who} breaks the door."),
}
_GATES = {
    "opens": tr("{who} opens the gate."),
    "shuts": tr("{who} shuts the gate."),
    "breaks": tr("{who} breaks the gate."),
}
_BARRICADES = {"breaks": tr("{who} breaks the barricade.")}
_BY_THEMSELVES = {  # by whether it is a gate
    (False, "opens"): tr("A door swings open."),
    (False, "locks"): tr("A door slams and locks."),
    (True, "opens"): tr("A gate swings open."),
    (True, "locks"): tr("A gate slams shut."),
}
_OBJECTIVES: dict[str, tuple[str, Tone]] = {
    "open": (tr("New objective: {task}."), "round"),
    "done": (tr("Done: {task}."), "good"),
    "failed": (tr("Failed: {task}."), "bad"),
}
_ARRIVALS = {
    "edge": tr("{mob} comes onto the board."),
    "building": tr("{mob} climbs out of a building."),
    "risen": tr("{mob} gets up."),
    "summoned": tr("{mob} rises from the marked ground."),
    "revealed": tr("A face-down marker turns over: {mob}."),
}
_POWERS = {
    "howl": tr("{boss} howls."),
    "darkness": tr("{boss} casts Tempting Darkness."),
    "dread": tr("{boss} shows its flayed hides."),
    "crouch": tr("{boss} crouches, ready to spring."),
}
_FATES: dict[str, tuple[str, Tone]] = {
    "fallen": (tr("{who} falls."), "bad"),
    "dead": (tr("{who} is dead."), "bad"),
    "out": (tr("{who} is out."), "good"),
    "standing": (tr("{who} is back up with {wounds}."), "good"),
}
_ATTACKS = {
    "shot": tr("{attacker} shoots {target}: {result}."),
    "thrown": tr("{attacker} hurls at {target}: {result}."),
    "template": tr("{attacker} burns {target}: {result}."),
    "blast": tr("{attacker} blasts {target}: {result}."),
    "fire": tr("{target} burns in the fire: {result}."),
    "melee": tr("{attacker} strikes {target}: {result}."),
    "hazard": tr("{attacker} catches {target}: {result}."),
    "feed": tr("{attacker} feeds on {target}: {result}."),
}
_OWN_SIDE = {
    "melee": tr("{attacker} suffers a backlash: {result}."),
    "shot": tr("{attacker} hits its own with a stray shot: {result}."),
    "blast": tr("{attacker} is caught in their own blast: {result}."),
}
_LEFT = {"burning": tr("{figures} alight"), "maimed": tr("{figures} crippled")}


class Words(NamedTuple):
    text: str
    tone: Tone = "plain"


def sentence(template: str, tone: Tone = "plain", /, **slots: str | Words | list[Words]) -> list[Words]:
    """Fill in a template. Its text takes `tone`, and slots that have a tone of their own keep it."""
    line: list[Words] = []
    for place, part in enumerate(_SLOT.split(template)):
        filling = slots[part] if place % 2 else part
        if isinstance(filling, list):
            line += filling
        else:
            line.append(Words(filling, tone) if isinstance(filling, str) else filling)
    return _joined(line)


def _joined(line: list[Words]) -> list[Words]:
    runs = groupby((words for words in line if words.text), key=lambda words: words.tone)
    return [Words("".join(words.text for words in run), tone) for tone, run in runs]


def label(battle: Battle, entity: int) -> str:
    """Return the name of a survivor, mob or boss. An ordinary undead figure is called by its kind."""
    figure = battle.world.find(entity, Figure)
    if figure and figure.title:
        return trc("a boss; the article may be left out", "The {boss}", boss=figure.title)
    if not (figure and figure.mob):
        return battle.name(entity)
    kind = battle.kinds[figure.kind].name
    if kind.startswith(tuple("AEIOU")):
        return trc("one of a mob, before a vowel; the article may be left out", "An {kind}", kind=kind)
    return trc("one of a mob; the article may be left out", "A {kind}", kind=kind)


def reaction_name(battle: Battle, mob: int, reaction: str) -> str:
    """Return the reaction's name. A mob with no guns moans or skips the firing, so its reaction has another name."""
    entry = battle.numbers.reactions[reaction]
    return entry.name if is_armed(battle, mob) else entry.moaning if battle.terms.director else entry.unarmed


def is_armed(battle: Battle, mob: int) -> bool:
    return any(battle.get(figure, Sheet).main for figure in battle.get(mob, Mob).figures)


def yields_to_a_charge(battle: Battle, reaction: str) -> bool:
    """Return whether the reaction's name would mislead if the mob charges, as it does whenever it can."""
    acts = battle.numbers.reactions[reaction].acts
    return bool(acts) and "surge" not in acts and not holds_off(battle, acts)


def harm_words(battle: Battle, amount: int) -> str:
    return battle.ruleset.wording.damage_text(amount)


def named(battle: Battle, entity: int) -> Words:
    if battle.world.find(entity, Tank):
        return Words(tr("A fuel tank"))
    return Words(label(battle, entity), "squad" if entity in battle.allies() else "undead")


def side_in(battle: Battle, attack: events.Attacked, entity: int) -> int:
    """Return the mob that a figure was in at the time of the attack, or else the entity itself."""
    return attack.mobs.get(entity) or battle.mob_of(entity) or entity


def _side(battle: Battle, entity: int) -> Words:
    return named(battle, battle.mob_of(entity) or entity)


def narrate(battle: Battle, event: events.Event) -> list[list[Words]]:
    """Return the lines that an event adds to the log. Most events add one or none."""
    if isinstance(event, events.Attacked):
        return [] if event.quiet else _attack(battle, event)
    line = _line(battle, event)
    return [line] if line else []


def _line(battle: Battle, event: events.Event) -> list[Words]:
    match event:
        case events.RoundBegan(number, night):
            return sentence(tr("Round {n}, night.") if night else tr("Round {n}, day."), "round", n=str(number))
        case events.Rolled(who, title, _, verdict, good, quiet) if not quiet:
            result = Words(verdict, "plain" if good is None else "good" if good else "bad")
            return sentence(tr("{who} ({roll}): {result}."), who=named(battle, who), roll=title, result=result)
        case events.BarrierChanged(quiet=True):
            return []
        case events.BarrierChanged(0, _, "breaks"):
            return sentence(tr("It gives way."), "bad")
        case events.BarrierChanged(0, cell, how):
            return [Words(_BY_THEMSELVES[battle.layout.letter(cell) == "g", how])]
        case events.BarrierChanged(who, cell, how) if how != "forces":  # the roll to force a gate has a line of its own
            return sentence(
                {"g": _GATES, "+": _DOORS}.get(battle.layout.letter(cell), _BARRICADES)[how], who=named(battle, who)
            )
        case events.MobStirred(mob, "hunting", _, int(survivor), str(cause)):
            hunting = Words(tr("hunting"), "bad")
            return sentence(
                _NOTICINGS[cause], mob=named(battle, mob), survivor=named(battle, survivor), hunting=hunting
            )
        case events.MobStirred(mob, "hunting") if bosses := battle.bosses(mob):
            text = (
                tr("{boss} leads {mob} on the hunt.") if len(battle.members(mob)) > 1 else tr("{boss} is on the hunt.")
            )
            return sentence(text, "bad", boss=named(battle, bosses[0]), mob=named(battle, mob))
        case events.MobStirred(mob, state):
            return sentence(_STATES[state], mob=named(battle, mob))
        case events.Intended(mob, intent) if intent.reaction:
            name, total = in_sentence(reaction_name(battle, mob, intent.reaction)), str(sum(intent.faces))
            text = (
                tr("{mob} rolls {total}: {reaction}, unless it can charge.")
                if yields_to_a_charge(battle, intent.reaction)
                else tr("{mob} rolls {total}: {reaction}.")
            )
            return sentence(text, mob=named(battle, mob), total=total, reaction=name)
        case events.HealthChanged(who, _, "out") if who in battle.flow.story.dismissed:
            return sentence(tr("{who} is gone."), who=named(battle, who))
        case events.HealthChanged(who, wounds, status, was) if who in battle.allies() and status != was:
            return sentence(*_FATES[status], who=named(battle, who), wounds=battle.ruleset.wording.health_text(wounds))
        case events.HealthChanged(who, _, "dead", was) if was != "dead" and _is_boss(battle, who):
            return sentence(tr("{boss} is destroyed."), "good", boss=named(battle, who))
        case events.TraitChanged(who, trait, True) if who in battle.allies() and _is_stance(battle, trait):
            name = battle.content.traits[trait].name
            return sentence(tr("{who}: {condition}."), who=named(battle, who), condition=name)
        case events.TraitChanged(who, trait, True) if battle.content.value((trait,), "lurks"):
            return sentence(tr("{mob} lurks in cover."), mob=named(battle, who))
        case events.Noise(_, radius, "other"):  # A volley and a moan have lines of their own.
            return sentence(tr('The noise carries {inches}".'), "bad", inches=f"{radius:g}")
        case events.Appeared(mob, _, _, how) if how != "start":
            return sentence(_ARRIVALS[how], "bad", mob=named(battle, mob))
        case events.BossCame(figure, mob):
            return sentence(
                tr("{boss} appears among {mob}."), "bad", boss=named(battle, figure), mob=named(battle, mob)
            )
        case events.Parted(figure):
            return sentence(tr("{boss} leaves its mob to hunt alone."), "bad", boss=named(battle, figure))
        case events.PowerUsed(figure, power) if power in _POWERS:
            return sentence(_POWERS[power], "bad", boss=named(battle, figure))
        case events.BoardCrossed(reason):
            return sentence(tr("The board is crossed. {reason}"), "good", reason=reason)
        case events.Merged(mob, into):
            return sentence(tr("{mob} joins {other}."), mob=named(battle, mob), other=named(battle, into))
        case events.Remark(text, int(who)):
            before, _, after = text.partition("{who}")  # the rest is filled already, and a typed name may hold braces
            return _joined([Words(before), named(battle, who), Words(after)])
        case events.Remark(text):
            return [Words(text)]
        case events.Spoke(text, who, name) | events.Asked(text, who, name):
            speaker = Words(name, "undead" if who and battle.mob_of(who) else "squad")
            return sentence(tr("{speaker}: {words}"), speaker=speaker, words=text) if name else [Words(text)]
        case events.Answered(answer):
            return sentence(tr("The answer: {words}"), words=answer)
        case events.ObjectiveChanged(_, task, status):
            return sentence(*_OBJECTIVES[status], task=task.removesuffix("."))
        case events.Joined(civilian, int(leader)):
            return sentence(tr("{who} follows {leader}."), who=named(battle, civilian), leader=named(battle, leader))
        case events.Joined(civilian):
            return sentence(tr("{who} waits."), who=named(battle, civilian))
        case events.AlarmRose(levels=levels) if levels:
            return sentence(tr("The alarm reaches level {n}."), "bad", n=str(levels[-1]))
        case events.Moaned(mob):
            return sentence(tr("{mob} moans."), mob=named(battle, mob))
        case events.ToolUsed(who, tool, _, on):
            text = tr("{who} uses {tool} on {target}.") if on else tr("{who} uses {tool}.")
            name = battle.content.traits[tool].name
            return sentence(text, who=named(battle, who), tool=name, target=named(battle, on) if on else "")
        case events.TookDown(who, figure):
            return sentence(tr("{who} makes a takedown on {mob}."), who=named(battle, who), mob=_side(battle, figure))
        case events.PendingShown(_, pending) if pending.mob:
            text, name = tr("The Zombie Master plays {effect} on {mob}."), effect_of(battle, pending.effect, None).name
            return sentence(text, "bad", effect=name, mob=named(battle, pending.mob))
        case events.PendingEnded(_, pending, True) if pending.mob:
            text, name = tr("{effect} takes effect on {mob}."), effect_of(battle, pending.effect, None).name
            return sentence(text, "bad", effect=name, mob=named(battle, pending.mob))
        case events.PendingShown(_, pending):
            text = tr("{boss} winds up: {effect}.") if pending.boss else tr("The Zombie Master plays {effect}.")
            boss = named(battle, pending.boss) if pending.boss else ""
            return sentence(text, "bad", boss=boss, effect=effect_of(battle, pending.effect, pending.boss).name)
        case events.PendingEnded(_, pending, happens):
            text = tr("“{effect}” takes effect.") if happens else tr("“{effect}” comes to nothing.")
            name = effect_of(battle, pending.effect, pending.boss).name
            return sentence(text, "bad" if happens else "good", effect=name)
        case events.NightChanged(night):
            return sentence(tr("Night falls.") if night else tr("The light is back."), "round")
        case events.Ended("won", reason):
            return sentence(tr("Mission won. {reason}"), "good", reason=reason)
        case events.Ended(_, reason):
            return sentence(tr("Mission lost. {reason}"), "bad", reason=reason)
    return []


def _is_boss(battle: Battle, entity: int) -> bool:
    figure = battle.world.find(entity, Figure)
    return bool(figure and figure.title)


def _is_stance(battle: Battle, trait: str) -> bool:
    """Return whether the trait is a condition that shows on the figure and that no other line announces."""
    condition = battle.content.traits[trait]
    return bool(condition.icon and condition.until) and not condition.quiet


def _attack(battle: Battle, event: events.Attacked) -> list[list[Words]]:
    causes = f" ({', '.join(event.causes)})" if event.causes else ""
    if not event.strikes:
        wide = tr("{who} explodes.") if battle.world.find(event.by, Tank) else tr("{who} fires wide{skills}.")
        return [sentence(wide, who=named(battle, side_in(battle, event, event.by)), skills=causes)]
    thrown = event.style == "shot" and event.weapon and battle.content.value(event.weapon.traits, "thrown")
    pairs: defaultdict[tuple[Words, Words], list[events.Landed]] = defaultdict(list)
    for strike in event.strikes:
        attacker, target = (named(battle, side_in(battle, event, who)) for who in (strike.attacker, strike.target))
        pairs[attacker, target].append(strike)
    lines: list[list[Words]] = []
    for (attacker, target), strikes in pairs.items():
        result = [*_result(battle, target, strikes), Words("" if lines else causes)]
        if target.tone == "plain":
            target = Words(trc("the target of an attack", "a fuel tank"))
        template = _ATTACKS["thrown" if thrown else event.style]
        if attacker == target and event.style in _OWN_SIDE:
            template = _OWN_SIDE[event.style]
        lines.append(sentence(template, attacker=attacker, target=target, result=result))
    return lines


def _result(battle: Battle, target: Words, strikes: list[events.Landed]) -> list[Words]:
    lost = sum(strike.wounds for strike in strikes)
    if target.tone == "plain":  # a fuel tank
        harm = Words(trc("a shot's result", "hit"), "good") if lost else Words(tr("missed"))
    elif lost:
        harm = Words(harm_words(battle, lost), "bad" if target.tone == "squad" else "good")
    else:
        harm = Words(tr("no harm"))
    return [harm, *(Words(f", {text}") for text in other_effects(strikes))]


def other_effects(strikes: Iterable[events.Landed]) -> list[str]:
    """Say how many figures the strikes have set alight or crippled."""
    stages = Counter[str](strike.stage for strike in strikes)
    return [text.format(figures=stages[stage]) for stage, text in _LEFT.items() if stages[stage]]
