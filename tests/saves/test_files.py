"""Whatever happens to a file or to the disk, the last good save is there and the message is plain."""

import errno
import io
import json
import os
import random
import shutil
import signal
import time
import zipfile
from datetime import UTC, datetime, timedelta

import pytest
from msgspec import Struct

from game.storage import archive, slots
from game.storage.archive import Archive, FileHeader, Unreadable, pack
from game.storage.disk import write_whole
from game.storage.slots import last_good, named_slot, newest_first, previous_of, write_slot


class Game(Struct):
    number: int


def saved(number, kind="save", **header):
    return pack(FileHeader(kind, "A name", "A caption", **header), Game(number), {"images/a": bytes(range(256))})


def number_in(archive):
    return archive.game("save", Game).number


def rezipped(content, name, change):
    """Return the file as an archive tool leaves it after one member is edited."""
    source, buffer = zipfile.ZipFile(io.BytesIO(content)), io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as edited:
        for member in source.namelist():
            data = source.read(member)
            edited.writestr(member, json.dumps(json.loads(data) | change) if member == name else data)
        edited.comment = source.comment
    return buffer.getvalue()


@pytest.fixture
def slot():
    slot = named_slot("mine")
    write_slot(slot, saved(1))
    write_slot(slot, saved(2))
    return slot


DAMAGE = {
    "empty": lambda content: b"",
    "cut short": lambda content: content[:200],
    "not a PlagueStorm": lambda content: b'{"format": 1}',
    "edited": lambda content: rezipped(content, "game.json", {"number": 9}),
    "newer version": lambda content: rezipped(
        content, "card.json", {"format": archive.FORMAT + 1, "kind": ["something new"]}
    ),
}


@pytest.mark.parametrize("words", DAMAGE)
def test_a_bad_file_is_named_passed_over_and_never_overwritten(slot, words):
    slot.write_bytes(bad := DAMAGE[words](slot.read_bytes()))
    with pytest.raises(Unreadable, match=f"{slot.name}.*{words}"):
        Archive(slot)
    before, reason = last_good(slot)
    assert number_in(before) == 1 and words in reason
    notice = write_slot(slot, saved(3))
    (aside,) = (slot.parent / "unreadable").iterdir()
    assert aside.read_bytes() == bad and str(aside) in notice
    assert (number_in(Archive(slot)), number_in(Archive(previous_of(slot)))) == (3, 1)


def test_every_wrong_byte_and_every_cut_is_refused(tmp_path):
    good, file = saved(1), tmp_path / "x.save"
    wrong = [good[:n] + bytes([good[n] ^ 1 << n % 8]) + good[n + 1 :] for n in range(len(good))]
    for bad in [*wrong, *(good[:n] for n in range(0, len(good), 7)), good + b"\n", good * 2]:
        file.write_bytes(bad)
        with pytest.raises(Unreadable):
            Archive(file)


def test_what_is_too_large_is_neither_read_nor_written(tmp_path, monkeypatch):
    file, padding = tmp_path / "x.save", {"boards/1.json": bytes(2**21)}
    file.write_bytes(pack(FileHeader("save", "", ""), Game(1), padding))
    monkeypatch.setattr(archive, "MAX_MB", 1)
    with pytest.raises(Unreadable, match="unpacks to more than"):
        Archive(file)
    file.write_bytes(bytes(2**21))
    with pytest.raises(Unreadable, match="over the limit"):
        Archive(file)
    with pytest.raises(OSError, match="over the limit"):
        pack(FileHeader("save", "", ""), Game(1), padding)


def test_an_older_format_is_migrated_step_by_step(slot, monkeypatch):
    monkeypatch.setattr(archive, "FORMAT", (written := archive.FORMAT) + 2)
    steps = {
        written: lambda game: {"count": game["number"] + 1},
        written + 1: lambda game: {"number": game["count"] * 10},
    }
    monkeypatch.setattr(archive, "MIGRATIONS", steps)
    assert number_in(Archive(slot)) == 30


@pytest.mark.parametrize("writes", [0, 1])
def test_a_full_disk_leaves_the_save_and_no_temporary_files(slot, monkeypatch, writes):
    room = [None] * writes

    def fsync(_):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(OSError):
        write_slot(slot, saved(3))
    assert number_in(Archive(slot)) == 2
    assert {file for file in slot.parent.rglob("*") if file.is_file()} == {slot, previous_of(slot)}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_killing_a_process_that_is_saving_loses_nothing(slot):
    chance = random.Random(1)
    for _ in range(40):
        start, (reading, writing) = number_in(Archive(slot)), os.pipe()
        if (child := os.fork()) == 0:
            try:
                for number in range(start + 1, start + 10_000):
                    os.write(writing, b".")
                    write_slot(slot, saved(number))
            finally:
                os._exit(1)
        os.close(writing)
        os.read(reading, 1)
        time.sleep(chance.random() / 200)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        finished = start + len(os.read(reading, 10_000))
        os.close(reading)
        assert number_in(Archive(slot)) - finished in (0, 1)
        Archive(previous_of(slot))


def test_any_save_name_gets_a_file_of_its_own_inside_the_saves_folder(home):
    names = ["../x", "..\\x", "/etc/x", "CON", "nul.txt", "x", "x.", ".", "a\0b", "僵尸", "殭屍", "é" * 300]
    for number, name in enumerate(names):
        write_slot(named_slot(name), saved(number))
    assert [number_in(Archive(named_slot(name))) for name in names] == list(range(len(names)))
    assert {file.parent for file in home.parent.rglob("*.save")} == {home / "saves"}
    assert named_slot(" Cafe\u0301 ") == named_slot("café")


def listed():
    return set(newest_first("save") + newest_first("replay"))


def stored(path, age=0, **header):
    """Write a file as the game would have, `age` minutes ago."""
    when = datetime.now(UTC) - timedelta(minutes=age)
    write_whole(path, saved(1, path.suffix[1:], **{"file": path.name, "when": when} | header))
    os.utime(path, (when.timestamp(),) * 2)
    return path


def skirmishes(ages, **header):
    return [stored(slots.battle_slot(f"{age % 1000:012x}"), age, **header) for age in ages]


def test_only_the_oldest_finished_skirmishes_and_replays_are_cleared_away(slot):
    kept = [slot, stored(slots.campaign_slot(1), 99, over=True), stored(slots.replay_slot("a", demo=False), 99)]
    finished, newer = skirmishes(range(9), over=True), skirmishes([99], over=True, format=archive.FORMAT + 1)
    demos = [stored(slots.replay_slot(f"{age:x}", demo=True), age) for age in range(14)]
    slots.delete_old_replays_and_autosaves()
    assert listed() == {*kept, *newer, *finished[:5], *demos[:10]}


def test_an_unfinished_skirmish_is_cleared_away_neither_by_count_nor_by_size(monkeypatch):
    unfinished = skirmishes(range(9))
    skirmishes([20], over=True)
    monkeypatch.setattr(slots, "KEPT_MB", 0)
    slots.delete_old_replays_and_autosaves()
    assert listed() == set(unfinished)


@pytest.mark.parametrize("header", [{}, {"file": ""}], ids=["the header names the file", "an earlier header"])
@pytest.mark.parametrize("name", ["played-best-win", "played-{id} - Copy", "played-{id}-2", "played-2024", "demo-face"])
def test_a_renamed_replay_is_never_cleared_away(name, header, monkeypatch):
    replay = stored(slots.replay_slot("0123456789ab", demo=False), **header)
    copy = shutil.copy(replay, replay.with_stem(name.format(id="0123456789ab")))
    monkeypatch.setattr(slots, "KEPT_MB", 0)
    slots.delete_old_replays_and_autosaves()
    assert listed() == {copy}


def test_a_file_renamed_to_look_like_an_autosave_is_never_cleared_away(monkeypatch):
    renamed = skirmishes([1], over=True)[0].rename(slots.battle_slot("202401311200"))
    monkeypatch.setattr(slots, "KEPT_MB", 0)
    slots.delete_old_replays_and_autosaves()
    assert listed() == {renamed}


def test_a_new_save_comes_before_those_written_while_the_clock_was_ahead():
    ahead, new = skirmishes(range(-125, -120), over=True), slots.battle_slot("a")
    assert newest_first("save") == ahead
    write_slot(new, saved(1, over=True, file=new.name))
    slots.delete_old_replays_and_autosaves()
    assert newest_first("save") == [new, *ahead[:4]]
    # The files' own dates were corrected, so the order lasts.
    assert max(path.stat().st_mtime for path in ahead[:4]) < new.stat().st_mtime


def test_continue_believes_the_header_of_a_file_that_is_dated_ahead():
    new, old = skirmishes([1, 60])
    os.utime(old, (time.time() + 7200,) * 2)
    assert slots.latest_save()[0][0] == new


@pytest.fixture
def held_open(monkeypatch):
    """Refuse to replace a file for as many tries as the list has entries, as Windows does while it is open."""
    refusals, replace = [], os.replace

    def replace_unless_held(source, target):
        if refusals:
            refusals.pop()
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", replace_unless_held)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    return refusals


def test_a_save_waits_for_a_scanner_to_let_go_of_the_old_file(slot, held_open):
    held_open += range(5)
    write_slot(slot, saved(3))
    assert number_in(Archive(slot)) == 3 and not held_open


def test_a_file_that_is_never_let_go_stays_as_it_was(slot, held_open):
    held_open += range(1000)
    with pytest.raises(PermissionError):
        write_whole(slot, saved(3))
    assert number_in(Archive(slot)) == 2
    assert {file for file in slot.parent.rglob("*") if file.is_file()} == {slot, previous_of(slot)}
