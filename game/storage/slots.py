"""Where saves and replays are kept, how one is written so that none is lost, and which old ones are deleted."""

import os
import re
import secrets
import time
import unicodedata
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from game.language import tr
from game.paths import user_folder
from game.storage.archive import Archive, FileHeader, Kind, Unreadable
from game.storage.disk import remove, write_whole

KEPT_MB = 256  # This limits the total size of each sort of file that is pruned.
BATTLES_KEPT = 5  # This many autosaves of finished skirmishes are kept. No other save is ever pruned.
# The two are counted apart, so that a night of the demo does not push out a player's battles.
REPLAYS_KEPT = {"played": 50, "demo": 10}
# These are the names that the game gave to files before it recorded the name in the header.
_UNRECORDED_NAME = re.compile(r"battle-[0-9a-f]{12}\.save|(played|demo)-[0-9a-f]{12}(-[0-9a-f]{16})?\.replay")
_MILLISECOND = 10**6  # File dates are in nanoseconds.


def folder_of(kind: Kind) -> Path:
    return user_folder() / f"{kind}s"


def named_slot(name: str) -> Path:
    """Return the slot for a named save.

    Its file name is safe on every system, whatever was typed. The header holds the name itself.
    """
    plain = unicodedata.normalize("NFC", name).strip().casefold()
    words = "-".join(re.findall("[a-z0-9]+", plain))[:32]
    return folder_of("save") / f"named-{words}-{sha256(plain.encode(errors='replace')).hexdigest()[:8]}.save"


def battle_slot(battle_id: str) -> Path:
    return folder_of("save") / f"battle-{battle_id}.save"


def campaign_slot(seed: int) -> Path:
    return folder_of("save") / f"campaign-{seed}.save"


def free_campaign_slot(seed: int) -> Path:
    """Return an unused slot for a new campaign or a new branch of one. Other campaigns may have the same seed."""
    slot = campaign_slot(seed)
    while os.path.lexists(slot) or os.path.lexists(previous_of(slot)):
        slot = slot.with_stem(f"{campaign_slot(seed).stem}-{secrets.token_hex(4)}")
    return slot


def rescue_slot(stamp: str) -> Path:
    return folder_of("save") / f"rescue-{stamp}.save"


def replay_slot(battle_id: str, demo: bool) -> Path:
    return folder_of("replay") / f"{'demo' if demo else 'played'}-{battle_id}.replay"


def previous_of(slot: Path) -> Path:
    return slot.parent / "previous" / slot.name


def newest_first(kind: Kind, prefix: str = "") -> list[Path]:
    dates = _file_dates(kind, prefix)
    return sorted(dates, key=lambda path: (_likely_date(path, dates[path]), path), reverse=True)


def make_newest(kind: Kind, path: Path) -> None:
    """Make the file the newest in its folder. Any file that is dated in the future is given an earlier date."""
    dates, now = _file_dates(kind), time.time_ns()
    ahead = {other: _likely_date(other, date) for other, date in dates.items() if date > now}
    for place, other in enumerate(sorted(ahead, key=ahead.__getitem__, reverse=True), 1):
        _set_date(other, min(ahead[other], now - place * _MILLISECOND))
    _set_date(path, now)


def _file_dates(kind: Kind, prefix: str = "") -> dict[Path, int]:
    dates = {}
    with suppress(OSError):
        for path in folder_of(kind).glob(f"{prefix}*.{kind}"):
            with suppress(OSError):
                dates[path] = path.stat().st_mtime_ns
    return dates


def _likely_date(path: Path, date: int) -> int:
    """Return the file's date. If that is in the future it is wrong, so try the date in the header."""
    if date > time.time_ns():
        with suppress(Unreadable):
            return min(date, int(Archive(path).header.when.timestamp() * 10**9))
    return date


def _set_date(path: Path, date: int) -> None:
    with suppress(OSError):
        os.utime(path, ns=(date, date))


def last_good(slot: Path) -> tuple[Archive, str | None]:
    """Return the slot's file, or else the previous save and what was wrong. Raises Unreadable if neither opens."""
    try:
        return Archive(slot), None
    except Unreadable as fault:
        with suppress(Unreadable):
            return Archive(previous_of(slot)), fault.reason
        raise


def latest_save() -> tuple[tuple[Path, FileHeader] | None, bool]:
    """Return the newest slot with something left to play, and whether a newer file cannot be opened."""
    troubled = False
    for slot in newest_first("save"):
        try:
            archive, fault = last_good(slot)
        except Unreadable:
            troubled = True
            continue
        troubled = troubled or bool(fault)
        if not archive.header.over:
            return (slot, archive.header), troubled
    return None, troubled


def write_slot(slot: Path, content: bytes) -> str | None:
    """Write a save, and keep the one that it replaces.

    If that one was unreadable, return a notice of where it was put. Raises OSError.
    """
    notice = None
    if slot.exists():
        kept = previous_of(slot)
        try:
            Archive(slot)
        except Unreadable as fault:
            places = (slot.parent / "unreadable" / f"{slot.stem}-{n}.save" for n in count(1))
            kept = next(place for place in places if not place.exists())
            notice = tr(
                "The file in this slot could not be read: {reason}. It is kept as {file}",
                reason=fault.reason,
                file=kept,
            )
        write_whole(kept, slot.read_bytes())
    write_whole(slot, content)
    make_newest("save", slot)
    return notice


def discard(slot: Path) -> None:
    for path in (slot, previous_of(slot)):
        remove(path)


def delete_old_replays_and_autosaves() -> None:
    """Remove the oldest replays, and the oldest autosaves of finished skirmishes."""
    _keep_newest(newest_first("save", "battle-"), BATTLES_KEPT)
    for sort, most in REPLAYS_KEPT.items():
        _keep_newest(newest_first("replay", f"{sort}-"), most)


def _keep_newest(slots: list[Path], most: int) -> None:
    used = 0
    for number, slot in enumerate(filter(_may_be_deleted, slots)):
        with suppress(OSError):
            used += slot.stat().st_size
            if number >= most or used > KEPT_MB * 2**20:  # A map's own tilesets can make each file large.
                discard(slot)


def _may_be_deleted(slot: Path) -> bool:
    """Return False for an unfinished save, a file that the player has renamed or copied, or an unreadable one."""
    try:
        header = Archive(slot).header
    except Unreadable:
        return False
    has_its_name = header.file == slot.name if header.file else _UNRECORDED_NAME.fullmatch(slot.name) is not None
    return has_its_name and (header.over or header.kind == "replay")
