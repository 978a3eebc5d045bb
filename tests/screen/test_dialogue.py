"""Spoken lines and questions on the battle screen, and the debrief's account of a mission."""

import pygame
import pytest
from screenplay import Player

from game.model.events import Answered
from game.model.orders import Choose, Withdraw
from game.model.seats import Seat, Seating
from game.session.mission_summary import summary_of
from game.ui.battle.draw.labels import RiskTag
from game.ui.battle.hud.question import how_to_answer
from game.ui.battle.hud.speech import HOLD
from game.ui.battle.hud.speech_placement import body_of
from game.ui.battle.playback.dialogue import reading_time
from game.ui.core import theme
from game.ui.modes.replay.scene import watch
from game.ui.screens.results.debrief import Debrief
from game.ui.shell.battle_flow import BattleFlow

ILSE, BRANDT = {"name": "Ilse", "at": [18, 10]}, {"name": "Brandt", "at": [18, 14]}
FAR_MOB = {"name": "far", "at": [[39, 0]]}
LONGEST = "{who}%s<b>".ljust(157, "W") + "END"
ANSWERS = [
    {"label": "Ring the bell", "do": [{"noise": 3, "at": [0, 0]}]},
    {"label": "Take the kit", "do": [{"give": "med_kit"}, {"say": "Good.", "by": "Dispatch"}]},
]
QUESTION = {"choose": "Which?", "by": "Brandt", "options": ANSWERS}


def staged(when, *deeds, **more):
    more = {"survivors": [ILSE, BRANDT], "mobs": [FAR_MOB], "dice": {"initiative": [6, 5, 1]}} | more
    return Player().stage(events=[{"when": when, "do": list(deeds)}], **more)


def opening_with(*texts, by="Ilse"):
    return staged({"round": 1}, *({"say": text, "by": by} for text in texts))


def asked():
    player = staged({"moves": True}, QUESTION)
    player.click((20, 10))
    player.wait(0.6)
    return player


def line(player):
    card = player.scene.hud.panels.get("speech")
    return card and card.shows.line.text


def question(player):
    return getattr(player.scene.hud.panels["bar"].shows, "text", None)


def answers(player):
    return [event.label for event in player.scene.session.recorder.record.events() if isinstance(event, Answered)]


@pytest.fixture
def lettered(monkeypatch):
    """Collect every piece of text that is drawn whole."""
    texts, lettering = [], theme.lettering

    def drawn(text, face, pixels, colour, most=None):
        image = lettering(text, face, pixels, colour, most)
        texts.append(text if image.width == lettering(text, face, pixels, colour).width else "…")
        return image

    monkeypatch.setattr("game.ui.widgets.canvas.lettering", drawn)
    return texts


def test_opening_lines_take_turns_and_a_longer_one_stays_longer():
    long = "A much longer line, which takes a good deal more time to read than the first."
    player = opening_with("Short.", long)
    assert line(player) == "Short."
    player.wait(reading_time("Short."))
    assert line(player) == long
    player.wait(reading_time("Short.") + 1)
    assert line(player) == long
    player.wait(reading_time(long))
    assert line(player) is None


def test_the_key_and_a_click_skip_a_line_and_clicking_through_gives_no_order():
    player = opening_with("One.", LONGEST, "Three.", "Four.")
    player.key("0")
    assert line(player) == LONGEST
    card = player.scene.hud.panels["speech"].rect
    for following in "Three.", "Four.", None, None:
        player.click_at((card.right - 20, card.bottom - 10))
        assert line(player) == following
    assert not player.scene.session.recorder.entries


def test_pointing_at_a_line_keeps_it_for_a_while_but_not_for_ever():
    player = opening_with("One.")
    player.move_to(player.scene.hud.panels["speech"].rect.center)
    player.wait(HOLD)
    assert line(player) == "One."
    player.wait(reading_time("One."))
    assert line(player) is None


def test_play_goes_on_while_a_line_shows():
    player = opening_with(LONGEST)
    player.click((19, 11))
    assert player.cell_of("Ilse") == (19, 11)
    assert line(player) == LONGEST


@pytest.mark.parametrize("by", ["Ilse", "Brandt", "Dispatch"])
def test_a_line_covers_neither_a_panel_nor_the_active_survivor(by):
    player = opening_with(LONGEST, by=by)
    for cell in (20, 10), (39, 0), (3, 18):
        player.hover(cell)
        hud = player.scene.hud
        card, others = hud.panels["speech"].rect, [p.rect for n, p in hud.panels.items() if n not in ("speech", "tip")]
        assert card.collidelist([*others, *filter(None, [body_of(hud.context, player.entity("Ilse"))])]) < 0
        assert player.app.screen.get_rect().contains(card)


def test_the_longest_line_is_drawn_whole_on_its_card_and_can_be_reread_in_the_log(lettered):
    player = opening_with(LONGEST, "After.")
    assert LONGEST in "".join(lettered)
    hud, seen = player.scene.hud, {}
    for _ in range(12):
        hud.scroll_log(1)
        hud.refresh_all()
        seen |= dict(enumerate(reversed(hud.panels["tray"].shows[2]), hud.context.log_back))
    assert LONGEST in "".join(text for _, row in sorted(seen.items(), reverse=True) for text, _ in row)


def test_lines_that_play_has_left_two_rounds_behind_are_dropped():
    player = opening_with(*[LONGEST] * 12)
    while player.battle.flow.round < 3:
        player.wait(0.35)
        player.key("space")
    assert not player.scene.playback.dialogue.waiting


def test_undo_and_loading_leave_no_line():
    player = staged({"moves": True}, {"say": "Moving."})
    player.click((20, 10))
    assert line(player) == "Moving."
    player.key("z")
    assert line(player) is None
    player.click((20, 10))
    BattleFlow.resume(player.app, player.app.autosaver.save().battle, {}, None)
    player.tick()
    assert line(player) is None


def test_the_debrief_waits_for_the_last_words():
    player = staged({"moves": True}, {"say": LONGEST}, {"lose": True}, difficulty="hard")
    player.click((20, 10))
    player.wait(5)
    assert line(player) == LONGEST
    player.key("return")
    assert isinstance(player.scene, Debrief)


def test_a_question_says_what_each_answer_stirs_and_gives():
    ring, take = asked().scene.hud.panels["bar"].shows.answers
    assert (ring.warning, ring.gift) == ("Something will stir", "")
    assert (take.warning, take.gift) == ("", "Gives: med-kit")


def test_nothing_but_an_answer_answers_a_question():
    player = staged({"moves": True}, QUESTION)
    player.click((24, 10))  # This takes both actions, so the turn would end by itself.
    player.key("1")  # This was meant for the action bar.
    player.wait(3)
    player.key("space", "return", "x", "t", "m", "i", "return", "3", "4", "5", "9")
    player.click((23, 10))
    player.wait(3)
    assert (question(player), answers(player), player.active) == ("Which?", [], "Ilse")


def test_a_march_halts_at_a_question():
    player = staged({"moves": True}, QUESTION)
    player.key("m")
    player.click((2, 10))
    player.wait(3)
    assert (question(player), answers(player), player.scene.controller.march) == ("Which?", [], None)


def test_a_click_answers_and_undo_asks_again():
    player = asked()
    bar = player.scene.hud.panels["bar"]
    player.click_at(bar.canvas.spots[1].rect.move(bar.origin).center)
    assert player.scene.session.recorder.entries[-1].order == Choose(2)
    assert (question(player), line(player)) == (None, "Good.")
    player.key("z")
    assert (question(player), line(player)) == ("Which?", None)


def test_a_question_is_still_there_after_loading():
    player = asked()
    BattleFlow.resume(player.app, player.app.autosaver.save().battle, {}, None)
    player.wait(0.6)
    assert question(player) == "Which?"
    player.key("1")
    assert answers(player) == ["Ring the bell"]


def test_a_rewind_brings_the_question_back_and_no_line():
    player = staged({"round": 1}, {"say": "Listen."}, QUESTION)
    player.wait(0.6)
    player.key("2", "space")
    player.key("backspace")
    player.press("Ilse")
    assert (player.active, question(player), line(player)) == ("Ilse", "Which?", None)


def test_withdrawing_leaves_a_question_unanswered():
    player = asked()
    player.scene.controller.give(Withdraw())
    assert (player.battle.flow.outcome, answers(player)) == ("lost", [])


def test_a_bots_answer_is_shown():
    player = asked()
    player.scene.controller.reseat(Seating((Seat("Ann", bot=True),)))
    while not answers(player):
        player.tick()
    player.tick()
    assert (question(player), line(player)) == (None, "The answer: Take the kit")


def test_a_replay_shows_the_question_and_its_answer_and_a_seek_clears_them():
    player = asked()
    player.key("2")
    watch(player.app, player.scene.session.recorder.record, {})
    player.wait(1.5)
    assert (question(player), line(player)) == (None, "Which?")
    player.key("0")
    assert line(player) == "The answer: Take the kit"
    player.key("end")
    assert line(player) is None


def test_the_recap_tells_of_a_civilians_death():
    pack = {"name": "pack", "kind": "infected", "at": [[4, 2], [4, 3], [4, 4]]}
    dice = {"hit": [6], "wound": [6], "save": [1], "reaction": [3, 4]}
    player = Player().stage(
        survivors=[{"name": "Ilse", "at": [38, 19]}],
        mobs=[pack],
        dice=dice,
        civilians=[{"name": "Reyes", "at": [3, 3]}],
    )
    player.key("space")
    recap = ["".join(words.text for words in told.words) for told in player.scene.playback.undead_turn.recap]
    assert recap[0].startswith("Reyes is killed by")


def fullest_debrief():
    def objective(name, kind, **more):
        return {"id": name, "label": f"Bring the {name} back to the ambulance in the yard"[:48], "kind": kind, **more}

    objectives = [
        objective("late", "reach", area=[0, 0], optional=True, by_round=1),
        objective("nurse", "escort", who="Nurse 0", area=[10, 2]),
        *(objective(f"box{n}", "reach", area=[0, 0], optional=True) for n in range(5)),
        objective("night", "survive", rounds=2),
    ]
    player = Player().stage(
        survivors=[ILSE],
        mobs=[FAR_MOB],
        objectives=objectives,
        civilians=[{"name": f"Nurse {n}", "at": [10 + n, 2]} for n in range(8)],
        caches=[{"name": f"Cabinet {n}", "at": [19, 10] if n == 0 else [n, 19]} for n in range(12)],
    )
    player.click((19, 10))
    while player.in_battle:
        player.wait(0.4)
        player.key("space")
    return player


def test_the_debrief_has_room_for_every_objective_civilian_and_cache(lettered):
    player = fullest_debrief()
    lettered.clear()
    player.look()
    assert "…" not in lettered
    assert [lettered.count(word) for word in ("DONE", "FAILED", "NOT DONE", "·  OPTIONAL")] == [2, 1, 5, 6]
    assert {"RESCUED", "Nurse 7", "Cabinet 11", "1 / 12"} <= set(lettered)


def test_a_civilian_who_is_not_with_a_beaten_squad_is_left_behind():
    player = staged({"moves": True}, {"lose": True}, civilians=[{"name": "Reyes", "at": [3, 3]}])
    player.click((20, 10))
    assert list(summary_of(player.battle, ()).civilians.values()) == ["left"]


def test_two_answers_are_one_or_two():
    keys = Player().app.keys
    assert (how_to_answer(2, keys)[-6:], how_to_answer(3, keys)[-6:]) == ("1 or 2", "1 to 3")


def test_a_lines_tail_does_not_cover_the_incoming_odds(monkeypatch):
    player = staged({"round": 1}, {"say": LONGEST, "by": "Ilse"}, mobs=[{"name": "near", "at": [[21, 10]]}])
    player.wait(1)
    screen = player.app.screen
    everywhere = pygame.Surface(screen.size)
    everywhere.fill("magenta")
    corner = player.scene.hud.panels["speech"].rect.topleft
    monkeypatch.setattr("game.ui.battle.hud.speech._tail", lambda *_: (everywhere, (-corner[0], -corner[1])))
    player.scene.draw(screen)
    tags = player.scene.tags
    assert isinstance(tags.drawn[player.entity("Ilse")], RiskTag)
    assert screen.get_at((0, screen.height // 2)) == pygame.Color("magenta")
    assert all(screen.get_at(tag.center) != pygame.Color("magenta") for tag in tags.placed)
