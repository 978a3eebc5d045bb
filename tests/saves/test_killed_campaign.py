"""The game is killed in the middle of the autosave of each of The Last Ship's screens."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from campaign.last_ship import after_mission, morning_of, new_run
from msgspec.structs import replace
from screenplay import Player

from game.ai.campaign_choices import answer_scenes, party_for
from game.campaign.missions import start_mission
from game.campaign.offers import open_sites
from game.ui.screens.title import TitleScreen
from game.ui.shell.campaign_flow import show_campaign

SCREENS = "SceneScreen", "FortScreen", "VersusScene", "RewardsScreen", "EndingScreen"
# Each is the number of a screen, and whether the game dies before or after its save takes the old one's place.
DEATHS = (1, "before"), (2, "before"), (3, "before"), (4, "before"), (4, "after")


def states():
    """Return one run's state at each of the screens."""
    fort = replace(morning_of(2), report=None)
    site = open_sites(fort)[0]
    ending = rewards = after_mission(fort)
    while not ending.outcome:
        ending = answer_scenes(ending)
        ending = ending if ending.outcome else after_mission(ending, won=False)
    return new_run(), fort, start_mission(fort, site, party_for(fort, site)), rewards, ending


def die_while_saving(earlier, later, moment):
    player, rename = Player((960, 540)), Path.replace

    def show(campaign):
        show_campaign(player.app, campaign)
        player.look()
        player.app.writer.wait()

    def rename_and_die(draft, path):
        if path != player.app.autosaver.slot or moment == "after":
            rename(draft, path)
        if path == player.app.autosaver.slot:
            os.kill(os.getpid(), signal.SIGKILL)

    show(earlier)
    Path.replace = rename_and_die
    show(later)


def kill_at_every_screen(folder):
    """Run in a process of its own, since one that has opened a window cannot safely fork."""
    run = states()
    for n, moment in DEATHS:
        if (child := os.fork()) == 0:
            os.environ["PLAGUESTORM_HOME"] = f"{folder}/{n}-{moment}"
            die_while_saving(run[n - 1], run[n], moment)
            os._exit(0)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL, (n, moment)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
def test_a_run_goes_on_from_the_screen_before_or_the_new_one(tmp_path, monkeypatch):
    tests = Path(__file__).parents[1]
    paths = {"PYTHONPATH": os.pathsep.join(map(str, (tests, tests.parent)))}
    subprocess.run([sys.executable, __file__, tmp_path], env=os.environ | paths, check=True)
    run = states()
    for n, moment in DEATHS:
        monkeypatch.setenv("PLAGUESTORM_HOME", str(tmp_path / f"{n}-{moment}"))
        player, kept = Player((960, 540)), n - (moment == "before")
        player.app.show(TitleScreen(player.app))
        player.press("Load")
        player.key("return")
        assert (type(player.scene).__name__, player.app.autosaver.campaign) == (SCREENS[kept], run[kept])
        assert not player.app.writer.finish()


if __name__ == "__main__":
    kill_at_every_screen(sys.argv[1])
