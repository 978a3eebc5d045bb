"""Leads from one of a campaign's screens to the next."""

from functools import partial

from msgspec.structs import replace

from game.campaign.charter import content_of
from game.campaign.course import is_known_ground
from game.campaign.homecoming import conclude
from game.campaign.state import Campaign
from game.engine.battle import Battle
from game.language import tr
from game.tiled.mod_maps import lacks_map, with_mod_maps
from game.tiled.sorties import skirmish_for
from game.ui.app import App
from game.ui.campaign.ending import Ending
from game.ui.campaign.founding import Founding
from game.ui.campaign.headquarters import Headquarters
from game.ui.campaign.spoils import Spoils
from game.ui.keeper import keep_campaign
from game.ui.miniatures import STAND_INS
from game.ui.tour import Tour


def new_campaign(app: App) -> None:
    app.push(Founding(app, partial(resume, app)))


def resume(app: App, campaign: Campaign) -> None:
    """Shows whatever the campaign has come to."""
    campaign = with_mod_maps(campaign)
    if campaign.sortie:
        Tour(app, skirmish_for(campaign), campaign=campaign).begin()
        if is_known_ground(campaign, campaign.sortie.mission) and lacks_map(campaign, campaign.sortie.mission):
            app.tell(tr("The mod's map for this mission cannot be read, so it is played in a generated city."))
        return
    STAND_INS.update(content_of(campaign).figures)
    if campaign.outcome:
        app.show(Ending(app, campaign))
    elif campaign.report:
        app.show(Spoils(app, campaign, partial(resume, app, replace(campaign, report=None))))
    else:
        app.show(Headquarters(app, campaign, partial(resume, app)))
    keep_campaign(app, campaign)


def come_home(app: App, campaign: Campaign, battle: Battle) -> None:
    resume(app, conclude(campaign, battle))
