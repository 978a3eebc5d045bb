"""The operation The Toll: its charges, and what the plunger does."""

from tests.stories.placed_squad import END, WORK, play, started_at, statuses


def crowd(state):
    return [
        name for name, figure in state["figures"].items() if name.startswith("Crowd") and figure["status"] != "dead"
    ]


def test_the_plunger_waits_for_the_squad_to_leave_the_bridge_and_then_destroys_the_crowd(tmp_path):
    piers = {"far_pier": (14, 13), "middle_pier": (14, 13), "near_pier": (14, 13)}
    battle = started_at(tmp_path, "bridge", (13, 13), plunger=(12, 14), **piers)
    state = play(battle, *[WORK, WORK, END] * 3)
    assert (statuses(state)["charges"], statuses(state)["blow"]) == ("open", "waiting")
    assert len(crowd(play(battle, [11, 14]))) > 30
    assert not crowd(play(battle, WORK))
    assert play(battle, END)["outcome"] == "won"
