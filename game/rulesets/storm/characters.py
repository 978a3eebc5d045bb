"""Profiles and weapons from `assets/data/storm/`, and the characters made from them."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from game.content.content import Content, require
from game.content.data_entry import DataEntry
from game.content.parsing import shape
from game.content.schema import Profile, ProfileTables
from game.engine.ruleset import Action, Character, WeaponSpec
from game.engine.stat_overrides import vetted
from game.errors import BadInput, unknown
from game.language import tr
from game.model.components import Sheet, Weapon
from game.model.roster import Recruit
from game.rulesets.storm.skills import Skills

PLAIN_CLASS = "rifleman"
HIGHEST = 10


class StormReadyMade(DataEntry, frozen=True):
    name: str
    kind: str = field(name="class")


class Turning(DataEntry, frozen=True):
    add: dict[str, int]
    set: dict[str, int]


class CalledShotTarget(DataEntry, frozen=True):
    """A part of the body that a called shot can aim at."""

    hit: int
    strength: int = 1  # This multiplies the weapon's Strength.
    kills: bool = False
    leaves: str | None = None


class StormData(ProfileTables, frozen=True):
    rolls: tuple[str, ...]
    actions: dict[str, Action]
    limbs: dict[str, CalledShotTarget]
    sentry: Profile
    cover: dict[str, int]
    bleed_rounds: int
    test_passes_on: int
    burns_on: int
    big_squad: int
    squad: tuple[StormReadyMade, ...]
    turning: Turning


class StormScenarioWeapon(DataEntry, frozen=True):
    range: Annotated[float, Meta(gt=0, le=400)] = 24.0
    shots: Annotated[int, Meta(ge=1, le=20)] = 1
    s: Annotated[int, Meta(ge=1, le=10)] = 3
    ap: Annotated[int, Meta(ge=1, le=6)] | None = None


def lowest(stat: str) -> int:
    return 0 if stat == "bs" else 1


def clamp(stat: str, value: float) -> int:
    return max(lowest(stat), min(HIGHEST, int(value)))


class StormCharacters:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.data = data = content.read("storm/profiles.toml", StormData)
        self.classes = {kind: profile.name for kind, profile in data.classes.items()}
        self.skills = Skills(content, self.classes)
        self.ready_made = [Recruit(recruit.name, recruit.kind) for recruit in data.squad]
        self.weapons = content.read("storm/weapons.toml", dict[str, Weapon])
        for name, weapon in self.weapons.items():
            require(f"storm/weapons.toml: {name}", "trait", weapon.traits, content.traits)
        for name, profile in {"base": data.base, **data.classes, **data.undead}.items():
            place = f"storm/profiles.toml: {name}"
            require(place, "trait", profile.traits, content.traits)
            require(place, "weapon", filter(None, (profile.weapon, profile.sidearm)), self.weapons)
        require("undead.toml", "profile in storm/profiles.toml", content.undead, data.undead)

    def check_skills(self, kind: str | None, skills: Sequence[str]) -> None:
        for n, skill in enumerate(skills):
            if refusal := self.skills.refusal(kind or PLAIN_CLASS, skills[:n], skill):
                raise BadInput(f"skills: {refusal}" if skill not in self.skills.all else f"skills: {skill}: {refusal}")

    def survivor(
        self, kind: str | None, skills: Sequence[str], overrides: Mapping[str, int | str], weapon: WeaponSpec
    ) -> Character:
        kind, base = kind or PLAIN_CLASS, self.data.base
        if kind not in self.data.classes:
            raise BadInput(unknown("class", kind, self.data.classes))
        require("skills", "skill", skills, self.content.traits)
        profile = self.data.classes[kind]
        stats = _overridden(base.stats | profile.stats, overrides)
        sheet = Sheet(stats, stats["w"], self._weapon(profile.weapon if weapon is None else weapon))
        return Character(
            kind, replace(sheet, sidearm=self._weapon(base.sidearm)), (*base.traits, *profile.traits, *skills)
        )

    def sentry(self) -> Character:
        profile = self.data.sentry
        return Character(
            "sentry", Sheet(profile.stats, profile.stats["w"], self._weapon(profile.weapon)), profile.traits
        )

    def seasoned(self, recruit: Recruit, level: int) -> Recruit:
        picks = self.skills.picks(recruit.kind or PLAIN_CLASS, level - 1 - len(recruit.skills), recruit.skills)
        return replace(recruit, skills=recruit.skills + picks)

    def sure_action(self, kind: str) -> str | None:
        return self.data.classes[kind].action if kind in self.data.classes else None

    def weapon(self, name: str) -> Weapon:
        return self.weapons[name]

    def undead(self, kind: str, overrides: Mapping[str, int | str], squad_size: int) -> Character:
        profile = self.data.undead[kind]
        stats, traits = profile.stats, profile.traits
        if profile.against_big_squad and squad_size >= self.data.big_squad:
            stats, traits = stats | profile.against_big_squad.stats, profile.against_big_squad.traits
        stats = _overridden(stats, overrides)
        sheet = Sheet(stats, stats["w"], self._weapon(profile.weapon))
        undead = self.content.undead[kind]
        return Character(kind, sheet, undead.traits + traits, undead.title)

    def turn_undead(self, sheet: Sheet) -> Sheet:
        turning = self.data.turning
        stats = {stat: clamp(stat, value + turning.add.get(stat, 0)) for stat, value in sheet.stats.items()}
        stats |= turning.set
        return replace(sheet, stats=stats, wounds=stats["w"])

    def _weapon(self, spec: WeaponSpec) -> Weapon | None:
        if spec is None:
            return None
        if isinstance(spec, str):
            carried = {name: weapon for name, weapon in self.weapons.items() if weapon.range}
            if spec not in carried:
                raise BadInput(unknown("weapon", spec, carried))
            return carried[spec]
        plain = shape(spec, StormScenarioWeapon, "weapon")
        return Weapon(
            tr("Gun"), plain.range, plain.shots, stats={"s": plain.s} | ({"ap": plain.ap} if plain.ap else {})
        )


def _overridden(stats: dict[str, int], overrides: Mapping[str, int | str]) -> dict[str, int]:
    return stats | vetted(overrides, {stat: (lowest(stat), HIGHEST) for stat in stats})
