"""Lists all that stored files depend on, and compares the list with the pinned one in `samples/stored-format.txt`.

After adding a stored field or a content id, pin it from the project's root with `python -m tests.stored_format`.
"""

import ast
import sys
from pathlib import Path

from msgspec import NODEFAULT, inspect, json

from game.campaign.config import read_configs
from game.content.content import load_content
from game.content.parsing import parse
from game.content.renames import current_id, renames
from game.content.vocabulary import vocabulary
from game.model.ids import IdField
from game.paths import ASSETS, MAPS
from game.rulesets import RULESETS, load_career, load_ruleset
from game.session.battle_setup import MAX_LEVEL, MAX_SQUAD
from game.session.record import Record
from game.storage.archive import FileHeader
from game.storage.known_ids import known_ids
from game.storage.migrations import FORMAT, MIGRATIONS
from game.storage.players import Players
from game.storage.progress import Progress
from game.storage.saves import Save
from game.storage.settings import Settings
from game.tiled.packed_scenery import PackedScenery
from game.ui.core.input.keys import COMMANDS

PINNED = Path(__file__).parent / "samples" / "stored-format.txt"
ROOTS = {
    "card": FileHeader,
    "save": Save,
    "replay": Record,
    "scenery": PackedScenery,
    "settings": Settings,
    "progress": Progress,
    "players": Players,
}
REQUIRED = "is required"


def shape_lines(path, shape):
    """Yield a line for each tag, field, type, default and fixed word under this path. No line names a class."""
    match shape:
        case inspect.Metadata():
            yield from shape_lines(path, shape.type)
        case inspect.StructType(cls=cls) if cls is Record and path != "replay":
            yield f"{path}: replay"
        case inspect.StructType(tag=str(tag)):
            yield f"{path}: <{tag}>"
            yield from field_lines(f"<{shape.tag_field} {tag}>", shape)
        case inspect.StructType() | inspect.NamedTupleType():
            yield f"{path}: record"
            yield from field_lines(path, shape)
        case inspect.UnionType():
            for option in shape.types:
                yield from shape_lines(path, option)
        case inspect.LiteralType():
            yield from (f"{path}: {value!r}" for value in shape.values)
        case inspect.DictType():
            yield from shape_lines(f"{path}{{key}}", shape.key_type)
            yield from shape_lines(f"{path}{{}}", shape.value_type)
        case inspect.CollectionType():
            yield from shape_lines(f"{path}[]", shape.item_type)
        case inspect.TupleType():
            for index, item in enumerate(shape.item_types):
                yield from shape_lines(f"{path}[{index}]", item)
        case _:
            limits = [f"{key} {value}" for key in ("ge", "le", "pattern") if (value := getattr(shape, key, None))]
            yield f"{path}: {' '.join([type(shape).__name__.removesuffix('Type').lower(), *limits])}"


def field_lines(path, shape):
    by_place = getattr(shape, "array_like", True)
    for index, field in enumerate(shape.fields):
        place = f"{path}.{index if by_place else field.encode_name}"
        yield from shape_lines(place, field.type)
        if field.required:
            yield f"{place} {REQUIRED}"
        elif isinstance(field.default, int | float | str) and field.default is not NODEFAULT and field.name != "format":
            yield f"{place} defaults to {json.encode(field.default).decode()}"


def counters():
    """Return the names under which the rules keep a count on a figure or a campaign member."""
    found = set()
    for file in Path(sys.modules["game"].__file__).parent.rglob("*.py"):
        source = file.read_text(encoding="utf-8")
        if "tally(" not in source and ".state" not in source:
            continue
        tree = ast.parse(source)
        constants = {ast.unparse(node.targets[0]): node.value for node in tree.body if isinstance(node, ast.Assign)}
        for node in ast.walk(tree):
            match node:
                case (
                    ast.Call(func=ast.Attribute(attr="tally" | "set_tally"), args=[_, key, *_])
                    | ast.Call(func=ast.Attribute(attr="get", value=ast.Attribute(attr="state")), args=[key, *_])
                    | ast.Subscript(value=ast.Attribute(attr="state"), slice=key)
                ):
                    key = constants.get(ast.unparse(key), key)
                    if isinstance(key, ast.Constant):
                        found.add(key.value)
    return found


def ids_under(rules):
    ruleset, content = load_ruleset(rules), load_content((), rules)
    characters = [
        ruleset.characters.survivor(one.kind, one.skills, one.set, one.weapon) for one in ruleset.characters.ready_made
    ]
    characters += [ruleset.characters.undead(kind, {}, 1) for kind in content.kinds_under(rules)]
    return known_ids(rules) | {
        "weapon": content.raw(f"{rules}/weapons.toml"),
        "action": {*ruleset.actions, *ruleset.abilities},
        "stat": {stat for character in characters for stat in character.sheet.stats},
        "roll": {*content.numbers.rolls, *ruleset.rolls},
        "level": map(str, range(1, len(load_career(rules).growth.levels) + 1)),
    }


def common_ids():
    content, syllabus = load_content(), parse(ASSETS / "lessons" / "syllabus.toml")
    return {
        "mission": content.missions,
        "campaign_mission": read_configs(content)["tabletop"].sites,
        "map": [file.name for file in MAPS.glob("*.tmx")],
        "counter": counters(),
        "value": [name for name, value in vocabulary().values.items() if value.mods],
        "moment": vocabulary().mod_hooks(),
        "hook": [hook for hooks in vocabulary().mod_hooks().values() for hook in hooks],
        "sound": {file.stem.rpartition("_")[0] for file in ASSETS.glob("sound*/*_0.ogg")},
        "command": COMMANDS,
        "lesson": [*syllabus["lessons"], *syllabus["puzzles"], *syllabus["tips"]],
        "squad_size": map(str, range(1, MAX_SQUAD + 1)),
        "skirmish_level": map(str, range(1, MAX_LEVEL + 1)),
    }


def todays_lines():
    """Return the lines that describe today's format. A line about ids holds one sort, for one ruleset or for all."""
    lines = {line for name, root in ROOTS.items() for line in shape_lines(name, inspect.type_info(root))}
    under = {rules: ids_under(rules) for rules in RULESETS}
    under = {rules: {sort: set(names) for sort, names in ids.items()} for rules, ids in under.items()}
    shared = {sort: set.intersection(*(ids[sort] for ids in under.values())) for sort in under["storm"]}
    own = {rules: {sort: names - shared[sort] for sort, names in ids.items()} for rules, ids in under.items()}
    for scope, ids in (own | {"all": shared | common_ids()}).items():
        lines |= {
            f"ids {scope} {sort} {', '.join(sorted(names))}" for sort, given in ids.items() if (names := [*given])
        }
    return lines


def entries(lines, renamed=False):
    """Split each line of ids into an entry for each id and ruleset, with its new name if `renamed`."""
    found = set()
    for line in lines:
        if line.startswith("ids "):
            _, scope, sort, listed = line.split(maxsplit=3)
            field = IdField((sort.removeprefix("campaign_"),), True)
            names = [current_id(field, name) if renamed else name for name in listed.split(", ")]
            scopes = RULESETS if scope == "all" else [scope]
            found |= {f"{sort} {name} under {rules}" for name in names for rules in scopes}
        else:
            found.add(line)
    return found


def read_pinned():
    """Return the format that was pinned, and its lines."""
    header, *lines = PINNED.read_text(encoding="utf-8").splitlines()
    return int(header.removeprefix("format ")), lines


def breaks(pinned_lines, lines):
    """Return each change since the pinning that would lock a player out of a stored file."""
    pinned, today = entries(pinned_lines, renamed=True), entries(lines)
    gone = [f"gone: {entry}" for entry in pinned - today if not entry.endswith(REQUIRED)]
    records = {entry.rpartition(".")[0] for entry in pinned}
    needed = [e for e in today - pinned if e.endswith(REQUIRED) and e.rpartition(".")[0] in records]
    old_ids = {
        f"{sort} {old} under {rules}" for sort, table in renames().items() for old in table for rules in RULESETS
    }
    return sorted([*gone, *(f"new: {entry}" for entry in needed), *(f"reused: {entry}" for entry in old_ids & today)])


def main():
    (number, pinned), lines = read_pinned(), todays_lines()
    migrated = number < FORMAT and all(step in MIGRATIONS for step in range(number, FORMAT))
    if (found := breaks(pinned, lines)) and not migrated:
        sys.exit("\n".join([*found, "List each rename in earlier_releases.toml, or raise FORMAT and add a migration."]))
    PINNED.write_text("\n".join([f"format {FORMAT}", *sorted(lines), ""]), encoding="utf-8")


if __name__ == "__main__":
    main()
