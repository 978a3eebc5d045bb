"""Draws a finished campaign as one tall picture: its ending, its city, its days and its survivors."""

import io
from itertools import groupby

import pygame

from game.campaign.config import config_of, content_of
from game.campaign.endings import ending_of, fates_of
from game.campaign.state import Campaign, ChronicleLine
from game.language import tr
from game.ui.core.theme import BONE, DIM, GOLD, INK, RULE, SALMON
from game.ui.screens.campaign.city.city_map import paint_city
from game.ui.screens.campaign.city.layout import MAP
from game.ui.screens.campaign.fates import paint_fate, paint_totals, subtitle_of, title_of
from game.ui.widgets import cards
from game.ui.widgets.canvas import Canvas, Phrase, leading, wrap
from game.ui.widgets.mission_art import art
from game.ui.widgets.text_fitting import size_to_fit

_SCALE, _PAPER = 1.25, "#14181b"
_WHOLE, _LEFT, _WIDTH = 1280, 56, 1168
_BANNER, _HEADING, _FATE = 440, 76, 172
_SPINE, _SIZE = _LEFT + 130, 21
_TEXT_WIDTH = _LEFT + _WIDTH - _SPINE - 30
# These keep the picture of a very long campaign to a size that can be opened.
_MOST_DAYS, _MOST_FATES = 60, 60


def chronicle_png(campaign: Campaign) -> bytes:
    fates = fates_of(campaign)[:_MOST_FATES]
    missions = {content_of(campaign).missions[record.mission].name for record in campaign.history}
    parts = [_banner(campaign), _summary(campaign)]
    if config_of(campaign).city:
        parts += [_heading(tr("The city at the end")), _city(campaign)]
    parts += [_heading(tr("What happened")), *(_day(*day, missions) for day in _days(campaign)[-_MOST_DAYS:])]
    parts.append(_heading(tr("The squad")))
    for first in range(0, len(fates), 2):
        parts.append(row := _strip(_FATE))
        for n, fate in enumerate(fates[first : first + 2]):
            paint_fate(row, campaign, fate, (_LEFT + n * (_WIDTH + 12) / 2, 0, (_WIDTH - 12) / 2, _FATE - 12))
    parts.append(foot := _strip(96))
    foot.text("PLAGUE STORM", _WHOLE / 2, 46, "stencil", 26, DIM, "center")
    return _stacked([part.surface for part in parts])


def _strip(height: float) -> Canvas:
    return Canvas(_WHOLE, height, _SCALE)


def _stacked(parts: list[pygame.Surface]) -> bytes:
    picture, y = pygame.Surface((parts[0].width, sum(part.height for part in parts)), depth=32), 0
    picture.fill(_PAPER)
    for part in parts:
        picture.blit(part, (0, y))
        y += part.height
    encoded = io.BytesIO()
    pygame.image.save(picture, encoded, "chronicle.png")
    return encoded.getvalue()


def _banner(campaign: Campaign) -> Canvas:
    canvas, has_won, title = _strip(_BANNER), campaign.outcome == "won", title_of(campaign).upper()
    canvas.surface.blit(art(("victory" if has_won else "defeat", 0.5, 0.42, 1), canvas.surface.size))
    fade = pygame.Surface((1, 4), pygame.SRCALPHA)
    for y, opacity in enumerate((0, 10, 190, 255)):
        fade.set_at((0, y), (*pygame.Color(_PAPER)[:3], opacity))
    canvas.surface.blit(pygame.transform.smoothscale(fade, canvas.surface.size))
    size = size_to_fit(canvas, title, "stencil", range(76, 39, -4), _WIDTH)
    canvas.text(title, _LEFT + 3, _BANNER - 87, "stencil", size, INK, most=_WIDTH)
    canvas.text(title, _LEFT, _BANNER - 90, "stencil", size, most=_WIDTH)
    canvas.text(subtitle_of(campaign), _LEFT, _BANNER - 28, "label", 30, GOLD if has_won else SALMON, most=_WIDTH)
    return canvas


def _summary(campaign: Campaign) -> Canvas:
    rows = wrap([(ending_of(campaign).text, BONE)], _WIDTH, 26, _SCALE)
    canvas = _strip(leading(26) * len(rows) + 130)
    paint_totals(canvas, campaign, (_LEFT, canvas.lines(rows, _LEFT, 10, 26) + 26, _WIDTH, 90))
    return canvas


def _heading(text: str) -> Canvas:
    canvas = _strip(_HEADING)
    used = canvas.text(text.upper(), _LEFT, 44, "stencil", 28, GOLD, most=_WIDTH - 20) + 16
    canvas.fill((_LEFT + used, 45, _WIDTH - used, 1), RULE)
    return canvas


def _city(campaign: Campaign) -> Canvas:
    x, y, width, height = MAP
    drawn, canvas = Canvas(x + width, y + height, _SCALE * _WIDTH / width), _strip(height * _WIDTH / width)
    paint_city(drawn, campaign, None, y + height)
    canvas.surface.blit(drawn.surface, canvas.point(_LEFT, 0), drawn.rect(MAP))
    return canvas


def _days(campaign: Campaign) -> list[tuple[str, list[ChronicleLine]]]:
    """Return each day's name and lines. With no city, each mission counts as a day."""
    is_in_days, missions, lines = config_of(campaign).city, content_of(campaign).missions, campaign.progress.chronicle
    # A campaign that began in an earlier release has no lines for its first missions.
    untold = (record for record in campaign.history if not record.day)
    days = [[ChronicleLine(0, missions[record.mission].name, "good" if record.won else "bad")] for record in untold]
    days += [list(day) for _, day in groupby(lines, lambda line: line.day)]
    return [
        (tr("Day {day}", day=day[0].day) if is_in_days else tr("Mission {number}", number=n), day)
        for n, day in enumerate(days, 1)
    ]


def _day(name: str, lines: list[ChronicleLine], missions: set[str]) -> Canvas:
    blocks = [wrap(_phrases(line, missions), _TEXT_WIDTH, _SIZE, _SCALE) for line in lines]
    canvas, y = _strip(sum(len(rows) * leading(_SIZE) + 5 for rows in blocks) + 24), 4.0
    canvas.fill((_SPINE - 1, 0, 2, canvas.height + 1), RULE)
    canvas.text(name.upper(), _SPINE - 22, 18, "label", 27, GOLD, "midright", _SPINE - 40)
    for line, rows in zip(lines, blocks, strict=True):
        canvas.icon("face_down", _SPINE, y + 14, 14, cards.TONES[line.tone])
        y = canvas.lines(rows, _SPINE + 30, y, _SIZE) + 5
    return canvas


def _phrases(line: ChronicleLine, missions: set[str]) -> list[Phrase]:
    """Pick out the name with which a mission's own line begins. Of the rest, only bad news is coloured."""
    name, _, text = line.text.partition(": ")
    if name in missions:
        return [(f"{name.upper()}   ", cards.TONES[line.tone]), (text, BONE)]
    return [(line.text, SALMON if line.tone == "bad" else BONE)]
