"""Builds mods for tests, including random ones whose numbers are at the ends of the allowed ranges."""

import json

from game.content.content import load_content
from game.content.mod_mistakes import ModMistakes
from game.content.mods import MergedData
from game.content.vocabulary import vocabulary
from game.model.round_state import Mod

SET, ADD = vocabulary().mod_ranges("set"), vocabulary().mod_ranges("add")
STATS = "ws", "bs", "s", "t", "w", "i", "a", "ld", "sv"


def mod_of(**tables):
    """Return a mod with these files. The keyword `storm__weapons` stands for storm/weapons.toml."""
    return Mod("test", json.dumps({f"{file.replace('__', '/')}.toml": table for file, table in tables.items()}))


def _draft(rng):
    content, pick = load_content(), rng.choice

    def trait():
        values = {value: pick(SET[value]) for value in rng.sample(sorted(SET), 3)}
        return {"name": "Odd", "text": "Odd.", "set": values, "add": {(key := pick(sorted(ADD))): pick(ADD[key])}}

    def stats():
        return {stat: pick((2, 7) if stat == "sv" else (0, 10) if stat == "bs" else (1, 3, 10)) for stat in STATS}

    def weapon():
        shape = pick(("shot", "shot", "template", "blast"))
        numbers = {"range": pick((2, 7.5, 72)), "shots": pick((1, 10)), "width": pick((1, 6))}
        return {"name": "Gun", "shape": shape, "stats": {"s": pick((1, 10))}, "traits": some(2), **numbers}

    def some(count):
        lasting = [name for name, trait in content.traits.items() if not (trait.until or trait.item)]
        return rng.sample(lasting, rng.randint(0, count))

    kind = {"name": "Odd", "plural": "Odds", "figure": "zombie", "size": pick((1, 4, 20))}
    boss = kind | {"boss_of": ["odd", "zombie"], "traits": ["boss", "c", *some(2)]}
    mission = {
        "distance": pick((2, 12, 72)),
        "rounds": pick((2, 9)),
        "start": pick(("edge", "base")),
        "goal": pick(("edge", "purge", "hold", "salvage", "evacuate")),
        "hold": 2,
        "salvage": {"count": pick((1, 12)), "apart": pick((0, 72)), "distance": pick((0, 72))},
        "muster": [{"where": pick(("lairs", "anywhere")), "count": pick((0, 4)), "kinds": ["odd", "chief"]}],
        "later": {"every": 2, "when_empty": pick((True, False)), "count": pick((1, 99))},
        "map": "starter.tmx",
    }
    return mod_of(
        traits__odd={"a": trait(), "b": trait(), "c": trait(), pick(sorted(content.traits)): trait()},
        undead={"odd": kind | {"traits": ["a", *some(3)]}, "chief": boss},
        missions={"arrival": mission},
        rules={"master": {"kinds": {"odd": [4, 7], "zombie": [8, 8]}}, "director": {"prices": {"odd": 3}}},
        storm__weapons={"one": weapon(), "two": weapon()},
        storm__profiles={
            "classes": {"sergeant": {"stats": stats(), "weapon": "one", "traits": ["b", *some(2)]}},
            "undead": {"odd": {"stats": stats(), **pick(({}, {"weapon": "two"}))}, "chief": {"stats": stats()}},
        },
    )


def extreme_mod(rng):
    """Return a random mod that passes the checks, with numbers at the ends of their ranges."""
    for _ in range(2000):
        mod = _draft(rng)
        MergedData((mod,), mistakes := ModMistakes(mod.name))
        if not mistakes.lines:
            return mod
    raise AssertionError(f"no mod passes the checks: {mistakes.lines}")
