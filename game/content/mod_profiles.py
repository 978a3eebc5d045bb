"""What a mod may put in the `profiles.toml` of the rulesets other than `storm`."""

from typing import Annotated

from game.content.data_entry import DataEntry
from game.model.ids import KindId
from game.model.mod_limits import ShortName, between, characters, one_of, stat_ranges

_Wounds = Annotated[int, between(1, 20)]
_Blows = Annotated[int, between(1, 6)]
_Harm = Annotated[int, between(1, 6)]
_Ability = Annotated[int, between(1, 10)]
_Rank = Annotated[int, between(0, 10)]
_PARADISE_SKILLS = dict.fromkeys(("strike", "dodge", "force", "sneak", "swipe", "mend", "will"), (0, 4))


class ModTinyStats(DataEntry, frozen=True):
    hp: _Wounds
    attacks: _Blows
    dice: Annotated[int, between(1, 3)]
    need: Annotated[int, between(2, 6)]
    damage: _Harm


class ModTinyUndead(DataEntry, frozen=True):
    stats: ModTinyStats
    weapon: Annotated[str, one_of("rusted_rifle")] = ""


class ModTinyProfiles(DataEntry, frozen=True):
    undead: dict[KindId, ModTinyUndead]


class ModD20Stats(DataEntry, frozen=True):
    """A stat that is left out comes from the table `walker`."""

    health: _Wounds | None = None
    strength: _Ability | None = None
    dexterity: _Ability | None = None
    melee: _Rank | None = None
    firearms: _Rank | None = None
    attacks: _Blows | None = None
    scratch: _Harm | None = None
    bite: _Harm | None = None


class ModD20Undead(DataEntry, frozen=True):
    stats: ModD20Stats | None = None
    weapon: Annotated[str, one_of("rusted_gun", "handgun", "rifle", "shotgun", "sniper_rifle")] = ""


class ModD20Profiles(DataEntry, frozen=True):
    walker: ModD20Stats
    undead: dict[KindId, ModD20Undead]


class ModParadiseUndead(DataEntry, frozen=True):
    target: Annotated[int, between(3, 20)]
    flesh: _Wounds = 1
    blows: _Blows = 1
    harm: _Harm = 1
    weapon: Annotated[str, one_of("rusted_rifle")] = ""


class ModParadiseClass(DataEntry, frozen=True):
    name: ShortName = ""
    text: Annotated[str, characters(100)] = ""
    bonus: Annotated[dict[str, int], stat_ranges(**_PARADISE_SKILLS)] = {}


class ModParadiseClasses(DataEntry, frozen=True):
    """A mod cannot add one, because a classification is made by its powers."""

    brute: ModParadiseClass
    gnawer: ModParadiseClass
    lurker: ModParadiseClass
    mender: ModParadiseClass


class ModParadiseProfiles(DataEntry, frozen=True):
    classes: ModParadiseClasses
    undead: dict[KindId, ModParadiseUndead]


OTHER_PROFILES = {
    "tiny/profiles.toml": ModTinyProfiles,
    "d20/profiles.toml": ModD20Profiles,
    "paradise/profiles.toml": ModParadiseProfiles,
}
