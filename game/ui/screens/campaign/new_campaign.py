"""The screen that sets up a new campaign."""

import secrets
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.campaign.config import read_configs
from game.campaign.missions import start_campaign
from game.campaign.state import TABLETOP, Campaign
from game.content.content import load_content
from game.language import tr
from game.model.round_state import DEFAULT_MASTER
from game.model.seats import Seating
from game.storage.mods import chosen_mods
from game.ui.core.app import App
from game.ui.dialogs.lobby import Lobby, summary
from game.ui.dialogs.master_choices import director_row, master_row
from game.ui.dialogs.squad_setup import FAIR_DICE, SquadSetupMenu
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Button, Choice, TextField
from game.ui.widgets.mission_art import art
from game.ui.widgets.text_fitting import fitted

_LEFT = 620
_OPTIONS_Y, _OPTION_ROW = 468, 46
_UNNAMED = tr("The survivors")
_MARKS = (
    ("march", Tip(tr("Missions"), topics=("campaign", "objectives"))),
    ("skill", Tip(tr("Skills"), topics=("growth", "bosses"))),
    ("leave", Tip(tr("The way out"), topics=("campaign", "going_down"))),
)
_XP = {
    False: tr("Only wins and kills earn XP."),
    True: tr("Objectives and mobs slipped past also earn XP."),
}
_IRONMAN = {
    False: tr("Save and load as you please. If the whole squad is lost, recruits carry on."),
    True: tr("One save, which follows play, and no rewinds. If the whole squad is lost, the campaign is over."),
}


def _row(number: int) -> Box:
    return 32, _OPTIONS_Y + _OPTION_ROW * number, _LEFT, _OPTION_ROW - 6


class NewCampaignScreen(SquadSetupMenu):
    title = tr("New campaign")

    def __init__(self, app: App, begin: Callable[[Campaign], None]) -> None:
        super().__init__(app, chosen_mods(app.settings.mods).mods, campaign=True)
        self._begin, self._content = begin, load_content(self._mods)
        self._name, self._difficulty, self._ironman = "", "normal", False
        self._director, self._master = True, DEFAULT_MASTER
        self._seating: Seating | None = None

    def lay_out(self) -> None:
        difficulties, switch = self._content.numbers.difficulties, {False: tr("Off"), True: tr("On")}
        names = {key: difficulty.name for key, difficulty in difficulties.items()}
        name, difficulty, ironman = self._name, self._difficulty, self._ironman
        director, about_director = director_row(_row(2), self._director, partial(self._set, "_director"))
        versus = bool(self._seating and self._seating.master)
        bots = master_row(_row(3), self._master, partial(self._set, "_master"), self._director, versus)
        self.form.widgets = [
            Button((1060, 756, 300, 56), tr("Begin"), self._start, primary=True),
            self.explained(
                TextField(_row(0), tr("Squad's name"), name, partial(self._set, "_name"), 24, _UNNAMED),
                tr("It names the campaign's saves."),
            ),
            self.explained(
                Choice(_row(1), tr("Difficulty"), names, difficulty, partial(self._set, "_difficulty")),
                f"{difficulties[difficulty].describe(not (ironman or versus), self._director)} {FAIR_DICE}",
                "master",
                "dice",
            ),
            self.explained(director, f"{about_director} {_XP[self._director]}", "master", "growth"),
            self.explained(*bots, "master"),
            self.explained(
                Choice(_row(4), tr("Ironman"), switch, ironman, partial(self._set, "_ironman")),
                _IRONMAN[ironman],
                "campaign",
            ),
            *self._lineup.widgets(),
            Button((268, 756, 300, 56), summary(self._seating), self._players),
            Button((32, 756, 220, 56), tr("Back"), self.back),
        ]

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.refresh()

    def _players(self) -> None:
        names = [recruit.name for recruit in self._lineup.squad]
        self.app.push(
            Lobby(self.app, self._seating, names, partial(setattr, self, "_seating"), director=self._director)
        )

    def _start(self) -> None:
        lineup = self._lineup
        if lineup.accept():
            name, seed = self._name.strip() or _UNNAMED, secrets.randbits(48)
            terms = name, lineup.rules, self._difficulty, lineup.squad, seed, self._ironman, lineup.options, self._mods
            self._begin(
                replace(start_campaign(*terms), seating=self._seating, director=self._director, master=self._master)
            )

    def paint(self, canvas: Canvas) -> None:
        config = read_configs(self._content)[TABLETOP]
        frame = canvas.rect((32, 100, _LEFT, 152))
        canvas.surface.blit(art(("victory", 0.5, 0.42, 0.68), frame.size), frame)
        y = fitted(canvas, config.text, (32, 264, _LEFT, 80), 19) + 12
        cards.terms(canvas, config.terms, (32, y, _LEFT, _OPTIONS_Y - y), _MARKS)
        self._lineup.paint(canvas, self._lineup.squad)
        self.paint_foot(canvas, None)
