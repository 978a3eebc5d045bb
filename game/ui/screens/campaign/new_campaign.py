"""The screen that chooses a campaign and sets it up."""

import secrets
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.campaign.config import read_configs
from game.campaign.missions import start_campaign
from game.campaign.state import Campaign
from game.content.campaigns import CampaignConfig
from game.content.content import load_content
from game.language import tr
from game.model.round_state import DEFAULT_MASTER
from game.model.seats import Seating
from game.rulesets import DEFAULT, load_career
from game.storage.mods import chosen_mods
from game.ui.core.app import App
from game.ui.dialogs.lobby import Lobby, summary
from game.ui.dialogs.master_choices import director_row, master_row
from game.ui.dialogs.squad_setup import FAIR_DICE, SquadSetupMenu
from game.ui.screens.campaign.campaign_choice import paint_people, paint_tile, starting_people
from game.ui.widgets import cards
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Button, Choice, TextField, Widget
from game.ui.widgets.grid_form import CustomButton, Pager
from game.ui.widgets.text_fitting import fitted

_LEFT = 620
_MOST_TILES, _TILE_GAP = 3, 10
_PEOPLE = 692, 100, 668, 592
_OPTIONS_Y, _OPTION_ROW = 468, 46
_UNNAMED = tr("The survivors")
_MARKS = (
    ("march", Tip(tr("Missions"), topics=("campaign", "objectives"))),
    ("civilian", Tip(tr("The squad"), topics=("campaign", "growth", "bosses"))),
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
_IRONMAN_WITH_A_ROSTER = {
    False: tr("Save and load as you please. If the whole squad is lost, the campaign is over, unless you load."),
    True: tr("One save, which follows play, and no rewinds. Every death and every answer stands."),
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
        self._configs, self._pager = read_configs(self._content), Pager(self.refresh)
        self._story = next(iter(self._configs))

    @property
    def _config(self) -> CampaignConfig:
        return self._configs[self._story]

    @property
    def has_lineup(self) -> bool:
        return not self._config.roster

    def _tiles(self) -> list[Widget]:
        each = (_LEFT + _TILE_GAP) / min(_MOST_TILES, len(self._configs))
        tiles: list[Widget] = []
        for n, (key, config) in enumerate(self._pager.cut(list(self._configs.items()), _MOST_TILES)):
            paint = partial(paint_tile, self._content, config, key == self._story)
            box = 32 + each * n, 100, each - _TILE_GAP, 152
            tile = CustomButton(box, config.name, paint, partial(self._set, "_story", key))
            tiles.append(self.explained(tile, config.text, "campaign"))
        return [*tiles, *self._pager.buttons((_LEFT - 168, 24, 200, 42))]

    def lay_out(self) -> None:
        difficulties, switch = self._content.numbers.difficulties, {False: tr("Off"), True: tr("On")}
        names = {key: difficulty.name for key, difficulty in difficulties.items()}
        name, difficulty, ironman = self._name, self._difficulty, self._ironman
        director, about_director = director_row(_row(2), self._director, partial(self._set, "_director"))
        versus = bool(self._seating and self._seating.master)
        bots = master_row(_row(3), self._master, partial(self._set, "_master"), self._director, versus)
        self.form.widgets = [
            Button((1060, 756, 300, 56), tr("Begin"), self._start, primary=True),
            *self._tiles(),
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
                (_IRONMAN if self.has_lineup else _IRONMAN_WITH_A_ROSTER)[ironman],
                "campaign",
            ),
            *(self._lineup.widgets() if self.has_lineup else ()),
            Button((268, 756, 300, 56), summary(self._seating), self._players),
            Button((32, 756, 220, 56), tr("Back"), self.back),
        ]

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.refresh()

    def _players(self) -> None:
        roster = self._config.roster
        names = [one.name for one in starting_people(roster)] if roster else [one.name for one in self._lineup.squad]
        self.app.push(
            Lobby(self.app, self._seating, names, partial(setattr, self, "_seating"), director=self._director)
        )

    def _start(self) -> None:
        lineup = self._lineup
        if self.has_lineup and not lineup.accept():
            return
        rules, squad, options = (lineup.rules, lineup.squad, lineup.options) if self.has_lineup else (DEFAULT, (), {})
        name, seed = self._name.strip() or _UNNAMED, secrets.randbits(48)
        campaign = start_campaign(
            name, rules, self._difficulty, squad, seed, self._ironman, options, self._mods, self._story
        )
        self._begin(replace(campaign, seating=self._seating, director=self._director, master=self._master))

    def paint(self, canvas: Canvas) -> None:
        config = self._config
        y = fitted(canvas, config.text, (32, 264, _LEFT, 80), 19) + 12
        cards.terms(canvas, config.terms, (32, y, _LEFT, _OPTIONS_Y - y), _MARKS[: len(config.terms)])
        if config.roster:
            paint_people(canvas, self._content, load_career(DEFAULT, self._mods), config.roster, _PEOPLE)
        else:
            self._lineup.paint(canvas, self._lineup.squad)
        self.paint_foot(canvas, None)
