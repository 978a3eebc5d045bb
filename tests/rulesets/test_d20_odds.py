"""The d20 ruleset's previews, compared with odds from icepool."""

from fractions import Fraction

import icepool
import pytest
from icepool import d20
from tabletop import table

from game.engine.exchange import odds
from game.systems.melee import lay_melee, mob_melee
from game.systems.volleys import lay_undead_volley

GUN = {"range": 24, "damage": 2}


def exact(die):
    return {lost: Fraction(ways, die.denominator()) for lost, ways in die.items() if ways}


def previewed(game, *order, **fields):
    return {lost: chance for lost, chance in game.preview(*order, **fields).odds.wounds.items() if chance}


def attacks(count, number, damage, health):
    """Return the health that a row of figures loses, when each hit goes to the first one standing."""

    def lost(hits):
        kills, spare = divmod(hits, -(-health[0] // damage))
        return min(sum(health), kills * health[0] + spare * damage)

    return (count @ (d20 <= number)).map(lost)


@pytest.mark.parametrize(
    "what, how, count, number, damage",
    [
        ("head", None, 1, 7, 4),
        ("flurry", "two", 2, 9, 2),
        ("flurry", "three", 3, 7, 2),
        ("flurry", "two heads", 2, 5, 4),
        ("flurry", "three heads", 3, 3, 4),
    ],
)
def test_head_attacks_and_flurries_have_exact_odds(what, how, count, number, damage):
    expected = exact(attacks(count, number, damage, [3, 3]))
    shooter = table("a.........ZZ", rules="d20", a={"dexterity": 8, "firearms": 3, "weapon": GUN})
    fighter = table(
        """
        aZ
        .Z
        """,
        rules="d20",
        a={"strength": 6, "melee": 5, "weapon": {"damage": 2}},
    )
    assert previewed(shooter, "use", what=what, target="Z", how=how) == expected
    assert previewed(fighter, "use", what=what, target="Z", how=how) == expected


@pytest.mark.parametrize("strength, fist, sword", [(1, 1, 2), (3, 1, 2), (4, 1, 3), (6, 1, 3), (7, 2, 4), (10, 3, 5)])
def test_strength_adds_to_a_blow(strength, fist, sword):
    for things, damage in (("", fist), ("sword", sword)):
        game = table("aZ", rules="d20", a={"strength": strength, "melee": 2, "skills": things}, Z={"health": 9})
        assert previewed(game, "fight", "Z") == exact((d20 <= strength + 2) * damage)


@pytest.mark.parametrize(
    "picture, sheet, more, number",
    [
        ("a.........Z", {}, {}, 11),
        ("a........=Z", {}, {}, 7),
        ("a.........Z", {"morale": 2}, {}, 11),
        ("a.........Z", {"morale": 1}, {}, 9),
        ("a...........Z", {"skills": "glasses"}, {}, 11),
        ("a............Z", {"skills": "glasses"}, {}, 8),
        ("a.........Z", {"skills": "fear_of_the_dark"}, {}, 11),
        ("a.........Z", {"skills": "fear_of_the_dark"}, {"night": True, "sight": 6}, 9),
        ("a.........Z", {"skills": "hates_being_alone"}, {}, 9),
        (
            """
            a.........Z
            b..........
            """,
            {"skills": "hates_being_alone"},
            {},
            11,
        ),
        ("a.........Z", {"dexterity": 10, "firearms": 10}, {}, 20),
    ],
)
def test_cover_morale_and_drawbacks_modify_a_shot(picture, sheet, more, number):
    game = table(picture, rules="d20", a={"dexterity": 8, "firearms": 3, "weapon": GUN} | sheet, **more)
    assert previewed(game, "shoot", "Z") == exact((d20 <= number) * 2)


def blow(number, defence, damage):
    def harm(attack, parry):
        return damage * (attack <= number and not (parry <= defence and defence - parry >= number - attack))

    return icepool.map(harm, d20, d20)


@pytest.mark.parametrize("guard, defences", [(None, [0, 0, 0]), ("guarding", [10, 8, 6]), ("defending", [10, 10, 10])])
@pytest.mark.parametrize("charging, number, damage", [(True, 8, 1), (False, 6, 2)])
def test_three_blows_against_a_defence_have_exact_odds(guard, defences, charging, number, damage):
    game = table(
        """
        .Z
        aZ
        .Z
        """,
        rules="d20",
        a={"endurance": 10, "dexterity": 7, "tumble": 5},
    )
    if guard:
        game.give_trait("a", guard)
    battle, mob = game.battle, game["Z"]
    exchange = lay_melee(battle, mob_melee(battle, mob, battle.members(mob) * charging, ()))
    chances = {lost.wounds: chance for lost, chance in odds(exchange, {game["a"]}).items()}
    assert chances == exact(sum(blow(number, defence, damage) for defence in defences))


@pytest.mark.parametrize("guard, defences", [(None, [0, 0, 0]), ("guarding", [10, 8, 6]), ("defending", [10, 10, 10])])
def test_three_shots_against_a_defence_have_exact_odds(guard, defences):
    rows = """
        ................T
        a...............T
        ................T
        """
    game = table(rows, rules="d20", a={"endurance": 10, "dexterity": 7, "tumble": 5}, stray=1)
    if guard:
        game.give_trait("a", guard)
    exchange = lay_undead_volley(game.battle, game["T"], game["a"], None)
    chances = {lost.wounds: chance for lost, chance in odds(exchange, {game["a"]}).items()}
    assert chances == exact(sum(blow(9, defence, 2) for defence in defences))


def test_attacking_a_risen_comrade_needs_a_compassion_check():
    game = table(
        "a.........b", rules="d20", a={"firearms": 6, "compassion": 3, "weapon": GUN}, b={"skills": "infection"}
    )
    game.hurt("b", 15).to_round(2)
    assert previewed(game, "shoot", "Risen b") == exact((d20 <= 8) * (d20 <= 11) * 2)
