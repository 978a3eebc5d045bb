"""Survivors and undead from `assets/data/tiny/`."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec.structs import replace

from game.content.content import Content, require
from game.content.data_entry import DataEntry
from game.content.parsing import shape
from game.content.schema import ByD6
from game.engine.ruleset import Action, Character, WeaponSpec
from game.engine.stat_overrides import vetted
from game.errors import BadInput
from game.model.components import Sheet, Weapon
from game.model.roster import Recruit

KINDS = ("light", "heavy", "ranged")
TRAINING = ("none", "proficient", "mastered")
MASTERED = TRAINING.index("mastered")
MOST_HP = 30
_MOST = {"dice": 3, "need": 6, "attacks": 6}  # These are the upper limits of an undead figure's stats.
PLAIN_FIGURE = "rifleman"
RISEN = "turned"
WOUNDED = "wounded"


class Arms(DataEntry, frozen=True):
    """A survivor's weapons: either a gun and a melee weapon by name, or one plain weapon of a `kind`."""

    kind: Literal["light", "heavy", "ranged"] | None = None
    gun: str | None = None
    melee: str | None = None


class TinyProfile(DataEntry, frozen=True):
    stats: dict[str, int]
    weapon: str | None = None
    traits: tuple[str, ...] = ()


class Costs(DataEntry, frozen=True):
    hp: int
    weapon: int
    trait: int


class Advancement(DataEntry, frozen=True):
    levels: tuple[int, ...]
    costs: Costs
    missions_a_trait: int
    first_traits: int
    most_traits: int
    first_training: int
    earned: tuple[str, ...]  # These traits can be taken only after `earned_after` others.
    earned_after: int
    # A bot buys these in order. One list is for `heavy`, and `ranged` is for everyone else.
    wishes: dict[str, tuple[str, ...]]


class TinyCampNumbers(DataEntry, frozen=True):
    hours: int
    nap: int
    night: int
    nap_raid_on: int
    night_raid_on: int
    raid_harm: ByD6


class TinyData(DataEntry, frozen=True):
    rolls: tuple[str, ...]
    actions: dict[str, Action]
    hp: int
    move: int
    passes_on: int
    focused_on: int
    traits: tuple[str, ...]
    plain: dict[str, Arms]
    melee: dict[str, Literal["light", "heavy"]]  # Each melee weapon is a trait.
    guns: tuple[str, ...]
    going_down: dict[str, tuple[str, ...]]  # These are the table's three columns, each indexed by a D6.
    classes: dict[str, str]
    squad: tuple[Recruit, ...]
    undead: dict[str, TinyProfile]
    growth: Advancement
    camp: TinyCampNumbers


class TinyCharacters:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.data = data = content.read("tiny/profiles.toml", TinyData)
        self.classes, self.ready_made = data.classes, data.squad
        self.weapons = content.read("tiny/weapons.toml", dict[str, Weapon])
        require("tiny/profiles.toml", "trait", (*data.traits, *data.melee), content.traits)
        for kind, profile in data.undead.items():
            require(f"tiny/profiles.toml: {kind}", "trait", profile.traits, content.traits)
            require(f"tiny/profiles.toml: {kind}", "weapon", filter(None, [profile.weapon]), self.weapons)

    def sure_action(self, kind: str) -> str | None:
        return None

    def weapon(self, name: str) -> Weapon:
        return self.weapons[name]

    def arms_of(self, weapon: WeaponSpec) -> Arms:
        data = self.data
        if isinstance(weapon, str):
            require("weapon", "weapon", [weapon], (*data.guns, *data.melee))
            return Arms(gun=weapon) if weapon in data.guns else Arms(melee=weapon)
        arms = Arms("ranged") if weapon is None else shape(weapon, Arms, "weapon")
        arms = data.plain[arms.kind] if arms.kind else arms
        require("weapon", "gun", filter(None, [arms.gun]), data.guns)
        require("weapon", "melee weapon", filter(None, [arms.melee]), data.melee)
        return arms

    def stats_of(self, overrides: Mapping[str, int | str], arms: Arms) -> dict[str, int]:
        """Return a survivor's stats. The `training` override applies to whichever weapons they carry."""
        carried = ["ranged"] * bool(arms.gun) + ([self.data.melee[arms.melee]] if arms.melee else [])
        chosen = dict.fromkeys(carried, overrides.get("training", "proficient")) | dict(overrides)
        if any(kind in overrides for kind in KINDS) and "training" not in overrides:
            chosen = dict(overrides)
        stats = {"hp": self.data.hp, "hurt": 0, WOUNDED: 0} | dict.fromkeys(KINDS, 0)
        limits = dict.fromkeys([*stats, "training"], (0, MOST_HP)) | {"hp": (1, MOST_HP)}
        for key, value in chosen.items():
            if key in (*KINDS, "training"):
                word = str(value).strip().lower()
                require(f"set.{key}", "training", [word], TRAINING)
                stats[key] = TRAINING.index(word)
            else:
                stats |= vetted({key: value}, limits)
        stats.pop("training", None)
        return stats

    def check_skills(self, kind: str | None, skills: Sequence[str]) -> None:
        require("skills", "trait", skills, self.data.traits)
        if len(set(skills)) < len(skills) or len(skills) > self.data.growth.most_traits:
            raise BadInput(f"skills: give up to {self.data.growth.most_traits} traits, each once")

    def survivor(
        self, kind: str | None, skills: Sequence[str], overrides: Mapping[str, int | str], weapon: WeaponSpec
    ) -> Character:
        kind, arms = kind or PLAIN_FIGURE, self.arms_of(weapon)
        require("class", "class", [kind], self.data.classes)
        require("skills", "trait", skills, self.content.traits)
        stats = self.stats_of(overrides, arms)
        hurt, wounded = stats.pop("hurt"), stats.pop(WOUNDED)
        traits = ("survivor", *filter(None, [arms.melee]), *skills, *[WOUNDED] * bool(wounded))
        stats["hp"] = hp = int(self.content.value(traits, "hp", stats["hp"]))
        sheet = Sheet(stats, hp, self.weapons[arms.gun] if arms.gun else None)
        return Character(kind, sheet, traits, hurt=hp - 1 if wounded else min(hurt, hp - 1))

    def undead(self, kind: str, overrides: Mapping[str, int | str], squad_size: int) -> Character:
        profile, undead = self.content.profile_of(kind, self.data.undead), self.content.undead[kind]
        stats = profile.stats | vetted(overrides, {key: (1, _MOST.get(key, MOST_HP)) for key in profile.stats})
        sheet = Sheet(stats, stats["hp"], self.weapons[profile.weapon] if profile.weapon else None)
        return Character(kind, sheet, undead.traits + profile.traits, undead.title)

    def turn_undead(self, sheet: Sheet) -> Sheet:
        risen = self.undead(RISEN, {}, 1).sheet
        return replace(risen, main=risen.main and sheet.main and replace(risen.main, name=sheet.main.name))
