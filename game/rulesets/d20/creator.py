"""Making a survivor: abilities, skills, resistances, belongings and drawbacks, each within its budget."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.creator import Budget, Creator, Dossier, Field, Value
from game.model.roster import Recruit
from game.rulesets.d20.book import Packing
from game.rulesets.d20.card import survivor_boxes
from game.rulesets.d20.ruleset import D20
from game.rulesets.d20.sheets import BEST, PLAIN_CLASS


def _packed(packing: Packing, recruit: Recruit) -> int:
    return len(set(packing.things).intersection(recruit.skills))


def _heading(packing: Packing, recruit: Recruit) -> str:
    return f"{packing.name}: {_packed(packing, recruit)} of {packing.most}"


class D20Creator(Creator):
    def __init__(self, rules: D20) -> None:
        self._rules, self._book, self._creation = rules, rules.book, rules.life.creation

    def fields(self, recruit: Recruit) -> Sequence[Field]:
        rules, book, creation = self._rules, self._book, self._creation
        stats, traits = rules.stats_of(recruit.set), rules.content.traits

        def number(name: str, group: str, text: str, least: int, most: int) -> Field:
            return Field(name, group, name.capitalize(), text, stats[name], range(least, most + 1))

        explain = partial(rules.explain, stats, recruit.skills)
        look = "What they did before. It sets their figure, and nothing else."
        unspent = f"Each ability point left unspent gives {creation.unspent_worth} skill points."
        return [
            Field("class", "Past", "Trade", look, recruit.kind or PLAIN_CLASS, rules.classes),
            number("age", "Past", f"A skill point for every {creation.years_a_point} years.", *creation.ages),
            number("degrees", "Past", f"{creation.degree_worth} skill points each.", 0, creation.most_degrees),
            *(number(name, "Abilities", f"{text} {unspent}", 1, BEST) for name, text in book.abilities.items()),
            *(number(name, "Resistances", explain(name), 0, creation.most_resistance) for name in book.resistances),
            *(number(name, group, explain(name), 0, BEST) for group, names in book.groups.items() for name in names),
            *(
                Field(
                    thing, _heading(packing, recruit), traits[thing].name, traits[thing].text, thing in recruit.skills
                )
                for packing in creation.packing
                for thing in packing.things
            ),
        ]

    def edit(self, recruit: Recruit, field: str, value: Value) -> Recruit:
        if field == "class":
            return replace(recruit, kind=str(value))
        if field in self._rules.things:
            others = tuple(thing for thing in recruit.skills if thing != field)
            return replace(recruit, skills=(*others, field) if value else others)
        return replace(recruit, set={**recruit.set, field: int(value)})

    def budgets(self, recruit: Recruit) -> Sequence[Budget]:
        book, creation, stats = self._book, self._creation, self._rules.stats_of(recruit.set)
        abilities, skills, resistances = (
            sum(stats[name] for name in names) for names in (book.abilities, book.skills, book.resistances)
        )
        skill_points = (
            creation.skill_points
            + stats["knowledge"]
            + stats["age"] // creation.years_a_point
            + stats["degrees"] * creation.degree_worth
            + max(0, creation.ability_points - abilities) * creation.unspent_worth
        )
        return [
            Budget("Abilities", abilities, creation.ability_points),
            Budget("Skills", skills, skill_points),
            Budget("Resistances", resistances, creation.resistance_points),
        ]

    def refusal(self, recruit: Recruit) -> str | None:
        rules, most = self._rules, self._creation.most_resistance
        stats, held = rules.stats_of(recruit.set), [rules.content.traits[thing] for thing in recruit.skills]
        if any(stats[name] > most for name in self._book.resistances):
            return f"A new survivor has at most {most} in one resistance."
        for packing in self._creation.packing:
            if _packed(packing, recruit) > packing.most:
                return f"{packing.name}: {packing.most} at most, not {_packed(packing, recruit)}."
        if not held:
            return "Pack at least one thing."
        if sum(rules.is_gun(thing) for thing in recruit.skills) - sum("sidearm" in trait.set for trait in held) > 1:
            return "Carry one long gun at most."
        return "Carry one weapon for contact at most." if sum("blow" in trait.set for trait in held) > 1 else None

    def dossier(self, recruit: Recruit) -> Dossier:
        rules, things = self._rules, recruit.skills
        kind = rules.survivor(recruit.kind, things, recruit.set, recruit.weapon).kind
        stats = rules.stats_of(recruit.set)
        check = partial(rules.check, stats, things)
        lines = [
            (gun.name, f"Hits on {check('firearms').number + gun.stats.get('aim', 0)} or less. {rules.describe(gun)}.")
            for gun in {gun.name: gun for gun in rules.guns(things) if gun}.values()
        ]
        name, damage = rules.hand_weapon(stats, things)
        lines.append((name, f"Hits on {check('melee', 'swing').number} or less. Damage {damage}."))
        defence = max(check(skill, "defence").number for skill in self._book.combat.defences)
        lines.append((f"Defence {defence + self._book.combat.defence}", "Against a round's first blow."))
        lines.append((f"Health {stats['endurance']}", "Unconscious at 0, and bleeding below it."))
        for packing in self._creation.packing:
            if names := [rules.content.traits[thing].name for thing in packing.things if thing in things]:
                lines.append((packing.name, f"{', '.join(names).capitalize()}."))
        boxes = survivor_boxes(rules, stats, stats["morale"], check)[:-1]  # morale is the camp's to show
        return Dossier(kind, f"{rules.classes[kind]}, {stats['age']}", boxes, lines)
