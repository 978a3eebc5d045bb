"""Starts a campaign, and starts one of its missions."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.campaign import people
from game.campaign.casualties import apply_camp_result
from game.campaign.config import career_of, config_of, content_of, read_configs
from game.campaign.days import go_on
from game.campaign.offers import site_refusal
from game.campaign.plague import break_out
from game.campaign.scenes import queue_scenes
from game.campaign.squads import options_refusal, squad_refusal, tidied
from game.campaign.state import TABLETOP, Campaign, CurrentMission, Progress, roll
from game.content.content import load_content
from game.content.story import name_key
from game.dice.dice import DiceState, SeededDice
from game.engine.career.creator import CharacterSummary
from game.errors import BadInput, unknown
from game.language import tr
from game.model.aftermath import Aftermath, Fate
from game.model.orders import Refused
from game.model.party import Member, Party
from game.model.roster import Recruit
from game.model.round_state import Mod
from game.rulesets import DEFAULT, load_career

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
    story: str = TABLETOP,
) -> Campaign:
    """Start the campaign whose id is `story`. One that has its own people ignores `squad`."""
    career, content, options = load_career(rules, mods), load_content(mods), options or {}
    if story not in (configs := read_configs(content)):
        raise BadInput(unknown("campaign", story, configs))
    if difficulty not in content.numbers.difficulties:
        raise BadInput(unknown("difficulty", difficulty, content.numbers.difficulties))
    config = configs[story]
    if config.roster and rules != DEFAULT:
        raise BadInput(f"{story} has its own people, so it is played only under the {DEFAULT} rules")
    if refusal := (None if config.roster else squad_refusal(career, squad)) or options_refusal(career, options):
        raise BadInput(refusal)
    party = Party((), options={setting.id: setting.chosen(options) for setting in career.settings})
    if not config.roster:
        party = replace(party, members=tuple(career.growth.enlist(party, tidied(recruit), 1) for recruit in squad))
    progress = Progress(stores=config.base.stores)
    campaign = Campaign(name, rules, difficulty, ironman, DiceState(seed), party, mods, story=story, progress=progress)
    for person in config.roster.start if config.roster else ():
        campaign = people.enlist(campaign, name_key(person))
    dice = SeededDice(campaign.dice)
    campaign = apply_camp_result(campaign, career.camp.found(campaign.party, dice), dice)
    return go_on(queue_scenes(break_out(campaign), "opening"), is_new_day=False)


def xp_for_a_win(campaign: Campaign, site: str) -> int:
    """Return the XP that any win earns under the campaign's ruleset, even with no kills and with a death."""
    lost = Fate("", "dead", wounds=0, full=1, kills=0, dealt=0, gear=(), xp_times=1, traits=(), tally={})
    poorest = Aftermath(won=True, rounds=0, figures=0, bosses=0, fates=(lost,))
    return sum(xp for _, xp in career_of(campaign).growth.pay(poorest, config_of(campaign).sites[site].xp))


def uses_own_map(campaign: Campaign, key: str) -> bool:
    """Return whether the site is played on its mission's own map. Once won, it is played in a new city each time."""
    site = config_of(campaign).sites[key]
    return not (site.city or any(record.mission == site.mission and record.won for record in campaign.history))


def able_to_go(campaign: Campaign, site: str) -> list[str]:
    """Return the names of those who may go to the site, the fit before the injured."""
    names = sorted(people.names_of(campaign), key=lambda name: bool(people.personal(campaign, name).hurt))
    everyone = config_of(campaign).sites[site].offer == "alone"  # The squad cannot stay in on such a day.
    return [name for name in names if everyone or not people.personal(campaign, name).hurt]


def party_refusal(campaign: Campaign, site: str, names: Sequence[str]) -> str | None:
    roster, able = config_of(campaign).roster, able_to_go(campaign, site)
    if not names:
        return tr("Choose who goes.") if able else tr("Nobody is fit to go.")
    if unfit := [name for name in names if name not in able]:
        return tr("Not fit to go: {names}.", names=", ".join(unfit))
    return tr("At most {most} can go.", most=roster.party) if roster and len(names) > roster.party else None


def start_mission(campaign: Campaign, site: str, names: Sequence[str] = ()) -> Campaign:
    """Start the site's mission. A campaign with a roster sends those named, and any other sends everyone."""
    config = config_of(campaign)
    if refusal := site_refusal(campaign, site) or (party_refusal(campaign, site, names) if config.roster else None):
        raise Refused(refusal)
    campaign, seed = roll(campaign, "seed", SEEDS)
    current = CurrentMission(config.sites[site].mission, seed, site, tuple(names) if config.roster else ())
    return replace(campaign, sortie=current, report=None, news=())


def mission_roster(campaign: Campaign) -> tuple[Recruit, ...]:
    assert campaign.sortie
    mission, going = content_of(campaign).missions[campaign.sortie.mission], campaign.sortie.squad
    mustered = career_of(campaign).camp.muster(campaign.party, mission)
    return tuple(
        replace(recruit, skills=(*recruit.skills, *traits_lent(campaign, recruit.name, going)))
        for recruit in mustered
        if not going or recruit.name in going
    )


def summary_of(campaign: Campaign, member: Member) -> CharacterSummary:
    """Return a survivor's sheet as it would be in a mission today, if no friend went too."""
    skills = *member.recruit.skills, *traits_lent(campaign, member.name, ())
    return career_of(campaign).creator.summary(replace(member.recruit, skills=skills))


def traits_lent(campaign: Campaign, name: str, going: Sequence[str]) -> tuple[str, ...]:
    """Return the traits that the campaign adds to a survivor's sheet for a mission with these comrades."""
    config, personal = config_of(campaign), people.personal(campaign, name)
    traits = [*personal.quirks, *(config.base.rooms[room].gives for room in campaign.progress.rooms)]
    if config.roster and personal.hurt:
        traits.append(config.roster.injured_trait)
    if config.roster and set(people.bonded_with(campaign, name)) & set(going):
        traits.append(config.roster.bond_trait)
    return tuple(dict.fromkeys(filter(None, traits)))
