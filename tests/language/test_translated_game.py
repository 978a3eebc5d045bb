"""The game plays the same in a made-up language. Each run is a new process, as a language is set before imports."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from string import ascii_uppercase

import msgspec
import pytest
from msgspec.structs import replace
from pseudo import disguise

from game.campaign.config import read_configs, recruit_names
from game.content.content import load_content
from game.model.events import Remark, Rolled
from game.rulesets import RULESETS, load_ruleset
from game.session.lessons import syllabus
from game.session.record import Record
from game.session.verify import first_difference
from game.storage.translation_template import template

HERE = Path(__file__).parent


def output_of(script, *arguments):
    paths = os.pathsep.join(map(str, HERE.parents[:2]))
    line = [sys.executable, HERE / script, *arguments]
    ran = subprocess.run(line, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": paths})
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


@pytest.fixture(scope="module")
def translated_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translated_run")
    return folder, output_of("play_battles.py", folder, "translated")


def record_in(folder, name):
    return msgspec.json.decode((folder / f"{name}.json").read_bytes(), type=Record)


def test_battles_lessons_and_an_english_save_go_as_they_do_in_english(translated_run, tmp_path):
    _, results = translated_run
    assert results == output_of("play_battles.py", tmp_path, "english")
    assert all(results[puzzle][0] for puzzle in syllabus().puzzles)


@pytest.mark.parametrize("name", [*RULESETS, "noise", "sample"])
def test_a_record_in_another_language_or_in_two_verifies(translated_run, name):
    assert disguise("Zombies") in (translated_run[0] / f"{name}.json").read_text(encoding="utf-8") or name == "noise"
    assert first_difference(record_in(translated_run[0], name)) is None


def test_verifying_compares_the_dice_but_not_the_logs_lines(translated_run):
    record = record_in(translated_run[0], "storm")

    def with_events(change):
        entries = (replace(entry, events=(*map(change, entry.events), Remark("New."))) for entry in record.entries)
        return first_difference(replace(record, entries=tuple(entries)))

    assert with_events(lambda event: event) is None
    assert "other events" in with_events(lambda e: replace(e, throws=()) if isinstance(e, Rolled) else e)


def test_operations_tell_their_stories_in_another_language_and_fire_the_same_events():
    english, translated = (output_of("play_operations.py", language) for language in ("english", "translated"))
    listed = {message.id for message in template()}
    assert english
    for name, (facts, texts) in english.items():
        assert translated[name] == [facts, [disguise(text) for text in texts]]
        assert len(texts) > 10
        assert listed.issuperset(texts)


def test_the_main_screens_show_no_english_but_names_keys_and_paths():
    people = [recruit.name for rules in RULESETS for recruit in load_ruleset(rules).characters.ready_made]
    names = [*people, *recruit_names(load_content()), "The Lamplighters", "Ash Company", "Plague Storm", "English"]
    names += [person.name for person in read_configs(load_content())["last_ship"].roster.people.values()]
    allowed = set(re.findall("[a-z]+", " ".join(names).lower()))
    # The alphabet is drawn only to load the typefaces.
    texts = [text for text in output_of("visit_screens.py") if ascii_uppercase not in text]
    words = {text: re.findall("[a-z]{2,}", re.sub(r"\S*[/\\]\S*", "", text).lower()) for text in texts}
    assert len(texts) > 2000
    assert not [text for text in texts if not allowed.issuperset(words[text])]
