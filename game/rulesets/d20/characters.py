"""Character sheets, and the number that each of their checks needs."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import replace

from game.caches import battle_cache
from game.content.content import Content, require
from game.content.data_entry import DataEntry
from game.content.parsing import shape
from game.dice.dice import Dice
from game.engine.phrases import in_sentence
from game.engine.ruleset import Character, WeaponSpec
from game.engine.stat_overrides import vetted
from game.engine.strike import Modifier, OddsNote
from game.errors import BadInput, unknown
from game.language import tr
from game.model.components import Sheet, Weapon
from game.model.roster import Recruit
from game.rulesets.d20.schema import CareerData, D20Data, D20Profiles

SIDES = 20
AVERAGE, BEST = 5, 10
PLAIN_CLASS = "rifleman"
INFECTION = "infection"
_COMMON_TRAITS = "survivor", "comfort"
_MELEE_RANGE = 1  # A scenario's weapon with no more range than this is a melee weapon.

Stats = Mapping[str, int]


class D20Check(NamedTuple):
    """A skill with its ability, and all that modifies it."""

    skill: str
    base: int
    made_of: str = ""  # This names the ability and the skill.
    modifiers: tuple[Modifier, ...] = ()

    @property
    def number(self) -> int:
        return self.base + sum(modifier.amount for modifier in self.modifiers)

    @property
    def label(self) -> str:
        return f"check.{self.skill}"

    def modified(self, *modifiers: Modifier) -> "D20Check":
        return self._replace(modifiers=self.modifiers + tuple(one for one in modifiers if one.amount))

    def passes(self, dice: Dice) -> bool:
        return dice.at_most(self.label, SIDES, self.number)

    def margin(self, dice: Dice) -> int | None:
        return dice.under(self.label, SIDES, self.number)

    @property
    def notes(self) -> list[OddsNote]:
        """Return the parts that make up the number, indented to be shown beneath it."""
        base = OddsNote(f"    {self.made_of}", str(self.base))
        return [base, *(OddsNote(f"    {cause}", signed(amount), amount) for cause, amount in self.modifiers)]

    @property
    def percent(self) -> str:
        return f"{max(0, min(SIDES, self.number)) / SIDES:.0%}"


class D20ScenarioWeapon(DataEntry, frozen=True):
    range: Annotated[float, Meta(ge=0, le=400)] = 0.0
    damage: Annotated[int, Meta(ge=1, le=20)] = 2


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


@battle_cache(4096)
def modifiers_of(content: Content, traits: tuple[str, ...], values: tuple[str, ...]) -> tuple[Modifier, ...]:
    effects = content.effects(traits)
    return tuple(Modifier(effect.cause, int(effect.amount)) for value in values for effect in effects.get(value, ()))


class D20Characters:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.data = data = content.read("d20/rules.toml", D20Data)
        self.career = content.read("d20/career.toml", CareerData)
        self.profiles = profiles = content.read("d20/profiles.toml", D20Profiles)
        self.weapons = content.read("d20/weapons.toml", dict[str, Weapon])
        self.classes = {kind: entry.name for kind, entry in profiles.classes.items()}
        self.ready_made = [
            Recruit(one.name, one.kind, one.things, {**one.sheet, **one.ranks}) for one in profiles.squad
        ]
        self.things = [thing for packing in self.career.creation.packing for thing in packing.things]
        require("d20/career.toml", "trait", self.things, content.traits)

        creation, ranks = self.career.creation, [*data.skills, *data.resistances]
        self._limits = {
            **dict.fromkeys([*data.abilities, "morale"], (1, BEST)),
            **dict.fromkeys(ranks, (0, BEST)),
            "health": (1, BEST),
            "age": creation.ages,
            "degrees": (0, creation.most_degrees),
            "trained": (0, 999),
        }
        self._plain = dict.fromkeys([*data.abilities, "morale"], AVERAGE) | dict.fromkeys(ranks, 0)
        self._plain |= {"age": 25, "degrees": 0}
        self._made_of = {rank: f"{data.name_of(data.skill(rank).ability)} + {data.name_of(rank)}" for rank in ranks}

    def stats_of(self, overrides: Mapping[str, int | str]) -> dict[str, int]:
        return self._plain | vetted(overrides, self._limits)

    def check(self, stats: Stats, traits: tuple[str, ...], skill: str, *values: str, morale: int = 0) -> D20Check:
        """Work out a check.

        `values` names any further trait values that modify it, and `morale` overrides the sheet's own.
        """
        base = stats.get(skill, 0) + stats[self.data.skill(skill).ability]
        check = D20Check(skill, base, self._made_of[skill], modifiers_of(self.content, traits, (skill, *values)))
        mood = self.data.mood(morale or stats.get("morale", AVERAGE))
        amount = mood.resistances if skill in self.data.resistances else mood.actions
        return check.modified(Modifier(mood.name, amount)) if amount else check

    def explain(self, stats: Stats, traits: tuple[str, ...], name: str) -> str:
        skill, check = self.data.skill(name), self.check(stats, traits, name)
        parts = ", ".join(f"{in_sentence(cause)} {signed(amount)}" for cause, amount in check.modifiers)
        made_of = self.data.name_of(skill.ability) + f" ({parts})" * bool(parts)
        odds = tr(
            "With {ability}, it now passes on {number} or less: {chance}.",
            ability=made_of,
            number=check.number,
            chance=check.percent,
        )
        return f"{skill.text} {odds}"

    def with_class_sheet(self, recruit: Recruit) -> Recruit:
        """Fill in the ready-made sheet of the recruit's class, if the recruit has no belongings."""
        model = next((one for one in self.ready_made if one.kind == recruit.kind), None)
        if model is None or recruit.skills:
            return recruit
        return replace(recruit, skills=model.skills, set=model.set | recruit.set)

    def blow(self, stats: Stats, damage: int) -> int:
        return max(1, damage + self.data.combat.might[stats["strength"] - 1])

    def check_skills(self, kind: str | None, skills: Sequence[str]) -> None:
        require("skills", "belonging or drawback", skills, [*self.things, INFECTION])

    def survivor(
        self, kind: str | None, skills: Sequence[str], overrides: Mapping[str, int | str], weapon: WeaponSpec
    ) -> Character:
        """Make a survivor. Under these rules, `skills` are belongings and drawbacks."""
        if kind is not None and kind not in self.classes:
            raise BadInput(unknown("class", kind, self.classes))
        recruit = self.with_class_sheet(Recruit("", kind, tuple(skills), dict(overrides)))
        require("skills", "belonging or drawback", recruit.skills, self.content.traits)
        stats, things = self.stats_of(recruit.set), tuple(dict.fromkeys(recruit.skills))
        main, sidearm = self.guns(things)
        if isinstance(weapon, str):
            arms = [thing for thing in self.things if self.is_gun(thing) or "blow" in self.content.traits[thing].set]
            require("weapon", "weapon", [weapon], arms)
            things = (*(thing for thing in things if thing != weapon), weapon)
            main, sidearm = self.guns(things)
        elif weapon is not None and (plain := shape(weapon, D20ScenarioWeapon, "weapon")).range > _MELEE_RANGE:
            main = Weapon(tr("Gun"), plain.range, stats={"damage": plain.damage})
        elif weapon is not None:
            stats["blow"] = plain.damage
        full, awareness = stats["endurance"], stats["awareness"] - AVERAGE
        senses = ("sharp_eyed",) * awareness + ("dim_eyed",) * -awareness + ("unseen",) * stats["stealth"]
        hurt = max(0, full - stats.pop("health", full))
        sheet = Sheet(stats, full, main, sidearm)
        return Character(kind or PLAIN_CLASS, sheet, (*_COMMON_TRAITS, *things, *senses), hurt=hurt)

    def is_gun(self, thing: str) -> bool:
        trait = self.content.traits[thing]
        return bool(trait.weapon) and not trait.use

    def guns(self, things: Sequence[str]) -> tuple[Weapon | None, Weapon | None]:
        """Return the main gun and the sidearm. A handgun that is carried alone is both."""
        main = sidearm = None
        for trait in (self.content.traits[thing] for thing in things if self.is_gun(thing)):
            gun = self.weapons[trait.weapon or ""]
            main, sidearm = (main, gun) if "sidearm" in trait.set else (gun, sidearm)
        return main or sidearm, sidearm

    def hand_weapon(self, stats: Stats, traits: tuple[str, ...]) -> tuple[str, int]:
        """Return the melee weapon's name, and its damage with the survivor's Strength included."""
        held = self.content.effects(traits).get("blow")
        name, damage = (held[-1].cause, int(held[-1].amount)) if held else (tr("Fists"), 1)
        if "blow" in stats:
            name, damage = tr("Weapon"), stats["blow"]
        return name, self.blow(stats, damage)

    def sure_action(self, kind: str) -> str | None:
        return None

    def weapon(self, name: str) -> Weapon:
        return self.weapons[name]

    def undead(self, kind: str, overrides: Mapping[str, int | str], squad_size: int) -> Character:
        profile, undead = self.content.profile_of(kind, self.profiles.undead), self.content.undead[kind]
        limits = dict.fromkeys(self.profiles.walker, (1, BEST)) | {"melee": (0, BEST), "firearms": (0, BEST)}
        stats = self.profiles.walker | profile.stats | vetted(overrides, limits | {"health": (1, 99)})
        sheet = Sheet(stats, stats["health"], self.weapons[profile.weapon] if profile.weapon else None)
        return Character(kind, sheet, undead.traits, undead.title)

    def turn_undead(self, sheet: Sheet) -> Sheet:
        return replace(self.undead("turned", {}, 0).sheet, main=sheet.main)
