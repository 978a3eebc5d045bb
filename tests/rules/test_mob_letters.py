"""Each mob is known to the player by a letter."""

from tabletop import table

from game.engine.phrases import mob_letter
from game.session.battle_setup import resume


def test_a_named_mob_keeps_its_handle_and_its_name_gains_a_letter():
    game = table("a....Z...Y")
    assert [(game.battle.handle(mob), game.battle.name(mob)) for mob in game.battle.mobs()] == [
        ("Z", "Z (A)"),
        ("Y", "Y (B)"),
    ]


def test_a_letter_outlasts_an_earlier_mob_and_a_save():
    game = table("a....Z...Y")
    game.hurt("Z.0")
    assert game.battle.mobs() == [game["Y"]]
    assert game.battle.letter(game["Y"]) == resume(game.battle.snapshot()).letter(game["Y"]) == "B"


def test_two_hundred_mobs_have_different_letters_of_at_most_two_characters():
    letters = {mob_letter(n) for n in range(200)}
    assert len(letters) == 200 and max(map(len, letters)) == 2
