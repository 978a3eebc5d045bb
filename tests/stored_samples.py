"""Opens the stored samples through the real screens. Run as a script, it prints what each one held as JSON."""

import json
import shutil
import sys
from pathlib import Path

from screenplay import Player

from game.ai import make_bot
from game.ai.campaign_choices import next_site
from game.campaign.missions import start_mission
from game.model.components import Health
from game.model.orders import Delegate
from game.paths import user_folder
from game.session.report import state_report
from game.ui.shell.campaign_flow import show_campaign
from game.ui.shell.loading import open_stored

FOLDER = Path(__file__).parent / "samples" / "format-1"
FACTS = json.loads((FOLDER / "facts.json").read_text(encoding="utf-8"))


def words(*values):
    return " ".join(map(str, values))


def battle_facts(battle):
    state = state_report(battle)
    squad = {
        battle.handle(n): words(*battle.cell(n), battle.get(n, Health).wounds, battle.status(n), *battle.traits(n))
        for n in battle.allies()
    }
    return {
        "rules": battle.terms.rules,
        "mission": battle.terms.mission,
        "round": state["round"],
        "outcome": state["outcome"],
        "kills": battle.flow.kills,
        "dice": [battle.dice.state.seed, battle.dice.state.drawn],
        "figures": len(state["figures"]),
        "squad": squad,
    }


def campaign_facts(campaign):
    members = {
        one.name: words(one.level, one.xp, *one.recruit.skills, *(item.id for item in one.recruit.gear))
        for one in campaign.party.members
    }
    return {
        "name": campaign.name,
        "history": [record.mission for record in campaign.history],
        "memorial": [grave.member.name for grave in campaign.memorial],
        "members": members,
    }


def open_and_play_on(name):
    """Return the facts that the screen shows of a sample, having then played on from it with no mods installed."""
    player, copy = Player(), user_folder() / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    open_stored(player.app, Path(shutil.copy(FOLDER / name, copy)))
    if name.endswith(".replay"):
        while player.scene.replay.playing:
            player.tick(1)
        player.look()
        return {"battle": battle_facts(player.battle)}
    player.look()
    campaign, facts = player.app.autosaver.campaign, {}
    if campaign:
        facts["campaign"] = campaign_facts(campaign)
    if "battle" in FACTS[name]:
        facts["battle"] = battle_facts(player.app.autosaver.session.battle)
    else:
        show_campaign(player.app, start_mission(campaign, next_site(campaign)))
    play_into_the_next_round(player)
    player.app.writer.finish()
    return facts


def play_into_the_next_round(player):
    scene, session, bot = player.app.autosaver.scene, player.app.autosaver.session, make_bot("sprinter", 1)
    battle, start = session.battle, session.battle.flow.round
    while battle.flow.round == start and not battle.flow.outcome:
        if battle.between_boards:
            session.enter_next_board()
            return
        assert scene.controller.give(Delegate() if battle.flow.prompt else bot.decide(battle).order)
        player.tick()
    player.wait(0.2)
    player.look()


if __name__ == "__main__":
    print(json.dumps({name: open_and_play_on(name) for name in sys.argv[1:]}))
