"""Unzips the download that $DOWNLOAD names and uses it as a player would. `.ci/package` runs this under Xvfb."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest
from babel import Locale, localedata

from game.paths import ASSETS

ROOT = Path(__file__).parents[2]
ZIP = Path(os.environ["DOWNLOAD"])
WINDOWS = ZIP.stem.endswith("windows")
PATIENCE = 300  # seconds


class Copy:
    """One copy of the game, with its own user folder."""

    def __init__(self, folder, commands, window=None):
        self.folder, self.home, self._commands, self._window = folder, folder / "home", commands, window
        folder.mkdir(exist_ok=True)
        kept = {key: value for key, value in os.environ.items() if key.startswith(("WINE", "DISPLAY", "XAUTH"))}
        environment = kept | {"HOME": str(folder), "LANG": "C.UTF-8", "SDL_AUDIODRIVER": "dummy"}
        # Under wine, Python can open its standard streams only if they are pipes.
        self._options = {"cwd": folder, "env": environment | {"PLAGUESTORM_HOME": "home"}, "stdin": subprocess.PIPE}

    def run(self, *words, code=0):
        done = subprocess.run([*self._commands, *words], capture_output=True, timeout=PATIENCE, **self._options)
        assert done.returncode == code, done.stderr.decode(errors="replace")
        return done

    def json(self, *words):
        return json.loads(self.run(*words, "--json").stdout)

    @contextmanager
    def window(self, *words):
        """Open the game's window, and close it as its close button does when the block ends."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen([*self._window, *words], **pipes, **self._options) as game:
            try:
                wait_until(lambda: game.poll() is not None or b"PlagueStorm" in tool("wmctrl", "-l"))
                assert game.poll() is None, game.stdout.read()
                yield
                tool("wmctrl", "-c", "PlagueStorm")
                output = game.communicate(timeout=PATIENCE)[0]
                assert game.returncode == 0, output
            finally:
                game.kill()


def tool(*words):
    return subprocess.run(words, capture_output=True).stdout


def wait_until(is_done, keys=()):
    deadline = time.monotonic() + PATIENCE
    while not is_done():
        assert time.monotonic() < deadline
        for key in keys:
            tool("xdotool", "key", key)
        time.sleep(0.5)


def launchers(folder):
    if WINDOWS:
        return [shutil.which("wine"), folder / "plaguestorm-cli.exe"], [
            shutil.which("wine"),
            folder / "PlagueStorm.exe",
        ]
    return [folder / "plaguestorm"], [folder / "plaguestorm"]


def unzip(parent):
    subprocess.run(["unzip", "-q", ZIP, "-d", parent / "Zoë's games"], check=True)
    return parent / "Zoë's games/PlagueStorm"


@pytest.fixture(scope="module")
def unzipped(tmp_path_factory):
    return unzip(tmp_path_factory.mktemp("unzipped"))


@pytest.fixture
def download(unzipped, tmp_path):
    return Copy(tmp_path / "download", *launchers(unzipped))


@pytest.fixture
def checkout(tmp_path):
    return Copy(tmp_path / "checkout", [sys.executable, ROOT / "main.py"])


@pytest.fixture
def window_manager():
    with subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL) as manager:
        yield
        manager.terminate()


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    """Return what probe.py sees in a download whose LGPL libraries have been edited."""
    folder = tmp_path_factory.mktemp("probe")
    edited = unzip(folder)
    for library in "pygame", "pytmx":
        with (edited / "_internal" / library / "__init__.py").open("a") as source:
            source.write("\nEDITED = True\n")
    shutil.copy(Path(__file__).with_name("probe.py"), folder)
    (folder / "locales.json").write_text(json.dumps(localedata.locale_identifiers()))
    Copy(folder, *launchers(edited)).run("simulate", "--games", "1", "--bot", "probe:decide")
    return json.loads((folder / "probe.json").read_text())


def test_it_plays_saves_quits_and_continues(download, checkout, window_manager):
    def saved_battles():
        return [checkout.json("inspect", save)["battle"] for save in download.home.glob("saves/battle-*.save")]

    def saved_round():
        return max((battle["state"]["round"] for battle in saved_battles()), default=0)

    with download.window("play", "--seed", "7"):
        wait_until(lambda: saved_round() >= 2, keys=["space"] * 2)
    left_at = saved_round()
    with download.window():  # Enter chooses Continue, and Space ends a turn.
        wait_until(lambda: saved_round() > left_at, keys=["Return", "space", "space"])

    assert [battle["seed"] for battle in saved_battles()] == [7]
    assert not (download.home / "reports").exists()


@pytest.mark.parametrize("options", [(), ("--rules", "d20", "--city"), ("--mission", "clinic", "--rules", "tiny")])
def test_two_jobs_play_the_same_games_as_the_checkout(download, checkout, options):
    report = download.json("simulate", "--games", "2", "--jobs", "2", *options)
    assert report["errors"] == 0
    assert len({result["hash"] for result in report["results"]}) == 2
    assert report == checkout.json("simulate", "--games", "2", *options)


def test_it_draws_the_same_battle_as_the_checkout(download, checkout):
    pictures = []
    for copy in download, checkout:
        copy.run("demo", "--seed", "1", "--round", "3", "--size", "1280x720", "--screenshot", "shot.png")
        pictures.append(pygame.surfarray.array3d(pygame.image.load(copy.folder / "shot.png")).astype(int))
    assert abs(pictures[0] - pictures[1]).mean() < 2  # Each system smooths letters a little differently.


def test_new_language_finds_the_same_texts_as_the_checkout(download, checkout):
    files = []
    for copy in download, checkout:
        copy.run("new-language", "ru")
        lines = (copy.home / "languages/ru.po").read_text(encoding="utf-8").splitlines()
        files.append([line for line in lines if "-Date: " not in line])
    assert any(line.startswith("#: game/ui/") for line in files[0])
    assert files[0] == files[1]


def test_a_mistyped_word_gets_a_hint(download):
    assert b"did you mean 'arrival'" in download.run("simulate", "--mission", "arirval", code=2).stderr.lower()


def test_every_module_of_the_game_imports_with_only_what_is_in_the_download(probe):
    assert any("main_loop" in file for file in probe["module_files"])
    assert [file for file in probe["module_files"] if "Zoë's games" not in file] == []


def test_every_sound_decodes(probe):
    assert probe["sounds"] == len(list(ASSETS.rglob("*.ogg"))) > 0


def test_every_language_keeps_its_name(probe):
    assert probe["locale_names"] == {code: Locale.parse(code).display_name for code in localedata.locale_identifiers()}


def test_the_lgpl_libraries_can_be_replaced_and_have_their_licences(probe, unzipped):
    assert probe["edited"] == ["pygame", "pytmx"]
    for library in "pygame-ce", "PyTMX":
        texts = [file.read_bytes() for file in (unzipped / "licences" / library).rglob("*") if file.is_file()]
        assert any(b"GNU LESSER GENERAL PUBLIC LICENSE" in text for text in texts)
