"""Autosaves a battle in progress, and writes its replay."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.campaign.config import config_of
from game.campaign.state import Campaign
from game.language import tr
from game.rulesets import DEFAULT, load_career
from game.session.rewind import Rewinds
from game.session.session import Session
from game.storage.archive import Files, pack
from game.storage.disk import write_whole
from game.storage.replays import mission_name, progress_of, replay_header
from game.storage.saves import Save, SavedBattle, SavedCamera, SavedSkirmish
from game.storage.slots import battle_slot, delete_old_replays_and_autosaves, discard, make_newest, replay_slot
from game.ui.battle.scene import BattleScene
from game.ui.core.app import App
from game.ui.shell.autosave import CampaignAutosaver


class BattleAutosaver(CampaignAutosaver):
    def __init__(
        self,
        app: App,
        battle_id: str,
        session: Session,
        files: Files,
        campaign: Campaign | None,
        skirmish: SavedSkirmish | None,
        demo: bool,
    ) -> None:
        """Start recording the battle. A demo leaves a replay, but no save."""
        super().__init__(app, campaign)
        self.id, self.session, self.files, self._skirmish, self._demo = battle_id, session, files, skirmish, demo
        self.recorder = session.recorder or session.start_recording()
        self.rewinds = Rewinds(session, self.ironman)
        self.slot = None if demo else self.slot or battle_slot(battle_id)
        self.scene: BattleScene | None = None

    def save(self) -> Save:
        camera = self.scene.camera_control.camera if self.scene else None
        saved_camera = SavedCamera(camera.centre, camera.ppi, camera.size) if camera else None
        return Save(self.campaign, SavedBattle.of(self.id, self.session, glance=saved_camera, skirmish=self._skirmish))

    @property
    def name(self) -> str:
        return self.campaign.name if self.campaign else mission_name(self.session.battle)

    @property
    def _game_kind(self) -> str:
        battle = self.session.battle
        sort = tr("Versus") if battle.terms.master == "human" else tr("Skirmish")
        if self.campaign and config_of(self.campaign).city:
            sort = tr("Day {day}", day=self.campaign.progress.day)
        elif self.campaign:
            sort = tr("Mission {number}", number=len(self.campaign.history) + 1)
        if battle.terms.rules != DEFAULT:
            sort += f" ({load_career(battle.terms.rules, battle.terms.mods).name})"
        return sort

    @property
    def caption(self) -> str:
        battle = self.session.battle
        return f"{self._game_kind}: {mission_name(battle)}, {progress_of(battle)}"

    @property
    def _ended(self) -> bool:
        """Return whether the battle has a result that stands."""
        return bool(self.session.battle.flow.outcome) and not self.rewinds.can_avert_defeat

    @property
    def over(self) -> bool:
        """Return whether nothing is left to play. A campaign goes on after a battle, and so does a versus match."""
        return self._ended and not self.campaign and self.session.battle.terms.master != "human"

    def current_state(self) -> object:
        return self.recorder.latest, self.session.seating, self.session.rewinds, self.session.conceded

    def checkpoint(self) -> object:
        """Return a value that changes with each round, rewind and Master, and in ironman with each final order."""
        battle, rewinds = self.session.battle, self.session.rewinds
        settled = len(self.recorder.entries) - self.session.undoable if self.ironman else 0
        place = battle.flow.round, battle.flow.board, battle.flow.outcome, battle.between_boards
        return place, settled, rewinds, battle.terms.master

    def take_picture(self) -> None:
        if self.scene and self.app.scene is self.scene and not self.scene.controller.seat_state.private:
            super().take_picture()

    def frame_drawn(self) -> None:
        # A player has taken over the demo.
        if self._demo and self.scene and not self.scene.controller.seat_state.all_bots:
            self._demo, self.slot = False, battle_slot(self.id)
        super().frame_drawn()

    def autosave(self) -> None:
        super().autosave()
        if self._ended or self.app.autosaver is not self:
            self._keep_replay()

    def leave(self, label: str, then: Callable[[], None]) -> None:
        self._keep_replay()
        super().leave(label, then)

    def _keep_replay(self) -> None:
        """Write the replay. An unfinished battle has one replay, which grows, and each ending gets its own."""
        battle, record, files = self.session.battle, self.recorder.record, self.files_with_thumbnail()
        unfinished, header = replay_slot(self.id, self._demo), replay_header(battle, self._demo, self._game_kind)
        slot = replay_slot(f"{self.id}-{self.session.digest()}", self._demo) if self._ended else unfinished

        def write() -> None:
            if slot == unfinished or not slot.exists():
                write_whole(slot, pack(replace(header, file=slot.name), record, files()))
                make_newest("replay", slot)
            if slot != unfinished:
                discard(unfinished)
            delete_old_replays_and_autosaves()

        only_looked_at = self._saved_in != self.slot and self.is_saved
        if record.entries and not only_looked_at:
            self.app.writer.later("replay", write)
        elif self.session.rewinds and not record.entries:  # Everything that the replay showed has been taken back.
            self.app.writer.later("replay", partial(discard, unfinished))
