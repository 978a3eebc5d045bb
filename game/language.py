"""Puts the game's words into the player's language, through gettext.

The language is chosen once, before the screens and rules are imported, so a constant is translated where it stands.
"""

import gettext

_catalogue: gettext.NullTranslations = gettext.NullTranslations()


class _Values(dict[str, object]):
    def __missing__(self, slot: str) -> str:
        return f"{{{slot}}}"


def speak(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(text: str, /, **values: object) -> str:
    """Translate the text and fill each `{slot}` that has a value. The log fills the other slots in colour."""
    text = text and _catalogue.gettext(text)
    return text.format_map(_Values(values)) if values else text


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate a text that has a singular and a plural. The slot `{n}` is filled with the count."""
    return _catalogue.ngettext(one, many, n).format_map(_Values(values, n=n))


def trc(context: str, text: str, /, **values: object) -> str:
    """Translate a short text whose English has two meanings. The context tells the translator which is meant."""
    return _catalogue.pgettext(context, text).format_map(_Values(values))
