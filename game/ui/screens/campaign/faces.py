"""Draws the portrait of anyone who is, or was, in a campaign's squad."""

from game.campaign.config import career_of, content_of
from game.campaign.state import Campaign
from game.model.party import Member
from game.ui.render.appearance import portrait_for
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas

SHAPE = 0.85  # This is a portrait's width over its height.


def paint_face(canvas: Canvas, campaign: Campaign, member: Member, box: Box, colour: str, faded: bool = False) -> None:
    figure = career_of(campaign).creator.summary(member.recruit).figure
    cards.picture(canvas, portrait_for(content_of(campaign), figure, member.name), box, colour, faded)
