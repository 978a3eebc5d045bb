"""A bot's choices between missions."""

import random
from collections.abc import Sequence

from game.campaign import base_actions, building, people
from game.campaign.changes import described
from game.campaign.config import career_of, config_of, content_of
from game.campaign.days import answer_scene, rest_refusal, stay_in
from game.campaign.injuries import treat, treatment_refusal
from game.campaign.level_cards import cards_for
from game.campaign.missions import able_to_go, start_mission
from game.campaign.offers import open_sites
from game.campaign.prospects import prospects_of
from game.campaign.scenes import current_scene, option_refusal
from game.campaign.state import Campaign, site_id
from game.content.campaigns import Change
from game.content.story import flags_in
from game.model.party import NewsLine
from game.rulesets import load_ruleset

_MOST_CHOICES = 200  # A ruleset whose advice never ends must not hang the game.
# These are the worths of a site. Each of its rewards is worth 1 more, up to a limit.
_GOAL, _FETCHING, _EACH_FREE_PLACE, _EACH_RISK = 1.5, 1.5, 0.8, 0.2
_MOST_REWARDS = 2
_WHIM = 2.5  # Up to this much is added by chance, so that runs differ as players do.
_FEWEST_TO_GO = 2


def _chance(campaign: Campaign, topic: object) -> random.Random:
    """Return the bot's own dice, which use up none of the campaign's."""
    return random.Random(f"{campaign.dice.seed} {topic}")


def _worth(lines: Sequence[NewsLine]) -> int:
    return sum({"good": 1, "bad": -1, "plain": 0}[line.tone] for line in lines)


def _free_places(campaign: Campaign) -> int:
    """Return how many more survivors it wants, which is enough for a party and two in reserve."""
    roster = config_of(campaign).roster
    return max(0, roster.party + 2 - len(campaign.party.members)) if roster else 0


def _recruiting(campaign: Campaign, changes: Sequence[Change]) -> float:
    return _EACH_FREE_PLACE * _free_places(campaign) * any(change.joins for change in changes)


def train(campaign: Campaign, who: int, from_cards: bool = False) -> Campaign:
    growth = career_of(campaign).growth
    for _ in range(_MOST_CHOICES):
        pick = growth.advice(campaign.party, campaign.party.members[who])
        if pick is None:
            return campaign
        if from_cards or not config_of(campaign).whole_trees:
            pick = max(cards_for(campaign, who), key=lambda card: card.suggested).pick.id
        campaign = base_actions.learn(campaign, who, pick)
    raise RuntimeError("the advice on what to learn never ends")


def equip(campaign: Campaign) -> Campaign:
    camp = career_of(campaign).camp
    for item in sorted(campaign.party.stores, key=lambda item: -item.left):
        wishes = {
            who: camp.wants(member, item)
            for who, member in enumerate(campaign.party.members)
            if not base_actions.carry_refusal(campaign, member, item)
        }
        if any(wish > 0 for wish in wishes.values()):
            campaign = base_actions.hand_out(campaign, max(wishes, key=wishes.__getitem__), item)
    return campaign


def rest(campaign: Campaign) -> Campaign:
    camp = career_of(campaign).camp
    for _ in range(_MOST_CHOICES):
        option = None if campaign.outcome else camp.advice(campaign.party)
        if option is None:
            return campaign
        campaign = base_actions.spend_time(campaign, option)
    raise RuntimeError("the advice on what to do in camp never ends")


def answer_scenes(campaign: Campaign) -> Campaign:
    while waiting := current_scene(campaign):
        scene, cast = waiting
        chance = _chance(campaign, (campaign.progress.day, scene.title))
        worths = {
            n: _worth(described(campaign, option.do, cast)) + _recruiting(campaign, option.do) + chance.random() * _WHIM
            for n, option in enumerate(scene.options)
            if not option_refusal(campaign, option)
        }
        campaign = answer_scene(campaign, max(worths, key=worths.__getitem__))
    return campaign


def treat_the_hurt(campaign: Campaign) -> Campaign:
    """Cure every bite that it can. Treat an injury only to fill the party, and not while a bite is uncured."""
    roster, names = config_of(campaign).roster, people.names_of(campaign)
    for name in sorted(
        names, key=lambda name: (not people.personal(campaign, name).turns_in, people.personal(campaign, name).hurt)
    ):
        states = [people.personal(campaign, one) for one in names]
        is_short = roster and sum(not state.hurt for state in states) < roster.party
        is_needed = people.personal(campaign, name).turns_in or (is_short and not any(s.turns_in for s in states))
        if is_needed and not treatment_refusal(campaign, name):
            campaign = treat(campaign, name)
    return campaign


def build(campaign: Campaign) -> Campaign:
    """Save up for rooms in an order of this run's own. In the campaign's last third, build items instead."""
    config = config_of(campaign)
    rooms = _chance(campaign, "rooms").sample(list(config.base.rooms), len(config.base.rooms))
    is_late = config.city and 3 * campaign.progress.day > 2 * config.city.last_day
    for room in () if is_late else (room for room in rooms if room not in campaign.progress.rooms):
        if building.room_refusal(campaign, room):
            return campaign
        campaign = building.build_room(campaign, room)
    items = _chance(campaign, ("items", campaign.progress.day)).sample(list(config.base.items), len(config.base.items))
    for item in items:
        if not building.item_refusal(campaign, item):
            campaign = building.build_item(campaign, item)
    return campaign


def prepare(campaign: Campaign) -> Campaign:
    campaign = rest(answer_scenes(campaign))
    if campaign.outcome:
        return campaign
    for who in range(len(campaign.party.members)):
        campaign = train(campaign, who)
    return equip(build(treat_the_hurt(campaign)))


def party_for(campaign: Campaign, site: str) -> list[str]:
    """Return the fit survivors of the highest levels, with a healer among them if there is one."""
    roster, content = config_of(campaign).roster, content_of(campaign)
    members = {member.name: member for member in campaign.party.members}
    able = sorted(
        able_to_go(campaign, site), key=lambda name: (bool(people.personal(campaign, name).hurt), -members[name].xp)
    )
    characters = load_ruleset(campaign.rules, campaign.mods).characters
    traits = {name: characters.survivor(members[name].recruit.kind, (), {}, None).traits for name in able if roster}
    healers = [name for name in traits if content.value(tuple(traits[name]), "heals")]
    return list(dict.fromkeys([*healers[:1], *able]))[: roster.party if roster else None]


def next_site(campaign: Campaign) -> str | None:
    """Choose a site that ends the campaign as soon as one opens. Return None to stay in for the day.

    With no city, it takes the open sites in turn, and the less risky ones more often.
    """
    config, keys = config_of(campaign), open_sites(campaign)
    if not rest_refusal(campaign) and not (
        keys and len(able_to_go(campaign, keys[0])) >= min(_FEWEST_TO_GO, len(campaign.party.members))
    ):
        return None
    if finales := [key for key in keys if flags_in(config.sites[key].won) & config.endings.keys()]:
        return finales[0]
    if config.city:
        return max(keys, key=lambda key: _worth_of_site(campaign, key))
    played = list(map(site_id, campaign.history))
    return min(keys, key=lambda key: (played.count(key) + 1) * config.sites[key].risk)


def _worth_of_site(campaign: Campaign, key: str) -> float:
    config, prospects = config_of(campaign), prospects_of(campaign, key)
    site, goals = config.sites[key], [words.name for words in config.flags.values() if words.goal]
    worth = (
        min(_MOST_REWARDS, len(prospects.rewards)) + _worth(prospects.extras) / 2 - _worth(prospects.if_passed_over) / 2
    )
    worth += _GOAL * sum(line.text in goals for line in prospects.rewards) + _FETCHING * (site.brings == "missing")
    worth += _EACH_FREE_PLACE * _free_places(campaign) if site.brings else _recruiting(campaign, site.on_win) / 2
    return worth - _EACH_RISK * prospects.risk + _WHIM * _chance(campaign, (campaign.progress.day, key)).random()


def move_out(campaign: Campaign) -> Campaign:
    """Do all that comes before the next mission, and start it, unless the campaign ends first."""
    while not (campaign := prepare(campaign)).outcome:
        if site := next_site(campaign):
            return start_mission(campaign, site, party_for(campaign, site))
        campaign = stay_in(campaign)
    return campaign
