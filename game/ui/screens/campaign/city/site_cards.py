"""Draws the card of each of today's sites, and the briefing of the chosen one."""

from collections.abc import Sequence

from game.campaign import plague
from game.campaign.config import config_of, content_of, mission_pictures
from game.campaign.missions import xp_for_a_win
from game.campaign.offers import offer_of, open_sites
from game.campaign.prospects import prospects_of
from game.campaign.retelling import mission_at
from game.campaign.state import Campaign
from game.content.campaigns import MOST_RISK
from game.content.story import flags_in
from game.language import tr
from game.model.party import NewsLine
from game.ui.core.theme import BONE, DIM, GOLD, GREEN, INK, RULE, SALMON
from game.ui.screens.campaign.city.city_map import paint_letter
from game.ui.screens.campaign.city.days_ahead import name_of
from game.ui.screens.campaign.risks import RISKS
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas, Phrase, leading, measure, wrap
from game.ui.widgets.grid_form import metal
from game.ui.widgets.mission_art import PLAIN_PICTURE, art

_INDENT, _SIZES = 30, range(19, 12, -1)
_PROSE = "#c9c8be"
Paragraph = tuple[str, str, list[Phrase]]  # an icon, its colour, and the text


def _listed(lines: Sequence[NewsLine]) -> list[Phrase]:
    phrases: list[Phrase] = []
    for line in lines:
        phrases += [(" · ", DIM), (line.text, cards.TONES[line.tone])]
    return phrases[1:]


def _rewards(campaign: Campaign, key: str) -> list[NewsLine]:
    config, rewards = config_of(campaign), prospects_of(campaign, key).rewards
    if flags_in(config.sites[key].won) & config.endings.keys():
        return [NewsLine(tr("The way out"), "good"), *rewards]
    xp, otherwise = xp_for_a_win(campaign, key), tr("XP for deeds") if campaign.director else tr("XP for kills")
    return [*rewards, NewsLine(tr("{xp} XP", xp=xp) if xp else otherwise)]


def paint_card(
    campaign: Campaign, key: str, letter: str, chosen: bool, canvas: Canvas, box: Box, focused: bool
) -> None:
    x, y, width, height = box
    prospects, offer = prospects_of(campaign, key), offer_of(campaign, key)
    assert offer
    canvas.plate(box, metal(focused, chosen))
    wide = min(220, (height - 10) * 1.3)
    frame = canvas.rect((x + 5, y + 5, wide, height - 10))
    part = mission_pictures(content_of(campaign)).get(config_of(campaign).sites[key].mission, PLAIN_PICTURE)
    canvas.surface.blit(art(part, frame.size), frame)
    paint_letter(canvas, letter, x + 26, y + 26, chosen)
    left, right = x + wide + 16, x + width - 14
    word, colour = RISKS[prospects.risk - 1]
    canvas.fill((right - 93, y + 11, 96, 17), INK)
    canvas.pips((right - 90, y + 14, 90, 11), prospects.risk, MOST_RISK, colour)
    used = canvas.text(word.upper(), right - 98, y + 19, "label", 18, colour, "midright", 110) + 106
    title = name_of(campaign, key).upper()
    room, place = right - left - used, plague.districts_of(campaign)[offer.district].name
    used = canvas.text(title, left, y + 19, "label", 25, GOLD if chosen else BONE, most=room) + 10
    # The site's pin also shows where it is.
    if place.upper() != title and measure(place, "body", 16, canvas.scale) <= room - used:
        canvas.text(place, left + used, y + 21, "body", 16, BONE if chosen else DIM)
    if any(line.tone == "bad" for line in prospects.if_passed_over):
        canvas.fill((x + 5, y + height - 26, wide, 21), INK)
        urgent = tr("Will not wait").upper()
        canvas.text(urgent, x + 5 + wide / 2, y + height - 16, "label", 16, SALMON, "center", wide - 4)
    phrases, room = _listed(_rewards(campaign, key)), height - 40
    for size in (19, 18, 17, 16, 15, 14):
        rows = wrap(phrases, right - left, size, canvas.scale)
        if len(rows) * leading(size) <= room:
            break
    bottom = canvas.lines(rows[: int(room // leading(size))], left, y + 35, size)
    # The briefing has all the extras. The card has those that fit, starting with what the caches hold.
    for extra in reversed(prospects.extras):
        rows = wrap([(extra.text, BONE if chosen else DIM)], right - left, 16, canvas.scale)
        if bottom + len(rows) * leading(16) <= y + height - 4:
            bottom = canvas.lines(rows, left, bottom, 16)


def paint_briefing(canvas: Canvas, campaign: Campaign, key: str, box: Box) -> None:
    """Draw the mission and then what it risks, in the largest type in which all of it fits."""
    x, y, width, height = box
    story, stakes = _story(campaign, key), _stakes(campaign, key)

    def rows_of(paragraph: Paragraph, size: int) -> list[list[Phrase]]:
        return wrap(paragraph[2], width - _INDENT * bool(paragraph[0]), size, canvas.scale)

    def fits(size: int) -> bool:
        return sum(len(rows_of(one, size)) * leading(size) + 3 for one in (*story, *stakes)) + 10 <= height

    size = next(filter(fits, _SIZES), _SIZES[-1])
    if not fits(size):  # The battle shows the story again, but not the stakes.
        story = story[1:]
    for n, paragraph in enumerate((*story, *stakes)):
        if n == len(story):
            canvas.fill((x, y + 4, width, 1), RULE)
            y += 10
        icon, colour, _ = paragraph
        if rows := rows_of(paragraph, size)[: max(0, int((box[1] + height - y) // leading(size)))]:
            if icon:
                canvas.icon(icon, x + 10, y + leading(size) / 2, size + 1, colour)
            y = canvas.lines(rows, x + _INDENT * bool(icon), y, size) + 3


def _story(campaign: Campaign, key: str) -> list[Paragraph]:
    mission, stake = mission_at(campaign, key), config_of(campaign).sites[key].stake
    opening = [(f"{stake} ", GOLD)] if stake else []
    terms = zip(("diamond", "clock", cards.light_icon(mission)), mission.terms, strict=False)
    return [("", "", [*opening, (mission.briefing, _PROSE)]), *((icon, GOLD, [(term, BONE)]) for icon, term in terms)]


def _stakes(campaign: Campaign, key: str) -> list[Paragraph]:
    prospects, paragraphs = prospects_of(campaign, key), list[Paragraph]()
    if prospects.extras:
        paragraphs.append(("cache", GREEN, _listed(prospects.extras)))
    if prospects.dangers:
        paragraphs.append(("stirs", SALMON, _listed(prospects.dangers)))
    for other in open_sites(campaign):
        if other != key and (costs := prospects_of(campaign, other).if_passed_over):
            label = tr("Skipping {site}:", site=name_of(campaign, other))
            paragraphs.append(("mob", DIM, [(f"{label} ", DIM), *_listed(costs)]))
    return paragraphs
