"""Leads from one of a campaign's screens to the next."""

from functools import partial

from msgspec.structs import replace

from game.campaign.missions import uses_own_map
from game.campaign.state import Campaign, site_id
from game.language import tr
from game.launch.campaign import skirmish_for
from game.launch.mod_maps import lacks_map, with_mod_maps
from game.ui.core.app import App
from game.ui.screens.campaign.base import BaseScreen
from game.ui.screens.campaign.ending import EndingScreen
from game.ui.screens.campaign.new_campaign import NewCampaignScreen
from game.ui.screens.campaign.rewards import RewardsScreen
from game.ui.shell.autosave import autosave_campaign
from game.ui.shell.battle_flow import BattleFlow


def new_campaign(app: App) -> None:
    app.push(NewCampaignScreen(app, partial(show_campaign, app)))


def show_campaign(app: App, campaign: Campaign) -> None:
    """Show the screen for the campaign's state: its battle, its ending, its rewards or its base."""
    campaign = with_mod_maps(campaign)
    if campaign.sortie:
        BattleFlow(app, skirmish_for(campaign), campaign=campaign).begin()
        if uses_own_map(campaign, site_id(campaign.sortie)) and lacks_map(campaign, campaign.sortie.mission):
            app.tell(tr("The mod's map for this mission cannot be read, so it is played in a generated city."))
        return
    if campaign.outcome:
        app.show(EndingScreen(app, campaign))
    elif campaign.report:
        app.show(RewardsScreen(app, campaign, partial(show_campaign, app, replace(campaign, report=None))))
    else:
        app.show(BaseScreen(app, campaign, partial(show_campaign, app)))
    autosave_campaign(app, campaign)
