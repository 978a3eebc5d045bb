from functools import partial
from pathlib import Path

import pytest

from game.content.parsing import shape
from game.launch.skirmish import launch_scenario
from game.session.scenario import Scenario


@pytest.fixture(autouse=True)
def no_warming_up(monkeypatch):
    """Skip the preloading, because these tests open many battle screens and none needs smooth frames."""
    for work in ("core.sound.Sound.warm", "battle.draw.figures.FigureLayer.warm"):
        monkeypatch.setattr(f"game.ui.{work}", lambda *_: None)
    monkeypatch.setattr("gc.collect", lambda: 0)


@pytest.fixture
def at_the_goal():
    """Return a launcher for a mission of several boards, whose one survivor can leave the first at once."""
    scenario = {
        "mission": "seize_the_fort",
        "size": [48, 12],
        "survivors": [{"at": [47, 6]}],
        "mobs": [{"at": [[2, 2]]}],
        "dice": {"boards": [4]},
    }
    return partial(launch_scenario, shape(scenario, Scenario, "test"), Path("test"))
