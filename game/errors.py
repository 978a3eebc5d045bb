"""Defines the error for input that the user must fix, and finds hints for misspelt words."""

import re
from collections.abc import Iterable

_LETTERS_PER_TYPO = 4  # A word may have one typo for every this many letters.
_MOST_TYPOS = 3
_MOST_LISTED = 60  # A longer list of choices would bury the other messages.


class BadInput(ValueError):
    """A file or option that the game cannot use. The message names the file, the place and the fix."""


def unknown(what: str, word: str, known: Iterable[str], meant: str | None = None) -> str:
    """Return an error message for a misspelt word, which suggests `meant`, or else the nearest known word."""
    choices = sorted(known)
    near = meant or nearest(word, choices)
    listed = ", ".join(choices) or "(none)"
    if len(choices) > _MOST_LISTED:
        listed = f"{', '.join(choices[: _MOST_LISTED // 4])}, and {len(choices) - _MOST_LISTED // 4} more"
    hint = f"did you mean {near!r}?" if near else f"use one of: {listed}"
    return f"unknown {what} {word!r}; {hint}"


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Return the choice that is a few typos away, or else the only choice that the word abbreviates."""
    typed = word.strip().lower()
    letters = len(typed.partition(".")[0])  # A shared file extension must not make two names seem alike.
    allowed = min(_MOST_TYPOS, max(1, letters // _LETTERS_PER_TYPO)) if letters > 1 else 0
    choices = sorted(known)
    typos = {choice: _typos(typed, choice.lower()) for choice in choices if abs(len(choice) - len(typed)) <= allowed}
    if typos and min(typos.values()) <= allowed:
        return min(typos, key=typos.__getitem__)
    longer = [choice for choice in choices if letters > 2 and _abbreviates(typed, choice)]
    return longer[0] if len(longer) == 1 else None


def mistyped(word: str, known: Iterable[str]) -> str | None:
    """Return the choice that a free word is so near to that it must be a slip.

    It is stricter than `nearest`, as the word may be right: short words, and those with other numbers, are accepted.
    """
    typed, allowed = word.lower(), min(2, len(word) // _LETTERS_PER_TYPO)
    alike = (choice for choice in sorted(known) if re.findall(r"\d", choice) == re.findall(r"\d", word))
    typos = {choice: _typos(typed, choice.lower()) for choice in alike}
    return min(typos, key=typos.__getitem__) if typos and 0 < min(typos.values()) <= allowed else None


def words_in(name: str) -> set[str]:
    """Return the name's runs of letters, in lower case."""
    return set(re.findall(r"[^\W\d_]+", name.lower()))


def _abbreviates(typed: str, choice: str) -> bool:
    return choice.lower().startswith(typed) or set() < words_in(typed) <= words_in(choice)


def _typos(typed: str, meant: str) -> int:
    """Return how many letters were added, dropped, changed or swapped with the next."""
    from rapidfuzz.distance import OSA  # Only a hint needs it, so starting the game does not wait for it.

    return OSA.distance(typed, meant)


def printable(text: str) -> str:
    """Return the text with escapes for what cannot be seen, such as a line break or a terminal's control code."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
