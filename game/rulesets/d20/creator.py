"""Making a survivor: abilities, skills, resistances, belongings and drawbacks, each within its budget."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.career.creator import Budget, CharacterSummary, Creator, CreatorField, Value
from game.language import tr, trc, trn
from game.model.roster import Recruit
from game.rulesets.d20.characters import BEST, PLAIN_CLASS, D20Characters
from game.rulesets.d20.schema import Packing
from game.rulesets.d20.wording import D20Wording, survivor_boxes


def _packed(packing: Packing, recruit: Recruit) -> int:
    return len(set(packing.things).intersection(recruit.skills))


def _heading(packing: Packing, recruit: Recruit) -> str:
    return f"{packing.name}: " + tr("{count} of {most}", count=_packed(packing, recruit), most=packing.most)


def _hits_on(number: int) -> str:
    return tr("Hits on {number} or less.", number=number)


class D20Creator(Creator):
    def __init__(self, characters: D20Characters, wording: D20Wording) -> None:
        self._wording = wording
        self._characters, self._data, self._creation = characters, characters.data, characters.career.creation

    def fields(self, recruit: Recruit) -> Sequence[CreatorField]:
        characters, data, creation = self._characters, self._data, self._creation
        stats, traits = characters.stats_of(recruit.set), characters.content.traits

        def number(name: str, group: str, label: str, text: str, least: int, most: int) -> CreatorField:
            return CreatorField(name, group, label, text, stats[name], range(least, most + 1))

        def rank(name: str, group: str, most: int) -> CreatorField:
            return number(name, group, data.name_of(name), characters.explain(stats, recruit.skills, name), 0, most)

        past, look = trc("noun", "Past"), tr("What they did before. It sets their figure, and nothing else.")
        age = trn("A skill point for every {n} year.", "A skill point for every {n} years.", creation.years_a_point)
        degrees = trn("{n} skill point each.", "{n} skill points each.", creation.degree_worth)
        unspent = trn(
            "Each ability point left unspent gives {n} skill point.",
            "Each ability point left unspent gives {n} skill points.",
            creation.unspent_worth,
        )
        return [
            CreatorField("class", past, trc("job", "Trade"), look, recruit.kind or PLAIN_CLASS, characters.classes),
            number("age", past, tr("Age"), age, *creation.ages),
            number("degrees", past, trc("academic", "Degrees"), degrees, 0, creation.most_degrees),
            *(
                number(name, tr("Abilities"), ability.name, f"{ability.text} {unspent}", 1, BEST)
                for name, ability in data.abilities.items()
            ),
            *(rank(name, tr("Resistances"), creation.most_resistance) for name in data.resistances),
            *(rank(name, group, BEST) for group, names in data.groups for name in names),
            *(
                CreatorField(
                    thing, _heading(packing, recruit), traits[thing].name, traits[thing].text, thing in recruit.skills
                )
                for packing in creation.packing
                for thing in packing.things
            ),
        ]

    def edit(self, recruit: Recruit, field: str, value: Value) -> Recruit:
        if field == "class":
            return replace(recruit, kind=str(value))
        if field in self._characters.things:
            others = tuple(thing for thing in recruit.skills if thing != field)
            return replace(recruit, skills=(*others, field) if value else others)
        return replace(recruit, set={**recruit.set, field: int(value)})

    def rearmed(self, recruit: Recruit) -> dict[str, Recruit]:
        """Each gun takes the place of the main one. A handgun that was carried beside a long gun stays."""
        characters, traits = self._characters, self._characters.content.traits
        held = filter(characters.is_gun, recruit.skills)
        main = min(held, key=lambda gun: "sidearm" in traits[gun].set, default=None)
        bare = self.edit(recruit, main, False) if main else recruit
        guns = (thing for packing in self._creation.packing for thing in packing.things if characters.is_gun(thing))
        armed = {gun: self.edit(bare, gun, True) for gun in guns}
        return {gun: one for gun, one in armed.items() if not self.refusal(one)}

    def budgets(self, recruit: Recruit) -> Sequence[Budget]:
        data, creation, stats = self._data, self._creation, self._characters.stats_of(recruit.set)
        abilities, skills, resistances = (
            sum(stats[name] for name in names) for names in (data.abilities, data.skills, data.resistances)
        )
        skill_points = (
            creation.skill_points
            + stats["knowledge"]
            + stats["age"] // creation.years_a_point
            + stats["degrees"] * creation.degree_worth
            + max(0, creation.ability_points - abilities) * creation.unspent_worth
        )
        return [
            Budget(tr("Abilities"), abilities, creation.ability_points),
            Budget(tr("Skills"), skills, skill_points),
            Budget(tr("Resistances"), resistances, creation.resistance_points),
        ]

    def refusal(self, recruit: Recruit) -> str | None:
        characters, most = self._characters, self._creation.most_resistance
        stats, held = characters.stats_of(recruit.set), [characters.content.traits[thing] for thing in recruit.skills]
        if any(stats[name] > most for name in self._data.resistances):
            return tr("A new survivor has at most {most} in one resistance.", most=most)
        for packing in self._creation.packing:
            if (count := _packed(packing, recruit)) > packing.most:
                return tr("{group}: {most} at most, not {count}.", group=packing.name, most=packing.most, count=count)
        if not held:
            return tr("Pack at least one thing.")
        if (
            sum(characters.is_gun(thing) for thing in recruit.skills) - sum("sidearm" in trait.set for trait in held)
            > 1
        ):
            return tr("Carry one long gun at most.")
        return tr("Carry one weapon for contact at most.") if sum("blow" in trait.set for trait in held) > 1 else None

    def summary(self, recruit: Recruit) -> CharacterSummary:
        characters, things = self._characters, recruit.skills
        kind = characters.survivor(recruit.kind, things, recruit.set, recruit.weapon).kind
        stats = characters.stats_of(recruit.set)
        check = partial(characters.check, stats, things)
        main, sidearm = characters.guns(things)
        guns = [gun for gun in (main, None if sidearm == main else sidearm) if gun]
        lines = [
            (
                gun.name,
                f"{_hits_on(check('firearms').number + gun.stats.get('aim', 0))} {self._wording.describe_weapon(gun)}.",
            )
            for gun in guns
        ]
        name, damage = characters.hand_weapon(stats, things)
        harm = tr("Damage {damage}.", damage=damage)
        defence = max(check(skill, "defence", "parry").number for skill in self._data.combat.defences)
        lines += [
            (name, f"{_hits_on(check('melee', 'swing').number)} {harm}"),
            (tr("Defence {number}", number=defence + self._data.combat.defence), tr("Against a round's first blow.")),
            (tr("Health {points}", points=stats["endurance"]), tr("Unconscious at 0, and bleeding below it.")),
        ]
        topics = [*(f"weapon.{gun.name}" for gun in guns), "attacks", "attacks", "going_down"]
        named = len(lines)
        for packing in self._creation.packing:
            if packed := [thing for thing in packing.things if thing in things]:
                lines.append((packing.name, f"{', '.join(characters.content.traits[thing].name for thing in packed)}."))
                topics.append(f"trait.{packed[0]}")
        # The last box is morale, which the camp shows.
        boxes = survivor_boxes(characters, stats, stats["morale"], check)[:-1]
        return CharacterSummary(
            kind, f"{characters.classes[kind]}, {stats['age']}", boxes, lines, topics, len(lines) - named
        ).with_tools(characters.content, characters.sure_action(kind), named)
