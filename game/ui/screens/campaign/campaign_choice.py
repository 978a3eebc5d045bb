"""Draws a campaign's tile in the picker, and the people that it starts with."""

from game.campaign.config import mission_pictures
from game.content.campaigns import CampaignConfig, Person, Roster
from game.content.content import Content
from game.content.story import name_key
from game.engine.career import Career
from game.language import tr
from game.model.roster import Recruit
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, INK
from game.ui.render.appearance import portrait_for
from game.ui.screens.campaign.faces import SHAPE
from game.ui.widgets import cards, plates
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.grid_form import metal
from game.ui.widgets.mission_art import art
from game.ui.widgets.text_fitting import fitted, size_to_fit

_PLAIN_PICTURE = "victory", 0.5, 0.42, 0.68
_NAME_BAR, _TALLEST, _ROOMY = 40, 170, 120


def paint_tile(content: Content, config: CampaignConfig, chosen: bool, canvas: Canvas, box: Box, focused: bool) -> None:
    """Draw the campaign's name under a picture. One that is played in days has that of its first mission."""
    x, y, width, height = box
    canvas.plate(box, metal(focused, chosen))
    pictures = mission_pictures(content)
    part = next((pictures[site.mission] for site in config.sites.values() if site.mission in pictures), _PLAIN_PICTURE)
    frame = canvas.rect((x + 5, y + 5, width - 10, height - _NAME_BAR - 5))
    canvas.surface.blit(art(part if config.city else _PLAIN_PICTURE, frame.size, not (chosen or focused)), frame)
    if chosen:
        canvas.fill((x + 5, y + 5, 30, 30), GOLD)
        canvas.icon("tick", x + 20, y + 20, 20, INK)
    name, middle = config.name.upper(), y + height - _NAME_BAR / 2
    size = size_to_fit(canvas, name, "label", range(25, 15, -1), width - 20)
    canvas.text(name, x + width / 2, middle, "label", size, GOLD if chosen else BONE, "center", width - 16)


def starting_people(roster: Roster) -> list[Person]:
    return [roster.people[name_key(key)] for key in roster.start]


def paint_people(canvas: Canvas, content: Content, career: Career, roster: Roster, box: Box) -> None:
    x, y, width, height = box
    people = starting_people(roster)
    cards.heading(canvas, tr("The squad"), x, y + 10, width)
    tall = min(_TALLEST, (height - 22) / len(people))
    for n, person in enumerate(people):
        _paint_person(canvas, content, career, person, (x, y + 30 + tall * n, width, tall - 8))


def _paint_person(canvas: Canvas, content: Content, career: Career, person: Person, box: Box) -> None:
    x, y, width, height = box
    character, quirk = career.creator.summary(Recruit(person.name, name_key(person.kind))), content.traits[person.quirk]
    wide, tip = (height - 12) * SHAPE, cards.character_tip(person.name, character)
    left, room = x + wide + 20, width - wide - 32
    canvas.plate(box, plates.WELL)
    cards.picture(canvas, portrait_for(content, character.figure, person.name), (x + 6, y + 6, wide, height - 12))
    used = canvas.text(person.name, left, y + 20, "label", 26, BONE, most=room / 2) + 12
    canvas.text(character.title, left + used, y + 22, "body", 17, DIM, most=room - used)
    top = y + 36
    if height >= _ROOMY:
        top = fitted(canvas, person.past, (left, top, room, 46), 17) + 4
    else:
        tip = tip._replace(text=person.past)
    fitted(canvas, f"{quirk.name}: {quirk.text}", (left, top, room, y + height - top - 2), 17, CYAN)
    canvas.spot((x, y, wide + 12, height), tip=tip)
