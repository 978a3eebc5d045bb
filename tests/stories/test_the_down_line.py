"""The operation The Down Line: what a flare brings, and what the dark does."""

from tests.stories.placed_squad import END, WORK, play, started_at


def beside_a_flare(folder):
    """The flare is moved to the far end of the tunnel, so that its carriage does not reach the survivor."""
    return started_at(folder, "tunnel", (50, 3), flare_1=(50, 2))


def test_a_flare_wakes_a_carriage_and_lights_two_more_rounds(tmp_path):
    battle = beside_a_flare(tmp_path)
    assert battle.state()["night"]
    assert "Commuters" in play(battle, WORK)["mobs"]
    assert [play(battle, END)["night"] for _ in range(3)] == [False, False, True]


def test_the_drains_empty_only_in_the_dark(tmp_path):
    assert "Crawlers" in play(beside_a_flare(tmp_path), END, END)["mobs"]
    assert "Crawlers" not in play(beside_a_flare(tmp_path), WORK, END, END)["mobs"]
