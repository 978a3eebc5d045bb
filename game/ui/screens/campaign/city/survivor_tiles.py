"""Draws a survivor in the fort's roster, and in the row of those who may go."""

from game.campaign import people
from game.campaign.config import career_of, content_of
from game.campaign.state import Campaign
from game.language import tr, trn
from game.model.party import Member
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, INK, RED, SALMON
from game.ui.render.appearance import portrait_for
from game.ui.screens.campaign.roster import icon_of, item_tip, member_tip
from game.ui.widgets import cards, plates
from game.ui.widgets.canvas import Box, Canvas, Phrase
from game.ui.widgets.grid_form import metal
from game.ui.widgets.text_fitting import size_to_fit

BOND = "#f49ac8"


def paint_face(canvas: Canvas, campaign: Campaign, member: Member, box: Box, colour: str, spent: bool = False) -> None:
    figure = career_of(campaign).creator.summary(member.recruit).figure
    cards.picture(canvas, portrait_for(content_of(campaign), figure, member.name), box, colour, spent)


def ailments(campaign: Campaign, name: str) -> list[Phrase]:
    state, found = people.personal(campaign, name), []
    if state.turns_in:
        found.append((trn("Bitten: {n} day", "Bitten: {n} days", state.turns_in), RED))
    if state.hurt:
        found.append((trn("Injured: {n} day", "Injured: {n} days", state.hurt), SALMON))
    return found


def paint_in_roster(canvas: Canvas, campaign: Campaign, who: int, box: Box, chosen: bool, learning: bool) -> None:
    x, y, width, height = box
    career, member, wide = career_of(campaign), campaign.party.members[who], (height - 10) * 0.88
    paint_face(canvas, campaign, member, (x + 5, y + 5, wide, height - 10), GOLD if chosen else CYAN)
    if learning:
        canvas.fill((x + 5, y + height - 25, wide, 20), CYAN)
        canvas.text(tr("Can learn").upper(), x + 5 + wide / 2, y + height - 15, "label", 15, INK, "center", wide)
    canvas.spot((x, y, wide + 5, height), tip=member_tip(campaign, member))
    left, right, top, quiet = x + wide + 15, x + width - 12, y + height / 2 - 25, BONE if chosen else DIM
    gear = member.recruit.gear[:3]
    canvas.text(member.name, left, top, "label", 24, most=right - left - 20 - 22 * len(gear))
    canvas.text(str(who + 1), right, top, "label", 17, DIM, "midright")
    for n, item in enumerate(gear):
        canvas.icon(icon_of(campaign, item), right - 26 - 22 * n, top, 18, GOLD)
        canvas.spot((right - 37 - 22 * n, top - 11, 22, 22), tip=item_tip(campaign, item))
    rank = cards.rank(member.level, career.creator.summary(member.recruit))
    canvas.text(rank, left, top + 21, "body", 16, quiet, most=right - left)
    share, caption = cards.progress(career.growth.levels, member.level, member.xp)
    cards.bar(canvas, (left, top + 34, right - left, 4), share, GOLD)
    cards.phrases(canvas, ailments(campaign, member.name) or [(caption, quiet)], (left, top + 41, right - left, 19))


def paint_in_party(
    campaign: Campaign, who: int, going: list[str], is_able: bool, canvas: Canvas, box: Box, focused: bool
) -> None:
    x, y, width, height = box
    member, middle = campaign.party.members[who], x + width / 2
    goes = member.name in going
    canvas.plate(box, metal(focused, goes, is_able), 5)
    paint_face(canvas, campaign, member, (x + 4, y + 4, 58, height - 28), GOLD if goes else CYAN, not is_able)
    size = size_to_fit(canvas, member.name, "label", (19, 17, 15), width - 8)
    canvas.text(member.name, middle, y + height - 13, "label", size, GOLD if goes else DIM, "center", width - 6)
    side = x + 31 + width / 2
    if goes:
        canvas.icon("tick", side, y + 16, 20, GOLD)
    else:
        canvas.text(str(who + 1), side, y + 16, "label", 17, DIM, "center")
    if goes and set(people.bonded_with(campaign, member.name)) & set(going):
        canvas.icon("morale", side, y + 38, 18, BOND)
    for n, (text, colour) in enumerate(ailments(campaign, member.name)):
        top = y + height - 42 - 18 * n
        canvas.fill((x + 3, top, width - 6, 18), INK)
        canvas.text(text, middle, top + 9, "label", 16, colour, "center", width - 6)
    canvas.spot(box, tip=member_tip(campaign, member))


def paint_empty_bunk(canvas: Canvas, campaign: Campaign, missing: Member | None, box: Box) -> None:
    """Draw a place that is free, or that is kept for someone who is missing."""
    x, y, width, height = box
    middle = x + width / 2
    canvas.plate(box, plates.WELL, 5)
    if not missing:
        canvas.icon("civilian", middle, y + height / 2, 34, "#23282c")
        return
    paint_face(canvas, campaign, missing, (x + 4, y + 4, 58, height - 28), DIM, spent=True)
    canvas.fill((x + 3, y + height - 42, width - 6, 18), INK)
    canvas.text(tr("Missing"), middle, y + height - 33, "label", 16, SALMON, "center", width - 6)
    canvas.text(missing.name, middle, y + height - 13, "label", 17, DIM, "center", width - 6)
