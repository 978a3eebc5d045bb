"""The fort's page for choosing today's site, and who goes there."""

from functools import partial
from string import ascii_uppercase

import pygame

from game.ai.campaign_choices import party_for
from game.campaign import people
from game.campaign.config import config_of, content_of
from game.campaign.days import rest_refusal, stay_in
from game.campaign.missions import able_to_go, party_refusal
from game.campaign.offers import open_sites
from game.content.campaigns import MOST_PEOPLE
from game.language import tr
from game.ui.core.theme import CYAN, DIM, FAINT, GOLD, SALMON
from game.ui.screens.campaign.city import city_map, site_cards
from game.ui.screens.campaign.city.days_ahead import fatal_tonight, name_of, threats
from game.ui.screens.campaign.city.hints import hints_due, remember_hints
from game.ui.screens.campaign.city.layout import MAP, PARTY, SIDE_LEFT, SIDE_WIDTH
from game.ui.screens.campaign.city.stay_in import StayIn
from game.ui.screens.campaign.city.survivor_tiles import BOND, paint_empty_bunk, paint_in_party
from game.ui.screens.campaign.page import BasePage, PageHost
from game.ui.widgets.canvas import Box, Canvas, Tip, measure
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.grid_form import CustomButton
from game.ui.widgets.text_fitting import fitted

_MOVE_OUT, _STAY_IN = (SIDE_LEFT, 800, 370, 52), (SIDE_LEFT + 380, 800, SIDE_WIDTH - 380, 52)
_NOTE_ROW, _NOTE_SIZE, _MOST_NOTE_ROWS = 23, 17, 6
_SHADE = "#2c2c30"
Note = tuple[str, str, str]  # an icon, a sentence and its colour


class MapPage(BasePage):
    name, icon, has_foot = tr("Map"), "march", False

    def __init__(self, base: PageHost) -> None:
        super().__init__(base)
        self.sites = open_sites(self.campaign)
        self.site = next(iter(self.sites), None)
        self._picked: list[str] | None = None  # Until the player changes the party, it follows the suggestion.
        self._complaint = ""

    @property
    def _hints(self) -> dict[str, str]:
        return hints_due(self.base.app, self.campaign)

    @property
    def _able(self) -> list[str]:
        return able_to_go(self.campaign, self.site) if self.site else []

    @property
    def going(self) -> list[str]:
        if self._picked is None:
            return party_for(self.campaign, self.site) if self.site else []
        return [name for name in self._picked if name in self._able]

    def first_box(self) -> Box:
        """Return where the focus starts: on the choice if there is one, and else on the way on."""
        return self._card_box(0) if len(self.sites) > 1 else _MOVE_OUT if self.site else _STAY_IN

    def toggle(self, name: str) -> None:
        if not (self.site and config_of(self.campaign).roster):
            return
        going = [one for one in self.going if one != name] if name in self.going else [*self.going, name]
        self._complaint = (party_refusal(self.campaign, self.site, going) or "") if name in going else ""
        if self._complaint:
            self.base.app.sound.play("refuse")
        else:
            self._picked = going
        self.base.refresh()

    def _choose(self, site: str) -> None:
        is_settled = site == self.site
        self.site, self._complaint = site, ""
        self.base.refresh()
        if is_settled:
            self.base.focus_on(_MOVE_OUT)

    def _move_out(self) -> None:
        assert self.site
        if party_refusal(self.campaign, self.site, self.going):  # The page already shows the reason.
            self.base.app.sound.play("refuse")
            return
        remember_hints(self.base.app, self._hints)
        self.move_out(self.site, self.going, " ".join(fatal_tonight(self.campaign, self.site)))

    def _ask_to_stay(self) -> None:
        def stay() -> None:
            remember_hints(self.base.app, self._hints)
            self.base.go_on(stay_in(self.campaign))

        self.base.app.push(StayIn(self.base.app, self.campaign, stay))

    def _card_box(self, place: int) -> Box:
        tall = {1: 170, 2: 112}.get(len(self.sites), 98)
        return SIDE_LEFT, MAP[1] + tall * place, SIDE_WIDTH, tall - 5

    def widgets(self) -> list[Widget]:
        campaign, widgets, pins = self.campaign, list[Widget](), list[Widget]()
        pin_boxes = city_map.pin_boxes(campaign, self._floor())
        for n, key in enumerate(self.sites):
            letter, chosen, choose = ascii_uppercase[n], key == self.site, partial(self._choose, key)
            name = name_of(campaign, key)
            tip = Tip(name, topics=(f"mission.{config_of(campaign).sites[key].mission}",))
            paint = partial(site_cards.paint_card, campaign, key, letter, chosen)
            widgets.append(CustomButton(self._card_box(n), name, paint, choose, tip))
            pins.append(CustomButton(pin_boxes[key], letter, partial(city_map.paint_pin, letter, chosen), choose, tip))
        can_stay = not rest_refusal(campaign)
        if self.site:
            widgets.append(Button(_MOVE_OUT, tr("Move out"), self._move_out, primary=True))
        if can_stay:
            widgets.append(Button(_STAY_IN, tr("Stay in today"), self._ask_to_stay))
        going, able = self.going, self._able
        for who, name in enumerate(people.names_of(campaign)):
            tile = partial(paint_in_party, campaign, who, going, name in able)
            widgets.append(CustomButton(_party_box(who), name, tile, partial(self.toggle, name)))
        return [*widgets, *pins]

    def paint(self, canvas: Canvas) -> None:
        campaign, top = self.campaign, self._card_box(len(self.sites))[1] + 4
        city_map.paint_city(canvas, campaign, self.site, self._floor())
        self._paint_notes(canvas)
        roster = config_of(campaign).roster
        missing = (one.member for one in campaign.progress.missing)
        for place in range(len(campaign.party.members), roster.most if roster else 0):
            paint_empty_bunk(canvas, campaign, next(missing, None), _party_box(place))
        if not self.site:
            fitted(canvas, tr("No site can be reached today."), (SIDE_LEFT, top, SIDE_WIDTH, 60), 22, DIM)
            return
        site_cards.paint_briefing(canvas, campaign, self.site, (SIDE_LEFT + 4, top, SIDE_WIDTH - 8, 770 - top))
        self._paint_party_line(canvas, self.site)
        if refusal := rest_refusal(campaign):
            x, y, width, height = _STAY_IN
            canvas.text(refusal, x + width / 2, y + height / 2, "body", 17, FAINT, "center", width)

    def _paint_party_line(self, canvas: Canvas, site: str) -> None:
        campaign, going, roster = self.campaign, self.going, config_of(self.campaign).roster
        if not roster:
            return
        count = tr("Going: {count} of {most}", count=len(going), most=roster.party).upper()
        used = canvas.text(count, SIDE_LEFT + 4, 785, "label", 20, GOLD, most=200) + 18
        text, colour = self._complaint or party_refusal(campaign, site, going), SALMON
        hurt, traits = [name for name in going if people.personal(campaign, name).hurt], content_of(campaign).traits
        if not text and hurt and roster.injured_trait:
            text = f"{', '.join(hurt)}: {traits[roster.injured_trait].text}"
        if not text:
            text, colour = ", ".join(going), DIM
        canvas.text(text, SIDE_LEFT + used, 785, "body", 17, colour, most=SIDE_WIDTH - used)

    def notes(self) -> list[Note]:
        """Return what is written across the foot of the map."""
        campaign, roster, going = self.campaign, config_of(self.campaign).roster, self.going
        notes = [(icon, text, SALMON) for icon, text in threats(campaign, self.site)]
        pairs = [tr("{one} and {other}", one=a, other=b) for a, b in campaign.progress.bonds if {a, b} <= set(going)]
        if pairs and roster and roster.bond_trait:
            notes.append(("morale", f"{', '.join(pairs)}: {content_of(campaign).traits[roster.bond_trait].text}", BOND))
        return notes + [("tree_smarts", text, CYAN) for text in self._hints.values()]

    def _note_rows(self) -> list[list[tuple[float, Note]]]:
        """Return the notes in rows, each with its distance from the left."""
        rows: list[list[tuple[float, Note]]] = []
        used = float(MAP[2])
        for note in self.notes():
            width = measure(note[1], "body", _NOTE_SIZE, self.base.app.scale) + 44
            if used + width > MAP[2]:
                rows.append([])
                used = 0
            rows[-1].append((used, note))
            used += width
        return rows[:_MOST_NOTE_ROWS]

    def _floor(self) -> float:
        rows = len(self._note_rows())
        return MAP[1] + MAP[3] - (_NOTE_ROW * rows + 6 if rows else 0)

    def _paint_notes(self, canvas: Canvas) -> None:
        rows, top = self._note_rows(), self._floor()
        if rows:
            band = canvas.rect((MAP[0], top, MAP[2], MAP[1] + MAP[3] - top))
            canvas.surface.fill(_SHADE, band, pygame.BLEND_RGB_MULT)
        for n, row in enumerate(rows):
            for left, (icon, text, colour) in row:
                y = top + 3 + _NOTE_ROW * (n + 0.5)
                canvas.icon(icon, MAP[0] + left + 18, y, 17, colour)
                canvas.text(text, MAP[0] + left + 33, y, "body", _NOTE_SIZE, colour, most=MAP[2] - left - 38)


def _party_box(place: int) -> Box:
    x, y, width, height = PARTY
    each = (width + 4) / MOST_PEOPLE
    return x + each * place, y, each - 4, height
