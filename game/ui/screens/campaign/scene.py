"""The screen of a scene between missions: a few lines, and one choice."""

from collections.abc import Callable
from functools import partial

from game.campaign.changes import described, filled
from game.campaign.config import config_of, content_of
from game.campaign.days import answer_scene
from game.campaign.scenes import current_scene, option_refusal
from game.campaign.state import Campaign
from game.content.campaigns import SceneOption
from game.language import tr
from game.model.party import NewsLine
from game.ui.core.app import App
from game.ui.core.input.events import Input, Press
from game.ui.core.theme import BONE, CYAN, DIM, FAINT, GOLD, SALMON
from game.ui.dialogs.pause import Pause
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.screens.campaign.scene_cast import paint_cast, paint_lines
from game.ui.widgets import cards, plates
from game.ui.widgets.canvas import Box, Canvas, Tip, leading, wrap
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.grid_form import CustomButton, GridForm, metal
from game.ui.widgets.text_fitting import fitted, size_to_fit

_LEFT, _WIDTH, _GAP = 32, 1336, 14
_CAST, _LINES = (_LEFT, 100, 470, 392), (534, 100, 834, 392)
_OPTIONS_Y, _OPTION_HEIGHT, _FOOT_Y = 510, 200, 728
_PICTURES = {"opening": "briefing", "evening": "title", "no_seat": "victory"}


class SceneScreen(TooltipMenu):
    size = (1400, 812)
    back_pauses = True

    def __init__(self, app: App, campaign: Campaign, go_on: Callable[[Campaign], None]) -> None:
        """Show the waiting scene. `go_on` is called with the campaign once the answer's outcome has been read."""
        super().__init__(app)
        waiting = current_scene(campaign)
        assert waiting
        self.form = GridForm(app.sound.play)
        self._scene, self._cast = waiting
        self._before = self.campaign = campaign
        self._go_on = go_on
        self._chosen: SceneOption | None = None
        self.in_play = campaign.rules, campaign.mods
        self.title, self.picture = filled(self._scene.title, self._cast), _PICTURES.get(self._scene.when, "defeat")
        self.form.focus = next((n for n, one in enumerate(self._scene.options) if not option_refusal(campaign, one)), 0)
        app.sound.set_mood(0)

    def back(self) -> None:
        self.app.push(Pause(self.app))

    def topics(self) -> tuple[str, ...]:
        return "campaign", *self.topics_shown()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.number and event.number <= len(self._scene.options) and not self._chosen:
            self._answer(event.number - 1)
        else:
            super().handle(event)

    def _answer(self, number: int) -> None:
        if option_refusal(self._before, option := self._scene.options[number]):
            self.app.sound.play("refuse")
            return
        self.campaign, self._chosen = answer_scene(self._before, number), option
        self.app.navigator.campaign_changed(self.campaign)
        self.form.focus = 0
        self.refresh()

    def _option_box(self, number: int) -> Box:
        each = (_WIDTH + _GAP) / len(self._scene.options)
        return _LEFT + each * number, _OPTIONS_Y, each - _GAP, _OPTION_HEIGHT

    def lay_out(self) -> None:
        widgets: list[Widget]
        if self._chosen:
            widgets = [Button((1068, _FOOT_Y, 300, 56), tr("Continue"), partial(self._go_on, self.campaign), True)]
        else:
            widgets = [
                CustomButton(
                    self._option_box(n),
                    filled(option.label, self._cast),
                    partial(self._paint_option, option),
                    partial(self._answer, n),
                )
                for n, option in enumerate(self._scene.options)
            ]
        self.form.widgets = [*widgets, Button((_LEFT, _FOOT_Y, 180, 56), tr("Menu"), self.back)]

    def paint(self, canvas: Canvas) -> None:
        if city := config_of(self._before).city:
            day = tr("Day {day} of {days}", day=self._before.progress.day, days=city.last_day)
            canvas.text(day.upper(), _LEFT + _WIDTH, 46, "label", 26, GOLD, "midright", 300)
        paint_cast(canvas, self.campaign, self._cast, _CAST, self.picture or "")
        paint_lines(canvas, self.campaign, self._scene.lines, self._cast, _LINES)
        self._paint_stores(canvas)
        if self._chosen:
            self._paint_option(self._chosen, canvas, (_LEFT, _OPTIONS_Y, _CAST[2], _OPTION_HEIGHT), False)
            x, _, width, _ = _LINES
            canvas.plate((x - 18, _OPTIONS_Y, width + 18, _OPTION_HEIGHT), plates.WELL)
            text = filled(self._chosen.text, self._cast)
            tall = min(_OPTION_HEIGHT - 24, leading(27) * len(wrap([(text, BONE)], width - 44, 27, canvas.scale)))
            fitted(canvas, text, (x + 14, _OPTIONS_Y + (_OPTION_HEIGHT - tall) / 2, width - 44, tall), 27)

    def _paint_stores(self, canvas: Canvas) -> None:
        traits, x, y = content_of(self.campaign).traits, 250.0, _FOOT_Y + 28
        for store, amount in list(self.campaign.progress.stores.items())[:4]:
            trait, left = traits[store], x
            canvas.icon(trait.icon or "crate", x + 14, y, 26, GOLD)
            x += 38 + canvas.text(str(amount), x + 38, y, "stencil", 30, GOLD)
            x += 10 + canvas.text(trait.name.upper(), x + 10, y + 2, "label", 21, DIM, most=100)
            canvas.spot((left, y - 22, x - left, 44), tip=Tip(trait.name, trait.text, topics=("campaign",)))
            x += 28

    def _paint_option(self, option: SceneOption, canvas: Canvas, box: Box, focused: bool) -> None:
        x, y, width, height = box
        refusal, chosen = option_refusal(self._before, option), option is self._chosen
        canvas.plate(box, metal(focused, chosen, not refusal), 12)
        colour = FAINT if refusal else GOLD if focused or chosen else BONE
        if chosen or refusal:
            canvas.icon("tick" if chosen else "lock", x + 29, y + 31, 22, colour)
        else:
            canvas.frame((x + 15, y + 17, 28, 28), CYAN if focused else FAINT)
            number = str(self._scene.options.index(option) + 1)
            canvas.text(number, x + 29, y + 31, "label", 21, CYAN if focused else DIM, "center")
        label, room = filled(option.label, self._cast), width - 72
        labels = (filled(one.label, self._cast) for one in self._scene.options)
        size = min(size_to_fit(canvas, text, "label", range(30, 15, -1), room) for text in labels)
        canvas.text(label, x + 56, y + 30, "label", size, DIM if refusal else colour, most=room)
        effects = described(self._before, option.do, self._cast) or [NewsLine(tr("Nothing changes tonight"))]
        notes = [(refusal, SALMON)] if refusal else []
        notes += [(line.text, DIM if refusal else cards.TONES[line.tone]) for line in effects]
        _paint_notes(canvas, notes, (x + 24, y + 60, width - 40, height - 68))


def _paint_notes(canvas: Canvas, notes: list[tuple[str, str]], box: Box) -> None:
    """Draw the notes one under another, in the largest type that fits. Failing that, run them together."""
    x, y, width, height = box
    for size in range(21, 15, -1):
        blocks = [wrap([note], width - 32, size, canvas.scale) for note in notes]
        if sum(map(len, blocks)) * leading(size) <= height:
            for (_, colour), rows in zip(notes, blocks, strict=True):
                canvas.icon("face_down", x + 5, y + leading(size) / 2 + 1, 10, colour)
                y = canvas.lines(rows, x + 32, y, size)
            return
    rows = wrap([(f"{text.rstrip('.')}. ", colour) for text, colour in notes], width, 16, canvas.scale)
    canvas.lines(rows[: int(height // leading(16))], x, y, 16)
