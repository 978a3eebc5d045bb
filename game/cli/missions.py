"""`missions`: lists the missions that `--mission` accepts."""

import argparse
import json

from game.content.content import load_content
from game.content.mission_facts import is_operation
from game.content.mods import load_mods


def run(args: argparse.Namespace) -> int:
    missions = load_content(load_mods(args.mods or ())).missions
    rows: list[dict[str, object]] = [
        {"id": key, "name": one.name, "kind": "operation" if is_operation(one) else "tabletop", "level": one.level}
        for key, one in missions.items()
    ]
    if args.json:
        print(json.dumps(rows))
        return 0
    width = max(map(len, missions))
    heading: dict[str, object] = {"id": "Id", "name": "Name", "kind": "Kind", "level": "Level"}
    for row in [heading, *rows]:
        print(f"{row['id']:<{width}}  {row['name']:<24}  {row['kind']:<9}  {row['level']:>5}")
    return 0
