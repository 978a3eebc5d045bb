"""The fort's page for one survivor: who they are, their quirks and bonds, and their health."""

from functools import partial

from game.campaign import people
from game.campaign.changes import amounts_text
from game.campaign.config import config_of, content_of
from game.campaign.injuries import treat, treatment_cost, treatment_refusal
from game.campaign.missions import summary_of
from game.language import tr, trn
from game.model.party import NewsLine
from game.ui.core.theme import BONE, CYAN, DIM, GOLD
from game.ui.screens.campaign.city.survivor_tiles import BOND, paint_face
from game.ui.screens.campaign.page import BasePage
from game.ui.screens.campaign.roster import item_tip
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas, Phrase, leading, wrap
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.page_area import BOTTOM, LEFT, TOP, WIDTH
from game.ui.widgets.text_fitting import fitted

_SHEET = 360
_TEXT, _ROOM = LEFT + _SHEET + 32, WIDTH - _SHEET - 32
_HEALTH = TOP + 180
_TREAT = LEFT + WIDTH - 280, _HEALTH + 22, 280, 50


class PeoplePage(BasePage):
    name, icon, has_foot = tr("People"), "civilian", False

    def widgets(self) -> list[Widget]:
        name, widgets = self.member.name, list[Widget]()
        if cost := treatment_cost(self.campaign, name):
            price, is_bitten = amounts_text(self.campaign, cost), people.personal(self.campaign, name).turns_in
            label = tr("Cure: {price}", price=price) if is_bitten else tr("Treat: {price}", price=price)
            act = partial(self.base.change, partial(treat, name=name))
            widgets.append(Button(_TREAT, label, act, primary=not treatment_refusal(self.campaign, name)))
        if self.base.can_undo:
            widgets.append(Button((LEFT + WIDTH - 120, TOP + 4, 120, 44), tr("Undo"), self.base.undo))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        campaign, member = self.campaign, self.member
        character, person = summary_of(self.campaign, member), people.person_called(campaign, member.name)
        paint_face(canvas, campaign, member, (LEFT, TOP, _SHEET, 340), CYAN)
        stats = character.stats[:16]
        y = cards.stat_boxes(canvas, stats, LEFT, TOP + 348, _SHEET, max(min(5, len(stats)), -(-len(stats) // 2))) + 6
        cards.rules_of(canvas, character, (LEFT, y, _SHEET, BOTTOM - y))
        canvas.text(member.name.upper(), _TEXT, TOP + 26, "stencil", 44, most=_ROOM - 130)
        used = canvas.text(cards.rank(member.level, character), _TEXT, TOP + 68, "label", 25, CYAN, most=_ROOM / 2)
        canvas.text(cards.deeds_of(member), _TEXT + used + 20, TOP + 69, "body", 18, DIM, most=_ROOM / 2 - 20)
        if person:
            fitted(canvas, person.past, (_TEXT, TOP + 94, _ROOM, 64), 22)
        cards.heading(canvas, tr("Health"), _TEXT, _HEALTH, _ROOM)
        rows = cards.note_rows(self._health(), _ROOM - _TREAT[2] - 16, canvas.scale)
        y = max(cards.draw_notes(canvas, rows, _TEXT, _HEALTH + 20), _TREAT[1] + _TREAT[3]) + 10
        sections = {tr("Quirks"): self._quirks(), tr("Bonds"): self._bonds(), tr("Gear"): self._gear()}
        _paint_sections(canvas, sections, (_TEXT, y, _ROOM, BOTTOM - y))

    def _health(self) -> list[NewsLine]:
        campaign, name = self.campaign, self.member.name
        state, roster, lines = people.personal(campaign, name), config_of(campaign).roster, []
        if state.turns_in == 1:
            lines.append(NewsLine(tr("Bitten, and dies tonight unless cured."), "bad"))
        elif state.turns_in:
            day = campaign.progress.day + state.turns_in - 1
            lines.append(NewsLine(tr("Bitten, and dies on the night of day {day}.", day=day), "bad"))
        if state.hurt:
            lines.append(NewsLine(trn("Injured: {n} day", "Injured: {n} days", state.hurt), "bad"))
        if roster and treatment_cost(campaign, name):
            if not state.turns_in:
                days = roster.treated_days
                lines.append(NewsLine(trn("Treatment takes off {n} day.", "Treatment takes off {n} days.", days)))
            if refusal := treatment_refusal(campaign, name):
                lines.append(NewsLine(refusal, "bad"))
        return lines or [NewsLine(tr("Fit to go."), "good")]

    def _quirks(self) -> list[list[Phrase]]:
        traits, quirks = content_of(self.campaign).traits, people.personal(self.campaign, self.member.name).quirks
        return [[(f"{traits[quirk].name}  ", GOLD), (traits[quirk].text, BONE)] for quirk in quirks]

    def _bonds(self) -> list[list[Phrase]]:
        campaign, roster = self.campaign, config_of(self.campaign).roster
        friends, here = people.bonded_with(campaign, self.member.name), people.names_of(campaign)
        effect = content_of(campaign).traits[roster.bond_trait].text if roster and roster.bond_trait else ""
        groups = (
            ([name for name in friends if name in here], BOND, effect),
            ([name for name in friends if name not in here], DIM, tr("Not at the fort.")),
        )
        return [[(f"{', '.join(names)}  ", colour), (text, BONE)] for names, colour, text in groups if names]

    def _gear(self) -> list[list[Phrase]]:
        tips = [item_tip(self.campaign, item) for item in self.member.recruit.gear]
        return [[(f"{tip.title}  ", GOLD), (tip.text, BONE)] for tip in tips]


def _paint_sections(canvas: Canvas, sections: dict[str, list[list[Phrase]]], box: Box) -> None:
    """Draw each heading over its entries, in the largest type in which they all fit."""
    x, y, width, height = box
    nothing = [[(tr("None yet."), DIM)]]
    for size in range(20, 13, -1):
        rows = {
            title: [row for entry in entries or nothing for row in wrap(entry, width, size, canvas.scale)]
            for title, entries in sections.items()
        }
        if sum(len(lines) * leading(size) + 52 for lines in rows.values()) <= height:
            break
    for title, lines in rows.items():
        if (room := int((box[1] + height - y - 36) // leading(size))) > 0:
            cards.heading(canvas, title, x, y + 16, width)
            y = canvas.lines(lines[:room], x, y + 36, size) + 16
