"""Plays whole campaigns with a bot."""

from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from game.ai import BotChoice, make_bot
from game.ai.campaign_choices import move_out
from game.campaign.config import config_of
from game.campaign.mission_results import finish_mission
from game.campaign.missions import start_campaign
from game.campaign.squads import ready_squad, with_weapons
from game.campaign.state import TABLETOP, Campaign
from game.errors import BadInput
from game.launch.campaign import skirmish_for
from game.launch.mod_maps import with_mod_maps
from game.launch.skirmish import Skirmish, launch_skirmish
from game.rulesets import load_career
from game.sim.batch import ROUND_CAP, error_text, play_out
from game.sim.pacing import Pacing, combined
from game.storage.replays import write_replay

# A lost finale can be retried for ever, so a campaign that is not won in this many missions counts as lost.
MISSION_CAP = 30
_CHOSEN_BY_CAMPAIGN = {
    "mission": "mission",
    "map": "map",
    "level": "level",
    "short": "short",
    "generated": "city",
}


def check_choices(choices: Skirmish, story: str) -> None:
    for choice, flag in _CHOSEN_BY_CAMPAIGN.items():
        if getattr(choices, choice) != getattr(Skirmish(), choice):
            raise BadInput(f"a campaign chooses its own missions, maps and levels; leave out --{flag}")
    if config_of(bot_campaign(choices, choices.seed, story)).roster and (
        choices.weapons or choices.squad != Skirmish().squad
    ):
        raise BadInput(f"{story} has its own people; leave out --squad and --weapons")


def bot_campaign(choices: Skirmish, seed: int, story: str = TABLETOP) -> Campaign:
    creator = load_career(choices.rules, choices.mods).creator
    squad = with_weapons(creator, ready_squad(choices.rules, choices.mods)[: choices.squad], choices.weapons)
    campaign = start_campaign(
        "Bots", choices.rules, choices.difficulty, squad, seed, False, choices.options, choices.mods, story
    )
    return with_mod_maps(replace(campaign, director=choices.director, master=choices.master))


def play_mission(campaign: Campaign, bot: BotChoice, paces: list[Pacing], record: Path | None = None) -> Campaign:
    """Play the next mission, and add its pacing to `paces`. There is none if the campaign ends first."""
    campaign = move_out(campaign)
    if not campaign.sortie:
        return campaign
    skirmish = skirmish_for(campaign)
    launched = launch_skirmish(skirmish)
    session = launched.session
    if record:
        session.start_recording()
    paces.append(Pacing(session.battle))
    play_out(session, make_bot(bot, skirmish.seed), paces[-1].witness)
    if record:
        place = f"campaign-{campaign.dice.seed}-{len(campaign.history) + 1:02}"
        write_replay(record / f"{place}-{skirmish.mission}-{session.digest()[:8]}.replay", launched)
    if session.battle.flow.outcome is None:
        raise RuntimeError(f"{skirmish.mission} was still going after {ROUND_CAP} rounds")
    return finish_mission(campaign, session.battle)


def play_campaign(
    choices: Skirmish, bot: BotChoice, seed: int, record: Path | None = None, story: str = TABLETOP
) -> dict[str, Any]:
    campaign, paces, error = bot_campaign(choices, seed, story), list[Pacing](), None
    try:
        while campaign.outcome is None and len(campaign.history) < MISSION_CAP:
            campaign = play_mission(campaign, bot, paces, record)
    except Exception as fault:  # One broken campaign must not lose the batch, so it is counted and reported.
        error = f"mission {len(campaign.history) + 1}: {error_text(fault)}"
    return {
        "seed": seed,
        "won": campaign.outcome == "won",
        "missions": len(campaign.history),
        "played": [record.mission for record in campaign.history],
        "played_won": [record.won for record in campaign.history],
        "rooms": list(campaign.progress.rooms),
        "ending": campaign.progress.ending,
        "days": campaign.progress.day,
        "kills": sum(record.kills for record in campaign.history),
        "dead": len(campaign.memorial),
        "hash": sha256(msgspec.json.encode(campaign, order="deterministic")).hexdigest()[:16],
        **combined(paces),
    } | ({"error": error} if error else {})
