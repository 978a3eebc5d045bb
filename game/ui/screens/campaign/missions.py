"""The base's page for choosing the next mission."""

from functools import partial

from game.campaign.config import MOST_RISK, MissionConfig, config_of, content_of
from game.campaign.missions import (
    mission_refusal,
    open_missions,
    squad_level,
    start_mission,
    uses_own_map,
    xp_for_clean_win,
)
from game.language import tr
from game.model.party import NewsLine
from game.ui.core.theme import BONE, DIM, FAINT, GOLD, GREEN, ORANGE, RED, SALMON
from game.ui.dialogs.confirm import Confirm
from game.ui.screens.campaign.page import BasePage, PageHost
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.grid_form import CustomButton, metal
from game.ui.widgets.mission_art import art
from game.ui.widgets.page_area import BOTTOM, LEFT, TOP, WIDTH
from game.ui.widgets.text_fitting import clipped

_CARD, _ART = 292, 196
_RISKS = (
    (tr("Slight risk"), GREEN),
    (tr("Low risk"), GREEN),
    (tr("Fair risk"), GOLD),
    (tr("High risk"), ORANGE),
    (tr("Grave risk"), RED),
)


class MissionsPage(BasePage):
    name, icon, has_foot = tr("Missions"), "march", False

    def __init__(self, base: PageHost) -> None:
        super().__init__(base)
        self._chosen = open_missions(self.campaign)[0]

    def widgets(self) -> list[Widget]:
        mission_configs = config_of(self.campaign).missions
        shown = [
            key
            for key, mission_config in mission_configs.items()
            if mission_config.role != "opening" or not self.campaign.history
        ]
        each, missions = (WIDTH + 10) / len(shown), content_of(self.campaign).missions
        widgets: list[Widget] = []
        if not mission_refusal(self.campaign, self._chosen):
            widgets.append(Button((LEFT + WIDTH - 300, BOTTOM - 56, 300, 56), tr("Move out"), self._ask, primary=True))
        for n, key in enumerate(shown):
            box, paint = (LEFT + each * n, TOP, each - 10, _CARD), partial(self._paint_card, key, mission_configs[key])
            tip = Tip(missions[key].name, topics=(f"mission.{key}",))
            widgets.append(CustomButton(box, missions[key].name, paint, partial(self._choose, key, box), tip))
        return widgets

    def _choose(self, mission: str, card: Box) -> None:
        self._chosen = mission
        self.base.refresh()
        self.base.focus_on(card)

    def _reminders(self) -> str:
        return " ".join(filter(None, (page.reminder() for page in self.base.pages)))

    def _ask(self) -> None:
        if reminders := self._reminders():
            self.base.app.push(Confirm(self.base.app, tr("Move out"), reminders, self._launch))
        else:
            self._launch()

    def _launch(self) -> None:
        self.base.go_on(start_mission(self.campaign, self._chosen))

    def _paint_card(self, mission: str, mission_config: MissionConfig, canvas: Canvas, box: Box, focused: bool) -> None:
        x, y, width, height = box
        refusal, chosen = mission_refusal(self.campaign, mission), mission == self._chosen
        canvas.plate(box, metal(focused, chosen, not refusal))
        frame = canvas.rect((x + 6, y + 6, width - 12, _ART))
        canvas.surface.blit(art(mission_config.picture, frame.size, bool(refusal)), frame)
        name, colour = content_of(self.campaign).missions[mission].name, GOLD if chosen else DIM if refusal else BONE
        canvas.text(name.upper(), x + width / 2, y + _ART + 28, "label", min(23, width / 9.4), colour, "center", width)
        canvas.spot(
            (x, y + _ART + 12, width, 32),
            tip=Tip(name, refusal or mission_config.stake, topics=(f"mission.{mission}",)),
        )
        if refusal:
            clipped(canvas, refusal, (x + 12, y + _ART + 46, width - 24, 44), 16, DIM if chosen else FAINT)
            return
        labels = ((tr("Risk").upper(), y + height - 44), (tr("Pays").upper(), y + height - 20))
        left = x + 22 + max(canvas.text(label, x + 12, row, "label", 16, DIM, most=width / 3) for label, row in labels)
        room = x + width - 12 - left
        canvas.pips(
            (left, y + height - 48, room, 9), mission_config.risk, MOST_RISK, _RISKS[mission_config.risk - 1][1]
        )
        xp, topic = xp_for_clean_win(self.campaign, mission), f"mission.{mission}"
        pays = tr("{xp} XP + kills", xp=xp) if xp else tr("XP for kills")
        if self.campaign.director:
            pays = tr("{xp} XP + deeds", xp=xp) if xp else tr("XP for deeds")
        meaning = tr("What each survivor earns. XP brings levels.")
        if mission_config.role == "finale":
            pays, meaning = tr("The way out"), mission_config.stake
        canvas.text(pays, left, y + height - 20, "label", 18, GOLD, most=room + 6)
        risk = tr("How dangerous the mission is: {risk} out of {most}.", risk=mission_config.risk, most=MOST_RISK)
        canvas.spot((x, y + height - 56, width, 24), tip=Tip(_RISKS[mission_config.risk - 1][0], risk, topics=(topic,)))
        canvas.spot((x, y + height - 32, width, 28), tip=Tip(pays, meaning, topics=("growth", topic)))

    def paint(self, canvas: Canvas) -> None:
        mission, mission_config = content_of(self.campaign).missions[self._chosen], config_of(self.campaign).missions
        top, right = TOP + _CARD + 14, LEFT + 620
        canvas.text(mission.name.upper(), LEFT, top + 22, "stencil", 32, most=580)
        cards.briefing(canvas, self._chosen, mission, (LEFT, top + 50, 580, BOTTOM - 96 - top))
        word, colour = _RISKS[mission_config[self._chosen].risk - 1]
        y: float = top
        for title, tint, notes in ((word, colour, self._risks()), (tr("At stake"), GOLD, self._stakes())):
            cards.heading(canvas, title, right, y + 22, WIDTH - 620, tint)
            rows = cards.note_rows(notes, WIDTH - 620, canvas.scale)
            y = cards.draw_notes(canvas, rows[: int((BOTTOM - 96 - y) // 26)], right, y + 40)
        refusal = mission_refusal(self.campaign, self._chosen)
        clipped(canvas, refusal or self._reminders(), (LEFT, BOTTOM - 46, 790, 46), 17, SALMON)

    def _risks(self) -> list[NewsLine]:
        campaign = self.campaign
        known = uses_own_map(campaign, self._chosen)
        notes = [
            NewsLine(tr("On the mission's own map.") if known else tr("In a new district, since this was won before."))
        ]
        if squad_level(campaign.party) >= content_of(campaign).numbers.bosses.from_level:
            notes.append(NewsLine(tr("Some mobs will have a boss."), "bad"))
        party, mission = campaign.party, content_of(campaign).missions[self._chosen]
        going = {recruit.name for recruit in self.career.camp.muster(party, mission)}
        if unfit := ", ".join(member.name for member in party.members if member.name not in going):
            notes.append(NewsLine(tr("Not fit to go: {names}.", names=unfit), "bad"))
        if results := [record.won for record in campaign.history if record.mission == self._chosen]:
            notes.append(
                NewsLine(tr("The squad has won {won} and lost {lost}.", won=sum(results), lost=results.count(False)))
            )
        return notes

    def _stakes(self) -> list[NewsLine]:
        campaign = self.campaign
        mission_config, mission = (
            config_of(campaign).missions[self._chosen],
            content_of(campaign).missions[self._chosen],
        )
        xp = 0 if mission_config.role == "finale" else xp_for_clean_win(campaign, self._chosen)
        if campaign.director:
            terms = tr("{xp} XP each for a clean win, and more for kills, objectives and mobs slipped past.", xp=xp)
        else:
            terms = tr("{xp} XP each for a clean win, and more for kills.", xp=xp)
        pay = [NewsLine(terms, "good")] if xp else []
        return [*pay, NewsLine(mission_config.stake), *self.career.camp.prospects(campaign.party, mission)]
