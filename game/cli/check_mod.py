"""`check-mod`: names every mistake in a mod's folder or zip, and can have the veteran play its missions."""

import argparse
import os
import sys
from pathlib import Path

from game.content.content import load_content
from game.content.mod_folders import name_of, visiting
from game.content.mods import load_mods, missions_of
from game.content.schema import Mission
from game.errors import BadInput
from game.storage.mods import check_mod


def run(args: argparse.Namespace) -> int:
    name, others = name_of(Path(os.path.normpath(args.path.absolute()))), load_mods(args.mods or ())
    if later := [other.name for other in others if other.name >= name]:
        raise BadInput(f"mods merge in the order of their names, so {name!r} cannot build on {later[0]!r}; rename one")
    with visiting(args.path, name):
        checked = check_mod(name, others, str(args.path))
        if not checked.mod:
            for line in checked.mistakes:
                print(line, file=sys.stderr)
            raise BadInput(f"{args.path}: {_counted(len(checked.mistakes), 'mistake')}")
        mods = (*others, checked.mod)
        missions = {key: load_content(mods).missions[key] for key in missions_of(checked.mod)}
        print(f"{args.path}: {_title(checked.about, name)}")
        for key, mission in missions.items():
            print(f"  {key}: {_summary(mission)}")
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


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
