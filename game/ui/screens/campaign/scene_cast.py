"""Draws the people in a scene, and what they say."""

from collections.abc import Sequence

from game.campaign.changes import Cast, filled
from game.campaign.config import career_of
from game.campaign.people import names_of, person_called, personal
from game.campaign.state import Campaign
from game.content.campaigns import SceneLine
from game.content.story import name_key
from game.content.translatable import in_language
from game.language import tr, trn
from game.model.party import Member
from game.ui.core import icons
from game.ui.core.theme import BONE, CYAN, DIM, EDGE, GOLD, GREEN, ORANGE, PURPLE, SALMON
from game.ui.screens.campaign.faces import SHAPE, paint_face
from game.ui.screens.campaign.roster import member_tip
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, leading, wrap
from game.ui.widgets.mission_art import art
from game.ui.widgets.text_fitting import clipped

_COLOURS = CYAN, ORANGE, GREEN, PURPLE
_LEAST_GAP = 16  # between two lines
_NARRATOR = "#c9c4b4"
_CAPTION, _GAP, _SPEAKER, _INDENT = 62, 10, 22, 62


def _members(campaign: Campaign, cast: Cast) -> dict[str, tuple[Member, str]]:
    """Return who has each role, with their colour."""
    gone = [grave.member for grave in (*campaign.memorial, *campaign.progress.departed)]
    missing = [one.member for one in campaign.progress.missing]
    everyone = {member.name: member for member in (*gone, *missing, *campaign.party.members)}
    return {role: (everyone[name], _COLOURS[n % len(_COLOURS)]) for n, (role, name) in enumerate(cast.items())}


def _state_of(campaign: Campaign, name: str) -> str:
    """Return a word or two for anything that is wrong with the survivor."""
    state = personal(campaign, name)
    if any(grave.member.name == name for grave in campaign.memorial):
        return tr("Dead")
    if any(one.member.name == name for one in campaign.progress.missing):
        return tr("Left behind")
    if name not in names_of(campaign):
        return tr("Gone")
    if state.turns_in:
        return trn("Bitten: {n} day", "Bitten: {n} days", state.turns_in)
    return trn("Injured: {n} day", "Injured: {n} days", state.hurt) if state.hurt else ""


def paint_cast(canvas: Canvas, campaign: Campaign, cast: Cast, box: Box, picture: str) -> None:
    """Draw the portraits in front of a part of the picture, which stands alone if the scene has no cast."""
    x, y, width, height = box
    frame, shown = canvas.rect(box), list(_members(campaign, cast).values())[: len(_COLOURS)]
    canvas.surface.blit(art((picture, 0.64, 0.5, 0.8), frame.size), frame)
    canvas.frame(box, EDGE)
    across, down = (2, 2) if len(shown) > 3 else (max(1, len(shown)), 1)
    wide = (width - _GAP) / across - _GAP
    tall = min(wide / SHAPE * 1.2, (height - _GAP) / down - _GAP - _CAPTION)
    wide = min(wide, tall * SHAPE)
    left = x + (width + _GAP - across * (wide + _GAP)) / 2
    top = y + height - down * (tall + _CAPTION + _GAP)
    for n, (member, colour) in enumerate(shown):
        place = left + (wide + _GAP) * (n % across), top + (tall + _CAPTION + _GAP) * (n // across), wide, tall
        _paint_member(canvas, campaign, member, colour, place)


def _paint_member(canvas: Canvas, campaign: Campaign, member: Member, colour: str, box: Box) -> None:
    x, y, width, height = box
    here, state = member.name in names_of(campaign), _state_of(campaign, member.name)
    paint_face(canvas, campaign, member, box, colour, not here)
    canvas.plate((x, y + height, width, _CAPTION), plates.WELL, 0)
    middle, calling = x + width / 2, career_of(campaign).creator.summary(member.recruit).title
    canvas.text(member.name, middle, y + height + 19, "label", 26, colour if here else DIM, "center", width - 8)
    canvas.text(state or calling, middle, y + height + 45, "body", 17, SALMON if state else DIM, "center", width - 8)
    tip, person = member_tip(campaign, member), person_called(campaign, member.name)
    canvas.spot((x, y, width, height + _CAPTION), tip=tip._replace(text=person.past) if person else tip)


def paint_lines(canvas: Canvas, campaign: Campaign, lines: Sequence[SceneLine], cast: Cast, box: Box) -> None:
    """Draw each line under its speaker's name, in the largest type in which all fit."""
    x, y, width, height = box
    members, texts = _members(campaign, cast), [filled(line.say, cast) for line in lines]

    def heights(size: int) -> list[float]:
        rooms = (width - _INDENT * bool(line.by) for line in lines)
        rows = (len(wrap([(text, BONE)], room, size, canvas.scale)) for text, room in zip(texts, rooms, strict=True))
        return [n * leading(size) + _SPEAKER * bool(line.by) for n, line in zip(rows, lines, strict=True)]

    size = next((n for n in range(26, 15, -1) if sum(heights(n)) + _LEAST_GAP * (len(lines) - 1) <= height), 15)
    spare = height - sum(heights(size))
    gap = min(26, spare / max(1, len(lines) - 1))
    y += (spare - gap * (len(lines) - 1)) / 2
    for line, text, tall in zip(lines, texts, heights(size), strict=True):
        if not line.by:
            clipped(canvas, text, (x, y, width, tall), size, _NARRATOR)
        else:
            name, colour, side = in_language(line.by), GOLD, min(52, tall)
            if speaker := members.get(name_key(line.by)):
                member, colour = speaker
                name, faded = member.name, member.name not in names_of(campaign)
                paint_face(canvas, campaign, member, (x, y + 2, side * 0.9, side), colour, faded)
            else:
                canvas.stamp(icons.badge("radio", canvas.px(side * 0.9), GOLD), x, y + 4, "topleft")
            canvas.text(name.upper(), x + _INDENT, y + 10, "label", 20, colour, most=width - _INDENT)
            clipped(canvas, text, (x + _INDENT, y + _SPEAKER, width - _INDENT, tall - _SPEAKER), size)
        y += tall + gap
