"""Helpers that build campaigns in a given state, by reporting the results of battles without playing them."""

from msgspec.structs import replace

from game.campaign.config import career_of
from game.campaign.mission_results import apply_aftermath
from game.campaign.missions import mission_roster, start_campaign, start_mission
from game.campaign.squads import ready_squad
from game.model.aftermath import Aftermath, Fate
from game.model.roster import Item


def young(rules="storm", size=4, seed=1, **choices):
    return start_campaign("The Lamplighters", rules, "normal", ready_squad(rules)[:size], seed, **choices)


def after(campaign, mission, won=True, figures=0, bosses=0, dead=(), left=(), fates=None):
    """Return the campaign after a mission with this result.

    `fates` overrides fields of the named survivors' fates. Gear comes back as a battle would report it.
    """
    campaign, told = start_mission(campaign, mission), []
    for recruit in mission_roster(campaign):
        end = "dead" if recruit.name in dead else "left" if recruit.name in left else "home"
        gear = tuple(Item(item.id, item.left, max(1, item.left)) for item in recruit.gear)
        fate = Fate(recruit.name, end, 4, 4, figures // 4, figures // 3, gear, 1, (), {})
        told.append(replace(fate, **(fates or {}).get(recruit.name, {})))
    return apply_aftermath(campaign, Aftermath(won, 10, figures, bosses, tuple(told)), figures + bosses)


def with_base(**choices):
    return after(after(young(**choices), "arrival"), "seize_the_fort")


def at_level(campaign, level):
    xp = career_of(campaign).growth.levels[level - 1]
    members = tuple(replace(member, level=level, xp=xp) for member in campaign.party.members)
    history = campaign.history + campaign.history[-1:] * (level - 1 - len(campaign.history))
    return replace(campaign, party=replace(campaign.party, members=members), xp=xp, history=history)


def stocked(campaign, *items):
    return replace(campaign, party=replace(campaign.party, stores=items))
