"""Relates a key's position to the letter that it types.

Inside the game, a key that types something is named for its position, by what it types on a US keyboard. So `w` is
always the key above `s`. Prompts and the settings file use the letters of the player's own layout.
"""

from string import ascii_lowercase

import pygame

from game.ui.core.input.key_names import key_named

_DIGITS = "1234567890"
_POSITIONS = {
    **dict(enumerate(ascii_lowercase + _DIGITS, pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\", pygame.KSCAN_MINUS)),
    **dict(enumerate(";'`,./", pygame.KSCAN_SEMICOLON)),
    pygame.KSCAN_NONUSBACKSLASH: "<",
}
_LETTERS = range(0x21, 0x1100)  # This covers the alphabets from Latin to Georgian.
_SCANCODES = 512


def key_of(event: pygame.Event) -> str | None:
    """Return the name of the key in a keyboard event."""
    return _POSITIONS.get(event.dict.get("scancode", 0)) or key_named(pygame.key.name(event.key))


class Layout:
    def __init__(self, letters: dict[str, str]) -> None:
        """`letters` gives what the key at each position types."""
        self._letters = letters
        self._keys = {letter: key for key, letter in letters.items()}

    @classmethod
    def in_use(cls) -> "Layout":
        # Pygame has no call that gives a position's letter, but this wrapper is indexed by letter and holds positions.
        scancodes = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
        keys = {_POSITIONS.get(scancodes[code]): chr(code) for code in _LETTERS}
        # The top row has its digits printed on it, even where they are typed with Shift.
        return cls({key: letter for key, letter in keys.items() if key and key not in _DIGITS})

    def letter_on(self, key: str) -> str:
        return self._letters.get(key, key)

    def key_called(self, name: str) -> str | None:
        """Return the key that types this letter. If none does, as under a Russian layout, go by the US keyboard."""
        name = key_named(name) or name.lower()
        return self._keys.get(name) or key_named(name)

    def name_to_store(self, key: str) -> str:
        """Return a name that `key_called` turns back into this key. The US name is best, as any layout can read it."""
        return key if self.key_called(key) == key else self.letter_on(key)
