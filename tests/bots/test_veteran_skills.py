"""Each skill and item that takes an order: the veteran uses it where it fits, and not where it does not."""

import pytest
from tabletop import MOVE_FIRE, table

from game.board.board import distance
from game.content.content import load_content
from game.model.components import Health
from game.model.orders import Move, Shoot, Use

OPEN = ("\n" + "." * 70) * 5  # These are five rows of open ground.
POP_GUN = {"range": 12, "shots": 1, "s": 1}


def with_skill(skill, **more):
    return {"kind": "rifleman", "skills": skill} | more


def what(decision):
    return getattr(decision.order, "what", None)


# For each kind of ability: its name, a position that calls for it, and one that does not.
CASES = {
    "fire_weapon": (
        "firebomb",
        lambda: table(
            """
            .......ZZZ
            a......ZZZ
            .......ZZZ
            """,
            a=with_skill("firebomb"),
        ),
        lambda: table(
            """
            .......ZZZ
            a....b.ZZZ
            .......ZZZ
            """,
            a=with_skill("firebomb"),
        ),
    ),
    "call_shot": (
        "called_shot",
        lambda: table("a............Z", a=with_skill("called_shot"), Z={"kind": "witch_doctor"}),
        lambda: table("a............III", a=with_skill("called_shot", i=9)),
    ),
    "hurl_tank": (
        "them_red_tanks_explode",
        lambda: table(
            """
            *...........ZZZ
            a...........ZZZ
            ............ZZZ
            """,
            a=with_skill("them_red_tanks_explode"),
            throw=6,
        ),
        lambda: table(
            """
            *.....ZZZ
            a.....ZZZ
            ......ZZZ
            """,
            a=with_skill("them_red_tanks_explode"),
            throw=6,
        ),
    ),
    "rage": (
        "sacrificial_rage",
        lambda: table(
            """
            ...Z
            a..Z
            ...Z
            """,
            a=with_skill("sacrificial_rage", weapon=POP_GUN, s=6),
            reaction=MOVE_FIRE,
        ),
        lambda: table(
            """
            ...I
            a..I
            ...I
            """,
            a=with_skill("sacrificial_rage", i=1),
        ),
    ),
    "channel": (
        "soulfire",
        lambda: table(
            """
            ....ZZZ
            a...ZZZ
            ....ZZZ
            """,
            a=with_skill("minor_psychic_power"),
            power=3,
        ),
        lambda: table(
            """
            ....ZZZ
            a.b.ZZZ
            ....ZZZ
            """,
            a=with_skill("minor_psychic_power"),
            power=3,
        ),
    ),
    "dose": (
        "quick_fix",
        lambda: table("ab.............III", a=with_skill("quick_fix", kind="medic", weapon=POP_GUN)).do("evade"),
        lambda: table("ab..............................III", a=with_skill("quick_fix", kind="medic")).do("evade"),
    ),
    "set_trap": (
        "rig_er_up",
        lambda: table("............a..............ZZZZ", a=with_skill("rig_er_up", kind="pyro"), reaction=MOVE_FIRE),
        lambda: table("............a..............................ZZZZ", a=with_skill("rig_er_up", kind="pyro")),
    ),
    "set_decoy": (
        "decoy",
        lambda: table(
            """
            ZZZZ.............a..................................................
            YYYY................................................................
            """,
            a=with_skill("decoy"),
            mission="escape",
        ),
        lambda: table(
            "ZZZZ.............a..................................................",
            a=with_skill("decoy"),
            mission="escape",
        ),
    ),
    "throw_bait": (
        "zombait",
        lambda: table(f"{OPEN} a...#.........IIII{OPEN}", a=with_skill("zombait"), mission="escape", throw=6),
        lambda: table(f"{OPEN} IIII.........#...a{OPEN}", a=with_skill("zombait"), mission="escape", throw=6),
    ),
    "shamble": (
        "the_sincerest_form_of_flattery",
        lambda: table(
            "a...................IIII........................................",
            a=with_skill("the_sincerest_form_of_flattery"),
            mission="escape",
        ),
        lambda: table(
            "a..................................................IIII.........",
            a=with_skill("the_sincerest_form_of_flattery"),
            mission="escape",
        ),
    ),
    "carry": (
        "i_got_you_buddy",
        lambda: table(
            "Z#........................................ba..............",
            a=with_skill("i_got_you_buddy"),
            mission="arrival",
        ).hurt("b"),
        lambda: table(
            "Z#........................................ba..............",
            a=with_skill("i_got_you_buddy", kind="medic"),
            mission="arrival",
        ).hurt("b"),
    ),
    "set_up_sentry": (
        "sentry",
        lambda: table(f"{OPEN} {'.' * 35}a{'.' * 30}Z{OPEN}", a={"gear": "sentry"}, mission="holdout"),
        lambda: table(f"{OPEN} a{'.' * 65}Z{OPEN}", a={"gear": "sentry"}, mission="holdout"),
    ),
}


def test_every_kind_of_ability_has_a_case():
    assert {trait.use for trait in load_content().traits.values() if trait.use and not trait.is_tool} == set(CASES)


@pytest.mark.parametrize("kind", CASES)
def test_the_veteran_uses_an_ability_only_where_it_fits(kind, choice):
    name, fitting, unfitting = CASES[kind]
    assert what(choice(fitting())) == name
    assert what(choice(unfitting())) != name


def test_the_spare_flamer_is_turned_on_a_crowd(choice):
    assert (
        what(
            choice(
                table(
                    """
        ....ZZZ
        a...ZZZ
        ....ZZZ
        """,
                    a={"kind": "rifleman", "gear": "spare_flamer"},
                )
            )
        )
        == "spare_flamer"
    )


def test_charge_shot_takes_the_place_of_a_plain_pistol(choice):
    game = table("a.........ZZZ", a=with_skill("minor_psychic_power", weapon=POP_GUN, ld=10, w=10), power=1)
    assert what(choice(game)) == "charge_shot"


@pytest.mark.parametrize("kit", ["med_kit", "crafted_kit"])
def test_a_kit_revives_the_fallen(kit, choice):
    assert choice(table("ab", a={"gear": kit}).hurt("b")).order == Use("revive", (1, 0))


def test_the_veteran_steps_clear_of_its_own_trap(activation):
    game = CASES["set_trap"][1]()
    trap, step = activation(game)
    assert trap.order.to == (13, 0) and distance(step.order.to, trap.order.to) > 2


def test_the_carried_get_out_alive(activation):
    game = CASES["carry"][1]()
    while not game.outcome:
        activation(game)
    assert game.battle.get(game["b"], Health).status == "out"


def test_the_veteran_stands_still_for_the_extra_shot_unless_it_must_move(choice):
    def order(**dice):
        return choice(
            table(f"{OPEN} ....................a.......ZZZZ{OPEN}", a=with_skill("precise_shooting", w=2), **dice)
        ).order

    assert order() == Shoot("Z")
    assert order(reaction=MOVE_FIRE) == Shoot("Z", mobile=True)


def test_the_lame_are_never_told_to_run(activation):
    game = table("a............................................................#Z", mission="arrival").give_trait(
        "a", "lame"
    )
    assert [type(decision.order) for decision in activation(game)].count(Move) == 1
