"""Opens a save or a replay in the window. Everything here raises BadInput."""

from pathlib import Path

from game.language import tr
from game.storage.archive import Archive
from game.storage.autosave_choice import Branch, branch_from
from game.storage.replays import read_replay
from game.storage.saves import read_save
from game.storage.slots import last_good
from game.ui.core.app import App
from game.ui.modes.replay.scene import watch
from game.ui.screens.saves.file_list import fallback_notice
from game.ui.shell.autosave import CampaignAutosaver
from game.ui.shell.battle_flow import BattleFlow
from game.ui.shell.campaign_flow import show_campaign


def open_stored(app: App, path: Path) -> None:
    open_archive(app, Archive(path))


def open_last_good(app: App, slot: Path) -> None:
    archive, fault = last_good(slot)
    open_archive(app, archive)
    app.tell(fallback_notice(fault))


def open_archive(app: App, archive: Archive) -> None:
    if archive.header.kind == "replay":
        watch(app, read_replay(archive), archive.files())
        return
    save, before = read_save(archive), app.autosaver
    if before and before.slot and before.slot.resolve() != archive.path.resolve():
        before.autosave()  # Autosave first, because the loaded game's slot depends on what the autosaves hold.
    app.writer.wait()
    branch = branch_from(archive, save)
    _resume(app, branch)
    if branch.overtaken:
        app.tell(tr("An ironman campaign has one save. That file is older, so the game goes on from the latest."))


def _resume(app: App, branch: Branch) -> None:
    campaign, battle, files = branch.save.campaign, branch.save.battle, branch.archive.files()
    source = branch.slot if branch.is_saved else branch.archive.path
    before, autosaver = app.autosaver, CampaignAutosaver(app, campaign, branch.slot)
    if campaign:  # The campaign's battles take their slot from this autosaver.
        app.keep(autosaver)
        autosaver.was_loaded(source)
    try:
        if battle:
            BattleFlow.resume(app, battle, files, campaign).was_loaded(source)
        elif campaign:
            show_campaign(app, campaign)
    except Exception:
        if app.autosaver is autosaver:  # The previous game is still on the screen.
            app.autosaver = before
        raise
