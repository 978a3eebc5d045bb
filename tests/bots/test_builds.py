"""The search for the turtle's best build."""

from game.sim.builds import Score, candidates, halve


def test_every_candidate_is_a_legal_squad_of_four():
    squads = candidates()
    assert len(squads) >= 12
    assert {len(squad) for squad in squads.values()} == {4}
    assert {sum(one.weapon == "heavy_gun" for one in squad) for squad in squads.values()} == {0, 1}


def test_each_heat_keeps_the_better_half_and_plays_new_seeds():
    results, played = {"a": (0, 0), "b": (2, -9), "c": (2, -1), "d": (1, 0), "e": (0, -5)}, []

    def trial(name, seeds):
        played.append(seeds)
        return Score(*results[name], len(seeds))

    heats = list(halve(list(results), trial, 7, 2))
    assert ["".join(heat) for heat in heats] == ["cbdae", "cbd", "cb"]
    assert heats[-1]["c"] == Score(6, -3, 6)
    assert list(dict.fromkeys(played)) == [range(7, 9), range(9, 11), range(11, 13)]
