"""A bot's choices between missions."""

from game.campaign import base_actions
from game.campaign.config import Role, career_of, config_of
from game.campaign.missions import open_missions
from game.campaign.state import Campaign

_MOST_CHOICES = 200  # A ruleset whose advice never ends must not hang the game.
_SORTIES_A_BASE = 3


def train(campaign: Campaign, who: int) -> Campaign:
    growth = career_of(campaign).growth
    for _ in range(_MOST_CHOICES):
        pick = growth.advice(campaign.party, campaign.party.members[who])
        if pick is None:
            return campaign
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


def prepare(campaign: Campaign) -> Campaign:
    campaign = rest(campaign)
    for who in range(len(campaign.party.members)):
        campaign = train(campaign, who)
    return equip(campaign)


def next_mission(campaign: Campaign) -> str:
    """Choose the finale as soon as it opens.

    Until then, a squad with a base takes a few sorties in turn and then the siege.
    """
    postings, history = config_of(campaign).missions, [record.mission for record in campaign.history]
    settled = len(history) >= _SORTIES_A_BASE and all(
        postings[mission].role == "sortie" for mission in history[-_SORTIES_A_BASE:]
    )
    urgency: dict[Role, int] = {"finale": 0, "siege": 1 if settled else 3}
    return min(open_missions(campaign), key=lambda m: (urgency.get(postings[m].role, 2), history.count(m)))
