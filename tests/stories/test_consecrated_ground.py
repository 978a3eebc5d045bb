"""The operation Consecrated Ground: its bell, and the price of going to the Sexton before he comes out."""

import math

import pytest

from tests.stories.placed_squad import END, WORK, play, started_at


@pytest.mark.parametrize("is_cut", [False, True])
def test_the_bell_opens_graves_until_its_rope_is_cut(tmp_path, is_cut):
    battle = started_at(tmp_path, "graveyard", (21, 5))
    state = play(battle, *[WORK] * is_cut, END)
    assert state["round"] == 2 and ("Newly Buried" in state["mobs"]) != is_cut


def test_going_to_the_wall_early_raises_the_diggers(tmp_path):
    battle = started_at(tmp_path, "graveyard", (24, 16))
    assert "Diggers" not in battle.state()["mobs"]
    assert "Diggers" in play(battle, [27, 16])["mobs"]


def test_the_sexton_comes_out_in_round_five_with_the_mourners_in_his_mist(tmp_path):
    battle = started_at(tmp_path, "graveyard", (0, 0))
    assert "Sexton" not in play(battle, END, END, END)["mobs"]
    state = play(battle, END)
    (sexton,), mourners = (
        [state["figures"][figure]["at"] for figure in state["mobs"][mob]["figures"]] for mob in ("Sexton", "Mourners")
    )
    assert min(math.dist(sexton, cell) for cell in mourners) <= 6
