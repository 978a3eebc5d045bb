import secrets

import pytest
from gamepad import PadPlayer


@pytest.fixture
def player(monkeypatch):
    """A player at the title screen, at 1280 by 800, with only a gamepad."""
    for source_of_seeds in "randbelow", "randbits":
        monkeypatch.setattr(secrets, source_of_seeds, lambda _: 1)
    player = PadPlayer()
    yield player
    player.pad.unplug()
    assert not player.app.writer.finish()
