"""Looks after the game in progress: its autosave, its replay, and saving it on the way out."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.campaign.state import Campaign
from game.language import tr, trn
from game.storage.archive import THUMBNAIL, FileHeader, Files, pack
from game.storage.background_writer import Job, not_written
from game.storage.branches import same_campaign
from game.storage.saves import Save
from game.storage.slots import folder_of, free_campaign_slot, make_newest, prune, rescue_slot, write_slot
from game.ui.core.app import App
from game.ui.dialogs.confirm import Confirm

THUMBNAIL_SIZE = 384, 216


class CampaignAutosaver:
    """Of a campaign between battles."""

    def __init__(self, app: App, campaign: Campaign | None, slot: Path | None = None) -> None:
        self.app, self.campaign = app, campaign
        self.slot = slot or (_slot_for(app, campaign) if campaign else None)  # of the autosave
        self.files: Files = {}
        self._picture: pygame.Surface | None = None
        self._saved: object = None  # the moment last autosaved, or loaded
        self._saved_in: Path | None = None  # the file that holds that moment
        self._tried: object = None  # the stage at which an autosave was last begun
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
        if outcome == "won":
            return trn("Campaign won, after {n} mission", "Campaign won, after {n} missions", done)
        if outcome:
            return trn("Campaign lost, after {n} mission", "Campaign lost, after {n} missions", done)
        return trn("Campaign at the base, after {n} mission", "Campaign at the base, after {n} missions", done)

    @property
    def over(self) -> bool:
        return bool(self.campaign and self.campaign.outcome)

    def moment(self) -> object:
        """Differs whenever there is anything new to save."""
        return self.campaign

    def stage(self) -> object:
        """Differs whenever an autosave is due."""
        return self.moment()

    def was_loaded(self, path: Path) -> None:
        """A mere look at a save that Load lists makes no autosave, and Continue comes back to that save."""
        self._tried = self.stage()
        if path.parent.resolve() == folder_of("save").resolve():
            self._saved, self._saved_in = self.moment(), path
            self.app.writer.now(partial(make_newest, "save", path))

    @property
    def is_saved(self) -> bool:
        return self._saved_in is not None and self.moment() == self._saved and self._saved_in.exists()

    def take_picture(self) -> None:
        """Of the last frame. The rough first step is quick; the smooth one is left to the scribe."""
        screen = self.app.screen
        shown = screen.subsurface(pygame.Rect((0, 0), THUMBNAIL_SIZE).fit(screen.get_rect()))
        self._picture = pygame.transform.scale(shown, [2 * side for side in THUMBNAIL_SIZE])

    def frame_drawn(self) -> None:
        if self._tried != self.stage() and not self.app.writer.busy:
            self._tried = self.stage()
            self.take_picture()
            self.autosave()

    def autosave(self) -> None:
        if job := self._autosave_job():
            self.app.writer.later("autosave", job)

    def save_as(self, slot: Path, name: str) -> str | None:
        """Raises OSError."""
        return self.app.writer.now(self._job(slot, name))

    def rescue(self, stamp: str) -> Path | None:
        """Beside the autosave, which may be the better one to go on from. Ironman has only the one slot."""
        if self.slot is None:
            return None
        slot = self.slot if self.ironman else rescue_slot(stamp)
        name = self._autosave_name if self.ironman else tr("Rescue: {name}", name=self.name)
        self.app.writer.now(self._job(slot, name))
        return slot

    def leave(self, label: str, then: Callable[[], None]) -> None:
        """Saves and goes, or asks if it cannot save. Told to go again while it asks, it goes."""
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
        moment, slot, over = self.moment(), self.slot, self.over
        write = self._job(slot, self._autosave_name)

        def job() -> str | None:
            notice = write()
            self._saved, self._saved_in = moment, slot
            if over:
                prune()
            return notice

        return job

    def _job(self, slot: Path, name: str) -> Job:
        card = FileHeader("save", name, self.caption, over=self.over, file=slot.name)
        save, files = self.save(), self.pictured_files()
        return lambda: write_slot(slot, pack(card, save, files()))

    def pictured_files(self) -> Callable[[], Files]:
        files, picture = self.files, self._picture
        return lambda: {**files, THUMBNAIL: _jpeg(picture)} if picture else files


def _slot_for(app: App, campaign: Campaign) -> Path:
    """A campaign keeps its slot from one screen to the next. A new one takes a free slot."""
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
    """Call it whenever a campaign changes between battles. It is autosaved after the next frame."""
    autosaver = CampaignAutosaver(app, campaign)
    if type(app.autosaver) is CampaignAutosaver and app.autosaver.slot == autosaver.slot:
        app.autosaver.campaign = campaign
    else:
        app.keep(autosaver)
