"""Leads from a battle to its debrief and on to whatever comes next."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.ai import make_bot
from game.ai.master import masters_order
from game.campaign.days import would_end
from game.campaign.mission_results import finish_mission
from game.campaign.state import Campaign, site_id
from game.errors import BadInput
from game.language import tr
from game.launch.skirmish import (
    LaunchedBattle,
    Skirmish,
    at_tuned_level,
    following_mission,
    forget_maps,
    launch_skirmish,
)
from game.model.orders import Withdraw
from game.model.seats import Seating, seating_for
from game.session.awards import performances_of
from game.session.battle_setup import resume
from game.session.session import Session
from game.session.squad_summary import deeds_of
from game.storage.archive import Files
from game.storage.autosave_choice import new_battle_id
from game.storage.players import remember_players, remember_result
from game.storage.replays import scenery_files, with_stored_scenery
from game.storage.saves import SavedBattle, SavedSkirmish
from game.ui.battle.scene import BattleScene
from game.ui.battle.seek import seek_to
from game.ui.core.app import App
from game.ui.dialogs.confirm import Confirm
from game.ui.dialogs.lobby import Lobby
from game.ui.dialogs.menu import Menu
from game.ui.dialogs.mistakes import MistakeList
from game.ui.dialogs.pause import Pause
from game.ui.modes.demo.scene import DemoScene
from game.ui.modes.master.scene import VersusScene
from game.ui.modes.replay.scene import watch
from game.ui.modes.rewind.dialogs import RewindOffer
from game.ui.render.terrain import TerrainRenderer
from game.ui.screens.results.debrief import Debrief
from game.ui.screens.results.interlude import Interlude
from game.ui.screens.results.scoreboard import Scoreboard
from game.ui.shell.battle_autosave import BattleAutosaver
from game.ui.shell.reloading import is_games_own, map_warning, mods_not_on_disk, reread
from game.ui.shell.rewind_flow import open_rewind

BattleSource = Skirmish | Callable[[], LaunchedBattle]


class BattleFlow:
    def __init__(
        self,
        app: App,
        setting: BattleSource | None,
        bot: str | None = None,
        campaign: Campaign | None = None,
        tuned_levels: bool = False,
    ) -> None:
        """Prepare to play `setting`, which is a skirmish or a function that launches a scenario.

        With a `bot`, battles follow one another by themselves. They keep the skirmish's level, or with `tuned_levels`
        each later mission is played at the level that it is tuned for.
        """
        self._app, self._setting, self._bot, self._campaign = app, setting, bot, campaign
        self._tuned_levels = tuned_levels
        # F5 alternates between two autosaves, so that the battle last left can be loaded and no more pile up.
        self._spare_id: str | None = None
        self._loaded_id: str | None = None  # F5 never writes over the orders of a loaded battle.
        self._autosaver: BattleAutosaver
        self._launched: LaunchedBattle

    def begin(self, battle_id: str | None = None) -> BattleScene:
        """Launch the battle and show it. Raises BadInput."""
        assert self._setting
        self._app.show_wait()
        setting = self._setting
        is_demo = bool(self._bot)
        launched = launch_skirmish(setting, not is_demo, is_demo) if isinstance(setting, Skirmish) else setting()
        files = scenery_files(launched)
        if any(name.startswith("images/") for name in files):
            # Building a renderer rejects a bad picture while the current screen is still open.
            TerrainRenderer(launched.session.battle.layout, launched.scenery_now())
        return self._open(launched, files, battle_id)

    @classmethod
    def resume(cls, app: App, saved: SavedBattle, files: Files, campaign: Campaign | None) -> BattleAutosaver:
        skirmish = saved.skirmish.skirmish(saved.record.start, files) if saved.skirmish else None
        flow = cls(app, skirmish, campaign=campaign)
        flow._loaded_id = saved.id
        scene = flow._open(with_stored_scenery(saved.session(), files), files, saved.id)
        states = [*saved.record.states()[:-1], saved.now]
        seek_to(scene, saved.record, states, len(states) - 1)
        scene.controller.changes += len(saved.record.entries)
        if saved.glance:
            camera = scene.camera_control.camera
            camera.ppi, camera.size = saved.glance.ppi, saved.glance.screen
            scene.camera_control.resize(app.screen.size)
            scene.camera_control.jump(saved.glance.centre)
        scene.shown()
        return flow._autosaver

    def _open(self, launched: LaunchedBattle, files: Files, battle_id: str | None = None) -> BattleScene:
        choices = (
            SavedSkirmish.of(self._setting) if isinstance(self._setting, Skirmish) and not self._campaign else None
        )
        self._launched = launched
        self._autosaver = BattleAutosaver(
            self._app,
            battle_id or new_battle_id(),
            launched.session,
            files,
            self._campaign,
            choices,
            demo=bool(self._bot),
        )
        self._app.keep(self._autosaver)
        return self._show()

    def _show(self) -> BattleScene:
        self._app.show_wait()
        self._autosaver.scene = None
        self._app.scenes.clear()  # Free the last board's pictures before the next are made.
        bot = make_bot(self._bot, 0) if self._bot else None
        # Every battle has a versus screen, since a player may take the Master's seat at any time.
        kind = DemoScene if bot else VersusScene
        try:
            scene = self._autosaver.scene = kind(self._app, self._launched, bot, self._pause, self._board_over)
        # A picture in a save that cannot be decoded is found only now, when the previous screen has gone.
        except BadInput as error:
            self._app.autosaver = None
            self._app.navigator.to_title()
            self._app.tell(str(error))
            raise
        scene.controller.rewinds = self._autosaver.rewinds
        scene.controller.ask_to_rewind = partial(open_rewind, scene, self._autosaver.rewinds)
        if self._offers_reload:
            scene.reload, scene.author.offered = partial(self._ask_to_reload, scene), True
        self._app.show(scene)
        return scene

    @property
    def _offers_reload(self) -> bool:
        return bool(self._setting) and not (self._bot or self._campaign)

    def _with_reload(self, result: Menu) -> Menu:
        """Let F5 work on a screen that follows a battle, if it did in the battle."""
        if self._offers_reload:
            result.reload = self._reload
        return result

    @property
    def _seating(self) -> Seating:
        assert self._launched.session.seating
        return self._launched.session.seating

    @property
    def _players(self) -> Seating | None:
        """Return the seats for the next battle, or None so that a lone player starts it in their own seat."""
        seating = replace(self._seating.handed_back(), scores=())
        is_named = seating.squad[0].is_named and not seating.squad[0].bot
        return seating if (self._is_shared or is_named) and not self._bot else None

    @property
    def _is_shared(self) -> bool:
        return len(self._seating.seats) > 1 and not self._bot

    @property
    def _unattended(self) -> bool:
        return bool(self._bot) and all(seat.bot for seat in self._seating.seats)

    def _board_over(self, scene: BattleScene) -> None:
        def enter_next_board() -> None:
            scene.session.enter_next_board()
            self._show()

        def concede() -> None:
            scene.session.conceded = True
            self._debrief(scene.view.verdict)

        if scene.view.crossed:
            self._app.push(
                Interlude(self._app, scene.session.battle, scene.view.verdict, enter_next_board, self._unattended)
            )
        elif (rewinds := self._autosaver.rewinds).can_avert_defeat:
            rewind, pause = scene.controller.ask_to_rewind, partial(self._pause, scene)
            self._app.push(
                self._with_reload(RewindOffer(self._app, rewinds, scene.view.verdict, rewind, concede, pause))
            )
        else:
            self._debrief(scene.view.verdict)

    def _ask_to_reload(self, scene: BattleScene) -> None:
        def confirmed() -> None:
            self._app.pop()
            self._reload(scene)

        is_for_play = isinstance(self._setting, Skirmish) and is_games_own(self._setting)
        if self._autosaver.recorder.entries and (is_for_play or self._is_shared):
            cost = tr("The mission starts again with the same seed. The battle that you leave will be under Load.")
            self._app.push(Confirm(self._app, tr("Start again"), cost, confirmed))
        else:
            self._reload(scene)

    def _reload(self, scene: BattleScene | None = None) -> None:
        """Start again from the files as they now are. If they hold a mistake, show it and go on with the battle.

        `scene` is None once the battle is over.
        """

        def again() -> None:
            self._app.pop()
            self._reload(scene)

        showing = self._app.scene
        setting, left_id, played = self._setting, self._autosaver.id, bool(self._autosaver.recorder.entries)
        self._app.show_wait()
        forget_maps()
        try:
            if isinstance(setting, Skirmish):
                self._setting = reread(setting)._replace(seating=self._players)
            fresh = self.begin(self._spare_id if played else left_id)
        except BadInput as error:
            if self._app.scene is showing:
                self._setting, summary = setting, tr("Put this right, and press F5 again.")
                if scene:
                    summary = tr("The battle goes on as it was. Put this right, and press F5 again.")
                mistakes = MistakeList(self._app, summary, str(error).split("\n"))
                mistakes.reload = again
                self._app.push(mistakes)
            return
        if played:
            self._spare_id = None if left_id == self._loaded_id else left_id
        if scene:
            fresh.keep_view_of(scene)
        notes = [
            tr("The mission is read again."),
            *[tr("The battle that you left is under Load.")] * bool(played and scene),
        ]
        if isinstance(setting, Skirmish) and (kept := mods_not_on_disk(setting)):
            notes.append(tr("Not in the mods folder, and so unchanged: {mods}.", mods=", ".join(kept)))
        if isinstance(self._setting, Skirmish) and (warning := map_warning(self._setting)):
            notes.append(warning)
        self._app.tell(" ".join(notes))

    def _retry(self, seating: Seating | None) -> None:
        """Restart the battle from its record, so that no map file is needed.

        A skirmish is set up anew for another sort of Master or another handicap, which change its starting horde.
        """
        autosaver, start = self._autosaver, self._autosaver.recorder.record
        seats = seating or seating_for(1, False)
        if isinstance(self._setting, Skirmish) and not seats.suits(start.start.terms):
            self._begin_as(self._setting._replace(seating=seating))
            return
        session = Session(resume(start.start), seating, rests_between_boards=True, master=masters_order)
        for event in start.opening:
            session.battle.emit(event)
        scene = self._open(with_stored_scenery(session, autosaver.files), autosaver.files)
        if not seats.suits(session.battle.terms):
            scene.controller.reseat(seats)

    def _rematch(self, seating: Seating) -> None:
        if complaint := remember_players(seating):
            self._app.tell(complaint)
        if seating.scores or not isinstance(self._setting, Skirmish):
            self._retry(seating)
        else:
            self._next(seating)

    def _next(self, seating: Seating | None) -> None:
        assert isinstance(self._setting, Skirmish)
        skirmish = self._setting._replace(seed=self._setting.seed + 1, seating=seating)
        if self._bot and skirmish.map is None:
            skirmish = skirmish._replace(mission=following_mission(skirmish))
            if self._tuned_levels:
                skirmish = at_tuned_level(skirmish)
        self._begin_as(skirmish)

    def _begin_as(self, skirmish: Skirmish) -> None:
        self._setting, self._spare_id = skirmish, None
        try:
            self.begin()
        except BadInput as error:  # The map may have changed or gone since the last battle.
            self._app.tell(str(error))

    def _pause(self, scene: BattleScene) -> None:
        def withdraw() -> None:
            while self._app.scene is not scene:
                self._app.pop()
            scene.controller.give(Withdraw())

        def players() -> None:
            names = [battle.name(who) for who in battle.humans()]
            goes_on, director = not battle.flow.outcome, battle.terms.director
            self._app.push(Lobby(self._app, self._seating, names, reseat, goes_on, director))

        def reseat(seating: Seating) -> None:
            scenes = self._app.scenes
            if battle.flow.prompt and (seating.master is None or seating.master.bot):
                del scenes[scenes.index(scene) + 1 : -2]  # No card under the menu and the lobby may wait for a Master.
            scene.controller.reseat(seating)

        battle = scene.session.battle
        more: dict[str, tuple[str | None, Callable[[], None]]] = {tr("Players"): (None, players)}
        if not self._unattended and battle.flow.active:
            warning, campaign = tr("The mission is lost, and the fallen are left behind."), self._campaign
            if campaign and campaign.sortie and would_end(campaign, site_id(campaign.sortie), won=False):
                warning += " " + tr("This loss ends the campaign.")
            more[tr("Withdraw")] = warning, withdraw
        self._app.push(Pause(self._app, more))

    def _debrief(self, verdict: str) -> None:
        app, autosaver = self._app, self._autosaver
        battle, record, autosaver.scene = autosaver.session.battle, autosaver.recorder.record, None
        autosaver.autosave()
        replay = {tr("Watch replay"): partial(watch, app, record, autosaver.files)}
        exits: dict[str, Callable[[], None]] = {}
        shared, scoreboard = self._seating if self._is_shared else None, None
        if shared:
            self._add_to_evening(shared)
        if self._campaign:
            seating, earlier = self._players, self._campaign.seating
            if seating and earlier:
                seating = seating.with_absent(earlier, [battle.name(who) for who in battle.humans()])
            campaign = replace(self._campaign, seating=seating)
            exits = {tr("Continue"): lambda: app.navigator.show_campaign(finish_mission(campaign, battle)), **replay}
        else:
            if self._seating.master:
                scoreboard = Scoreboard(app, battle, self._seating, self._rematch)
                exits[tr("Swap seats")] = scoreboard.swap_seats
            elif isinstance(self._setting, Skirmish):
                exits[tr("Next battle") if self._bot else tr("Play again")] = partial(self._next, self._players)
            if not self._bot:
                exits[tr("Retry this seed")] = partial(
                    self._retry, self._seating.handed_back() if self._players else None
                )
            exits |= replay
        exits[tr("Main menu")] = app.navigator.to_title
        escape = tr("Continue") if self._campaign else tr("Main menu")
        xp = finish_mission(self._campaign, battle).xp - self._campaign.xp if self._campaign else None
        app.show(self._with_reload(Debrief(app, battle, verdict, record, exits, escape, self._unattended, xp, shared)))
        if scoreboard:
            app.push(scoreboard)

    def _add_to_evening(self, seating: Seating) -> None:
        autosaver, battle = self._autosaver, self._autosaver.session.battle
        performances = performances_of(battle, seating, deeds_of(battle, autosaver.recorder.record.events()))
        results = [performance.result for performance in performances if performance.seat.is_person]
        if complaint := remember_result(f"{autosaver.id}-{autosaver.session.digest()}", results):
            self._app.tell(complaint)
