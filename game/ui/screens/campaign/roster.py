"""Draws a survivor's card in the base's roster."""

from game.campaign.config import career_of, content_of
from game.campaign.missions import summary_of
from game.campaign.state import Campaign
from game.language import tr
from game.model.party import Member
from game.model.roster import Item
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, INK
from game.ui.render.appearance import portrait_for
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas, Tip

_ROOMY = 140


def icon_of(campaign: Campaign, item: Item) -> str:
    return content_of(campaign).traits[item.id].icon or "crate"


def item_tip(campaign: Campaign, item: Item) -> Tip:
    return Tip(*career_of(campaign).camp.describe(item), topics=(f"trait.{item.id}",))


def member_tip(campaign: Campaign, member: Member) -> Tip:
    gear = [item_tip(campaign, item) for item in member.recruit.gear]
    return cards.character_tip(member.name, summary_of(campaign, member), gear)


def paint_member(canvas: Canvas, campaign: Campaign, who: int, box: Box, chosen: bool, learning: bool) -> None:
    x, y, width, height = box
    career, member = career_of(campaign), campaign.party.members[who]
    character, quiet = career.creator.summary(member.recruit), BONE if chosen else DIM
    wide = min(124, (height - 12) * 0.85)
    portrait = portrait_for(content_of(campaign), character.figure, member.name)
    cards.picture(canvas, portrait, (x + 6, y + 6, wide, height - 12), GOLD if chosen else CYAN)
    if learning:
        canvas.fill((x + 6, y + height - 28, wide, 22), CYAN)
        canvas.text(tr("Can learn").upper(), x + 6 + wide / 2, y + height - 17, "label", 15, INK, "center", wide)
    left, right, top, bottom = x + wide + 16, x + width - 12, y + min(24, height / 6), y + height - 4
    canvas.text(member.name, left, top, "label", 26, BONE, most=right - left - 20)
    canvas.text(str(who + 1), right, top, "label", 17, DIM, "midright")
    canvas.text(cards.rank(member.level, character), left, top + 24, "body", 16, quiet, most=right - left)
    share, caption = cards.progress(career.growth.levels, member.level, member.xp)
    cards.bar(canvas, (left, top + 39, right - left, 5), share, GOLD)
    canvas.spot((x, y, wide + 6, height), tip=member_tip(campaign, member))
    canvas.spot((left, top + 14, right - left, 34), tip=cards.level_tip(member.level, caption))
    notes = [(note.text, cards.TONES[note.tone]) for note in career.camp.status(campaign.party, member)]
    state = Tip(
        member.name, "  ·  ".join(text for text, _ in notes) or caption, topics=("camp" if notes else "growth",)
    )
    if len(notes) < 3 if height > _ROOMY else not notes:
        notes.insert(0, (caption, quiet))
    if height > _ROOMY:
        bottom -= 32
        gear = member.recruit.gear[:5]
        for n, item in enumerate(gear):
            canvas.icon(icon_of(campaign, item), right - 10 - 24 * n, bottom + 14, 19, GOLD)
            canvas.spot((right - 22 - 24 * n, bottom, 24, 28), tip=item_tip(campaign, item))
        for weapon in cards.line_tips(character)[:1]:
            room = right - left - 24 * len(gear) - 4
            used = canvas.text(weapon.title.upper(), left, bottom + 14, "label", 18, BONE, most=room)
            canvas.spot((left, bottom, used, 28), tip=weapon)
    cards.phrases(canvas, notes, (left, top + 48, right - left, bottom - top - 48))
    canvas.spot((left, top + 48, right - left, bottom - top - 48), tip=state)
