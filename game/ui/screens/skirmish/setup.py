"""The screen that sets up a skirmish: the mission with its briefing, the map, the options and the squad."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from game.campaign.skirmish_training import Picks, SkirmishTraining
from game.content.briefing import shortened
from game.content.content import load_content
from game.content.mission_facts import default_level, operations_first
from game.errors import BadInput
from game.language import tr
from game.launch.skirmish import at_level, forget_maps, fresh_skirmish
from game.rulesets import load_career, load_ruleset
from game.session.battle_setup import MAX_SQUAD
from game.storage.mods import chosen_mods
from game.storage.players import load_players
from game.systems.story.board_checks import needs_own_map
from game.tiled.starter_files import maps_folder, own_maps
from game.ui.core.app import App
from game.ui.dialogs.lobby import Lobby, summary
from game.ui.dialogs.master_choices import director_row, master_row
from game.ui.dialogs.squad_setup import FAIR_DICE, SquadSetupMenu
from game.ui.screens.skirmish.briefing import draw_briefing
from game.ui.screens.skirmish.mission_list import MissionList
from game.ui.screens.skirmish.training import TrainingScreen
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.form import Button, Choice, TextField, Widget
from game.ui.widgets.grid_form import FixedValue, OneOf
from game.ui.widgets.skill_trees import still_to_learn

_LEFT = 620
_OPTIONS_Y, _OPTION_ROW = 420, 40
_LEVELS = range(1, 11)
_DESIGNED, _GENERATED = "designed", "generated"
_LENGTHS = {False: tr("Full"), True: tr("Short")}


class SkirmishScreen(SquadSetupMenu):
    title = tr("Skirmish")

    def __init__(self, app: App, offered: Path | None = None) -> None:
        """Open the screen, with the map `offered` already chosen if one is given."""
        super().__init__(app, chosen_mods(app.settings.mods).mods, campaign=False)
        self._content = load_content(self._mods)
        skirmish = fresh_skirmish()
        self._skirmish = skirmish._replace(
            mods=self._mods, level=default_level(self._content.missions[skirmish.mission])
        )
        if last := app.last_skirmish:
            # A mod that has been switched off takes its missions and difficulties with it, and nothing else.
            if last.mission not in self._content.missions:
                last = last._replace(mission=skirmish.mission, level=self._skirmish.level, mods=self._mods)
            if last.difficulty not in self._content.numbers.difficulties:
                last = last._replace(difficulty=skirmish.difficulty)
            if last.seating:
                last = last._replace(seating=load_players()[0].with_handicaps(last.seating))
            self._skirmish = last._replace(seed=skirmish.seed, mods=self._mods)
            if last.level == default_level(load_content(last.mods).missions[last.mission]):
                self._skirmish = at_level(self._skirmish, None)
            self._skirmish = self._skirmish._replace(
                short=last.short and bool(self._content.missions[last.mission].short)
            )
        self._maps = own_maps()
        self._seed = ""
        self._complaint: str | None = None
        mission = self._content.missions[self._skirmish.mission]
        self._level_is_chosen = self._skirmish.level not in (mission.level, default_level(mission))
        if self._skirmish.map:
            self._maps = list(dict.fromkeys([*self._maps, self._skirmish.map]))
        if offered:
            self.offer(offered)

    @property
    def _needs_own_map(self) -> bool:
        return needs_own_map(self._content.missions[self._skirmish.mission])

    @property
    def _picks(self) -> list[Picks]:
        return self.app.skirmish_picks.setdefault(self._lineup.rules, [None] * MAX_SQUAD)

    @property
    def _training(self) -> SkirmishTraining:
        rules = self._lineup.rules
        return SkirmishTraining(load_ruleset(rules, self._mods), load_career(rules, self._mods), self._skirmish.level)

    def lay_out(self) -> None:
        training, squad = self._training, list(zip(self._lineup.squad, self._picks, strict=False))
        self._roster = tuple(training.grown(recruit, picks) for recruit, picks in squad)
        self._reminder = still_to_learn(
            [recruit.name for recruit, picks in squad if training.can_learn(recruit, picks)]
        )
        self.form.widgets = [
            Button((1060, 756, 300, 56), tr("Deploy"), self._deploy, primary=True),
            *self._terms(),
            *self._lineup.widgets(),
        ]
        if training.level > 1:
            skills = Button((692, 756, 220, 56), tr("Skills"), self._train)
            about = tr("Shows what each survivor has learnt by this level, and lets you choose.")
            self.form.widgets.append(self.explained(skills, about, "growth"))
        self.form.widgets += [
            Button((268, 756, 300, 56), summary(self._skirmish.seating), self._players),
            Button((32, 756, 220, 56), tr("Back"), self.back),
        ]

    def _terms(self) -> Iterator[Widget]:
        skirmish, missions, numbers = self._skirmish, self._content.missions, self._content.numbers

        def row(n: int) -> Box:
            return 32, _OPTIONS_Y + _OPTION_ROW * n, _LEFT, _OPTION_ROW - 4

        def term(box: Box, label: str, name: str, options: Mapping[Any, str]) -> Widget:
            return Choice(box, label, options, getattr(skirmish, name), partial(self._set, name))

        topic = f"mission.{skirmish.mission}"
        names = {key: mission.name for key, mission in operations_first(missions).items()}
        choice = OneOf((32, 100, _LEFT - 150, 48), tr("Mission"), names, skirmish.mission, self._set_mission)
        yield self.explained(choice, "", topic)
        every = Button((_LEFT - 110, 100, 142, 48), tr("See all"), self._list_missions)
        yield self.explained(every, tr("Lists every mission, with its length and level."), topic)
        yield self._map_choice(row(0))
        names = {key: difficulty.name for key, difficulty in numbers.difficulties.items()}
        versus = bool(skirmish.seating and skirmish.seating.master)
        about = f"{numbers.difficulties[skirmish.difficulty].describe(not versus, skirmish.director)} {FAIR_DICE}"
        yield self.explained(term(row(1), tr("Difficulty"), "difficulty", names), about, "master", "dice")
        learnt = tr("Above level 1 the survivors have learnt something: see Skills, below.")
        if skirmish.director:
            bosses = tr("From level {level}, the Master can buy bosses.", level=numbers.bosses.from_level)
        else:
            bosses = tr("From level {level}, every third mob has a boss.", level=numbers.bosses.from_level)
        levels = {n: str(n) for n in sorted({*_LEVELS, skirmish.level, missions[skirmish.mission].level})}
        level = Choice(row(2), tr("Level"), levels, skirmish.level, self._set_level)
        yield self.explained(level, f"{learnt} {bosses}", "growth", "bosses")
        switch = director_row(row(3), skirmish.director, partial(self._set, "director"))
        yield self.explained(*switch, "master", "alarm", "moans")
        bots = master_row(row(4), skirmish.master, partial(self._set, "master"), skirmish.director, versus)
        yield self.explained(*bots, "master")
        lengths = _LENGTHS if missions[skirmish.mission].short else {False: _LENGTHS[False]}
        about = tr("Short halves Holdout and Escape's hold, and plays one board of Seize The Fort.")
        yield self.explained(term(row(5), tr("Length"), "short", lengths), about, topic)
        seed = TextField(row(6), tr("Seed"), self._seed, self._set_seed, 9, tr("random"), "0123456789".__contains__)
        yield self.explained(seed, tr("The same seed and orders roll the same dice, and build the same city."), "dice")

    def _map_choice(self, box: Box) -> Widget:
        """Return the choice of map. One that the mission cannot use is kept for the next mission that can."""
        if self._needs_own_map:
            about = tr("This mission is written for places on its own map, so it cannot be played on another.")
            return self.explained(FixedValue(box, tr("Map"), tr("Only its own")), about, "board")
        skirmish = self._skirmish
        maps: dict[str | Path, str] = {_DESIGNED: tr("The mission's own"), _GENERATED: tr("A new city")}
        maps |= {path: path.stem for path in self._maps}
        chosen = skirmish.map or (_GENERATED if skirmish.generated else _DESIGNED)
        about = tr("For a Tiled map of your own, drop it on this window or put it in {folder}", folder=maps_folder())
        return self.explained(Choice(box, tr("Map"), maps, chosen, self._set_map), about, "board")

    def _list_missions(self) -> None:
        self.app.push(MissionList(self.app, self._content, self._skirmish.mission, self._set_mission))

    def _set_mission(self, key: str) -> None:
        if not self._level_is_chosen:
            self._skirmish = self._skirmish._replace(level=self._content.missions[key].level)
        self._set("mission", key)

    def _set_level(self, level: int) -> None:
        self._level_is_chosen = True
        self._set("level", level)

    def _train(self) -> None:
        content = load_content(self._mods)
        self.app.push(TrainingScreen(self.app, content, self._training, self._lineup.squad, self._picks))

    def offer(self, path: Path) -> None:
        """Choose this map, and a mission that can be played on it if the chosen one cannot."""
        self._maps = list(dict.fromkeys([*self._maps, path]))
        free = [key for key, mission in self._content.missions.items() if not needs_own_map(mission)]
        if self._needs_own_map and free:
            self._set_mission(free[0])
        self._set_map(path)

    def _set(self, name: str, value: Any) -> None:
        skirmish = self._skirmish._replace(**{name: value})
        self._skirmish = skirmish._replace(
            short=skirmish.short and bool(self._content.missions[skirmish.mission].short)
        )
        self._complaint, self.app.last_skirmish = None, self._skirmish
        self.refresh()

    def _set_map(self, choice: str | Path) -> None:
        self._set("map", choice if isinstance(choice, Path) else None)
        self._set("generated", choice == _GENERATED)

    def _players(self) -> None:
        names = [recruit.name for recruit in self._lineup.squad]
        seating, director = self._skirmish.seating, self._skirmish.director
        self.app.push(Lobby(self.app, seating, names, partial(self._set, "seating"), director=director))

    def _set_seed(self, text: str) -> None:
        self._seed = text

    def _deploy(self) -> None:
        lineup, skirmish = self._lineup, self._skirmish
        if not lineup.accept():
            return
        if skirmish.seating and len(skirmish.seating.squad) > len(lineup.squad):
            self._complaint = tr("There are more players than survivors: enlarge the squad, or change Players.")
            return
        roster, seed = self._roster, int(self._seed) if self._seed else skirmish.seed
        skirmish = skirmish._replace(
            rules=lineup.rules, options=lineup.options, squad=len(roster), roster=roster, seed=seed
        )
        if self._needs_own_map:
            skirmish = skirmish._replace(map=None, generated=False)
        forget_maps()
        try:
            self.app.navigator.start_skirmish(skirmish)
        except BadInput as error:
            self._complaint = str(error)

    def paint(self, canvas: Canvas) -> None:
        key = self._skirmish.mission
        mission = self._content.missions[key]
        draw_briefing(
            canvas, key, shortened(mission) if self._skirmish.short else mission, (32, 154, _LEFT, _OPTIONS_Y - 156)
        )
        self._lineup.paint(canvas, self._roster)
        self.paint_foot(canvas, self._complaint or (None if self.form.focus else self._reminder))
