"""The music follows the alarm, the hunt and the tension, as far as the screen has shown them."""

import pytest
from screenplay import Player

from game.systems.alarm import raise_alarm
from game.systems.master.tension import note_tension, tension_of
from game.ui.battle.playback.music_mood import FULL_ALARM, Mood
from game.ui.battle.playback.view import BattleView
from tests.tabletop import table

ALONE = "a" + "." * 60 + "Z"


def watch(game):
    """Return the mood, and a function that shows the events since and returns the mood's value."""
    view, shown = BattleView.of(game.battle), len(game.battle.events)
    mood = Mood(game.battle, view)

    def show():
        for event in game.battle.events[shown:]:
            view.apply(game.battle, event)
        mood.follow(view)
        return mood.value

    return mood, show


@pytest.mark.parametrize(("share", "value"), [(0, 0), (0.5, 0.5), (1, 1), (3, 1)])
def test_the_alarm_raises_the_music_by_up_to_one_arrangement(share, value):
    game = table(ALONE, director=True)
    game.battle.update_flow(alarm=0)
    _, show = watch(game)
    raise_alarm(game.battle, "round", round(share * FULL_ALARM * game.battle.numbers.alarm.level))
    assert show() == value


def test_wounds_and_near_undead_give_the_masters_own_tension():
    game = table("ab....ZZZ")
    mood, show = watch(game)
    game.hurt("a", 2)
    show()
    note_tension(game.battle)
    assert 0.3 < mood.tension == pytest.approx(tension_of(game.battle), abs=0.01)


def test_a_wound_is_not_heard_before_it_is_shown():
    game = table(ALONE)
    view = BattleView.of(game.battle)
    mood = Mood(game.battle, view)
    game.hurt("a", 2)
    view.version += 1
    mood.follow(view)
    assert mood.value == 0
    view.match(game.battle)
    mood.follow(view)
    assert mood.value > 1


def test_the_tension_fades_over_quiet_rounds():
    game = table(ALONE)
    view = BattleView.of(game.battle)
    mood, heard = Mood(game.battle, view), []
    game.hurt("a", 2)
    for number in 1, 2, 3:
        view.match(game.to_round(number).battle)
        mood.follow(view)
        heard.append(mood.tension)
    assert heard[0] > heard[1] > heard[2] > 0


def test_the_music_tells_nothing_of_the_masters_markers_hand_or_budget():
    def heard(kind, hand, budget):
        game = table(ALONE, director=True)
        game.lay_marker((3, 0), kind)
        game.battle.update_master(hand=hand)
        game.battle.update_flow(budget=budget)
        return watch(game)[0].value

    assert heard(None, (), 0) == heard("infected", ("blackout",), 99)


def test_the_battle_screen_gives_the_music_a_hunt(monkeypatch):
    moods = []
    monkeypatch.setattr("game.ui.core.sound.Sound.set_mood", lambda _, mood: moods.append(mood))
    for mob_at, least, most in ([39, 10], 0, 0), ([8, 10], 1, 3):
        Player().stage(
            survivors=[{"name": "a", "at": [5, 10], "set": {"i": 10}}],
            mobs=[{"name": "m", "kind": "zombie", "at": [mob_at]}],
        )
        assert least <= moods[-1] <= most
