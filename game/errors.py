"""The one error that is the user's to fix, and hints for a misspelt word."""

import re
from collections.abc import Iterable

_LETTERS_PER_TYPO = 4  # a word may have one slip for each of this many letters
_MOST_TYPOS = 3


class BadInput(ValueError):
    """A file or option that the game cannot use. The message names the file, the place and the fix."""


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    """A complaint about a misspelt word, with the nearest right one."""
    choices = sorted(known)
    near = nearest(word, choices)
    hint = f"did you mean {near!r}?" if near else f"use one of: {', '.join(choices) or '(none)'}"
    return f"unknown {what} {word!r}; {hint}"


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The choice that is a few typos of typing away, or else the only one of which the word is a part."""
    typed = word.strip().lower()
    letters = len(typed.partition(".")[0])  # a file's ending makes no two names alike
    allowed = min(_MOST_TYPOS, max(1, letters // _LETTERS_PER_TYPO)) if letters > 1 else 0
    choices = sorted(known)
    typos = {choice: _typos(typed, choice.lower()) for choice in choices if abs(len(choice) - len(typed)) <= allowed}
    if typos and min(typos.values()) <= allowed:
        return min(typos, key=typos.__getitem__)
    longer = [choice for choice in choices if letters > 2 and _abbreviates(typed, choice)]
    return longer[0] if len(longer) == 1 else None


def words_in(name: str) -> set[str]:
    """Its runs of letters, in lower case."""
    return set(re.findall(r"[^\W\d_]+", name.lower()))


def _abbreviates(typed: str, choice: str) -> bool:
    return choice.lower().startswith(typed) or set() < words_in(typed) <= words_in(choice)


def _typos(typed: str, meant: str) -> int:
    """Return how many letters were added, dropped, changed or swapped with the next."""
    from rapidfuzz.distance import OSA  # Only a hint needs it, so starting the game does not wait for it.

    return OSA.distance(typed, meant)
