"""The log's sentences, in English and in a language with another word order."""

import gettext

import msgspec
import pytest
from tabletop import table

from game import language
from game.model import events
from game.session.narration import narrate


class Backward(gettext.NullTranslations):
    def gettext(self, message):
        return {"{mob} joins {other}.": "To {other} goes {mob}!"}.get(message, message)


def test_a_translation_may_move_a_name_and_it_keeps_its_colour(monkeypatch):
    game = table("a..............................Z..Y")
    monkeypatch.setattr(language, "_catalogue", Backward())
    assert narrate(game.battle, events.Merged(game["Z"], game["Y"])) == [
        [("To ", "plain"), ("Y (B)", "undead"), (" goes ", "plain"), ("Z (A)", "undead"), ("!", "plain")]
    ]


@pytest.mark.parametrize(
    "text, line",
    [
        ("Now {who} loads.", [("Now ", "plain"), ("a", "squad"), (" loads.", "plain")]),
        ("{who} puts {who} {0} down.", [("a", "squad"), (" puts {who} {0} down.", "plain")]),
    ],
)
def test_a_remark_names_its_subject_anywhere_and_leaves_typed_names_alone(text, line):
    game = table("a...")
    assert narrate(game.battle, events.Remark(text, game["a"])) == [line]


@pytest.mark.parametrize("title, known_as", [("Initiative", "initiative"), ("Nerve", "")])
def test_a_roll_recorded_with_no_id_is_still_told_apart(title, known_as):
    stored = {"type": "Rolled", "who": 1, "title": title, "throws": [], "verdict": "9"}
    assert msgspec.convert(stored, events.Rolled).id == known_as
