"""Draws what every page of the fort shows: the days, the plague that could end the run, the stores and the goals."""

from game.campaign import plague
from game.campaign.config import config_of, content_of
from game.campaign.state import Campaign, site_id
from game.language import tr
from game.ui.core.theme import BONE, DIM, FAINT, GOLD, GREEN, RED, RULE, SALMON
from game.ui.screens.campaign.city.city_map import CLEARED, plague_colour
from game.ui.screens.campaign.city.days_ahead import FixedDay, chances_of, fixed_days, name_of
from game.ui.widgets import cards, plates
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.text_fitting import size_to_fit

_TOPICS = ("campaign",)
_TITLE, _MOST_DAYS, _NAMED_DAY = 116, 12, 3.1  # A day with a name is this many times as wide as the rest.


def paint_days(canvas: Canvas, campaign: Campaign, box: Box) -> None:
    x, y, width, height = box
    city, today, fixed = config_of(campaign).city, campaign.progress.day, fixed_days(campaign)
    assert city
    title = tr("Day {day}", day=today).upper()
    size = size_to_fit(canvas, title, "stencil", (32, 28, 24, 20), _TITLE - 8)
    canvas.text(title, x, y + height / 2, "stencil", size, most=_TITLE - 8)
    first = max(1, min(today - 2, city.last_day - _MOST_DAYS + 1))
    days = [*range(first, min(city.last_day, first + _MOST_DAYS - 1)), city.last_day]
    shares = [_NAMED_DAY if day in fixed and day > today and fixed[day].is_certain else 1 for day in days]
    each, left = min(56, (width - _TITLE) / sum(shares)), x + _TITLE
    for day, share in zip(days, shares, strict=True):
        _paint_day(canvas, campaign, day, fixed.get(day), (left, y, each * share - 3, height))
        left += each * share


def _paint_day(canvas: Canvas, campaign: Campaign, day: int, fixed: FixedDay | None, box: Box) -> None:
    x, y, width, _ = box
    today, middle, row = campaign.progress.day, x + width / 2, y + 34
    is_named = fixed and fixed.is_certain and day > today
    plain = plates.WELL if day < today else plates.BUTTON
    canvas.plate(box, plates.CHOSEN if day == today else plates.DANGER if is_named else plain, 5)
    canvas.text(str(day), middle, y + 14, "label", 21, GOLD if day == today else DIM if day < today else BONE, "center")
    about = ""
    if record := next((record for record in campaign.history if record.day == day), None):
        canvas.icon("tick" if record.won else "cross", middle, row, 14, GREEN if record.won else RED)
        about = f"{name_of(campaign, site_id(record))}: {tr('Mission won') if record.won else tr('Mission lost')}"
    elif day < today:
        canvas.icon("moon", middle, row, 13, FAINT)
        about = tr("The squad stays in.")
    elif fixed and is_named:
        canvas.text(name_of(campaign, fixed.site), middle, row, "label", 16, SALMON, "center", width - 6)
    elif fixed:
        canvas.icon("stirs" if fixed.is_certain else "searching", middle, row, 15, SALMON)
    if fixed:
        name = name_of(campaign, fixed.site)
        sure, unsure = tr("{site}: no other site that day.", site=name), tr("{site} may come that day.", site=name)
        about = sure if fixed.is_certain else unsure
    if about:
        canvas.spot(box, tip=Tip(tr("Day {day}", day=day), about, topics=_TOPICS))


def paint_figures(canvas: Canvas, campaign: Campaign, box: Box) -> None:
    """Draw the plague of each district whose fall ends the campaign, and then the stores."""
    x, y, width, height = box
    vital = [(key, one) for key, one in plague.districts_of(campaign).items() if one.ending][:2]
    stores = list(campaign.progress.stores.items())[:4]
    each = width / max(3, 1.4 * len(vital) + len(stores))
    for key, district in vital:
        points, wide = plague.plague_in(campaign, key), 1.4 * each
        colour = plague_colour(points, district.falls_at)
        canvas.fill((x, y + 6, 1, height - 12), RULE)
        title = tr("{district}: plague", district=district.name).upper()
        size = size_to_fit(canvas, title, "label", (17, 16, 15, 14), wide - 56)
        canvas.text(title, x + 12, y + 16, "label", size, DIM, most=wide - 56)
        canvas.text(f"{points}/{district.falls_at}", x + wide - 10, y + 15, "label", 21, colour, "midright")
        canvas.pips((x + 12, y + 32, wide - 22, 12), abs(points), district.falls_at, colour)
        text = tr("If its plague reaches {limit}, the campaign ends.", limit=district.falls_at)
        text += f" {CLEARED}" * (points < 0)
        canvas.spot((x, y, wide, height), tip=Tip(district.name, text, topics=_TOPICS))
        x += wide
    for store, amount in stores:
        trait = content_of(campaign).traits[store]
        canvas.fill((x, y + 6, 1, height - 12), RULE)
        canvas.text(trait.name.upper(), x + each / 2, y + 14, "label", 17, DIM, "center", each - 6)
        canvas.text(str(amount), x + each / 2, y + 39, "stencil", 27, GOLD if amount else FAINT, "center")
        canvas.spot((x, y, each, height), tip=Tip(trait.name, trait.text, topics=_TOPICS))
        x += each


def paint_goals(canvas: Canvas, campaign: Campaign, box: Box) -> None:
    x, y, width, height = box
    goals = {flag: words for flag, words in config_of(campaign).flags.items() if words.goal}
    if not goals:
        canvas.text(campaign.name.upper(), x + 8, y + height / 2, "stencil", 28, most=width)
    each = (width + 6) / max(3, len(goals))
    for n, (flag, words) in enumerate(goals.items()):
        chances, left = chances_of(campaign, flag), x + each * n
        tone, room = chances[0].tone, each - 22
        canvas.plate((left, y, each - 6, height), plates.WELL, 5)
        icon = {"good": "tick", "bad": "cross", "plain": "diamond"}[tone]
        colour = GOLD if tone == "plain" else cards.TONES[tone]
        canvas.icon(icon, left + 18, y + 16, 17, colour)
        canvas.text(words.name.upper(), left + 33, y + 16, "label", 20, colour, most=room - 24)
        size = size_to_fit(canvas, chances[0].text, "body", (16, 15, 14), room)
        canvas.text(chances[0].text, left + 10, y + 37, "body", size, cards.TONES[tone], most=room)
        about = " ".join([words.text, *(f"{line.text}." for line in chances)])
        canvas.spot((left, y, each - 6, height), tip=Tip(words.name, about.strip(), topics=_TOPICS))
