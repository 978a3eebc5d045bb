"""The reaction table, and how each kind of undead moves and merges."""

import pytest
from tabletop import CHARGE, COVER_FIRE, DEADLY, FIRE_COVER, FIRE_MOVE, MOVE_FIRE, STUNNED, table

from game.board.board import distance
from game.model.events import Attacked, BarrierChanged, Moved
from game.systems.alerting import make_noise


def deeds(game):
    return ["fire" if isinstance(event, Attacked) else "move" for event in game.seen(Attacked | Moved)]


@pytest.mark.parametrize("total", range(2, 13))
def test_each_total_of_2d6_gives_its_reaction(total):
    names = ["stunned", "move_fire", "fire_move", "cover_fire", "fire_cover", "charge"]
    game = table("a...............Z", reaction=[total // 2, total - total // 2])
    assert game.intent("Z").reaction == names[(total - 2) // 2]


@pytest.mark.parametrize(
    "reaction, done, x",
    [
        (STUNNED, [], 16),
        (MOVE_FIRE, ["move", "fire"], 12),
        (FIRE_MOVE, ["fire", "move"], 12),
        (COVER_FIRE, ["move", "fire"], 18),
        (FIRE_COVER, ["fire", "move"], 18),
        (CHARGE, ["move", "move"], 6),
    ],
)
def test_an_armed_mob_follows_its_reaction(reaction, done, x):
    game = table("a...............T.:", reaction=reaction, slow=[2, 4], hit=1).end()
    assert (deeds(game), game.at("T.0")) == (done, (x, 0))


@pytest.mark.parametrize("picture, x", [("a...............Z.:", 12), ("a.............:.Z:", 14)])
def test_an_unarmed_mob_skips_the_firing_and_takes_only_cover_nearer_its_prey(picture, x):
    game = table(picture, reaction=COVER_FIRE).end()
    assert (deeds(game), game.at("Z.0")) == (["move"], (x, 0))


def test_a_mob_in_cover_makes_for_the_next_toward_its_prey():
    assert table("a............:..T:", under={"T": ":"}, reaction=COVER_FIRE, hit=1).end().at("T.0") == (13, 0)


def test_an_armed_mob_fires_even_when_it_cannot_hit():
    game = table("a...............T", reaction=FIRE_MOVE, night=True, sight=1).end()
    assert deeds(game) == ["fire", "move"] and not game.strikes()


@pytest.mark.parametrize("reaction", [MOVE_FIRE, FIRE_MOVE, COVER_FIRE, FIRE_COVER, CHARGE])
def test_a_mob_that_can_reach_close_combat_does(reaction):
    game = table("a..........T:", reaction=reaction, hit=1).end()
    assert game.at("T.0") == (1, 0) and {event.style for event in game.seen(Attacked)} == {"melee"}


def test_the_threatened_cells_end_where_the_charge_does():
    game = table("a...........Z", reaction=FIRE_MOVE)
    assert game.forecast("Z").deed == "react" and min(game.threatened("Z")) == (1, 0)
    assert game.do("move", 1, 0).forecast("Z").deed == "charge"


def test_stepping_back_down_a_corridor_is_shown_as_threatened():
    game = table(".....a...Z", reaction=FIRE_MOVE)
    assert (2, 0) in game.threatened("Z")
    assert game.do("move", 2, 0).forecast("Z").deed == "charge"


def test_a_stunned_mob_threatens_nothing_but_strikes_back():
    game = table("aZ", hit=1)
    assert not game.threatened("Z")
    assert game.do("fight", "Z").end().strikers() == ["a", "a", "Z.0"]


def test_a_move_that_is_no_charge_never_ends_in_contact():
    game = table("...aZ", reaction=CHARGE, hit=1).do("break_away", 0, 0).end()
    assert game.at("Z.0") == (2, 0)


@pytest.mark.parametrize("face, hurt", [(4, "Z.0"), (3, "a")])
def test_an_undead_miss_hits_the_nearest_undead_on_the_line_on_a_four(face, hurt):
    game = table("a..........wYwwZwT", stray=face, **DEADLY | {"hit": 1}, reaction=[1, 1, 1, 1, 3, 3]).end()
    assert game.struck() == [hurt] and game.wounds("a") == 4
    assert game.status("Z.0") == ("dead" if face == 4 else "standing")


@pytest.mark.parametrize(
    "picture, face, status",
    [
        ("a.............................wZwT", 4, "dead"),  # The prey is out of range.
        ("a.............................wZwT", 3, "standing"),
        ("a.........#wZwT", 4, "dead"),  # The prey is behind a wall.
        ("a.........wZ#wT", 4, "standing"),  # So is the Zombie.
        ("a.........wZw.......................wT", 4, "standing"),  # The Zombie is out of range too.
    ],
)
def test_an_undead_shot_that_cannot_hit_still_strays(picture, face, status):
    game = table(picture, stray=face, reaction=3, **DEADLY).give_trait("T.0", "last_of_them").end(2)
    assert (game.status("Z.0"), game.wounds("a")) == (status, 4)
    assert game.seen(Attacked) and "a" not in game.struck()


def test_a_second_stray_shot_does_not_kill_the_dead_again():
    street = "a...wYw.........wT\n....www.........wT"
    game = table(street, stray=6, **DEADLY | {"hit": 1}, reaction=[1, 1, 3, 3]).end()
    assert game.struck() == ["Y.0", "Y.0"]
    assert (game.status("Y.0"), game.battle.flow.kills) == ("dead", 1)


def test_infected_move_six_and_run():
    assert table("a.................I", run=2).end().at("I.0") == (10, 0)


@pytest.mark.parametrize("run, deed", [(3, "charge"), (2, "react")])
def test_fleet_adds_the_run_die_to_the_charge(run, deed):
    assert table("a...............I", run=run).forecast("I").deed == deed


def test_a_mob_walks_around_a_wall():
    around = table(
        """
        a.#Z
        ..#.
        ....
        """,
        reaction=FIRE_MOVE,
        hit=1,
    ).end()
    assert distance(around.at("Z.0"), (0, 0)) < 2


def test_a_mob_breaks_a_door_when_that_is_the_shorter_way():
    through = table(
        """
        a.+Z
        ..#.
        ..#.
        ..#.
        ..#.
        ..#.
        ..#.
        ..#.
        ..#.
        ..#.
        ....
        """,
        reaction=FIRE_MOVE,
        hit=1,
    ).end()
    assert through.seen(BarrierChanged)


def test_figures_keep_together_round_an_obstacle():
    game = table(
        """
        .................
        .................
        ................Z
        a.........w.....Z
        ................Z
        .................
        .................
        """,
        reaction=FIRE_MOVE,
        slow=6,
    ).end()
    cells = game.cells("Z")
    assert all(min(distance(cell, other) for other in cells if other != cell) <= 2 for cell in cells)
    assert max(x for x, _ in cells) <= 12


@pytest.mark.parametrize(
    "picture, mobs",
    [
        ("ZZZZZ.....YYYY", {"Z": 9}),
        ("ZZZZZ......YYYY", {"Z": 5, "Y": 4}),
        ("ZZZZZ.YYYYY", {"Z": 5, "Y": 5}),
        ("ZZZZZZZZ.YYYY", {"Z": 12}),
        ("ZZZZZZZZZ.YYYY", {"Z": 9, "Y": 4}),
        ("ZZ#YY", {"Z": 2, "Y": 2}),
        ("ZZ.II.TT.UU", {"Z": 2, "I": 2, "T": 2, "U": 2}),
        ("IIIIII.JJJJJJ", {"I": 12}),
    ],
)
def test_herds_and_hordes_merge_at_the_end_of_the_round(picture, mobs):
    assert table(f"a#....................{picture}").end().mobs == mobs


def test_a_horde_is_three_mobs_at_most():
    assert sorted(table("a#....................IJKL").end(3).mobs.values()) == [1, 3]


def test_a_crawler_gets_up_once_on_a_five_and_drags_itself_two_inches():
    game = table("a...............T", reaction=MOVE_FIRE, **DEADLY | {"crawl": 5}).do("shoot", "T")
    assert game.status("T.0") == "standing" and game.battle.flow.kills == 0
    assert game.end().at("T.0") == (14, 0)
    assert game.do("shoot", "T").status("T.0") == "dead" and game.battle.flow.kills == 1


def test_a_zombie_that_rolls_under_five_does_not_become_a_crawler():
    assert table("a...............T", **DEADLY | {"crawl": 4}).do("shoot", "T").status("T.0") == "dead"


def test_flame_leaves_no_crawler():
    assert table("a.....T", a={"kind": "pyro"}, **DEADLY | {"crawl": 6}).do("shoot", "T").status("T.0") == "dead"


@pytest.mark.parametrize(
    "figure, profile",
    [
        ("a", [3, 4, 3, 3, 4, 3, 1, 7, 5]),
        ("b", [4, 4, 3, 3, 4, 3, 2, 8, 5]),
        ("Z.0", [2, 0, 3, 4, 1, 1, 1, 1, 7]),
        ("I.0", [3, 0, 3, 3, 1, 3, 2, 1, 6]),
        ("T.0", [2, 2, 3, 4, 1, 1, 1, 1, 4]),
    ],
)
def test_each_kind_of_figure_has_its_profile(figure, profile):
    game = table("ab..............................ZIT", b={"kind": "sergeant"})
    stats = game.battle.ruleset.stats(game.battle, game[figure])
    assert [stats[name] for name in ("ws", "bs", "s", "t", "w", "i", "a", "ld", "sv")] == profile


@pytest.mark.parametrize("squad, save, pain", [("abcde", [], [5]), ("abcdef", [6], [4])])
def test_zombies_are_tougher_against_six_survivors(squad, save, pain):
    game = table(f"{squad}.........Z", **DEADLY).do("shoot", "Z")
    assert (game.needs("save"), game.needs("pain")) == (save, pain)


def test_a_straggler_follows_its_mob_and_not_its_own_way_round_a_building():
    game = table(
        """
        ..................
        .........########Z
        .........########.
        a........########Z
        .........########.
        .........########Z
        ..................
        """,
        slow=6,
    )
    make_noise(game.battle, (8, 3), 18)
    assert game.end().cells("Z") == [(12, 0), (14, 0), (16, 0)]
