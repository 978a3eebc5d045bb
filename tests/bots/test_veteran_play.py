"""The veteran bot in small positions, each of which has one right answer."""

from tabletop import DEADLY, MOVE_FIRE, table

from game.board.board import distance
from game.model.orders import Overwatch, Shoot, Use, Withdraw

CARBINE = {"kind": "rifleman"}
OPEN = ("\n" + "." * 60) * 4  # These are four rows of open ground.


def test_the_veteran_fires_and_steps_out_of_a_charge_that_the_dice_show(activation):
    game = table(f"{OPEN} ....................a.......ZZZZ{OPEN}", a=CARBINE, reaction=MOVE_FIRE, hit=1)
    assert game.at("a") in game.threatened("Z")
    assert sorted(decision.reason[:13] for decision in activation(game)) == ["a keeps away ", "a shoots at Z"]
    assert set(game.strikers()) == {"a"}


def test_the_veteran_stands_and_fires_twice_at_a_stunned_mob(activation):
    game = table(f"{OPEN} ....................a.......ZZZZ{OPEN}", a=CARBINE, hit=1)
    assert [decision.order for decision in activation(game)] == [Shoot("Z")] * 2


def test_the_kills_in_a_reason_are_the_preview_s(choice):
    game = table("a.........ZZZZ", a=CARBINE)
    mean = sum(wounds * chance for wounds, chance in game.preview("shoot", "Z").odds.wounds.items())
    assert choice(game).reason == f"a shoots at Z (A), for about {float(mean):.1f} kills."


def test_the_veteran_finishes_the_smaller_of_two_mobs(choice):
    assert choice(table("ZZZZZ.........a.........YY", a=CARBINE)).order == Shoot("Y")


def test_the_veteran_fires_on_the_quick_before_the_slow(choice):
    assert choice(table("ZZZ.........a..........III", a=CARBINE)).order == Shoot("I")


def test_the_veteran_shoots_a_tank_in_a_crowd_but_never_beside_a_comrade(choice):
    crowd = """
        ...............ZZZ
        a..............Z*Z
        ...............ZZZ
        """
    assert choice(table(crowd, a=CARBINE)).order == Shoot(to=(16, 1))
    assert choice(table(f"{crowd} ................b", a=CARBINE)).order != Shoot(to=(16, 1))


def test_the_veteran_shuts_a_door_on_a_mob_unless_a_comrade_is_outside(choice):
    def room(outside):
        game = table(
            f"""
            ######
            #....#{outside}
            #..a.+.........IIII
            #....#
            ######
            """,
            a={"kind": "pyro", "i": 9},
            run=1,
        )
        return game.do("move", 5, 2).put("a", (4, 2))

    assert choice(room("")).order == Use("shut", (5, 2))
    assert choice(room("..b")).order != Use("shut", (5, 2))


def test_the_veteran_takes_cover_from_rifles_that_it_cannot_answer(choice):
    game = table(
        """
        ..............................
        a...................TTTT......
        ..............................
        .=............................
        """,
        a={"kind": "pyro", "sv": 7},
        reaction=MOVE_FIRE,
    ).do("focus")
    game.battle.gain(game["a"], "fired")
    decision = choice(game.hurt("T.3"))
    assert decision.reason == "a takes cover from T (A)."
    assert game.battle.ground.cover(decision.order.to, game.at("T.0"))


def test_a_short_gun_waits_on_overwatch_for_a_charge(activation):
    game = table("a..............III", a={"kind": "sergeant", "i": 9}, hit=1).do("focus")
    assert [decision.order for decision in activation(game)] == [Overwatch()]


def test_the_medic_goes_to_the_fallen_and_revives_them(activation):
    game = table("a....b", a={"kind": "medic"}).hurt("b")
    assert [decision.reason for decision in activation(game)] == ["a goes to help b.", "a tends to b, who is down."]
    assert game.status("b") == "standing"


def test_the_veteran_takes_the_longer_street_that_no_mob_watches(choice):
    block = "#" * 40 + "." * 9

    def heads_south(north):
        rows = [north, *[f"...{block}"] * 6, f"a..{block}", *[f"...{block}"] * 12, "." * 52]
        return choice(table(" ".join(rows), mission="escape")).order.to[1] > 7

    assert heads_south("." * 24 + "IIII") and not heads_south("." * 50 + "#I")


def test_the_veteran_says_so_when_a_step_will_be_noticed(choice):
    game = table("a....................Z...................", mission="arrival")
    game.battle.update_flow(last_round=4)
    decision = choice(game)
    assert decision.reason == "a makes for the far edge, though Z (A) will notice."
    assert game.alerts("move", *decision.order.to) == {"Z"}


def test_the_veteran_forces_the_gate_in_its_way(choice):
    assert choice(table("ag........................................#Z", mission="arrival")).order == Use(
        "force", (1, 0)
    )


def test_the_veteran_does_not_leave_the_squad_behind(activation):
    game = table(
        "b......a......................................................................#Z", mission="escape", run=6
    )
    activation(game)
    assert distance(game.at("a"), game.at("b")) <= 8


def test_the_veteran_withdraws_only_when_too_few_can_get_out(choice):
    def order(kind):
        return choice(
            table(
                "abc............................................................#Z", a={"kind": kind}, mission="arrival"
            )
            .hurt("b")
            .hurt("c")
        ).order

    assert order("rifleman") == Withdraw() != order("medic")


def test_the_veteran_destroys_a_mob_that_has_no_attacks(activation):
    game = table("aZ", reaction=3, **DEADLY).give_trait("Z.0", "shot_arm")
    activation(game)
    assert game.mobs == {}
