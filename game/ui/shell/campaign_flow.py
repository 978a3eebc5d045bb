"""Leads from one of a campaign's screens to the next."""

from functools import partial

from msgspec.structs import replace

from game.campaign.config import config_of
from game.campaign.missions import party_refusal, start_mission, uses_own_map
from game.campaign.offers import open_sites
from game.campaign.people import names_of
from game.campaign.state import Campaign, site_id
from game.language import tr
from game.launch.campaign import skirmish_for
from game.launch.mod_maps import lacks_map, with_mod_maps
from game.ui.core.app import App
from game.ui.screens.campaign.base import BaseScreen
from game.ui.screens.campaign.city.screen import FortScreen
from game.ui.screens.campaign.ending import EndingScreen
from game.ui.screens.campaign.new_campaign import NewCampaignScreen
from game.ui.screens.campaign.rewards import RewardsScreen
from game.ui.screens.campaign.scene import SceneScreen
from game.ui.shell.autosave import autosave_campaign
from game.ui.shell.battle_flow import BattleFlow


def new_campaign(app: App) -> None:
    app.push(NewCampaignScreen(app, partial(show_campaign, app)))


def show_campaign(app: App, campaign: Campaign) -> None:
    """Show the screen for the campaign's state: its battle, its ending, its rewards, a scene or its base."""
    campaign = _with_first_mission(with_mod_maps(campaign))
    if campaign.sortie:
        BattleFlow(app, skirmish_for(campaign), campaign=campaign).begin()
        if uses_own_map(campaign, site_id(campaign.sortie)) and lacks_map(campaign, campaign.sortie.mission):
            app.tell(tr("The mod's map for this mission cannot be read, so it is played in a generated city."))
        return
    if campaign.outcome:
        app.show(EndingScreen(app, campaign))
    elif campaign.report:
        app.show(RewardsScreen(app, campaign, partial(show_campaign, app, replace(campaign, report=None))))
    elif campaign.progress.scenes:
        app.show(SceneScreen(app, campaign, partial(show_campaign, app)))
    else:
        screen = FortScreen if config_of(campaign).city else BaseScreen
        app.show(screen(app, campaign, partial(show_campaign, app)))
    autosave_campaign(app, campaign)


def _with_first_mission(campaign: Campaign) -> Campaign:
    """Start the first day's mission if there is nothing to choose: it comes alone, and everyone goes."""
    config, sites, everyone = config_of(campaign), open_sites(campaign), names_of(campaign)
    if not config.city or campaign.sortie or campaign.progress.day > 1 or len(sites) != 1:
        return campaign
    is_forced = config.sites[sites[0]].offer == "alone" and not party_refusal(campaign, sites[0], everyone)
    return start_mission(campaign, sites[0], everyone) if is_forced else campaign
