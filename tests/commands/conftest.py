import json

import pytest

from game.cli import main


@pytest.fixture
def command(capsys):
    """Return a function that runs the command line and returns its exit code, standard output and standard error."""

    def run(*args):
        try:
            code = main(list(map(str, args)))
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def output(command):
    def run(*args):
        code, out, err = command(*args)
        assert (code, err) == (0, "")
        return out

    return run


@pytest.fixture
def complaint(command):
    def run(*args):
        code, out, err = command(*args)
        assert (code, out) == (2, "") and "Traceback" not in err
        return err

    return run


@pytest.fixture
def scenario(tmp_path):
    """Return a function that writes a JSON scenario. By default it has a rifleman 10" from two Zombies."""

    def write(**changes):
        plain = {
            "size": [30, 5],
            "survivors": [{"name": "a", "at": [2, 2], "weapon": {"range": 24, "shots": 1, "s": 3}}],
            "mobs": [{"name": "m", "at": [[12, 2], [13, 2]]}],
        }
        file = tmp_path / "scenario.json"
        file.write_text(json.dumps({key: value for key, value in (plain | changes).items() if value is not None}))
        return file

    return write
