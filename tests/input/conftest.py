import secrets

import pytest
from gamepad import PadPlayer


@pytest.fixture
def player(monkeypatch):
    """A player at the title screen, at 1280 by 800, with only a gamepad."""
    monkeypatch.setattr(secrets, "randbelow", lambda _: 1)
    player = PadPlayer()
    yield player
    player.pad.unplug()
    assert not player.app.writer.finish()
