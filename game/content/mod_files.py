"""The files that a mod may hold, and the type of each. The types' annotations say what a mod may put in them."""

from typing import Annotated, Any

from game.content.campaigns import CampaignConfig
from game.content.data_entry import DataEntry
from game.content.figure_look import FigureName, PictureName, Scale, Tint
from game.content.mod_profiles import OTHER_PROFILES
from game.content.schema import Mission, Numbers, ProfileVariant, Undead
from game.content.trait import Trait
from game.model.components import Weapon
from game.model.ids import KindId, MissionId, StatId, TraitId, WeaponId
from game.model.mod_limits import Needed, ShortName, between, characters, checked_as, one_of

ABOUT = "mod.toml"
TRAITS = "traits/*.toml"
PROFILES = "storm/profiles.toml"
CAMPAIGNS = "campaigns.toml"


class ModAbout(DataEntry, frozen=True):
    format: Annotated[int, between(1, 1)] = 1
    name: Annotated[str, characters(32)] = ""
    text: Annotated[str, characters(200)] = ""
    author: Annotated[str, characters(48)] = ""
    version: Annotated[str, characters(16)] = ""


class ModUndead(Undead, frozen=True):
    figure: Needed[FigureName] = ""
    portrait: PictureName = ""
    tint: Tint = ""
    scale: Scale = 1.0
    like: KindId = ""


class ModBaseProfile(ProfileVariant, frozen=True):
    sidearm: WeaponId | None = None


class ModClassProfile(ProfileVariant, frozen=True):
    name: Needed[ShortName] = ""
    weapon: Needed[WeaponId | None] = None
    figure: Needed[FigureName] = ""
    portrait: PictureName = ""
    tint: Tint = ""
    scale: Scale = 1.0
    action: Annotated[str, one_of("shove", "suppress", "drag", "barricade", "fire_line", "stagger")] = "shove"


class ModUndeadProfile(ProfileVariant, frozen=True):
    stats: Needed[Annotated[dict[StatId, int], checked_as("all stats")]] = {}
    weapon: WeaponId | None = None
    against_big_squad: ProfileVariant | None = None


class ModProfiles(DataEntry, frozen=True):
    """The three tables all load as `Profile`, but each of them uses only some of its keys."""

    base: ModBaseProfile
    classes: dict[KindId, ModClassProfile]
    undead: dict[KindId, ModUndeadProfile]


MOD_FILES: dict[str, Any] = {
    ABOUT: ModAbout,
    TRAITS: dict[TraitId, Trait],
    "undead.toml": dict[KindId, ModUndead],
    "missions.toml": dict[MissionId, Mission],
    CAMPAIGNS: dict[str, CampaignConfig],
    "rules.toml": Numbers,
    "storm/weapons.toml": dict[WeaponId, Weapon],
    PROFILES: ModProfiles,
    **OTHER_PROFILES,
}
