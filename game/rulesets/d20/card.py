"""The boxes of a card: the eight abilities and morale, or an undead's attacks."""

from collections.abc import Callable

from game.engine.ruleset import Stat
from game.rulesets.d20.sheets import Check, Sheets, Stats, signed

_SHORT = {"speed": "SPD", "awareness": "AWR"}


def survivor_boxes(sheets: Sheets, stats: Stats, morale: int, check: Callable[[str], Check]) -> list[Stat]:
    book, boxes = sheets.book, []
    for ability, text in book.abilities.items():
        skills = [name for name, skill in (book.skills | book.resistances).items() if skill.ability == ability]
        numbers = ", ".join(f"{name.capitalize()} {check(name).number}" for name in skills)
        meaning = f"{ability.capitalize()}. {text}" + (f"\nChecks: {numbers}." if skills else "")
        boxes.append(Stat(_SHORT.get(ability, ability[:3].upper()), str(stats[ability]), meaning))
    return [*boxes, Stat("MOR", str(morale), f"Morale, 1 to 10. Raising it heals 1.\n{mood_text(sheets, morale)}")]


def mood_text(sheets: Sheets, morale: int) -> str:
    mood = sheets.book.mood(morale)
    effects = [
        f"{signed(by)} to {what}" for what, by in (("resistances", mood.resistances), ("skills", mood.actions)) if by
    ]
    return f"{mood.name}: {' and '.join(effects) or 'no modifier'}."


def undead_boxes(sheets: Sheets, stats: Stats, health: int, speed: int) -> list[Stat]:
    """They are read as one line, so the labels are words."""
    hit, times = stats["strength"] + stats["melee"], f" ×{stats['attacks']}" * (stats["attacks"] > 1)
    scratch, bite = (sheets.blow(stats, stats[name]) for name in ("scratch", "bite"))
    return [
        Stat("Health ", f"{health}/{stats['health']}", "The damage that destroys it."),
        Stat("Speed ", str(speed), "The inches of its move. Adds to its initiative."),
        Stat("Scratch ", f"≤{hit} for {scratch}{times}", "Its attack when it charges."),
        Stat("Bite ", f"≤{hit + sheets.book.combat.bite} for {bite}{times}", "Its other attack, which may infect."),
    ]
