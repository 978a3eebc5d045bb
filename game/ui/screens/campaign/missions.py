"""The base's page for choosing the next mission."""

from functools import partial

from game.ai.campaign_choices import party_for
from game.campaign.config import config_of, content_of, mission_pictures, squad_level
from game.campaign.missions import uses_own_map, xp_for_a_win
from game.campaign.offers import is_lost_for_good, open_sites, site_refusal
from game.campaign.state import site_id
from game.content.campaigns import MOST_RISK, Site
from game.content.schema import Mission
from game.content.story import flags_in
from game.language import tr
from game.model.party import NewsLine
from game.ui.core.theme import BONE, DIM, FAINT, GOLD, SALMON
from game.ui.screens.campaign.page import BasePage, PageHost
from game.ui.screens.campaign.risks import RISKS
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.grid_form import CustomButton, metal
from game.ui.widgets.mission_art import PLAIN_PICTURE, art
from game.ui.widgets.page_area import BOTTOM, LEFT, TOP, WIDTH
from game.ui.widgets.text_fitting import clipped

_CARD, _ART = 292, 196
_MOST_CARDS = 6


class MissionsPage(BasePage):
    name, icon, has_foot = tr("Missions"), "march", False

    def __init__(self, base: PageHost) -> None:
        super().__init__(base)
        self._chosen = open_sites(self.campaign)[0]

    def widgets(self) -> list[Widget]:
        sites = config_of(self.campaign).sites
        ahead = [
            key for key in sites if not (is_lost_for_good(self.campaign, key) and site_refusal(self.campaign, key))
        ]
        if len(ahead) > _MOST_CARDS:  # The open sites must be on the first page.
            ahead.sort(key=lambda key: bool(site_refusal(self.campaign, key)))
        shown, each = self.pager.cut(ahead, _MOST_CARDS), (WIDTH + 10) / min(len(ahead), _MOST_CARDS)
        widgets: list[Widget] = []
        if not site_refusal(self.campaign, self._chosen):
            widgets.append(Button((LEFT + WIDTH - 300, BOTTOM - 56, 300, 56), tr("Move out"), self._ask, primary=True))
        for n, key in enumerate(shown):
            box, paint = (LEFT + each * n, TOP, each - 10, _CARD), partial(self._paint_card, key, sites[key])
            tip = Tip(self._mission(key).name, topics=(f"mission.{sites[key].mission}",))
            widgets.append(CustomButton(box, self._mission(key).name, paint, partial(self._choose, key, box), tip))
        return [*widgets, *self.pager.buttons((LEFT + WIDTH - 490, BOTTOM - 50, 180, 44))]

    def _mission(self, site: str) -> Mission:
        return content_of(self.campaign).missions[config_of(self.campaign).sites[site].mission]

    def _ends(self, site: Site) -> bool:
        return bool(flags_in(site.won) & config_of(self.campaign).endings.keys())

    def _choose(self, mission: str, card: Box) -> None:
        self._chosen = mission
        self.base.refresh()
        self.base.focus_on(card)

    def _ask(self) -> None:
        self.move_out(self._chosen, party_for(self.campaign, self._chosen))

    def _paint_card(self, mission: str, site: Site, canvas: Canvas, box: Box, focused: bool) -> None:
        x, y, width, height = box
        refusal, chosen = site_refusal(self.campaign, mission), mission == self._chosen
        canvas.plate(box, metal(focused, chosen, not refusal))
        frame = canvas.rect((x + 6, y + 6, width - 12, _ART))
        canvas.surface.blit(
            art(
                mission_pictures(content_of(self.campaign)).get(site.mission, PLAIN_PICTURE), frame.size, bool(refusal)
            ),
            frame,
        )
        name, colour = self._mission(mission).name, GOLD if chosen else DIM if refusal else BONE
        canvas.text(name.upper(), x + width / 2, y + _ART + 28, "label", min(23, width / 9.4), colour, "center", width)
        canvas.spot(
            (x, y + _ART + 12, width, 32),
            tip=Tip(name, refusal or site.stake, topics=(f"mission.{site.mission}",)),
        )
        if refusal:
            clipped(canvas, refusal, (x + 12, y + _ART + 46, width - 24, 44), 16, DIM if chosen else FAINT)
            return
        labels = ((tr("Risk").upper(), y + height - 44), (tr("Pays").upper(), y + height - 20))
        left = x + 22 + max(canvas.text(label, x + 12, row, "label", 16, DIM, most=width / 3) for label, row in labels)
        room = x + width - 12 - left
        canvas.pips((left, y + height - 48, room, 9), site.risk, MOST_RISK, RISKS[site.risk - 1][1])
        xp, topic = xp_for_a_win(self.campaign, mission), f"mission.{site.mission}"
        pays = tr("{xp} XP + kills", xp=xp) if xp else tr("XP for kills")
        if self.campaign.director:
            pays = tr("{xp} XP + deeds", xp=xp) if xp else tr("XP for deeds")
        meaning = tr("What each survivor earns. XP brings levels.")
        if self._ends(site):
            pays, meaning = tr("The way out"), site.stake
        canvas.text(pays, left, y + height - 20, "label", 18, GOLD, most=room + 6)
        risk = tr("How dangerous the mission is: {risk} out of {most}.", risk=site.risk, most=MOST_RISK)
        canvas.spot((x, y + height - 56, width, 24), tip=Tip(RISKS[site.risk - 1][0], risk, topics=(topic,)))
        canvas.spot((x, y + height - 32, width, 28), tip=Tip(pays, meaning, topics=("growth", topic)))

    def paint(self, canvas: Canvas) -> None:
        mission, site = self._mission(self._chosen), config_of(self.campaign).sites
        top, right = TOP + _CARD + 14, LEFT + 620
        canvas.text(mission.name.upper(), LEFT, top + 22, "stencil", 32, most=580)
        cards.briefing(canvas, site[self._chosen].mission, mission, (LEFT, top + 50, 580, BOTTOM - 96 - top))
        word, colour = RISKS[site[self._chosen].risk - 1]
        y: float = top
        for title, tint, notes in ((word, colour, self._risks()), (tr("At stake"), GOLD, self._stakes())):
            if not notes:
                continue
            cards.heading(canvas, title, right, y + 22, WIDTH - 620, tint)
            rows = cards.note_rows(notes, WIDTH - 620, canvas.scale)
            y = cards.draw_notes(canvas, rows[: int((BOTTOM - 96 - y) // 26)], right, y + 40)
        refusal = site_refusal(self.campaign, self._chosen)
        clipped(canvas, refusal or self.reminders(), (LEFT, BOTTOM - 46, 610, 46), 17, SALMON)

    def _risks(self) -> list[NewsLine]:
        campaign = self.campaign
        known = uses_own_map(campaign, self._chosen)
        notes = [
            NewsLine(tr("On the mission's own map.") if known else tr("In a new district, since this was won before."))
        ]
        if squad_level(campaign.party) >= content_of(campaign).numbers.bosses.from_level:
            notes.append(NewsLine(tr("Some mobs will have a boss."), "bad"))
        party, mission = campaign.party, self._mission(self._chosen)
        going = {recruit.name for recruit in self.career.camp.muster(party, mission)}
        if unfit := ", ".join(member.name for member in party.members if member.name not in going):
            notes.append(NewsLine(tr("Not fit to go: {names}.", names=unfit), "bad"))
        if results := [record.won for record in campaign.history if site_id(record) == self._chosen]:
            notes.append(
                NewsLine(tr("The squad has won {won} and lost {lost}.", won=sum(results), lost=results.count(False)))
            )
        return notes

    def _stakes(self) -> list[NewsLine]:
        campaign = self.campaign
        site, mission = (
            config_of(campaign).sites[self._chosen],
            self._mission(self._chosen),
        )
        xp = 0 if self._ends(site) else xp_for_a_win(campaign, self._chosen)
        if campaign.director:
            terms = tr("{xp} XP each for a win, and more for objectives and for mobs fought or slipped past.", xp=xp)
        else:
            terms = tr("{xp} XP each for a win, and more for kills.", xp=xp)
        pay = [NewsLine(terms, "good")] if xp else []
        stake = [NewsLine(site.stake)] if site.stake else []
        return [*pay, *stake, *self.career.camp.prospects(campaign.party, mission)]
