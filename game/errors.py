"""The one error that is the user's to fix."""

import difflib
from collections.abc import Iterable


class BadInput(ValueError):
    """A file or option that the game cannot use. The message names the file, the place and the fix."""


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """A complaint about a misspelt word, with the nearest right one."""
    choices = sorted(known)
    near = difflib.get_close_matches(word.strip().lower(), choices, n=1)
    hint = f"did you mean {near[0]!r}?" if near else f"use one of: {', '.join(choices) or '(none)'}"
    return f"unknown {what} {word!r}; {hint}"
