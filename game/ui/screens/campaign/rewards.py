"""The screen after a mission, which shows the XP, the levels, and what happened on the way home."""

from collections.abc import Callable

from game.campaign.config import career_of, content_of
from game.campaign.state import Campaign, SurvivorResult
from game.language import tr, trn
from game.ui.core.app import App
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, RED, RULE, SALMON
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.render.appearance import portrait_for
from game.ui.screens.campaign.roster import member_tip
from game.ui.widgets import cards, plates
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Button
from game.ui.widgets.grid_form import Pager

_FILLING = 1.2  # The XP bars take this many seconds to fill.
_ROWS, _SIDE, _SIDE_WIDTH, _BOTTOM = 780, 844, 464, 664
_FATES = {"dead": tr("Dead").upper(), "left": tr("Left behind").upper()}


class RewardsScreen(TooltipMenu):
    size = (1340, 764)

    def __init__(self, app: App, campaign: Campaign, go_on: Callable[[], None]) -> None:
        super().__init__(app)
        assert campaign.report
        self._campaign, self._report, self._go_on = campaign, campaign.report, go_on
        record = campaign.history[-1]
        self.in_play = campaign.rules, campaign.mods
        self.picture = "victory" if record.won else "defeat"
        name = content_of(campaign).missions[record.mission].name
        self.title = tr("{mission}: won", mission=name) if record.won else tr("{mission}: lost", mission=name)
        self._filled = 1.0 if app.settings.reduced_motion else 0.0
        self._pager = Pager(self.refresh)
        # If nothing was earned, list every reason, so that the player sees why.
        self._pay = [(reason, xp) for reason, xp in self._report.pay if xp] or self._report.pay
        self._news_top = 196 + 30 * len(self._pay)

    def lay_out(self) -> None:
        rows = cards.note_rows(self._report.news, _SIDE_WIDTH, self.app.scale)
        self._news = self._pager.cut(rows, (_BOTTOM - self._news_top - 20) // 26)
        self.form.widgets = [
            Button((1008, 680, 300, 56), tr("Continue"), self._go_on, primary=True),
            *self._pager.buttons((_SIDE - 50, 680, 200, 56)),
        ]

    def back(self) -> None:
        self._go_on()

    def update(self, dt: float) -> None:
        if self._filled < 1:
            self._filled = min(1, self._filled + dt / _FILLING)
            self.refresh()
            if self._filled == 1 and any(
                one.fate == "home" and one.level > one.before.level for one in self._report.returns
            ):
                self.app.sound.play("round")

    def paint(self, canvas: Canvas) -> None:
        report, right = self._report, _SIDE + _SIDE_WIDTH
        tall = min(143, (_BOTTOM - 92) / len(report.returns))
        for n, one in enumerate(report.returns):
            self._paint_survivor(canvas, one, (32, 100 + tall * n, _ROWS, tall - 8))
        cards.heading(canvas, tr("Experience"), _SIDE, 110, _SIDE_WIDTH)
        for n, (reason, xp) in enumerate(self._pay):
            canvas.text(reason, _SIDE, 144 + 30 * n, "body", 18, most=_SIDE_WIDTH - 70)
            canvas.text(f"{xp:+}", right, 144 + 30 * n, "label", 22, SALMON if xp < 0 else BONE, "midright")
        y = self._news_top - 46
        pay = Tip(tr("Experience"), tr("What each survivor earns. XP brings levels."), topics=("growth",))
        canvas.spot((_SIDE, 100, _SIDE_WIDTH, y - 84), tip=pay)
        canvas.fill((_SIDE, y - 18, _SIDE_WIDTH, 1), RULE)
        canvas.text(tr("For each who took part"), _SIDE, y, "body", 18, GOLD, most=_SIDE_WIDTH - 150)
        canvas.text(tr("{xp} XP", xp=sum(xp for _, xp in report.pay)), right, y, "stencil", 26, GOLD, "midright", 144)
        cards.heading(canvas, tr("Afterwards"), _SIDE, self._news_top, _SIDE_WIDTH)
        cards.draw_notes(canvas, self._news, _SIDE, self._news_top + 18)
        if not self._news:
            canvas.text(tr("A quiet night."), _SIDE, self._news_top + 32, "body", 18, DIM, most=_SIDE_WIDTH)

    def _days_to_fetch(self, name: str) -> int:
        return next((one.days for one in self._campaign.progress.missing if one.member.name == name), 0)

    def _what_now(self, name: str) -> str:
        """Say what becomes of a survivor who did not come home."""
        if days := self._days_to_fetch(name):
            return trn(
                "Still alive, with {n} chance to fetch them.", "Still alive, with {n} chances to fetch them.", days
            )
        return tr("Their name goes on the memorial.")

    def _paint_survivor(self, canvas: Canvas, one: SurvivorResult, box: Box) -> None:
        x, y, width, height = box
        career, before = career_of(self._campaign), one.before
        character, home = career.creator.summary(before.recruit), one.fate == "home"
        levels, xp = career.growth.levels, before.xp + one.xp * (1 - (1 - self._filled) ** 2)
        level = max(before.level, min(one.level, sum(xp >= needed for needed in levels)))
        level = level if home or self._days_to_fetch(before.name) else before.level
        risen = home and level > before.level
        canvas.plate(box, plates.CHOSEN if risen else plates.WELL)
        wide = (height - 12) * 0.85
        portrait = portrait_for(content_of(self._campaign), character.figure, before.name)
        cards.picture(canvas, portrait, (x + 6, y + 6, wide, height - 12), GOLD if risen else CYAN, not home)
        canvas.spot((x, y, wide + 12, height), tip=member_tip(self._campaign, before))
        left, right, top, low = x + wide + 22, x + width - 20, y + height * 0.26, y + height * 0.56
        used = canvas.text(before.name, left, top, "label", 28, BONE if home else DIM, most=220)
        summary = f"{cards.rank(level, character)}  ·  {cards.kills(one.kills)}"
        canvas.text(summary, left + used + 14, top + 2, "body", 17, DIM, most=right - left - used - 190)
        if not home:
            canvas.text(_FATES[one.fate], right, top, "stencil", 22, RED, "midright", 172)
            canvas.text(self._what_now(before.name), left, low + 8, "body", 17, DIM, most=right - left)
            return
        if risen:
            canvas.text(tr("Level up").upper(), right, top, "stencil", 26, GOLD, "midright", 144)
        share, caption = cards.progress(levels, level, xp)
        canvas.spot((left, low - 8, right - left, 36), tip=cards.level_tip(level, caption))
        cards.bar(canvas, (left, low - 3, right - left, 8), share, GOLD)
        earned = tr("+{xp} XP", xp=round(xp - before.xp))
        if own := one.xp - sum(part for _, part in self._report.pay):
            earned = tr("{earned} ({own} for their traits)", earned=earned, own=f"{own:+}")
        used = canvas.text(earned, left, low + 17, "label", 18, GOLD, most=(right - left) / 2)
        canvas.text(caption, right, low + 17, "label", 18, DIM, "midright", right - left - used - 20)
