"""`inspect`: describes a save or a replay, with no display and without changing it."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from game.campaign.config import config_of
from game.campaign.state import Campaign
from game.engine.battle import Battle
from game.engine.snapshot import Snapshot
from game.model.round_state import BattleOptions
from game.session.battle_setup import resume
from game.session.report import state_report
from game.storage.archive import Archive
from game.storage.replays import read_replay
from game.storage.saves import read_save


def run(args: argparse.Namespace) -> int:
    archive = Archive(args.file)
    snapshot: Snapshot | None
    if archive.header.kind == "replay":
        snapshot, campaign = read_replay(archive).states()[-1], None
    else:
        save = read_save(archive)
        snapshot, campaign = save.battle.now if save.battle else None, save.campaign
    report = {
        "kind": archive.header.kind,
        "name": archive.header.name,
        "format": archive.header.format,
        "written": archive.header.when.isoformat(timespec="seconds"),
        "battle": _battle_report(resume(snapshot)) if snapshot else None,
        "campaign": _campaign_report(campaign) if campaign else None,
    }
    print(json.dumps(report) if args.json else "\n".join(_lines(report)))
    return 0


def _battle_report(battle: Battle) -> dict[str, Any]:
    terms = battle.terms
    return {
        "mission": terms.mission,
        "rules": terms.rules,
        "difficulty": terms.difficulty,
        "director": terms.director,
        "master": _master(terms),
        "seed": battle.dice.state.seed,
        "mods": [mod.name for mod in terms.mods],
        "squad": [battle.handle(survivor) for survivor in battle.humans()],
        "state": state_report(battle),
    }


def _master(terms: BattleOptions) -> str | None:
    return "human" if terms.master == "human" else terms.master_bot if terms.director else None


def _campaign_report(campaign: Campaign) -> dict[str, Any]:
    members = [
        {
            "name": member.name,
            "kind": member.recruit.kind,
            "level": member.level,
            "xp": member.xp,
            "skills": member.recruit.skills,
            "gear": [item.id for item in member.recruit.gear],
        }
        for member in campaign.party.members
    ]
    return {
        "name": campaign.name,
        "id": campaign.story,
        "day": campaign.progress.day if config_of(campaign).city else None,
        "outcome": campaign.outcome,
        "ending": campaign.progress.ending,
        "rules": campaign.rules,
        "ironman": campaign.ironman,
        "director": campaign.director,
        "master": campaign.master if campaign.director else None,
        "mods": [mod.name for mod in campaign.mods],
        "memorial": [grave.member.name for grave in campaign.memorial],
        "history": [{"mission": record.mission, "won": record.won} for record in campaign.history],
        "members": members,
    }


def _lines(report: dict[str, Any]) -> Iterator[str]:
    yield f"{report['name']}: a {report['kind']} in format {report['format']}, written {report['written']}"
    if campaign := report["campaign"]:
        yield f"Campaign {campaign['name']}: {_options_text(campaign, 'ironman' * campaign['ironman'])}"
        day = f", day {campaign['day']}" if campaign["day"] else ""
        ending = f", ending {campaign['ending']}" if campaign["ending"] else ""
        yield f"  Story: {campaign['id']}{day}, {campaign['outcome'] or 'under way'}{ending}"
        results = [f"{row['mission']} ({'won' if row['won'] else 'lost'})" for row in campaign["history"]]
        yield f"  Missions: {', '.join(results) or 'none yet'}"
        for member in campaign["members"]:
            facts = [
                member["kind"],
                f"level {member['level']}",
                f"{member['xp']} XP",
                *member["skills"],
                *member["gear"],
            ]
            yield f"  {member['name']}: {', '.join(filter(None, facts))}"
        yield f"  Memorial: {', '.join(campaign['memorial']) or 'nobody'}"
    if battle := report["battle"]:
        state, seed = battle["state"], f"seed {battle['seed']}"
        yield f"Battle {battle['mission'] or 'from a scenario'}: {_options_text(battle, battle['difficulty'], seed)}"
        yield f"  Round {state['round']}, {state['outcome'] or 'unfinished'}; mobs on the board: {len(state['mobs'])}"
        for name in battle["squad"]:
            figure = state["figures"][name]
            yield f"  {name}: {figure['kind']}, {figure['status']} at {figure['at']}, health {figure['wounds']}"


def _options_text(game: dict[str, Any], *more: str) -> str:
    master = [game["master"] and f"{game['master']} Master", "no director" * (not game["director"])]
    mods = [f"mod {mod}" for mod in game["mods"]]
    return ", ".join(filter(None, [f"{game['rules']} rules", *more, *master, *mods]))
