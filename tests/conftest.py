import os
import webbrowser

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own folder."""
    monkeypatch.setenv("PLAGUESTORM_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_file_manager(monkeypatch):
    """Random input may press Open folder, and no test starts another program."""
    monkeypatch.setattr(webbrowser, "open", lambda address: False)
