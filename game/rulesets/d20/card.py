"""The boxes of a card: the eight abilities and morale, or an undead's attacks."""

from collections.abc import Callable

from game.engine.ruleset import Stat
from game.language import tr, trc
from game.rulesets.d20.sheets import D20Check, Sheets, Stats, signed


def survivor_boxes(sheets: Sheets, stats: Stats, morale: int, check: Callable[[str], D20Check]) -> list[Stat]:
    book, boxes = sheets.book, []
    skills = book.skills | book.resistances
    for key, ability in book.abilities.items():
        numbers = [f"{skill.name} {check(rank).number}" for rank, skill in skills.items() if skill.ability == key]
        checks = [tr("Checks: {checks}.", checks=", ".join(numbers))] if numbers else []
        boxes.append(Stat(ability.label, str(stats[key]), "\n".join([f"{ability.name}. {ability.text}", *checks])))
    meaning = tr("Morale, 1 to 10. Raising it heals 1.")
    return [*boxes, Stat(trc("stat", "MOR"), str(morale), f"{meaning}\n{mood_text(sheets, morale)}")]


def mood_text(sheets: Sheets, morale: int) -> str:
    mood = sheets.book.mood(morale)
    terms = {"mood": mood.name, "resistances": signed(mood.resistances), "skills": signed(mood.actions)}
    if mood.actions:
        return tr("{mood}: {resistances} to resistances and {skills} to skills.", **terms)
    if mood.resistances:
        return tr("{mood}: {resistances} to resistances.", **terms)
    return tr("{mood}: no modifier.", **terms)


def undead_boxes(sheets: Sheets, stats: Stats, health: int, speed: int) -> list[Stat]:
    def attack(name: str, modifier: int) -> str:
        number, damage = stats["strength"] + stats["melee"] + modifier, sheets.blow(stats, stats[name])
        times = f" ×{stats['attacks']}" * (stats["attacks"] > 1)
        return tr("≤{number} for {damage}", number=number, damage=damage) + times

    boxes = (
        (tr("Health"), f"{health}/{stats['health']}", tr("The damage that destroys it.")),
        (tr("Speed"), str(speed), tr("The inches of its move. Adds to its initiative.")),
        (trc("noun", "Scratch"), attack("scratch", 0), tr("Its attack when it charges.")),
        (trc("noun", "Bite"), attack("bite", sheets.book.combat.bite), tr("Its other attack, which may infect.")),
    )
    return [Stat(*box) for box in boxes]
