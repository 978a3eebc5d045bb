"""`new-language`: writes a .po file to translate, or brings one up to date."""

import argparse
import io
import sys

from babel.messages import Catalog
from babel.messages.pofile import write_po

from game.errors import BadInput
from game.storage.disk import write_whole
from game.storage.languages import code_of, language_files, own_folder
from game.storage.po_files import forms_of, is_translated, locale_of, read_catalogue, translations
from game.storage.translation_template import every_mod, template

_ADVICE = """\
# Write each translation in the msgstr under its msgid. An empty one stays in English.
# Keep every {slot}, the (topic) of every [link](topic), and a leading "# " as they are."""
# Babel guesses these flags. With them, editors would take "50% chance" for a placeholder.
_GUESSED_FLAGS = {"python-format", "python-brace-format"}


def run(args: argparse.Namespace) -> int:
    known, locale = language_files().get(code_of(args.code)), locale_of(args.code)
    if known:
        catalogue, file = read_catalogue(known), own_folder() / known.name
    elif locale:
        catalogue = Catalog(locale, header_comment=_ADVICE, project="PlagueStorm", version="1", fuzzy=False)
        file = own_folder() / f"{locale}.po"
        if code_of(file.stem) in language_files():  # The code was another name for a language that has a file.
            return run(argparse.Namespace(code=file.stem))
    else:
        raise BadInput(f"unknown language {args.code!r}; give a code such as de, fr or pt_BR")
    _update(catalogue, template())
    text = io.BytesIO()
    write_po(text, catalogue, width=120)
    try:
        write_whole(file, text.getvalue())
    except OSError as error:
        raise BadInput(f"{file}: it could not be written ({error.strerror})") from error
    for fault in translations(read_catalogue(file))[1]:
        print(f"plaguestorm: {file}: {fault}", file=sys.stderr)
    for mod in every_mod().complaints:
        print(f"plaguestorm: the mod {mod!r} is left out, as it has a mistake; `check-mod` names it", file=sys.stderr)
    done = sum(is_translated(message) and not message.fuzzy for message in catalogue if message.id)
    print(f"Wrote {file}: {done} of {len(catalogue)} texts are translated.")
    return 0


def _update(catalogue: Catalog, texts: Catalog) -> None:
    """Bring the catalogue up to date with the game's texts.

    The translation of a removed text is kept at the foot of the file, and comes back if the text does.
    """
    for key, old in list(catalogue.obsolete.items()):
        live = catalogue.get(old.id, old.context)
        if texts.get(old.id, old.context) and not (live and is_translated(live)):
            catalogue[old.id] = catalogue.obsolete.pop(key)
    for message in catalogue:
        new = texts.get(message.id, message.context)
        # Babel keeps only the first form, so keep the others as comments.
        if new and message.pluralizable and not new.pluralizable:
            message.user_comments += filter(None, forms_of(message.string)[1:])
    catalogue.update(texts, no_fuzzy_matching=True)
    catalogue.obsolete = {
        key: old for key, old in catalogue.obsolete.items() if is_translated(old) or old.user_comments
    }
    for message in catalogue:
        message.flags -= _GUESSED_FLAGS
