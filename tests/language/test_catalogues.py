"""A .po file is read however people save it, and `new-language` writes one without losing work."""

import gettext
import json
import subprocess
import sys

import pytest
from babel.messages import Catalog
from screenplay import Player

from game.cli import main, new_language
from game.language import speak, tr, trc, trn
from game.storage.languages import choose_language
from game.storage.po_files import read_catalogue
from game.storage.settings import load_settings
from game.storage.translation_template import SOURCE, template
from game.ui.screens.settings import SettingsScreen

HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n"{}\\n"\n\n'
ENTRIES = """\
msgid "Round {round}"
msgstr "Ход {round}"

msgctxt "verb"
msgid "Charge"
msgstr "Напасть"

msgid "{n} wound"
msgid_plural "{n} wounds"
msgstr[0] "{n} рана"
msgstr[1] "{n} раны"
msgstr[2] "{n} ран"
"""


@pytest.fixture
def write(home):
    def write(text, name="ru.po", encoding="utf-8"):
        (home / "languages").mkdir(parents=True, exist_ok=True)
        (home / "languages" / name).write_bytes(text.encode(encoding))
        return home / "languages" / name

    yield write
    speak(gettext.NullTranslations())


def said():
    return tr("Round {round}", round=2), trc("verb", "Charge"), *(trn("{n} wound", "{n} wounds", n) for n in (21, 5))


@pytest.mark.parametrize(
    "text",
    [
        ENTRIES,
        "\ufeff" + ENTRIES.replace("\n", "\r\n"),
        HEADER.format("Language: ru") + ENTRIES,
        "#, fuzzy\n" + HEADER.format("X-Generator: an editor") + ENTRIES,
        ENTRIES.replace("\n\n", "\n").replace('msgstr "', '  msgstr\t"').replace('msgid "', 'msgid"').rstrip(),
        '#-----\n#| msgid "Turn"\n' + ENTRIES + '\n#~| msgid "A"\n#~ msgid "B"\n#~ msgstr "C"\n',
        'msgid "Round {round}"\nmsgstr ""\n\n' + ENTRIES,
    ],
)
def test_a_file_gives_the_same_translations_however_it_was_saved(write, text):
    write(text, "RU.PO")
    assert choose_language(" Ru") == []
    assert said() == ("Ход 2", "Напасть", "21 рана", "5 ран")


def test_the_headers_plural_rule_is_followed(write):
    write(HEADER.format("Plural-Forms: nplurals=3; plural=1;") + ENTRIES)
    assert choose_language("ru") == []
    assert said()[2:] == ("21 раны", "5 раны")


def test_fuzzy_and_empty_entries_stay_in_english(write):
    write("#, fuzzy\n" + ENTRIES.replace("Напасть", " ").replace('"{n} ран"', '""'))
    assert choose_language("ru") == []
    assert said() == ("Round 2", "Charge", "21 рана", "5 wounds")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ENTRIES.replace('Напасть"', "Напасть"), "line 6: give msgid or msgstr, then text in straight quotes"),
        (ENTRIES.replace('"Напасть"', "«Напасть»"), "line 6"),
        (ENTRIES.replace('msgid "Charge"\n', ""), "line 5: this msgstr has no msgid"),
        (ENTRIES.replace('msgstr "Напасть"\n', ""), "line 5: missing msgstr"),
        (ENTRIES + 'msgid "Round {round}"\nmsgstr "{round}"', "line 13: line 1 translates the same text"),
        (HEADER.format("Plural-Forms: nplurals=2; plural=n != 1;") + ENTRIES, "more translations than"),
        (HEADER.format("Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;") + ENTRIES, "Plural-Forms"),
        (HEADER.format("Plural-Forms: nplurals=3; plural=n +;") + ENTRIES, "Plural-Forms"),
        (HEADER.format("Plural-Forms: nplurals=3; plural=n;") + ENTRIES, "beyond nplurals"),
        (HEADER.format("Plural-Forms: nplurals=3; plural=1 / n;") + ENTRIES, "Plural-Forms"),
        (HEADER.format("PO-Revision-Date: today") + ENTRIES, "date"),
        ("#" * 2_000_001, "over the limit"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_file_that_cannot_be_read_is_named_and_never_overwritten(write, capsys, text, cause):
    file = write(text)
    (fault,) = choose_language("ru")
    assert cause in fault and "ru.po" in fault
    assert said() == ("Round 2", "Charge", "21 wounds", "5 wounds")
    assert main(["new-language", "ru"]) == 2 and cause in capsys.readouterr().err
    assert file.read_text(encoding="utf-8") == text


def declaring(charset, name, translation):
    header = HEADER.replace("UTF-8", charset).format(f"Last-Translator: {name}")
    return f'# {name}\n{header}# {name}\nmsgid "Next prey"\nmsgstr "{translation}"\n'


@pytest.mark.parametrize(
    ("declared", "saved", "word"),
    [
        ("ISO-8859-1", "latin-1", "Tournée"),
        ("windows-1251", "cp1251", "Ход"),
        ("UTF-8", "utf-8", "Ход"),
        ("CHARSET", "utf-8", "Ход"),
        ("ISO-8859-1", "utf-8-sig", "Tournée"),
    ],
)
def test_a_file_is_read_in_the_charset_that_it_declares_and_survives_an_update(write, declared, saved, word):
    file = write(declaring(declared, word, word), encoding=saved)
    assert choose_language("ru") == [] and tr("Next prey") == word
    assert main(["new-language", "ru"]) == 0
    assert f"Last-Translator: {word}" in file.read_text(encoding="utf-8")
    assert choose_language("ru") == [] and tr("Next prey") == word


@pytest.mark.parametrize(("declared", "cause"), [("klingon", "'klingon' is unknown"), ("UTF-8", "not UTF-8 text")])
def test_a_charset_that_is_unknown_or_untrue_is_named(write, declared, cause):
    write(declaring(declared, "José", "Tournée"), encoding="latin-1")
    assert cause in choose_language("ru")[0]


def test_another_encoding_or_no_file_is_named(write):
    write(ENTRIES, encoding="utf-16")
    assert "save it as UTF-8" in choose_language("ru")[0]
    assert "no de.po" in choose_language("de")[0]
    assert choose_language("en") == []


@pytest.mark.parametrize(
    ("english", "typed", "cause"),
    [
        *(
            ("Round {n}", typed, "is not a slot")
            for typed in ("{runde}", "{}", "{0}", "{n.real}", "{n[0]}", "{n:q}", "{n!r}", "{ n }")
        ),
        *(("Round {n}", typed, "no partner") for typed in ("{n} {", "{n}}", "{{n}}")),
        ("Round {n}", "Runde", "{n} is missing"),
        ('Up to {rules:movement.move}"', "Bis {regeln:movement.move}", "is not a slot"),
        ("See [mobs](master).", "Siehe [Horden](meister).", "links"),
        ("See [mobs](master).", "Siehe [Horden] (master).", "links"),
        ("See mobs.", "@Horden", "begin with '@'"),
        ("# Mobs", "Horden", "begin with '# '"),
    ],
)
def test_a_faulty_translation_stays_in_english_and_the_rest_count(write, english, typed, cause):
    write(f"msgid {json.dumps(english, ensure_ascii=False)}\nmsgstr {json.dumps(typed)}\n\n{ENTRIES}")
    (fault,) = choose_language("ru")
    assert "line 1: " in fault and cause in fault
    assert tr(english) == english and said()[0] == "Ход 2"


def test_updating_loses_none_of_the_translators_work(write, home, capsys, monkeypatch):
    texts = template()
    monkeypatch.setattr(new_language, "template", lambda: texts)
    assert main(["new-language", " PT-br"]) == 0 and f"0 of {len(texts)}" in capsys.readouterr().out
    fresh = read_catalogue(home / "languages" / "pt_BR.po")
    # In this language, 0 takes the singular.
    assert [*map(gettext.c2py(fresh.plural_expr), (0, 1)), len(fresh)] == [0, 0, len(texts)]
    assert all(text in fresh for text in ("Settings", "Zombies", "Stray pair", "Long rifle", "Bloater"))
    assert "Okoro" not in fresh and "@actions" not in fresh

    file = write(
        '# Mine\nmsgid "Settings"\nmsgstr "Ajustes"\n\n#, fuzzy\nmsgid "Keys"\nmsgstr "Teclas"\n\n'
        'msgid "Retired"\nmsgstr "Ido"\n\nmsgid "Off"\nmsgid_plural "Offs"\nmsgstr[0] "Uno"\nmsgstr[1] "Varios"\n\n'
        'msgid "Back"\nmsgstr "{mal}"\n\n#~ msgid "Language"\n#~ msgstr "Idioma"\n',
        "es.po",
    )
    for _ in range(2):
        assert main(["new-language", "es"]) == 0
        text, (out, errors) = file.read_text(encoding="utf-8"), capsys.readouterr()
        assert all(work in text for work in ("# Mine", "Teclas", '#~ msgstr "Ido"', "Uno", "Varios", "{mal}"))
        assert "3 of" in out and errors.count("is not a slot") == 1
    choose_language("es")
    assert [tr("Settings"), tr("Keys"), tr("Language")] == ["Ajustes", "Keys", "Idioma"]


@pytest.mark.parametrize("code", ["", "klingon", "../de", "de de"])
def test_an_unknown_code_writes_nothing(home, capsys, code):
    assert main(["new-language", code]) == 2 and "such as de" in capsys.readouterr().err
    assert not home.exists()


def test_the_settings_offer_each_language_by_its_own_name(write):
    write("", "fr.po")
    write("", "pirate.po")
    player = Player()
    player.app.show(SettingsScreen(player.app))
    (row,) = (widget for widget in player.scene.form.widgets if widget.label == "Language")
    assert row.options == {"en": "English", "fr": "Français", "pirate": "pirate"}
    player.press("Language")
    assert player.app.settings.language == "fr" and load_settings()[1] is None


_SPY = """
import sys
from game import language
from game.cli import main

class Spy:
    def __getattr__(self, call):
        sys.exit("a text was translated before the language was set")

language.speak(Spy())
import game.cli.window, game.storage.po_files
language.speak(language.gettext.NullTranslations())
main(["run", "absent.toml"] if sys.argv[1] == "run" else ["replay", "absent.replay", *sys.argv[2:]])
print(language.tr("Round {round}", round=2))
"""


@pytest.mark.parametrize(
    ("command", "words"), [("replay", "Ход 2"), ("replay --verify", "Round 2"), ("run", "Round 2")]
)
def test_only_commands_with_a_window_are_translated_and_nothing_is_translated_too_early(write, home, command, words):
    write(ENTRIES)
    (home / "settings.json").write_text('{"language": "ru"}')
    line = [sys.executable, "-X", "utf8", "-c", _SPY, *command.split()]
    ran = subprocess.run(line, capture_output=True, encoding="utf-8", cwd=SOURCE.parent)
    assert ran.stdout.strip() == words, ran.stderr


def test_a_mod_that_is_left_out_of_the_file_is_named(home, capsys, monkeypatch):
    monkeypatch.setattr(new_language, "template", Catalog)
    (home / "mods/broken").mkdir(parents=True)
    (home / "mods/broken/undead.toml").write_text("[zombie")
    assert main(["new-language", "de"]) == 0 and "the mod 'broken' is left out" in capsys.readouterr().err
