"""Whatever a player can read is offered to a translator, in a form that can be translated."""

import ast
import re
from string import Formatter

from game.content.parsing import parse
from game.content.story import TRIGGER_WORDS
from game.content.translatable import reworded
from game.paths import ASSETS
from game.storage.translation_template import LITERALS, calls

# These hold names: of people, or of a story's mobs and voices, which are translated where they are given.
NAMING = {"names", "fallen", "who", "point", "target", "by", "kill", "civilian", "searches", *TRIGGER_WORDS}
FOR_AUTHORS = "means"  # A player never sees the meanings in vocabulary.toml.


def test_every_call_has_a_literal_text_with_a_plain_slot_for_each_value():
    faults, plurals = [], {}
    for file, function, call in calls():
        place, literals = f"{file}:{call.lineno}", call.args[: LITERALS[function]]
        if not all(isinstance(literal, ast.Constant) for literal in literals):
            faults.append(f"{place}: not a literal")
            continue
        texts = [literal.value for literal in literals][function == "trc" :]
        slots = [part[1:] for text in texts for part in Formatter().parse(text) if part[1] is not None]
        if not all(name.isidentifier() and not spec and not turn for name, spec, turn in slots):
            faults.append(f"{place}: a slot is not a plain name")
        if spare := {given.arg for given in call.keywords} - {name for name, _, _ in slots} - {None}:
            faults.append(f"{place}: no slot for {spare}")
        if function == "trn" and plurals.setdefault(texts[0], texts[1]) != texts[1]:
            faults.append(f"{place}: another call gives this text another plural")
    assert plurals and not faults


def strings(data, keys=()):
    if isinstance(data, str):
        yield keys, data
    for key, item in data.items() if isinstance(data, dict) else ():
        yield from strings(item, (*keys, key))
    for item in data if isinstance(data, list) else ():
        yield from strings(item, keys)


def test_no_words_in_the_data_are_passed_over():
    files = [file for folder in ("data", "lessons", "mods") for file in (ASSETS / folder).rglob("*.toml")]
    missed = [
        (file.name, keys, text)
        for file in files
        for keys, text in strings(reworded(parse(file), lambda _: ""))
        if re.search("[A-Z ]", text) and keys[-1] not in {*NAMING, FOR_AUTHORS}
        if keys[-2:] not in (("civilians", "name"), ("squad", "name"), ("survivors", "name"))
        if (*keys[-3:-2], keys[-1]) != ("people", "name")
    ]
    assert files and not missed
