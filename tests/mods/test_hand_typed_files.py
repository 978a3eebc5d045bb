"""Hand-typed settings and scenarios either work or get an error that names the cause."""

import pytest

from game.content.parsing import parse
from game.errors import BadInput
from game.storage.settings import Settings, load_settings


def test_settings_ignore_letter_case_and_spaces(home):
    home.mkdir()
    text = '\ufeff{\r\n"Speed": " Instant", "UI_Scale ": 90.0, "keys": {"End": "E"}, "mods": {"Mine": false}}'
    (home / "settings.json").write_bytes(text.encode())
    assert load_settings() == (Settings(speed="instant", ui_scale=90, keys={"end": "e"}, mods={"mine": False}), None)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.toml", "night = true\nseed =\xa01", r"in 'seed =\xa01'"),
        ("a.json", '{\n// mine\n"seed": 1}', "in '// mine'"),
        ("a.toml", "a" + ".a" * 50_000 + " = 1", "line 1: the tables are nested too deeply"),
        ("a.toml", "seed = 0x" + "f" * 9000, "a number is too large"),
        ("a.toml", "tanks = [" + "1," * 200_000 + "]", "over the limit of 200,000"),
    ],
    ids=["no-break space", "comment", "dotted key", "number", "values"],
)
def test_a_file_that_cannot_be_parsed_gets_an_error_that_names_the_cause(tmp_path, name, text, words):
    (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(BadInput) as caught:
        parse(tmp_path / name)
    assert words in str(caught.value)


def test_a_row_of_windows_is_not_taken_for_a_dotted_key(tmp_path):
    (tmp_path / "a.toml").write_text(f'board = [\n"{"w." * 40}", "{".w" * 40}"]')
    assert len(parse(tmp_path / "a.toml")["board"]) == 2
