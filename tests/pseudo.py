"""A made-up language with no plain Latin letter in it, which shows up any text that was never translated."""

import gettext
import re

_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áþçđéƒğħíĵķłμñóπφřšţúνŵχýžÁÞÇĐÉΓĞĦÍĴĶŁМÑÓΠΦŘŠŢÚЛŴЖÝŽ"
)
_KEPT = re.compile(r"(\{[^}]*\}|\]\([^)]*\)|^@\w+)", re.M)  # slots, and the codex's links and tables


def disguise(text):
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(_KEPT.split(text)))


class Pseudo(gettext.NullTranslations):
    def gettext(self, message):
        return disguise(message)

    def ngettext(self, one, many, n):
        return disguise(one if n == 1 else many)

    def pgettext(self, context, message):
        return disguise(message)
