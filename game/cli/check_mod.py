"""`check-mod`: names every mistake in a mod's folder or zip, and can have the veteran play its missions."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import msgspec

from game.content.content import load_content
from game.content.mod_folders import mission_map, mod_sources, name_of, visiting
from game.content.mods import load_mods, missions_of
from game.content.schema import Mission
from game.errors import BadInput
from game.model.round_state import Mod
from game.sim.mission_trial import try_mission
from game.storage.mods import check_mod
from game.tiled.load import load_map


def run(args: argparse.Namespace) -> int:
    source = args.path if os.path.lexists(args.path) else mod_sources().get(str(args.path).strip().lower(), args.path)
    name, others = name_of(Path(os.path.normpath(source.absolute()))), load_mods(args.mods or ())
    if later := [other.name for other in others if other.name >= name]:
        raise BadInput(f"mods merge in the order of their names, so {name!r} cannot build on {later[0]!r}; rename one")
    with visiting(source, name):
        checked = check_mod(name, others, str(source))
        if not checked.mod:
            for line in checked.mistakes:
                print(line, file=sys.stderr)
            raise BadInput(f"{source}: {_counted(len(checked.mistakes), 'mistake')}")
        mods = (*others, checked.mod)
        missions = {key: load_content(mods).missions[key] for key in missions_of(checked.mod)}
        print(f"{source}: {_title(checked.about, name)}")
        for key, mission in missions.items():
            print(f"  {key}: {_summary(mission)}", flush=True)
            played = _played(key, mods, args.play) if args.play else ()
            for line in chain(_changes(key, mission), _map_warnings(mission), played):
                print(f"    {line}")
        print("No mistakes.")
    return 0


def _title(about: dict[str, str], name: str) -> str:
    version = f", version {about['version']}" if "version" in about else ""
    author = f", by {about['author']}" if "author" in about else ""
    return about.get("name", name) + version + author


def _summary(mission: Mission) -> str:
    parts = {"objective": mission.objectives, "event": mission.events}
    counts = [_counted(len(entries), noun) for noun, entries in parts.items() if entries]
    return ", ".join([mission.name, f"level {mission.level}", *counts])


def _changes(key: str, mission: Mission) -> Iterator[str]:
    if own := load_content().missions.get(key):
        keys = ", ".join(name for name in Mission.__struct_fields__ if getattr(own, name) != getattr(mission, name))
        yield f"This mod changes the game's own mission {own.name}: it replaces {keys or 'nothing'}."
        yield f"To add a mission and leave that one as it is, use another id than {key!r} in every header."


def _map_warnings(mission: Mission) -> list[str]:
    path = mission_map(mission.map)
    return [f"Warning: {path.name}: {warning}" for warning in load_map(path).warnings]


def _played(key: str, mods: tuple[Mod, ...], games: int) -> Iterator[str]:
    trial, events = try_mission(key, mods, games), load_content(mods).missions[key].events
    errors = _counted(len(trial.errors), "error")
    yield f"The veteran wins {trial.wins} of {games}, in {trial.mean_rounds:.1f} rounds on average, with {errors}."
    for reason, count in trial.losses.most_common():
        yield f"Lost {count} of {games}: {reason}"
    for seed, error in trial.errors.items():
        yield f"Error with seed {seed}: {error}"
    for objective in trial.never_done:
        yield f"Never done: {objective.id} ({objective.label})"
    for n in trial.never_fired:
        when = msgspec.to_builtins(events[n].when).items()
        yield f"Never fired: events[{n}] ({', '.join(f'{word} = {_typed(value)}' for word, value in when)})"


def _typed(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
