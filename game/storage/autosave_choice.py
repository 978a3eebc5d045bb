"""Decides which autosave a loaded game goes on in, so that playing on from an older state replaces no later one."""

import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.state import Campaign
from game.storage.archive import Archive, Unreadable
from game.storage.saves import Save, read_save
from game.storage.slots import battle_slot, campaign_slot, folder_of, free_campaign_slot, newest_first


class Branch(NamedTuple):
    """One line of play: the save that it starts from, and the slot that its autosaves go to."""

    archive: Archive
    save: Save
    slot: Path
    is_saved: bool = False  # This is true if the slot already holds this save.
    # This is true if an ironman campaign's latest save replaces the older copy that was asked for.
    overtaken: bool = False


def new_battle_id() -> str:
    return secrets.token_hex(6)


def same_campaign(one: Campaign, other: Campaign) -> bool:
    """Return whether the two campaigns began alike. They may have been played differently since."""
    founded = [(c.story, c.name, c.dice.seed, c.rules, c.difficulty, c.ironman) for c in (one, other)]
    return founded[0] == founded[1]


def branch_from(archive: Archive, save: Save) -> Branch:
    """Choose the slot for a loaded game: an autosave that holds exactly its state, or else a new slot."""
    for branch in _autosaves_like(archive, save):
        if _state(branch.save) == _state(save):
            return branch
    if save.campaign and save.campaign.ironman and (own := _in_ironman_slot(archive, save)):
        return own
    # Take a new id, because the id also names the replay, and the later game must keep its own.
    battle_id = new_battle_id()
    if save.battle:
        save = replace(save, battle=replace(save.battle, id=battle_id))
    slot = free_campaign_slot(save.campaign.dice.seed) if save.campaign else battle_slot(battle_id)
    return Branch(archive, save, slot)


def _state(save: Save) -> Save:
    return replace(save, battle=save.battle and replace(save.battle, id="", glance=None))


def _autosaves_like(archive: Archive, save: Save) -> Iterator[Branch]:
    """Yield the autosaves that have the same caption, starting with the loaded file.

    Skip any that the player has renamed, so that it is never overwritten.
    """
    prefix = campaign_slot(save.campaign.dice.seed).stem if save.campaign else "battle-"
    for slot in sorted(newest_first("save", prefix), key=lambda slot: slot.name != archive.path.name):
        with suppress(Unreadable):
            other = Archive(slot)
            if other.header.caption == archive.header.caption:
                held = save if other.header == archive.header else read_save(other)
                if slot == _slot_written_to(other, held):
                    yield Branch(archive if held is save else other, held, slot, is_saved=True)


def _slot_written_to(archive: Archive, save: Save) -> Path:
    """Return the slot that an autosave was written to.

    A header with no file name dates from when a campaign had only one slot.
    """
    if not save.campaign:
        assert save.battle
        return battle_slot(save.battle.id)
    first = campaign_slot(save.campaign.dice.seed)
    is_another = re.fullmatch(rf"{first.stem}-[0-9a-f]+\.save", archive.header.file)
    return folder_of("save") / archive.header.file if is_another else first


def _in_ironman_slot(archive: Archive, save: Save) -> Branch | None:
    """Return the loaded copy or the slot's own save, whichever is further on, since ironman never branches.

    Returns None if the slot belongs to another campaign.
    """
    slot = _slot_written_to(archive, save)
    copy = Branch(archive, save, slot)
    try:
        other = Archive(slot)
        own = Branch(other, read_save(other), slot, is_saved=True, overtaken=True)
    except Unreadable:
        return copy
    if not (save.campaign and own.save.campaign and same_campaign(save.campaign, own.save.campaign)):
        return None
    return max(own, copy, key=_progress)


def _progress(branch: Branch) -> tuple[float, ...]:
    campaign, battle = branch.save.campaign, branch.save.battle
    assert campaign
    orders = len(battle.record.entries) if battle else -1
    written = branch.archive.header.when.timestamp()
    told = len(campaign.progress.chronicle)  # An answer to a scene may roll no die.
    return bool(campaign.outcome), len(campaign.history), told, orders, campaign.dice.drawn, written
