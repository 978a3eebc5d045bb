"""Starts a campaign, decides which of its missions are open, and starts one."""

from collections.abc import Mapping, Sequence
from statistics import median

from msgspec.structs import replace

from game.campaign.casualties import apply_camp_result
from game.campaign.config import career_of, config_of, content_of
from game.campaign.squads import options_refusal, squad_refusal, tidied
from game.campaign.state import Campaign, CurrentMission
from game.dice.dice import DiceState, SeededDice
from game.errors import BadInput, unknown
from game.language import tr
from game.model.aftermath import Aftermath
from game.model.orders import Refused
from game.model.party import Party
from game.model.roster import Recruit
from game.model.round_state import Mod
from game.rulesets import load_career

SEEDS = 1_000_000_000


def start_campaign(
    name: str,
    rules: str,
    difficulty: str,
    squad: Sequence[Recruit],
    seed: int,
    ironman: bool = False,
    options: Mapping[str, str] | None = None,
    mods: tuple[Mod, ...] = (),
) -> Campaign:
    career, options = load_career(rules, mods), options or {}
    if refusal := squad_refusal(career, squad) or options_refusal(career, options):
        raise BadInput(refusal)
    party = Party((), options={setting.id: setting.chosen(options) for setting in career.settings})
    party = replace(party, members=tuple(career.growth.enlist(party, tidied(recruit), 1) for recruit in squad))
    campaign = Campaign(name, rules, difficulty, ironman, DiceState(seed), party, mods)
    difficulties = content_of(campaign).numbers.difficulties
    if difficulty not in difficulties:
        raise BadInput(unknown("difficulty", difficulty, difficulties))
    dice = SeededDice(campaign.dice)
    return apply_camp_result(campaign, career.camp.found(party, dice), dice)


def squad_level(party: Party) -> int:
    return int(median([member.level for member in party.members] or [1]))


def has_base(campaign: Campaign) -> bool:
    mission_configs = config_of(campaign).missions
    for record in reversed(campaign.history):
        role = mission_configs[record.mission].role
        if role == "siege" or (role == "seizure" and record.won):
            return role == "seizure"
    return False


def mission_refusal(campaign: Campaign, mission: str) -> str | None:
    config = config_of(campaign)
    role = config.missions[mission].role
    if campaign.outcome:
        return tr("The campaign is over.")
    if role == "opening":
        return tr("That is behind you.") if campaign.history else None
    if role == "finale":
        return (
            None
            if campaign.best_level >= config.last_level
            else tr("Opens at squad level {level}.", level=config.last_level)
        )
    if not campaign.history:
        return tr("Get clear of the landing first.")
    if role == "seizure":
        return tr("The squad has a base.") if has_base(campaign) else None
    return None if has_base(campaign) else tr("Needs a base.")


def open_missions(campaign: Campaign) -> list[str]:
    return [mission for mission in config_of(campaign).missions if not mission_refusal(campaign, mission)]


def xp_for_clean_win(campaign: Campaign, mission: str) -> int:
    """Return the XP that a win with no kills and no losses earns under the campaign's ruleset."""
    clean_win = Aftermath(won=True, rounds=0, figures=0, bosses=0, fates=())
    return sum(xp for _, xp in career_of(campaign).growth.pay(clean_win, config_of(campaign).missions[mission].xp))


def uses_own_map(campaign: Campaign, mission: str) -> bool:
    """Return whether the mission is played on its own map. Once won, it is played in a new city each time."""
    return not any(record.mission == mission and record.won for record in campaign.history)


def start_mission(campaign: Campaign, mission: str) -> Campaign:
    if refusal := mission_refusal(campaign, mission):
        raise Refused(refusal)
    dice = SeededDice(campaign.dice)
    current = CurrentMission(mission, dice.roll("seed", SEEDS))
    return replace(campaign, dice=dice.state, sortie=current, report=None, news=())


def mission_roster(campaign: Campaign) -> tuple[Recruit, ...]:
    assert campaign.sortie
    mission = content_of(campaign).missions[campaign.sortie.mission]
    return tuple(career_of(campaign).camp.muster(campaign.party, mission))
