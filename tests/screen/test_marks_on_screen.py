"""The Master's cards and the bosses' wind-ups, as the squad sees them."""

import pytest

from game.ai.march import Halt, March
from game.ai.wait_for_contact import WaitForContact
from game.bake.sound.catalogue import EFFECTS
from game.content.content import load_content
from game.model.orders import End, Play
from game.systems.master import cards
from game.ui.battle.draw import pending
from game.ui.battle.draw.mob_tags import mob_tag
from game.ui.battle.draw.pending_wording import mark_tags
from game.ui.battle.hud.objective_rows import _clocks
from game.ui.battle.playback.spotlight import CARD_SECONDS
from game.ui.battle.playback.view import BattleView
from game.ui.core.icons import icon
from game.ui.modes.replay.scene import watch
from tests.screen.test_story_on_screen import advice, at_cursor, words
from tests.screenplay import Player
from tests.tabletop import table

DELAYED = load_content().delayed
YARD = ["." * 20 + "w" + "." * 19] * 8 + ["." * 14 + "=.+" + "..." + "w" + "." * 19] + ["." * 20 + "w" + "." * 19] * 9
HOME = 10, 10
FAR_MOB = {"name": "Z", "at": [[38, 16]]}
AIMS = {"patch": {"to": (2, 2)}, "cover": {"to": (13, 8)}, "door": {"to": (16, 8)}, "shut": {"to": (16, 8)}}
AIMS |= {"mob": {"target": "Z"}, "board": {}}


def staged(mobs=(FAR_MOB,), speed="instant"):
    survivors = [{"name": "a", "at": list(HOME), "class": "sniper"}]
    dice = {"harm": [6], "reaction": [1], "initiative": [3]}
    return Player(speed=speed).stage(board=YARD, survivors=survivors, mobs=list(mobs), director=True, dice=dice)


def play(player, card, **aim):
    """Have the Master play a card, and let the screen catch up."""
    battle, scene = player.battle, player.scene
    battle.update_master(hand=(card,), played_in=0)
    cards.play(battle, cards.vet_card(battle, Play(card, **aim)))
    scene.playback.push(scene.session.take_events())
    scene.controller.rewound()
    return caught_up(player)


def caught_up(player):
    while not player.scene.playback.idle:
        player.tick(0.5)
    player.tick()
    return player


def end_turn(player):
    player.scene.controller.give(End(stay=True))
    return caught_up(player)


def wound_up(kind="skinner"):
    return staged([{"name": "Z", "kind": kind, "at": [[22, 10]]}])


def chips(player):
    panel = player.scene.hud.panels.get("pending")
    return [(chip.name, chip.standing[0]) for chip in panel.shows] if panel else []


def test_every_card_and_wind_up_has_an_icon_of_its_own_and_a_sound():
    Player()
    effects = [*DELAYED.cards.values(), *DELAYED.wind_ups.values()]
    assert all(icon(effect.icon, 24, "white").get_bounding_rect() and effect.sound in EFFECTS for effect in effects)
    assert len({effect.icon for effect in effects}) == len(effects)


def test_every_card_is_presented_marked_and_animated_and_the_view_keeps_up():
    player = staged(speed="4x")
    for key, card in DELAYED.cards.items():
        if not (card.raises or card.aim == "shut"):
            play(player, key, **AIMS[card.aim])
            assert player.scene.animator.spotlight.card.pending.effect == key
            assert chips(player) == [(card.name + ": mob A" * (card.aim == "mob"), "as this round ends")]
            assert not chips(end_turn(player)) and player.scene.view == BattleView.of(player.battle)
    assert (2, 2) in player.scene.view.rubble
    play(player, "collapse", to=HOME).look()


def test_a_mark_tells_its_text_and_answer_and_the_odds_name_it():
    player, card = play(staged(), "collapse", to=HOME), DELAYED.cards["collapse"]
    player.hover((11, 10))
    said = words(player.settle())
    assert card.text in said and card.advice in said and "From Collapse" in said
    assert "Collapse: ends in its area" in at_cursor(player)
    player.hover((10, 14))
    assert "Collapse: gets clear of it | safe" in at_cursor(player.settle())


def test_a_mark_is_drawn_through_the_door_that_the_hovered_move_opens(monkeypatch):
    board, beyond, drawn = ["." * 14 + letter + "." * 25 for letter in "#" * 10 + "+" + "#" * 7], (15, 10), []
    survivors = [{"name": "a", "at": list(HOME)}]
    player = Player().stage(board=board, survivors=survivors, mobs=[FAR_MOB], director=True, dice={"initiative": [3]})
    play(player, "collapse", to=(13, 10))
    monkeypatch.setattr(pending, "draw_mark", lambda layer, battle, view, mark: drawn.append(mark.cells))
    for cell, is_marked in ((11, 10), False), (beyond, True):
        player.hover(cell)
        player.look()
        assert (beyond in drawn[-1]) == is_marked
    assert "Collapse: ends in its area" in at_cursor(player)


def test_a_move_that_stops_a_card_says_so_and_the_mark_then_reads_as_stopped():
    player = play(staged(), "car_alarm", to=(13, 8))
    player.hover((12, 9))
    assert "Car alarm: stops it" in at_cursor(player.settle())
    player.click((12, 9))
    assert chips(caught_up(player)) == [("Car alarm", "stopped, if a stays")]
    player.key("z")
    assert chips(player) == [("Car alarm", "as this round ends")]


def test_a_turn_does_not_end_on_a_mark_without_a_second_press():
    player = play(staged(), "collapse", to=HOME)
    assert advice(player) == "If the turn ends now, Collapse catches a."
    player.key("space")
    assert player.battle.flow.round == 1
    player.wait(0.5)
    player.key("space")
    assert player.battle.flow.round == 2


def test_a_wind_up_is_tied_to_its_boss_in_both_tags():
    player = wound_up().settle()
    scene, name = player.scene, DELAYED.wind_ups["skinner"].name
    [(tag, _, _)] = mark_tags(player.battle, scene.view)
    assert (tag.text, tag.rows[0][0]) == (f"Skinner's {name}", "this round, after the squad")
    assert f"{name} on a" in mob_tag(player.battle, scene.view, player.entity("Z"), scene.builder.threats).text


def test_a_stagger_is_previewed_as_stopping_a_wind_up_which_then_reads_as_stopped():
    player, name = wound_up(), DELAYED.wind_ups["skinner"].name
    player.key("v")
    player.hover(boss := player.battle.cells(player.entity("Z"))[0])
    assert f"{name}: stops it" in at_cursor(player.settle())
    player.click(boss)
    assert chips(caught_up(player)) == [(name, "stopped")]


def test_a_wind_up_can_be_shown_again_and_watched_in_a_replay():
    player = end_turn(wound_up("hunter"))
    player.scene.playback.repeat()
    assert player.scene.view.pending and not caught_up(player).scene.view.pending
    autosaver = player.app.autosaver
    watch(player.app, autosaver.recorder.record, autosaver.files)
    player.key("end")
    assert "Pounce catches a" in "".join(words.text for line in player.scene.playback.log for words in line)


def test_the_clock_foretells_a_blackout_and_its_end():
    game = table("a...", director=True).play_card("blackout")
    assert [row[1] for row in _clocks(game.battle)] == ["Nightfall"]
    assert [row[1] for row in _clocks(game.to_round(2).battle)] == ["Dawn"]


@pytest.mark.parametrize("orders", [WaitForContact, lambda battle: March(battle, (20, 0))])
def test_a_march_or_a_wait_halts_for_a_new_mark(orders):
    game = table("a" + "." * 20, director=True)
    auto = orders(game.battle)
    auto.witness(game.play_card("collapse", (12, 0)).battle.take_events())
    with pytest.raises(Halt, match="the Zombie Master plays Collapse"):
        auto.next_order(game.battle)


def test_a_march_halts_before_it_would_leave_someone_on_a_mark():
    game = table("a" + "." * 20, director=True).play_card("collapse", (9, 0))
    march = March(game.battle, (20, 0))
    game.session.give(march.next_order(game.battle))
    with pytest.raises(Halt, match="Collapse would catch a") as halt:
        march.next_order(game.battle)
    assert march.pressed_on(game.battle, halt.value).next_order(game.battle).to == (9, 0)


def log_of(player):
    return "".join(words.text for line in player.scene.playback.log for words in line)


def test_a_card_on_a_mob_names_it_in_the_chip_the_tooltip_and_the_log():
    player = play(staged(), "surge", target="Z")
    [chip], name = player.scene.hud.panels["pending"].shows, player.battle.name(player.entity("Z"))
    assert (chip.name, chip.tip.title) == ("Surge: mob A", f"Surge: {name}")
    assert f"plays Surge on {name}." in log_of(player) and f"takes effect on {name}." in log_of(end_turn(player))


def test_a_played_card_makes_way_for_its_mark():
    player = staged()
    low = play(player, "blackout").scene.hud.panels["moment"].rect
    player.scene.animator.spotlight.dismiss()
    x, y = player.scene.camera_control.camera.to_board(low.center)
    play(player, "collapse", to=(int(x), int(y)))
    assert not player.scene.hud.panels["moment"].rect.colliderect(low)


@pytest.mark.parametrize(("is_watching", "stays"), [(False, True), (True, False)])
def test_in_fast_play_a_card_stays_only_for_someone_who_must_decide(is_watching, stays):
    player = play(staged(speed="4x"), "blackout")
    player.scene.animator.spotlight.clear()
    player.scene.animator.spotlight.introduce_all()
    if is_watching:
        player.key("p")
        player.scene.controller.paused = True
    player.wait(CARD_SECONDS["pending"] / 2)
    assert player.scene.view.pending and bool(player.scene.animator.spotlight.card) == stays
