"""Autosaves the game in progress, and saves it when the player leaves."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.campaign.config import config_of
from game.campaign.state import Campaign
from game.language import tr, trn
from game.storage.archive import THUMBNAIL, FileHeader, Files, pack
from game.storage.autosave_choice import same_campaign
from game.storage.background_writer import Job, not_written
from game.storage.saves import Save
from game.storage.slots import (
    delete_old_replays_and_autosaves,
    folder_of,
    free_campaign_slot,
    make_newest,
    rescue_slot,
    write_slot,
)
from game.ui.core.app import App
from game.ui.dialogs.confirm import Confirm

THUMBNAIL_SIZE = 384, 216


class CampaignAutosaver:
    """Autosaves a campaign between battles. `BattleAutosaver` extends it for battles."""

    def __init__(self, app: App, campaign: Campaign | None, slot: Path | None = None) -> None:
        self.app, self.campaign = app, campaign
        self.slot = slot or (_slot_for(app, campaign) if campaign else None)  # Autosaves go to this slot.
        self.files: Files = {}
        self._picture: pygame.Surface | None = None
        self._saved: object = None  # This is the state that was last autosaved or loaded.
        self._saved_in: Path | None = None  # This is the file that holds that state.
        self._last_checkpoint: object = None  # This is the checkpoint at which an autosave was last begun.
        self._asking: Confirm | None = None

    @property
    def ironman(self) -> bool:
        return bool(self.campaign and self.campaign.ironman)

    def save(self) -> Save:
        return Save(self.campaign)

    @property
    def name(self) -> str:
        assert self.campaign
        return self.campaign.name

    @property
    def caption(self) -> str:
        assert self.campaign
        done, outcome = len(self.campaign.history), self.campaign.outcome
        if config_of(self.campaign).city:
            day = self.campaign.progress.day
            if outcome:
                won, lost = tr("Campaign won on day {day}", day=day), tr("Campaign lost on day {day}", day=day)
                return won if outcome == "won" else lost
            # Until its rewards are read, the day is still that of the mission.
            day = self.campaign.history[-1].day if self.campaign.report else day
            return tr("{campaign}, day {day}", campaign=config_of(self.campaign).name, day=day)
        if outcome == "won":
            return trn("Campaign won, after {n} mission", "Campaign won, after {n} missions", done)
        if outcome:
            return trn("Campaign lost, after {n} mission", "Campaign lost, after {n} missions", done)
        return trn("Campaign at the base, after {n} mission", "Campaign at the base, after {n} missions", done)

    @property
    def over(self) -> bool:
        return bool(self.campaign and self.campaign.outcome)

    def current_state(self) -> object:
        """Return a value that changes whenever there is anything new to save."""
        return self.campaign

    def checkpoint(self) -> object:
        """Return a value that changes whenever an autosave is due."""
        return self.current_state()

    def was_loaded(self, path: Path) -> None:
        """Note that the game was just loaded from this file.

        If Load lists the file, merely looking at it makes no autosave, and Continue comes back to it.
        """
        self._last_checkpoint = self.checkpoint()
        if path.parent.resolve() == folder_of("save").resolve():
            self._saved, self._saved_in = self.current_state(), path
            self.app.writer.now(partial(make_newest, "save", path))

    @property
    def is_saved(self) -> bool:
        return self._saved_in is not None and self.current_state() == self._saved and self._saved_in.exists()

    def take_picture(self) -> None:
        """Keep the last frame for a thumbnail.

        Only a quick, rough scaling is done here, and the background writer does the smooth one.
        """
        screen = self.app.screen
        shown = screen.subsurface(pygame.Rect((0, 0), THUMBNAIL_SIZE).fit(screen.get_rect()))
        self._picture = pygame.transform.scale(shown, [2 * side for side in THUMBNAIL_SIZE])

    def frame_drawn(self) -> None:
        if self._last_checkpoint != self.checkpoint() and not self.app.writer.busy:
            self._last_checkpoint = self.checkpoint()
            self.take_picture()
            self.autosave()

    def autosave(self) -> None:
        if job := self._autosave_job():
            self.app.writer.later("autosave", job)

    def save_as(self, slot: Path, name: str) -> str | None:
        """Save under a name, and return any notice for the player. Raises OSError."""
        return self.app.writer.now(self._job(slot, name))

    def rescue(self, stamp: str) -> Path | None:
        """Save after a crash, and return the slot.

        The autosave is left alone, since it may be the better one to go on from, except in ironman, which has only one
        slot.
        """
        if self.slot is None:
            return None
        slot = self.slot if self.ironman else rescue_slot(stamp)
        name = self._autosave_name if self.ironman else tr("Rescue: {name}", name=self.name)
        self.app.writer.now(self._job(slot, name))
        return slot

    def leave(self, label: str, then: Callable[[], None]) -> None:
        """Save and then call `then`, or ask the player if saving fails.

        A second request while that question is open leaves without saving.
        """
        app = self.app
        if self._asking not in app.scenes and (job := self._autosave_job()):
            try:
                app.tell(app.writer.now(job))
            except OSError as error:
                cost = not_written("save", error) + " " + tr("Make room and try again, or lose what was played since.")
                self._asking = Confirm(app, label, cost, then)
                app.push(self._asking)
                return
        then()

    @property
    def _autosave_name(self) -> str:
        return tr("Ironman: {name}", name=self.name) if self.ironman else tr("Autosave: {name}", name=self.name)

    def _autosave_job(self) -> Job | None:
        if self.slot is None or self.is_saved:
            return None
        current_state, slot, over = self.current_state(), self.slot, self.over
        write = self._job(slot, self._autosave_name)

        def job() -> str | None:
            notice = write()
            self._saved, self._saved_in = current_state, slot
            if over:
                delete_old_replays_and_autosaves()
            return notice

        return job

    def _job(self, slot: Path, name: str) -> Job:
        header = FileHeader("save", name, self.caption, over=self.over, file=slot.name)
        save, files = self.save(), self.files_with_thumbnail()
        return lambda: write_slot(slot, pack(header, save, files()))

    def files_with_thumbnail(self) -> Callable[[], Files]:
        files, picture = self.files, self._picture
        return lambda: {**files, THUMBNAIL: _jpeg(picture)} if picture else files


def _slot_for(app: App, campaign: Campaign) -> Path:
    """Return the slot that the campaign had on the previous screen, or a free slot if it is new."""
    before = app.autosaver
    if before and before.slot and before.campaign and same_campaign(before.campaign, campaign):
        return before.slot
    app.writer.wait()
    return free_campaign_slot(campaign.dice.seed)


def _jpeg(picture: pygame.Surface) -> bytes:
    buffer = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(picture, THUMBNAIL_SIZE), buffer, THUMBNAIL)
    return buffer.getvalue()


def autosave_campaign(app: App, campaign: Campaign) -> None:
    """Autosave the campaign after the next frame. Call this whenever it changes between battles."""
    autosaver = CampaignAutosaver(app, campaign)
    if type(app.autosaver) is CampaignAutosaver and app.autosaver.slot == autosaver.slot:
        app.autosaver.campaign = campaign
    else:
        app.keep(autosaver)
