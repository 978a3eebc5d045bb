"""Writes to a path that the user has named, and refuses if a mistyped name would destroy another file."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal

from game.errors import BadInput
from game.paths import ASSETS
from game.storage.archive import Archive, Unreadable
from game.storage.disk import write_whole

OutputKind = Literal["picture", "plot", "replay"]

# PNG, JPEG, BMP and compressed TGA files begin with these bytes.
_PICTURE_STARTS = b"\x89PNG", b"\xff\xd8\xff", b"BM", b"\x00\x00\x0a"


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(1024)


def _is_replay(path: Path) -> bool:
    try:
        return Archive(path).header.kind == "replay"
    except Unreadable:
        return False


# Each kind has its file endings, and a function that recognises such a file by its content.
_KINDS: dict[OutputKind, tuple[tuple[str, ...], Callable[[Path], bool]]] = {
    "picture": ((".png", ".jpg", ".jpeg", ".bmp", ".tga"), lambda path: _start_of(path).startswith(_PICTURE_STARTS)),
    "plot": ((".svg",), lambda path: b"<svg" in _start_of(path)),
    "replay": ((".replay",), _is_replay),
}


class Output:
    """A file that may be written: it is new, or it is of the same kind and is not one of the command's inputs."""

    def __init__(self, path: Path, kind: OutputKind, inputs: Iterable[Path] = ()) -> None:
        """Raise BadInput if the path may not be written.

        Do this before the work starts, so that a refusal comes at once.
        """
        self.path, self._kind = path, kind
        self._target = Path(os.path.realpath(path))  # Write to a link's target, and leave the link in place.
        try:
            refusal = self._refusal(inputs)
        except OSError as error:
            raise self._not_written(error) from error
        if refusal:
            raise BadInput(f"{path}: {refusal}")

    def write(self, content: bytes) -> None:
        """Write the file, or raise BadInput."""
        try:
            write_whole(self._target, content)
        except OSError as error:
            raise self._not_written(error) from error

    def _refusal(self, inputs: Iterable[Path]) -> str | None:
        target, (endings, is_of_the_kind) = self._target, _KINDS[self._kind]
        if target.exists():
            if target.is_relative_to(ASSETS) or any(file.exists() and target.samefile(file) for file in inputs):
                return f"the {self._kind} is made from this file, and would replace it; give another name"
            if not target.is_file() or (target.stat().st_size and not is_of_the_kind(target)):
                return f"this is not a {self._kind}, so it is not replaced; give another name"
        if self.path.suffix.lower() not in endings:
            return f"give the {self._kind} a name that ends in {' or '.join(endings)}"
        if not target.parent.is_dir():
            return f"cannot save the {self._kind}, as there is no folder {self.path.parent}; give one that exists"
        return None

    def _not_written(self, error: OSError) -> BadInput:
        return BadInput(f"{self.path}: the {self._kind} could not be written ({error.strerror}); choose another folder")
