"""What must hold whatever skills and gear a squad has."""

import random

from hypothesis import given, settings
from ruins import give_as_previewed, knacks, play_with_a_twin_that_reloads, ruins, seeds

from game.model.components import Carried, Health
from game.rulesets import load_ruleset
from game.ui.battle.playback.view import BattleView

STORM = load_ruleset("storm")
ITEMS = ["med_kit", "crafted_kit", "plate_armour", "spare_flamer", "custom_rifle", "chainsaw", "sentry"]


def veterans(seed):
    chance, arms = random.Random(seed), []
    for kind in ("sergeant", "medic", "pyro", "sniper"):
        skills = [
            skill for skill in STORM.characters.skills.all if STORM.characters.skills.refusal(kind, (), skill) is None
        ]
        arms.append(
            {"kind": kind, "skills": " ".join(chance.sample(skills, 12)), "gear": " ".join(chance.sample(ITEMS, 2))}
        )
    return ruins(seed, arms)


@settings(max_examples=15)
@given(seeds)
def test_previews_hold_nobody_shares_a_cell_and_the_view_keeps_up(seed):
    game = veterans(seed)
    battle, view = game.battle, BattleView.of(game.battle)
    for order in knacks(game.session, seed):
        give_as_previewed(game, order)
        present = [who for who in battle.world.having(Health) if battle.status(who) in ("standing", "fallen")]
        present = [who for who in present if not battle.world.find(who, Carried)]
        assert len(present) == len(battle.occupant) and battle.occupant == {battle.cell(who): who for who in present}
        for event in battle.events:
            view.apply(battle, event)
        shown = BattleView.of(battle)
        assert (view.figures, view.mobs, view.markers, view.tanks) == (
            shown.figures,
            shown.mobs,
            shown.markers,
            shown.tanks,
        )


@settings(max_examples=5)
@given(seeds)
def test_saving_and_resuming_after_every_order_changes_nothing(seed):
    session = veterans(seed).session
    play_with_a_twin_that_reloads(session, knacks(session, seed, 40))
