"""Plays The Last Ship without its battles, by stating how each one ended."""

from game.ai.campaign_choices import answer_scenes, party_for
from game.campaign import plague
from game.campaign.mission_results import apply_aftermath
from game.campaign.missions import start_campaign, start_mission
from game.campaign.offers import open_sites
from game.campaign.state import Offer, with_progress
from game.model.aftermath import Aftermath, Fate


def new_run(seed=1, **more):
    """Return a run that waits at its opening scene."""
    return start_campaign("Ash Company", "storm", "normal", (), seed, story="last_ship", **more)


def fate(name, end="home", wounds=3, falls=0, saved_by=None):
    return Fate(name, end, wounds, 3, 2, 2, (), 1, (), {"falls": falls}, saved_by)


def after_mission(campaign, site=None, won=True, fates=(), party=None, **aftermath):
    """Take a site, by default the first on offer. Anyone who is not among `fates` comes home unhurt."""
    site = site or open_sites(campaign)[0]
    campaign = start_mission(campaign, site, party or party_for(campaign, site))
    given = {one.name: one for one in fates}
    everyone = tuple(given.get(name, fate(name)) for name in campaign.sortie.squad)
    return apply_aftermath(campaign, Aftermath(won, 9, 12, 0, everyone, objectives=2, **aftermath), 12)


def morning_of(day, seed=1, **more):
    """Return a run in which the squad has won every mission before this day."""
    campaign = answer_scenes(new_run(seed, **more))
    while campaign.progress.day < day and not campaign.outcome:
        campaign = answer_scenes(after_mission(campaign))
    return campaign


def at_the_siege(fort):
    """Return the morning of the siege, with a fallen district that will infect the fort tonight."""
    campaign = morning_of(6)
    levels = dict.fromkeys(plague.districts_of(campaign), 0) | {"fort": fort}
    beside = plague.neighbours(campaign, "fort")[0]
    levels |= dict.fromkeys(plague.neighbours(campaign, beside), 2) | {"fort": fort, beside: 9}
    return with_progress(campaign, plague=levels, offers=(Offer("siege", "fort", None),))
