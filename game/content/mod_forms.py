"""All that a mod may say, file by file. Whatever is not listed here is refused, so a mod that passes is playable."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.content.forms import Form, by_d6, entries, flag, many, number, span, table, text, whole, word
from game.content.schema import ENDLESS
from game.paths import ASSETS

MOST_TRAITS = 12

_NAME = text(24)
_STATS = dict.fromkeys(("ws", "s", "t", "w", "i", "a", "ld"), whole(1, 10)) | {"bs": whole(0, 10), "sv": whole(2, 7)}
_SWITCHES = """
    acts_last alone boss charge_runs chases fearless flame flammable heavy infects keen power prepares reacts rerolls
    roams shadowed shambles strikes_last force_edge stabilise_edge braced free_floor inspires one_handed
    plods point_blank
""".split()  # noqa: SIM905
_ROLLS = "crawls_on", "evade", "melee_wounds_on", "pain", "power_on", "rises_on", "ward", "wounds_on"
_DISTANCES = "calls", "casts", "mist", "seen_from", "sensed_from"

SET: dict[str, Form] = {
    **{stat: form for stat, form in _STATS.items() if stat != "w"},
    **dict.fromkeys(_SWITCHES, whole(0, 1)),
    **dict.fromkeys(_ROLLS, whole(2, 6)),
    **dict.fromkeys(_DISTANCES, whole(1, 48)),
    **dict.fromkeys(("move", "charge", "jump"), whole(1, 18)),
    **dict.fromkeys(("dread", "cast_nerve"), whole(-4, 0)),
    **dict.fromkeys(("joins_at", "most_figures", "most_mobs"), whole(1, 99)),
    **dict.fromkeys(("rough", "ladder", "cast_width"), whole(1, 6)),
    "picks_from": whole(1, 999),
}
# What one trait may add, and so may all the traits of one figure together.
ADD: dict[str, tuple[int, int]] = {
    **dict.fromkeys(("ws", "bs", "s", "t", "i", "a", "ld", "sv", "initiative"), (-4, 4)),
    **dict.fromkeys(("aim", "melee_strength", "charge_strength", "charge_speed"), (-3, 3)),
    **dict.fromkeys(("attacks", "shots", "gun_strength"), (0, 3)),
    "range": (0, 24),
    "actions": (-1, 1),
    "charge": (-3, 6),
    "move": (0, 6),
}
TIMES: dict[str, Form] = dict.fromkeys(("seen_from", "sensed_from"), number(0.25, 2))
# By moment. They are all the undead's.
HOOKS = {"destroyed": ("crawl", "lie_in_mist"), "upkeep": ("rise_from_mist",), "clash": ("howl",)}


class Ids(NamedTuple):
    traits: Collection[str]
    undead: Collection[str]
    missions: Collection[str]
    weapons: Collection[str]
    classes: Collection[str]
    profiles: Collection[str]


def forms_of(before: Ids, after: Ids, maps: Form) -> dict[str, Form]:
    """By file. `before` and `after` are the ids without the mod and with it."""
    traits = many(word("trait", after.traits), MOST_TRAITS)
    kind = word("kind of undead", after.undead)
    figure = word("figure", [folder.name for folder in (ASSETS / "figures").iterdir() if folder.is_dir()])
    undead = {"name": _NAME, "plural": _NAME, "traits": traits, "size": by_d6(1, 20), "most": whole(1, 99)}
    undead |= {"boss_of": many(kind, 20), "figure": figure}
    return {
        "mod.toml": table({"format": whole(1, 1), "name": text(32), "text": text(200)}),
        "traits/*.toml": _entries(_TRAIT, ("name", "text"), before.traits),
        "undead.toml": _entries(undead, ("name", "plural", "traits", "figure"), before.undead),
        "missions.toml": _entries(_mission(kind, maps), _MISSION_NEEDS, before.missions),
        "rules.toml": table(
            {
                "master": table({"kinds": table(dict.fromkeys(after.undead, span(2, 12)), what="kind of undead")}),
                "director": table({"prices": table(dict.fromkeys(after.undead, number(3, 30)), what="kind of undead")}),
            }
        ),
        "storm/weapons.toml": _entries(_weapon(traits), ("name", "range", "stats"), before.weapons),
        "storm/profiles.toml": _profiles(before, after, traits, figure),
    }


def _entries(fields: Mapping[str, Form], needs: Collection[str], existing: Collection[str]) -> Form:
    return entries(table(fields, needs), table(fields), existing)


_TRAIT: dict[str, Form] = {
    "name": text(32),
    "text": text(200),
    "brief": text(16),
    "set": table(SET, what="value to set"),
    "add": table({value: whole(*ends) for value, ends in ADD.items()}, what="value to add to"),
    "times": table(TIMES, what="value to multiply"),
    "on": table({moment: word("hook", hooks) for moment, hooks in HOOKS.items()}, what="moment"),
    "gear": flag,
}


def _weapon(traits: Form) -> dict[str, Form]:
    sounds = "blast", "carbine", "flamer", "heavy_gun", "pistol", "rifle", "shotgun"
    return {
        "name": _NAME,
        "range": number(2, 72),
        "shots": whole(1, 10),
        "shape": word("shape", ("shot", "template", "blast")),
        "width": number(1, 6),
        "stats": table({"s": whole(1, 10), "ap": whole(1, 6)}, what="stat"),
        "traits": traits,
        "sound": word("sound", sounds),
    }


def _profiles(before: Ids, after: Ids, traits: Form, figure: Form) -> Form:
    stats = table(_STATS, what="stat")
    armed = {"stats": stats, "traits": traits, "weapon": word("weapon", after.weapons)}
    undead = armed | {"against_big_squad": table({"stats": stats, "traits": traits})}
    whole_undead = table(undead | {"stats": table(_STATS, _STATS, "stat")}, ("stats",))
    return table(
        {
            "base": table({"stats": stats, "traits": traits, "sidearm": armed["weapon"]}),
            "classes": _entries(
                armed | {"name": _NAME, "figure": figure}, ("name", "weapon", "figure"), before.classes
            ),
            "undead": entries(whole_undead, table(undead), before.profiles),
        }
    )


_MISSION_NEEDS = "name briefing objective terms map goal distance muster night victory defeat".split()  # noqa: SIM905


def _mission(kind: Form, maps: Form) -> dict[str, Form]:
    group = {
        "where": word("place", ("lairs", "far_edge", "long_edges", "anywhere")),
        "count": by_d6(0, 10),
        "per_survivor": whole(0, 2),
        "most": whole(0, 99),
        "kinds": many(kind, 24),
    }
    later = {
        "every": whole(2, 99),
        "where": word("place", ("edges", "long_edges")),
        "count": by_d6(1, 99),
        "when_empty": flag,
        "for_base": flag,
    }
    salvage = {"count": by_d6(1, 12), "apart": number(0, 72), "distance": number(0, 72)}
    return {
        "name": _NAME,
        "briefing": text(280),
        "objective": text(32),
        "terms": many(text(110), 3, 3),
        "victory": text(160),
        "defeat": text(160),
        "map": maps,
        "goal": word("goal", ("edge", "purge", "hold", "salvage", "evacuate")),
        "start": word("start", ("edge", "base")),
        "distance": number(2, 72),
        "muster": many(table(group, ("where",)), 3),
        "night": many(table({"rounds": span(1, ENDLESS), "boards": span(1, ENDLESS)}), 12),
        "boards": by_d6(1, 3),
        "rounds": by_d6(2, 99),
        "later": table(later),
        "supplies_on": whole(1, 6),
        "salvage": table(salvage),
        "hold": whole(2, 99),
        "stragglers": whole(0, 20),
        "short": word("thing to shorten", ("boards", "rounds", "hold")),
    }
