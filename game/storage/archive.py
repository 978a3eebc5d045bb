"""The file that holds a save or a replay: a zip of JSON and pictures, sealed with a checksum.

It imports no rules, so that the menus can read a file's header at once.
"""

import io
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Literal, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec
from msgspec import Struct, field

from game.content.renames import with_current_ids
from game.errors import BadInput
from game.language import tr
from game.storage.migrations import FORMAT, MIGRATIONS

T = TypeVar("T")
Kind = Literal["save", "replay"]
Files = Mapping[str, bytes]

MAX_MB = 80  # This limits both a file and its unpacked contents. Unpacking needs twice as much memory.
THUMBNAIL = "thumbnail.jpg"

_HEADER, _GAME = "card.json", "game.json"
_CHECKSUM_LENGTH = 64  # The zip's comment is the SHA-256, in hex, of every byte before it.
_ZIP = b"PK\x03\x04"
_FIRST_NAME_AT = 30  # The name of a zip's first entry begins at this byte.
_KINDS: dict[str, Kind] = {".save": "save", ".replay": "replay"}


class FileHeader(Struct, frozen=True):
    """The facts about a file that the lists of saves and replays show."""

    kind: Kind
    name: str
    caption: str
    when: datetime = field(default_factory=lambda: datetime.now(UTC))
    format: int = FORMAT
    over: bool = False  # This is true when nothing is left to play in it.
    file: str = ""  # This is the name that the game gave the file, so that a renamed copy can be recognised.


class _FormatOnly(Struct):
    format: int


class Unreadable(BadInput):
    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(f"{path}: {reason}")
        self.reason = reason


def pack(header: FileHeader, game: Struct, files: Files) -> bytes:
    """Return the bytes of a save or a replay. Raises OSError if it would be too large to open again."""
    members = {_HEADER: msgspec.json.encode(header), _GAME: msgspec.json.encode(game), **files}
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content, ZIP_DEFLATED if name.endswith(".json") else ZIP_STORED)
        archive.comment = bytes(_CHECKSUM_LENGTH)
    body = buffer.getvalue()[:-_CHECKSUM_LENGTH]
    if max(len(body) + _CHECKSUM_LENGTH, sum(map(len, members.values()))) > MAX_MB * 2**20:
        raise OSError(0, tr("It would be over the limit of {size} MB", size=MAX_MB))
    return body + _checksum_of(body)


def kind_of(path: Path) -> Kind | None:
    """Return whether the file is a save or a replay, or None if it is neither.

    The header decides, or the file's name if the header cannot be read.
    """
    by_name = _KINDS.get(path.suffix.lower())
    with suppress(OSError):
        if path.is_file():  # Do not look into a pipe, which can be read only once.
            with path.open("rb") as file:
                if file.read(len(_ZIP)) == _ZIP:
                    with suppress(Unreadable):
                        return Archive(path).header.kind
                    return by_name or "save"
    return by_name


def begins_as_archive(path: Path) -> bool:
    """Return whether a zip's first entry is a header, which tells a renamed save from a mod without opening it."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(_FIRST_NAME_AT + len(_HEADER)).endswith(_HEADER.encode())
    return False


class Archive:
    """An undamaged save or replay in a known format. Every method may raise Unreadable."""

    def __init__(self, path: Path) -> None:
        self.path = path
        content = _read(path)
        with self._undamaged():
            self._zip = ZipFile(io.BytesIO(content))
            if sum(member.file_size for member in self._zip.infolist()) > MAX_MB * 2**20:
                raise Unreadable(path, tr("it unpacks to more than the limit of {size} MB", size=MAX_MB))
            if _HEADER not in self._zip.namelist():
                raise Unreadable(path, tr("this is not a PlagueStorm save or replay"))
            header = self._zip.read(_HEADER)
            if (number := msgspec.json.decode(header, type=_FormatOnly).format) > FORMAT:
                reason = tr(
                    "it is from a newer version (format {number}); update PlagueStorm to open it", number=number
                )
                raise Unreadable(path, reason)
            if content[-_CHECKSUM_LENGTH:] != _checksum_of(content[:-_CHECKSUM_LENGTH]):
                if self._zip.testzip():
                    raise BadZipFile
                raise Unreadable(path, tr("it was edited or changed outside the game; use an unchanged copy"))
            self.header = msgspec.json.decode(header, type=FileHeader)

    def game(self, kind: Kind, shape: type[T]) -> T:
        if kind != self.header.kind:
            reasons = {
                "save": tr("this is a save, not a replay; open it with `play`"),
                "replay": tr("this is a replay, not a save; open it with `replay`"),
            }
            raise Unreadable(self.path, reasons[self.header.kind])
        with self._undamaged():
            data = msgspec.json.decode(self._zip.read(_GAME))
            for number in range(self.header.format, FORMAT):
                data = MIGRATIONS[number](data)
            try:
                return msgspec.json.decode(msgspec.json.encode(with_current_ids(data, shape)), type=shape)
            except msgspec.ValidationError as error:
                reason = tr(
                    "it holds something that this version does not know ({what}); update PlagueStorm", what=error
                )
                raise Unreadable(self.path, reason) from error

    def files(self) -> dict[str, bytes]:
        with self._undamaged():
            return {name: self._zip.read(name) for name in self._zip.namelist() if "/" in name}

    def thumbnail(self) -> bytes | None:
        with self._undamaged():
            return self._zip.read(THUMBNAIL) if THUMBNAIL in self._zip.namelist() else None

    @contextmanager
    def _undamaged(self) -> Iterator[None]:
        try:
            yield
        except Unreadable:
            raise
        # A wrong byte makes zipfile raise any of these, depending on the field that it falls in.
        except (BadZipFile, zlib.error, EOFError, KeyError, OSError, OverflowError, RuntimeError, ValueError) as error:
            raise Unreadable(self.path, tr("it is damaged or cut short; use another copy")) from error


def _read(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise Unreadable(path, tr("this is not a file"))
        if path.stat().st_size > MAX_MB * 2**20:
            raise Unreadable(path, tr("the file is over the limit of {size} MB", size=MAX_MB))
        content = path.read_bytes()
    except OSError as error:
        raise Unreadable(path, error.strerror or tr("it cannot be read")) from error
    if not content:
        raise Unreadable(path, tr("the file is empty; use another copy"))
    if not _ZIP.startswith(content[: len(_ZIP)]):
        raise Unreadable(path, tr("it is damaged, or is not a PlagueStorm save or replay"))
    return content


def _checksum_of(body: bytes) -> bytes:
    return sha256(body).hexdigest().encode()
