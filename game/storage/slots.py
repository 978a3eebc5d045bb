"""Where saves and replays are kept, and how one is written so that none is lost."""

import re
import unicodedata
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from game.language import tr
from game.paths import user_folder
from game.storage.archive import Archive, Card, Kind, Unreadable
from game.storage.disk import remove, write_whole

KEPT_MB = 256  # of each kind that is cleared away
BATTLES_KEPT = 5  # autosaves of skirmishes; a campaign's is never removed
REPLAYS_KEPT = {"played": 50, "demo": 10}  # apart, so that a night of the demo pushes out nobody's battle


def folder_of(kind: Kind) -> Path:
    return user_folder() / f"{kind}s"


def named_slot(name: str) -> Path:
    """The name itself is on the card. The file's is safe on every system, whatever was typed."""
    plain = unicodedata.normalize("NFC", name).strip().casefold()
    words = "-".join(re.findall("[a-z0-9]+", plain))[:32]
    return folder_of("save") / f"named-{words}-{sha256(plain.encode(errors='replace')).hexdigest()[:8]}.save"


def battle_slot(battle_id: str) -> Path:
    return folder_of("save") / f"battle-{battle_id}.save"


def campaign_slot(seed: int) -> Path:
    return folder_of("save") / f"campaign-{seed}.save"


def rescue_slot(stamp: str) -> Path:
    return folder_of("save") / f"rescue-{stamp}.save"


def replay_slot(battle_id: str, demo: bool) -> Path:
    return folder_of("replay") / f"{'demo' if demo else 'played'}-{battle_id}.replay"


def previous_of(slot: Path) -> Path:
    return slot.parent / "previous" / slot.name


def newest_first(kind: Kind, prefix: str = "") -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in folder_of(kind).glob(f"{prefix}*.{kind}"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def last_good(slot: Path) -> tuple[Archive, str | None]:
    """The slot's file, or else the one before it with the reason why. Raises Unreadable if neither will do."""
    try:
        return Archive(slot), None
    except Unreadable as fault:
        with suppress(Unreadable):
            return Archive(previous_of(slot)), fault.reason
        raise


def latest_save() -> tuple[tuple[Path, Card] | None, bool]:
    """The newest slot with something left to play, and whether a newer file cannot be opened."""
    troubled = False
    for slot in newest_first("save"):
        try:
            archive, fault = last_good(slot)
        except Unreadable:
            troubled = True
            continue
        troubled = troubled or bool(fault)
        if not archive.card.over:
            return (slot, archive.card), troubled
    return None, troubled


def write_slot(slot: Path, content: bytes) -> str | None:
    """Keeps the save that was there. If that could not be read, it says where it has been put. Raises OSError."""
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
    return notice


def discard(slot: Path) -> None:
    for path in (slot, previous_of(slot)):
        remove(path)


def prune() -> None:
    """Removes the oldest of what the game keeps unasked. A file that it cannot read is not its to judge."""
    _keep_newest(newest_first("save", "battle-"), BATTLES_KEPT)
    for sort, most in REPLAYS_KEPT.items():
        _keep_newest(newest_first("replay", f"{sort}-"), most)


def _keep_newest(slots: list[Path], most: int) -> None:
    used = 0
    for number, slot in enumerate(slots):
        with suppress(OSError, Unreadable):
            used += slot.stat().st_size
            if number >= most or used > KEPT_MB * 2**20:  # a map's own tilesets can make each one large
                Archive(slot)
                discard(slot)
