"""`game.start` sets up `.venv` once, and again when a change of Python has broken it. A stand-in takes pip's place."""

import os
import venv
from pathlib import Path

import pytest

from game import start

pytestmark = pytest.mark.skipif(os.name == "nt", reason="It breaks the environment as an upgrade on Linux does.")


@pytest.fixture(autouse=True)
def environment(tmp_path, monkeypatch):
    folder, create = tmp_path / ".venv", venv.create

    def create_with_stand_in(path, with_pip, **options):
        create(path, **options)
        (next(path.glob("lib/*/site-packages")) / "pip.py").write_text("import sys; print('pip', *sys.argv[1:])")

    monkeypatch.setattr(venv, "create", create_with_stand_in)
    monkeypatch.setattr(start, "VENV", folder)
    for name in "PYTHON", "INSTALLED":
        monkeypatch.setattr(start, name, folder / getattr(start, name).relative_to(start.ROOT / ".venv"))
    return folder


def upgrade_in_place(environment):
    """The same link now leads to a newer Python, which looks for its packages under another name."""
    (packages,) = environment.glob("lib/python*")
    packages.rename(packages.with_name("python3.0"))


def remove_the_old_python(environment):
    for link in filter(Path.is_symlink, environment.glob("bin/python*")):
        link.unlink()
        link.symlink_to(environment / "gone")


def test_the_download_is_shown_and_happens_once(capfd):
    start.prepare({"esper"})
    out, shown = capfd.readouterr()
    assert not out and "pip install" in shown and "--quiet" not in shown
    start.prepare({"esper"})
    assert capfd.readouterr() == ("", "")


def test_a_new_library_is_added_and_the_rest_is_kept(environment, capfd):
    start.prepare({"esper"})
    (environment / "mine").touch()
    start.prepare({"esper", "locket"})
    assert "locket" in capfd.readouterr().err and (environment / "mine").exists()


@pytest.mark.parametrize("change", [upgrade_in_place, remove_the_old_python])
def test_it_recovers_after_a_change_of_python(environment, capfd, change):
    start.prepare({"esper"})
    change(environment)
    capfd.readouterr()
    assert not start.is_usable()
    start.prepare({"esper"})
    assert "esper" in capfd.readouterr().err and start.is_usable()
