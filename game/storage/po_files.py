"""Reads a .po file, and rejects any translation that the game could not show."""

import gettext
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, PoFileParser

from game.content.parsing import read_text
from game.content.translatable import HEADING, LINK, TABLE
from game.errors import BadInput

_LINE = re.compile(r'(?:(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])\s*)?(".*")')
_SLOT = re.compile(r"\{[^{}]*\}")
_COUNTS = range(1000)  # A plural rule is tested on these counts.


class _Entries(Catalog):
    """A catalogue that notices two entries for one text. Babel alone keeps the first, even if it is empty."""

    def __setitem__(self, text: str | tuple[str, ...] | list[str], message: Message) -> None:
        first = self.get(text, message.context)
        if first and is_translated(message) and first.string != message.string:
            if is_translated(first):
                raise BadInput(f"line {message.lineno}: line {first.lineno} translates the same text; delete one")
            self.delete(text, message.context)
        super().__setitem__(text, message)


def locale_of(code: str) -> Locale | None:
    try:
        return Locale.parse(code.strip().replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return None


def forms_of(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or ())


def is_translated(message: Message) -> bool:
    return any(form.strip() for form in forms_of(message.string))


def read_catalogue(file: Path) -> Catalog:
    """Read a .po file. If its header has no plural rule, use that of the language that the file is named for."""
    text, catalogue = _text_of(file), _Entries(locale_of(file.stem), fuzzy=False)
    try:
        PoFileParser(catalogue, abort_invalid=True).parse(_lines(text))
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from error
    except PoFileError as error:
        raise BadInput(f"{file}: line {error.lineno + 1}: {str(error).rpartition(' on ')[0]}") from error
    except ValueError as error:
        raise BadInput(f"{file}: a date, Language or Plural-Forms in the header is not valid: {error}") from error
    catalogue.locale, catalogue.charset = catalogue.locale or locale_of(file.stem), "utf-8"
    try:
        rule = gettext.c2py(catalogue.plural_expr)
        if not all(0 <= rule(n) < catalogue.num_plurals for n in _COUNTS):
            raise ValueError("it picks a form beyond nplurals")
    except (ValueError, SyntaxError, ArithmeticError) as error:
        raise BadInput(f"{file}: Plural-Forms in the header is not valid: {error}") from error
    return catalogue


def _text_of(file: Path) -> str:
    """Return the file's text, decoded with the charset in its header.

    The header is first read alone, as Latin-1, because a name in it may itself need that charset.
    """
    parser = PoFileParser(Catalog(), abort_invalid=True)
    with suppress(PoFileError, ValueError):  # Any fault is reported later, when the whole file is read.
        parser.parse(takewhile(lambda _: not parser.counter, _lines(read_text(file, "latin-1"))))
    try:
        return read_text(file, parser.catalog.charset)
    except LookupError as error:
        raise BadInput(f"{file}: the header's charset {parser.catalog.charset!r} is unknown; use UTF-8") from error


def _lines(text: str) -> Iterator[str]:
    """Yield the lines, checked and cleaned for Babel.

    It would drop a letter where a quote is missing, and it fails on the comments that other tools leave.
    """
    has_id = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            has_id &= not line
            yield "" if line.startswith(("#|", "#~|", "#-")) else line
        elif found := _LINE.fullmatch(line):
            keyword = found[1] or ""
            if keyword.startswith("msgstr") and not has_id:
                raise BadInput(f"line {number}: this msgstr has no msgid just above it")
            has_id = keyword != "msgstr" and (has_id or keyword == "msgid")
            yield f"{keyword} {found[2]}"
        else:
            raise BadInput(f"line {number}: give msgid or msgstr, then text in straight quotes, not {line[:60]!r}")


def translations(catalogue: Catalog) -> tuple[gettext.GNUTranslations, list[str]]:
    """Return the usable translations and a list of faults. Fuzzy, empty and faulty entries are left out."""
    sound, faults = Catalog(fuzzy=False), []
    sound.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for message in catalogue:
        if message.id and is_translated(message) and not message.fuzzy:
            english = forms_of(message.id)
            if fault := next(filter(None, (_fault(english, form) for form in forms_of(message.string) if form)), None):
                faults.append(f"line {message.lineno}: {fault}. It stays in English.")
            else:
                sound[message.id] = message
    compiled = io.BytesIO()
    write_mo(compiled, sound)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue())), faults


def _fault(english: list[str], text: str) -> str | None:
    """Return what is wrong with a translation, if anything. `english` holds the text, and its plural if it has one."""
    count = {"{n}"} if len(english) > 1 else set()
    offered, used = [set(_SLOT.findall(form)) for form in english], set(_SLOT.findall(text))
    known = count.union(*offered)
    if strange := used - known:
        return f"{min(strange)} is not a slot of this text, which has {', '.join(sorted(known)) or 'none'}"
    if _has_stray_brace(text) and not _has_stray_brace(english[0]):
        return "a brace has no partner"
    if lost := set.intersection(*offered) - count - used:
        return f"{min(lost)} is missing"
    if (topics := _topics(english[0])) != _topics(text):
        return f"keep the links as they are: {', '.join(f'[…]({topic})' for topic in sorted(topics)) or 'none'}"
    for mark in TABLE, HEADING:
        if text.startswith(mark) != english[0].startswith(mark):
            return f"it must begin with {mark!r} if the English does, and only then"
    return None


def _has_stray_brace(text: str) -> bool:
    return not {"{", "}"}.isdisjoint(_SLOT.sub("", text))


def _topics(text: str) -> set[str]:
    return {topic for _, topic in LINK.findall(text)}
