"""The screen that sets up the demo: the first mission, the rules and both bots."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.ai import BOTS
from game.campaign.config import mission_pictures
from game.content.content import load_content
from game.content.mission_facts import operations_first
from game.errors import BadInput
from game.language import tr
from game.launch.skirmish import at_tuned_level, forget_maps, fresh_skirmish
from game.rulesets import RULESETS, load_career
from game.storage.mods import chosen_mods
from game.ui.core.app import App
from game.ui.core.theme import BONE, DIM, SALMON
from game.ui.dialogs.master_choices import director_row, master_row
from game.ui.dialogs.tooltip_menu import TooltipMenu
from game.ui.screens.skirmish.briefing import draw_briefing
from game.ui.screens.skirmish.mission_list import MissionList
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.form import Button, Choice, Widget
from game.ui.widgets.grid_form import OneOf
from game.ui.widgets.mission_art import art
from game.ui.widgets.text_fitting import fitted

_LEFT, _RIGHT, _RIGHT_WIDTH = 620, 692, 568
_TOP, _PITCH, _FOOT = 100, 102, 616
_PICTURE = 32, 424, _LEFT, 172


def _row(number: int) -> Box:
    return _RIGHT, _TOP + _PITCH * number, _RIGHT_WIDTH, 48


class DemoSetup(TooltipMenu):
    title = tr("Demo")
    picture = "briefing"
    size = (1292, 700)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        mods, fresh = chosen_mods(app.settings.mods).mods, fresh_skirmish()
        self._content = load_content(mods)
        self._pictures = mission_pictures(self._content)
        last, self._bot = app.last_demo or (fresh, "veteran")
        # A mod that has been switched off takes its missions and difficulties with it.
        self._skirmish = last._replace(
            mods=mods,
            seed=fresh.seed,
            mission=last.mission if last.mission in self._content.missions else fresh.mission,
            difficulty=last.difficulty if last.difficulty in self._content.numbers.difficulties else fresh.difficulty,
        )
        self._complaint: str | None = None
        self._abouts: dict[Box, tuple[str, str]] = {}  # Each choice has a description and a page of the codex.

    def lay_out(self) -> None:
        skirmish = self._skirmish
        self.in_play = skirmish.rules, skirmish.mods
        missions = {key: mission.name for key, mission in operations_first(self._content.missions).items()}
        box, options = (32, _TOP, _LEFT - 150, 48), list(self._options())
        self._abouts = {widget.box: (about, topic) for widget, about, topic in options}
        self.form.widgets = [
            Button((960, _FOOT, 300, 56), tr("Watch"), self._watch, primary=True),
            OneOf(box, tr("Mission"), missions, skirmish.mission, partial(self._set, "mission")),
            Button((_LEFT - 110, _TOP, 142, 48), tr("See all"), self._list_missions),
            *(widget for widget, _, _ in options),
            Button((32, _FOOT, 220, 56), tr("Back"), self.back),
        ]

    def _options(self) -> Iterator[tuple[Widget, str, str]]:
        """Yield each option's widget, its description and its page of the codex."""
        skirmish, difficulties = self._skirmish, self._content.numbers.difficulties
        names = {key: bot.name for key, bot in BOTS.items()}
        yield Choice(_row(0), tr("Squad's bot"), names, self._bot, self._set_bot), BOTS[self._bot].about, "seats"
        master = master_row(_row(1), skirmish.master, partial(self._set, "master"), skirmish.director, versus=False)
        yield *master, "master"
        yield *director_row(_row(2), skirmish.director, partial(self._set, "director")), "master"
        careers = {key: load_career(key, skirmish.mods) for key in RULESETS}
        names = {key: career.name for key, career in careers.items()}
        rules = Choice(_row(3), tr("Rules"), names, skirmish.rules, partial(self._set, "rules"))
        yield rules, careers[skirmish.rules].text, "tests"
        names = {key: difficulty.name for key, difficulty in difficulties.items()}
        difficulty = Choice(_row(4), tr("Difficulty"), names, skirmish.difficulty, partial(self._set, "difficulty"))
        yield difficulty, difficulties[skirmish.difficulty].describe(director=skirmish.director), "master"

    def topics(self) -> tuple[str, ...]:
        about = self._abouts.get(self.form.focused.box)
        return (about[1] if about else f"mission.{self._skirmish.mission}",)

    def _list_missions(self) -> None:
        self.app.push(MissionList(self.app, self._content, self._skirmish.mission, partial(self._set, "mission")))

    def _set(self, name: str, value: Any) -> None:
        self._skirmish = self._skirmish._replace(**{name: value})
        self._changed()

    def _set_bot(self, key: str) -> None:
        self._bot = key
        self._changed()

    def _changed(self) -> None:
        self._complaint, self.app.last_demo = None, (self._skirmish, self._bot)
        self.refresh()

    def _watch(self) -> None:
        forget_maps()
        try:
            self.app.navigator.start_demo(at_tuned_level(self._skirmish), self._bot)
        except BadInput as error:
            self._complaint = str(error)

    def paint(self, canvas: Canvas) -> None:
        key = self._skirmish.mission
        draw_briefing(canvas, key, self._content.missions[key], (32, 154, _LEFT, _PICTURE[1] - 160))
        if picture := self._pictures.get(key):
            canvas.surface.blit(art(picture, canvas.rect(_PICTURE).size), canvas.rect(_PICTURE))
        for (x, y, width, height), (about, _) in self._abouts.items():
            fitted(canvas, about, (x + 14, y + height + 4, width - 20, _PITCH - height - 6), 18, BONE)
        note = tr("The other missions follow, each at its own level. You can take either seat at any time.")
        fitted(canvas, self._complaint or note, (276, _FOOT + 4, 660, 52), 18, SALMON if self._complaint else DIM)
