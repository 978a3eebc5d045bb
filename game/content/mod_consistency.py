"""Finds the keys of a mod that contradict one another, once it is merged over the game's own data."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from game.content.campaign_checks import KnownIds, campaign_faults
from game.content.campaigns import CampaignConfig
from game.content.long_words import long_words
from game.content.mod_files import CAMPAIGNS, PROFILES, TRAITS
from game.content.mod_profiles import OTHER_PROFILES
from game.content.parsing import shape
from game.content.schema import Mission
from game.content.story import BASE, BUILT_IN_AREAS, DIRECTOR, name_key
from game.content.story_checks import StoryFault, story_faults
from game.content.vocabulary import vocabulary
from game.errors import unknown
from game.paths import ASSETS

Table = dict[str, Any]
Fault = tuple[str, str, str]  # A fault is the file, the key and the error message.

_GOAL_NEEDS = {"hold": "rounds", "salvage": "salvage", "evacuate": "hold"}
# Only the undead can use these values.
_UNDEAD_VALUES = {"boss", "crawls_on", "rises_on", "calls", "flammable"}


def faults(data: Mapping[str, Table], own_traits: Table, own_campaigns: Table) -> Iterator[Fault]:
    yield from _traits(data[TRAITS], own_traits)
    yield from _clashes(data, own_traits)
    yield from _undead(data)
    yield from _classes(data)
    yield from _other_profiles(data)
    yield from _weapons(data["storm/weapons.toml"], data[TRAITS])
    yield from _missions(data)
    yield from _campaigns(data, own_campaigns)
    yield from _spawning(data["rules.toml"])


def _traits(traits: Table, own: Table) -> Iterator[Fault]:
    for name, trait in traits.items():
        if name in own:
            # The rules give the game's own traits to figures, so each must still suit the side it was written for.
            if trait.get("on") != own[name].get("on") or _for_undead(trait) > _for_undead(own[name]):
                yield (
                    TRAITS,
                    name,
                    "the game's own traits take no new hook, nor a value for the undead; add a new trait",
                )
            continue
        for moment, hook in trait.get("on", {}).items():
            model = next(other for other in own.values() if other.get("on", {}).get(moment) == hook)
            lacks = [f"on.{key} = {value!r}" for key, value in model["on"].items() if trait["on"].get(key) != value]
            lacks += [f"set.{key}" for key in model["set"] if key not in trait.get("set", {})]
            if lacks:
                yield TRAITS, f"{name}.on.{moment}", f"{hook!r} also needs {' and '.join(lacks)}"


def _clashes(data: Mapping[str, Table], own_traits: Table) -> Iterator[Fault]:
    for name in sorted(data[TRAITS].keys() & data["*/traits.toml"].keys() - own_traits.keys()):
        yield TRAITS, name, "another ruleset has a trait with this id; choose another"
    for kind in sorted(data["undead.toml"].keys() & {*data["*/kinds.toml"], *data[PROFILES]["classes"]}):
        yield "undead.toml", kind, "a class, or another ruleset's undead, has this id; choose another"


def _for_undead(trait: Table) -> set[str]:
    return _UNDEAD_VALUES.intersection(trait.get("set", ()))


def _why_unsuitable(trait: Table, by_survivor: bool) -> str | None:
    """Return why a survivor (or else an undead figure or a weapon) cannot start with this trait, if it cannot."""
    if trait.keys() & {"until", "item", "store"} or "machine" in trait.get("set", ()):
        return "only the rules hand out"
    if by_survivor:
        return "only the undead can carry" if _for_undead(trait) else None
    needs_survivor = trait.keys() & {"use", "auras", "gives"} or ("on" in trait and not _for_undead(trait))
    return "only a survivor can carry" if needs_survivor else None


def _undead(data: Mapping[str, Table]) -> Iterator[Fault]:
    kinds, profiles, epithets = data["undead.toml"], data[PROFILES]["undead"], data["rules.toml"]["bosses"]["epithets"]
    for kind in profiles:
        if kind not in kinds:
            yield PROFILES, "undead", unknown("kind of undead", kind, kinds)
    for kind, undead in kinds.items():
        if kind not in profiles:
            yield "undead.toml", kind, f"it has no profile; add [undead.{kind}] to {PROFILES}"
            continue
        for profile in (profiles[kind], profiles[kind].get("against_big_squad", {})):
            carried = undead["traits"] + profile.get("traits", [])
            yield from _carried(data[TRAITS], carried, "undead.toml", f"{kind}.traits")
            is_boss = any(data[TRAITS][trait].get("set", {}).get("boss") for trait in carried)
            if is_boss != bool(undead.get("boss_of")):
                yield "undead.toml", kind, "a boss needs both `boss_of` and the trait 'boss'; give both or neither"
            if is_boss and set(epithets) <= set(carried):
                yield (
                    "undead.toml",
                    f"{kind}.traits",
                    f"on hard a boss gains one of {', '.join(epithets)}; take one off",
                )


def _classes(data: Mapping[str, Table]) -> Iterator[Fault]:
    profiles, traits, weapons = data[PROFILES], data[TRAITS], data["storm/weapons.toml"]
    for name, profile in profiles["classes"].items():
        key, carried = f"classes.{name}.traits", profiles["base"].get("traits", []) + profile.get("traits", [])
        yield from _carried(traits, carried, PROFILES, key, by_survivor=True)
    carried_guns = [name for name, weapon in weapons.items() if weapon.get("range")]
    for group in ("classes", "undead"):
        for name, profile in profiles[group].items():
            for gun in filter(None, (profile.get("weapon"), profiles["base"].get("sidearm"))):
                if gun not in carried_guns:
                    yield PROFILES, f"{group}.{name}", unknown("weapon to carry", gun, carried_guns)


def _other_profiles(data: Mapping[str, Table]) -> Iterator[Fault]:
    for file in OTHER_PROFILES:
        kinds = {*data["undead.toml"], *data[file.replace("profiles", "kinds")]}
        for kind in sorted(data[file]["undead"].keys() - kinds):
            yield file, "undead", unknown("kind of undead", kind, kinds)


def _carried(traits: Table, carried: list[str], file: str, key: str, by_survivor: bool = False) -> Iterator[Fault]:
    for trait, count in Counter(carried).items():
        if count > 1:
            yield file, key, f"it carries {trait!r} twice; take one off"
        if reason := _why_unsuitable(traits[trait], by_survivor):
            yield file, key, f"{reason} {trait!r}; take it off"
    for value, (least, most) in vocabulary().mod_ranges("add").items():
        total = sum(traits[trait].get("add", {}).get(value, 0) for trait in carried)
        if not least <= total <= most:
            yield file, key, f"together they add {total} to {value}; keep the total from {least} to {most}"


def _weapons(weapons: Table, traits: Table) -> Iterator[Fault]:
    for name, weapon in weapons.items():
        yield from _carried(traits, weapon.get("traits", []), "storm/weapons.toml", f"{name}.traits")
        if weapon.get("shape", "shot") != "shot" and "width" not in weapon:
            yield "storm/weapons.toml", name, f"a {weapon['shape']} needs a width; add one"
        if "s" not in weapon.get("stats", {}) and weapon.get("range"):
            yield "storm/weapons.toml", f"{name}.stats", "add s, its Strength"


def _missions(data: Mapping[str, Table]) -> Iterator[Fault]:
    for name, table in data["missions.toml"].items():
        mission = shape(table, Mission, "missions.toml")
        if not (mission.goal or mission.objectives):
            yield "missions.toml", name, "it cannot be won; add `objectives`, or a `goal`"
        elif not mission.objectives:
            for needed in filter(None, ("objective", _GOAL_NEEDS.get(mission.goal or ""))):
                if needed not in table:
                    yield "missions.toml", name, f"the goal {mission.goal!r} needs `{needed}`; add it"
        area = mission.preparation.area if mission.preparation else BASE
        if max(mission.boards) > 1 and not (isinstance(area, str) and name_key(area) in BUILT_IN_AREAS):
            complaint = (
                "the squad prepares on the first board, which is not the mission's map; use an area such as @home"
            )
            yield "missions.toml", f"{name}.preparation.area", complaint
        for key, complaint in (*merged_story_faults(mission, data.__getitem__), *long_words(mission)):
            yield "missions.toml", f"{name}.{key}", complaint


def gift_ids(traits: Table) -> dict[str, set[str]]:
    """Return the ids of the traits that are items, and of those that are stores."""
    return {sort: {name for name, trait in traits.items() if trait.get(sort)} for sort in ("item", "store")}


def merged_story_faults(mission: Mission, read: Callable[[str], Table]) -> Iterator[StoryFault]:
    """`read` gives a data file's tables by its name."""
    bosses = [kind for kind, undead in read("undead.toml").items() if undead.get("boss_of")]
    tools = [name for name, trait in read(TRAITS).items() if trait.get("wait")]
    rulesets = [file.parent.name for file in (ASSETS / "data").glob("*/civilian.toml")]
    return story_faults(mission, bosses, tools, [*read("rules.toml")["difficulties"], *rulesets, DIRECTOR])


def _campaigns(data: Mapping[str, Table], own: Table) -> Iterator[Fault]:
    """The game's own campaigns are checked only if a mod has changed them."""
    traits, changed = data[TRAITS], {name: table for name, table in data[CAMPAIGNS].items() if table != own.get(name)}
    if not changed:
        return
    known = KnownIds(
        shape(data["missions.toml"], dict[str, Mission], "missions.toml"),
        data[PROFILES]["classes"],
        gift_ids(traits)["item"],
        [name for name, trait in traits.items() if not _why_unsuitable(trait, by_survivor=True)],
    )
    for name, table in changed.items():
        for key, complaint in campaign_faults(shape(table, CampaignConfig, CAMPAIGNS), known):
            yield CAMPAIGNS, f"{name}.{key}", complaint


def _spawning(rules: Table) -> Iterator[Fault]:
    kinds = rules["master"]["kinds"]
    for total in range(2, 13):
        rolled = [kind for kind, (low, high) in kinds.items() if low <= total <= high]
        if len(rolled) != 1:
            gives = " and ".join(rolled) or "nothing"
            yield "rules.toml", "master.kinds", f"a roll of {total} gives {gives}; give each of 2 to 12 to one kind"
    for kind in kinds:
        if kind not in rules["director"]["prices"]:
            yield "rules.toml", "director.prices", f"add a price for {kind}"
