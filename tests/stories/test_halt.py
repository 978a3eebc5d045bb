"""The operation Halt: the road is under fire, the tents are not, and the telephone calls the relief."""

import pytest

from tests.stories.placed_squad import END, WORK, play, started_at


@pytest.mark.parametrize(("start", "picket"), [((16, 16), "hunting"), ((19, 7), "wandering")])
def test_the_picket_watches_the_road_but_not_the_tents(tmp_path, start, picket):
    battle = started_at(tmp_path, "checkpoint", start, sentry=(1, 28))
    assert battle.state()["mobs"]["Picket"]["state"] == picket


@pytest.mark.parametrize("is_cut", [False, True])
def test_the_relief_comes_unless_the_telephone_is_cut(tmp_path, is_cut):
    places = {"desk": (1, 1), "telephone": (4, 1), "crossing": (2, 4)}
    battle = started_at(tmp_path, "checkpoint", (3, 1), **places)
    play(battle, WORK if is_cut else END, [2, 1], END, WORK)
    mobs = play(battle, [2, 4])["mobs"]
    assert "Marksmen" in mobs and ("Relief" in mobs) != is_cut
