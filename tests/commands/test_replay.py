"""`simulate --record`, `replay`, and `play` with a save."""

import io
import shutil
from contextlib import redirect_stdout

import pytest
from msgspec.structs import replace

from game.cli import main
from game.launch.skirmish import Skirmish, launch_skirmish
from game.storage.archive import Archive, FileHeader, pack
from game.storage.replays import read_replay
from game.storage.saves import Save, SavedBattle

QUICK = "simulate", "--games", 2, "--squad", 1, "--bot", "sprinter", "--json"


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    """Record two games once, and return their folder and what the command printed."""
    folder = tmp_path_factory.mktemp("recording") / "kept"
    with redirect_stdout(io.StringIO()) as printed:
        assert main([*map(str, QUICK), "--record", str(folder)]) == 0
    return folder, printed.getvalue()


@pytest.fixture
def replay(recording, tmp_path):
    return shutil.copy(min(recording[0].iterdir()), tmp_path / "game.replay")


def test_recording_keeps_a_replay_of_each_game_and_changes_no_result(output, recording):
    folder, printed = recording
    assert printed == output(*QUICK)
    assert len(list(folder.iterdir())) == 2


def test_a_recorded_game_verifies(output, replay):
    assert "play the same" in output("replay", replay, "--verify")


def test_play_refuses_a_replay(complaint, replay):
    assert "open it with `replay`" in complaint("play", replay)


def test_verifying_a_changed_replay_exits_1(command, replay):
    archive = Archive(replay)
    record = read_replay(archive)
    replay.write_bytes(pack(archive.header, replace(record, entries=record.entries[1:]), archive.files()))
    code, out, _ = command("replay", replay, "--verify")
    assert code == 1 and "command 1" in out


def test_a_replay_that_cannot_be_read_is_named(complaint, replay, tmp_path):
    replay.write_bytes(replay.read_bytes()[:200])
    for bad in (replay, tmp_path / "missing.replay", tmp_path):
        assert bad.name in complaint("replay", bad, "--verify")


def test_recording_into_a_file_is_refused(complaint, replay):
    assert "could not be written" in complaint(*QUICK, "--record", replay)


@pytest.fixture
def session():
    session = launch_skirmish(Skirmish(seed=9)).session
    session.start_recording()
    return session


@pytest.fixture
def save(session, tmp_path):
    file = tmp_path / "renamed.json"
    file.write_bytes(pack(FileHeader("save", "", ""), Save(battle=SavedBattle.of("1", session)), {}))
    return file


def test_play_opens_a_save_whatever_it_is_called(output, session, save, monkeypatch):
    opened = []
    monkeypatch.setattr("game.ui.shell.main_loop.MainLoop.run", lambda app: opened.append(app.scene.session.digest()))
    output("play", save)
    assert opened == [session.digest()]


def test_a_save_cannot_be_given_a_seed(complaint, save):
    assert "--seed" in complaint("play", save, "--seed", 1)


def test_replay_refuses_a_save(complaint, save):
    assert "open it with `play`" in complaint("replay", save)


def test_a_damaged_save_is_named(complaint, save):
    save.write_bytes(save.read_bytes()[:-70])
    assert f"{save.name}: it is damaged" in complaint("play", save)
