"""Collects the mistakes in one mod, so that its author sees them all at once."""

from game.content.field_checks import WrongValue
from game.errors import BadInput, printable


class ModMistakes:
    """Each stage of checking goes on with what the stage before could make of the mod."""

    def __init__(self, mod: str, place: str = "") -> None:
        self.place = place or f"mods/{mod}"
        self.unread: set[str] = set()  # These files could not be parsed, so the ids in them are unknown.
        self.unread_pictures: dict[str, str] = {}  # The checker gives each reason under the key that names the picture.
        self._lines: dict[str, None] = {}
        self._wrong: list[tuple[str, WrongValue]] = []

    @property
    def lines(self) -> list[str]:
        return list(self._lines)

    def add_line(self, line: str) -> None:
        # A stranger's key or file name may hold a line break or a terminal's control code.
        self._lines[printable(line)] = None

    def add(self, file: str, complaint: str) -> None:
        self.add_line(f"{self.place}/{file}: {complaint}")

    def add_wrong_value(self, file: str, wrong: WrongValue) -> None:
        self._wrong.append((file.lower(), wrong))
        if wrong.complaint:
            self.add(file, str(wrong))

    def add_unless_explained(self, file: str, key: str, complaint: str) -> None:
        """Add a mistake that a later stage has found, unless it only follows from a wrong value at that place."""
        if not any(name == file.lower() and wrong.explains(key, complaint) for name, wrong in self._wrong):
            self.add(file, f"{key}: {complaint}")

    def raise_any(self) -> None:
        if self._lines:
            raise BadInput("\n".join(self._lines))
