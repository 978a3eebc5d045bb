"""Setting up a skirmish: the mission with its briefing, the map, the terms and the squad."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from game.content.content import load_content
from game.errors import BadInput
from game.language import tr
from game.model.seats import Seating
from game.rulesets import load_ruleset
from game.storage.mods import chosen_mods
from game.tiled.staging import forget_maps
from game.tiled.workshop import maps_folder, own_maps
from game.ui.app import App
from game.ui.campaign import cards
from game.ui.campaign.lineup import LineupPanel
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipping import fitted
from game.ui.kit.theme import DIM, SALMON
from game.ui.kit.widgets import Button, Choice, TextField, Widget
from game.ui.menus.menu import Menu
from game.ui.seats.lobby import Lobby, summary
from game.ui.tour import Tour, fresh_skirmish

_LEFT = 620
_TERMS_Y, _TERM = 420, 46
_LEVELS = range(1, 11)
_DESIGNED, _GENERATED = "designed", "generated"
_MASTERS = {False: tr("Guideline"), True: tr("Director")}
_LENGTHS = {False: tr("Full"), True: tr("Short")}


class Briefing(Menu):
    picture = "briefing"
    size = (1392, 840)
    title = tr("Skirmish")

    def __init__(self, app: App, offered: Path | None = None) -> None:
        """`offered` is a map to start with."""
        super().__init__(app)
        mods = chosen_mods(app.settings.mods).mods
        self._content = load_content(mods)
        self._skirmish = fresh_skirmish()._replace(mods=mods)
        self._lineup = LineupPanel(app, mods, self.refresh, campaign=False)
        self._maps = own_maps()
        self._seed = ""
        self._complaint: str | None = None
        if offered:
            self.offer(offered)

    def lay_out(self) -> None:
        skirmish, content = self._skirmish, self._content
        maps: dict[str | Path, str] = {_DESIGNED: tr("The mission's own"), _GENERATED: tr("A new city")}
        maps |= {path: path.stem for path in self._maps}
        chosen_map = skirmish.map or (_GENERATED if skirmish.generated else _DESIGNED)

        def row(n: int) -> tuple[float, float, float, float]:
            return 32, _TERMS_Y + _TERM * n, _LEFT, _TERM - 6

        def term(box: tuple[float, float, float, float], label: str, name: str, options: Mapping[Any, str]) -> Widget:
            return Choice(box, label, options, getattr(skirmish, name), partial(self._set, name))

        self.form.widgets = [
            Button((1060, 756, 300, 56), tr("Deploy"), self._deploy, primary=True),
            term((32, 100, _LEFT, 48), tr("Mission"), "mission", {key: m.name for key, m in content.missions.items()}),
            Choice(row(0), tr("Map"), maps, chosen_map, self._set_map),
            term(
                row(1), tr("Difficulty"), "difficulty", {key: d.name for key, d in content.numbers.difficulties.items()}
            ),
            term(row(2), tr("Level"), "level", {level: str(level) for level in _LEVELS}),
            term(row(3), tr("Zombie Master"), "director", _MASTERS),
            term(
                row(4),
                tr("Length"),
                "short",
                _LENGTHS if content.missions[skirmish.mission].short else {False: tr("Full")},
            ),
            TextField(row(5), tr("Seed"), self._seed, self._set_seed, 9, "random", "0123456789".__contains__),
            *self._lineup.widgets(),
            Button((268, 756, 300, 56), summary(skirmish.seating), self._players),
            Button((32, 756, 220, 56), tr("Back"), self.back),
        ]

    def back(self) -> None:
        self._lineup.remember()
        super().back()

    def offer(self, path: Path) -> None:
        self._maps = list(dict.fromkeys([*self._maps, path]))
        self._set_map(path)

    def _set(self, name: str, value: Any) -> None:
        skirmish = self._skirmish._replace(**{name: value})
        self._skirmish = skirmish._replace(
            short=skirmish.short and bool(self._content.missions[skirmish.mission].short)
        )
        self._complaint = None
        self.refresh()

    def _set_map(self, choice: str | Path) -> None:
        self._set("map", choice if isinstance(choice, Path) else None)
        self._set("generated", choice == _GENERATED)

    def _players(self) -> None:
        names = [recruit.name for recruit in self._lineup.squad]
        self.app.push(Lobby(self.app, self._skirmish.seating, names, self._seat, versus=True))

    def _seat(self, seating: Seating) -> None:
        before = self._skirmish.seating
        if seating.master and not (before and before.master):
            self._set("director", True)
        self._set("seating", seating)

    def _set_seed(self, text: str) -> None:
        self._seed = text

    def _deploy(self) -> None:
        lineup, skirmish = self._lineup, self._skirmish
        if not lineup.accept():
            return
        if skirmish.seating and len(skirmish.seating.squad) > len(lineup.squad):
            self._complaint = tr("There are more players than survivors: enlarge the squad, or change Players.")
            return
        ruleset, seed = load_ruleset(lineup.rules, skirmish.mods), int(self._seed) if self._seed else skirmish.seed
        roster = tuple(ruleset.seasoned(recruit, skirmish.level) for recruit in lineup.squad)
        skirmish = skirmish._replace(
            rules=lineup.rules, options=lineup.options, squad=len(roster), roster=roster, seed=seed
        )
        forget_maps()
        try:
            Tour(self.app, skirmish).begin()
        except BadInput as error:
            self._complaint = str(error)

    def _explanation(self) -> str:
        """Of the term that has the focus."""
        skirmish, numbers = self._skirmish, self._content.numbers
        return {
            tr("Map"): tr(
                "For a Tiled map of your own, drop it on this window or put it in {folder}", folder=maps_folder()
            ),
            tr("Difficulty"): numbers.difficulties[skirmish.difficulty].text + " " + tr("The dice are always fair."),
            tr("Level"): tr(
                "Survivors start as they would have grown by this level, with the choices made for them. "
                "From level {level}, every third mob has a boss.",
                level=numbers.bosses.from_level,
            ),
            tr("Zombie Master"): tr("Buys mobs from a budget and sends them on face down, among bluffs.")
            if skirmish.director
            else tr("New mobs come on a clock that you can see."),
            tr("Length"): tr("Short halves Holdout and Escape's hold, and plays one board of Seize The Fort."),
            tr("Seed"): tr("The same seed and orders roll the same dice, and build the same city."),
        }.get(self.form.focused.label) or self._lineup.explanation(self.form.focused)

    def paint(self, canvas: Canvas) -> None:
        mission = self._content.missions[self._skirmish.mission]
        y = fitted(canvas, mission.briefing, (32, 162, _LEFT, 110), 20) + 16
        cards.terms(canvas, mission.terms, (32, y, _LEFT, _TERMS_Y - y))
        self._lineup.paint(canvas)
        complaint = self._lineup.complaint or self._complaint
        fitted(canvas, complaint or self._explanation(), (32, 700, 1328, 52), 18, SALMON if complaint else DIM)
