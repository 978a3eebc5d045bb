"""Opens a save or a replay in the window. Everything here raises BadInput."""

from pathlib import Path

from game.storage.archive import Archive
from game.storage.replays import read_replay
from game.storage.saves import read_save
from game.storage.slots import last_good
from game.ui.app import App
from game.ui.campaign.flow import resume
from game.ui.keeper import Keeper
from game.ui.menus.shelf import fallback_notice
from game.ui.replay.scene import watch
from game.ui.tour import Tour


def open_kept(app: App, path: Path) -> None:
    open_archive(app, Archive(path))


def open_last_good(app: App, slot: Path) -> None:
    archive, fault = last_good(slot)
    open_archive(app, archive)
    app.tell(fallback_notice(fault))


def open_archive(app: App, archive: Archive) -> None:
    if archive.card.kind == "replay":
        watch(app, read_replay(archive), archive.files())
        return
    save = read_save(archive)
    if save.battle:
        Tour.resume(app, save.battle, archive.files(), save.campaign).was_loaded(archive.path)
    elif save.campaign:
        keeper = Keeper(app, save.campaign)
        app.keep(keeper)
        keeper.was_loaded(archive.path)
        resume(app, save.campaign)
