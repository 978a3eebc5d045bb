"""`simulate --record`, `replay`, and `play` with a save."""

from msgspec.structs import replace

from game.launch.skirmish import Skirmish, launch_skirmish
from game.storage.archive import Archive, FileHeader, pack
from game.storage.replays import read_replay
from game.storage.saves import Save, SavedBattle
from game.ui.core.app import App

QUICK = "simulate", "--games", 2, "--squad", 1, "--bot", "sprinter", "--json"


def test_recorded_games_verify_and_a_changed_one_exits_1(command, output, complaint, tmp_path):
    assert output(*QUICK, "--record", tmp_path / "kept") == output(*QUICK)
    first, second = sorted((tmp_path / "kept").iterdir())
    assert "play the same" in output("replay", first, "--verify")
    assert "open it with `replay`" in complaint("play", first)
    archive = Archive(first)
    record = read_replay(archive)
    first.write_bytes(pack(archive.header, replace(record, entries=record.entries[1:]), archive.files()))
    code, out, _ = command("replay", first, "--verify")
    assert code == 1 and "command 1" in out
    second.write_bytes(second.read_bytes()[:200])
    for bad in (second, tmp_path / "missing.replay", tmp_path):
        assert bad.name in complaint("replay", bad, "--verify")
    assert "could not be written" in complaint(*QUICK, "--record", second)


def test_play_opens_a_save_whatever_it_is_called(output, complaint, tmp_path, monkeypatch):
    name = "renamed.json"
    session, file, opened = launch_skirmish(Skirmish(seed=9)).session, tmp_path / name, []
    session.start_recording()
    file.write_bytes(pack(FileHeader("save", "", ""), Save(battle=SavedBattle.of("1", session)), {}))
    monkeypatch.setattr(App, "run", lambda app: opened.append(app.scene.session.digest()))
    output("play", file)
    assert opened == [session.digest()]
    assert "--seed" in complaint("play", file, "--seed", 1)
    assert "open it with `play`" in complaint("replay", file)
    file.write_bytes(file.read_bytes()[:-70])
    assert f"{name}: it is damaged" in complaint("play", file)
