"""Reads and writes a pack, which is a mod in one zip. A pack comes from a stranger, so nothing in it is trusted."""

import io
import re
import shutil
import stat
import zlib
from collections.abc import Collection
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.errors import BadInput

MAX_PACKED_MB = 50
MAX_UNPACKED_MB = 100
MAX_ENTRIES = 2000
_LONGEST_PATH, _DEEPEST_PATH = 200, 10
_MB = 1_000_000
_ENTRY_MARK = b"PK\x01\x02"  # Each entry of a zip's index begins with these bytes.
_ENCRYPTED = 1  # This is a bit of an entry's flags.
_LITTER = "__macosx", "thumbs.db", "desktop.ini"
# Windows takes these for a drive or a device, or cannot store them.
_UNUSABLE_NAME = re.compile(r'.*[\x00-\x1f<>:"|?*].*|[. ]+|(con|prn|aux|nul|com\d|lpt\d) *(\..*)?', re.I | re.S)


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def is_litter(name: str) -> bool:
    """Return whether a file or folder is hidden, or is one that an operating system adds by itself."""
    return name.startswith(".") or name.lower() in _LITTER


def pack_bytes(pack: Path) -> bytes:
    try:
        status = pack.stat()
        if not stat.S_ISREG(status.st_mode):
            raise BadInput(f"{pack}: this is not a file; give a mod's folder or its zip")
        _check_size(pack, status.st_size)
        return pack.read_bytes()
    except OSError as error:
        raise BadInput(f"{pack}: it cannot be read ({error.strerror}); check the path") from None


def _check_size(pack: Path, size: int) -> None:
    if size > MAX_PACKED_MB * _MB:
        raise BadInput(f"{pack}: a mod's zip is at most {MAX_PACKED_MB} MB; leave out or shrink its largest files")


def _check_unpacked_size(pack: Path, size: int) -> None:
    if size > MAX_UNPACKED_MB * _MB:
        raise BadInput(f"{pack}: a mod unpacks to at most {MAX_UNPACKED_MB} MB; leave out or shrink its largest files")


def _opened(pack: Path, content: bytes) -> ZipFile:
    # ZipFile reads the whole index when it opens, which is slow for a million entries, so count them first.
    if content.count(_ENTRY_MARK) > MAX_ENTRIES:
        raise BadInput(f"{pack}: a mod's zip holds at most {MAX_ENTRIES:,} files and folders; leave some out")
    return ZipFile(io.BytesIO(content))


def unpack(pack: Path, folder: Path) -> None:
    """Unpack into an empty folder. Raises BadInput for a fault of the pack, and OSError for one of the disk."""
    try:
        with _opened(pack, pack_bytes(pack)) as archive:
            for path, entry in _files(pack, archive.infolist()).items():
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                # ZipFile stops at the size that the index declares, so a false size cannot pass the limit.
                with archive.open(entry) as packed, (folder / path).open("wb") as file:
                    shutil.copyfileobj(packed, file)
    except BadInput:
        raise
    except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError):
        raise BadInput(f"{pack}: this is not a zip, or it is damaged; download or export it again") from None


def _files(pack: Path, entries: list[ZipInfo]) -> dict[PurePosixPath, ZipInfo]:
    """Return the files to unpack by their paths, once every entry has been checked."""
    _check_unpacked_size(pack, sum(entry.file_size for entry in entries))
    files = {}
    taken: dict[str, bool] = {}  # This says whether each path so far is a folder. Some systems ignore letter case.
    for entry in entries:
        name = entry.filename.replace("\\", "/")
        path = PurePosixPath(name)
        leads_out = path.is_absolute() or ".." in path.parts or name[1:2] == ":"
        if not leads_out and (not path.parts or name.endswith("/") or any(map(is_litter, path.parts))):
            continue
        complaint = "this leads outside the mod; zip the mod's folder again" if leads_out else _refusal(path, entry)
        if not complaint:
            folders = [str(parent).lower() for parent in path.parents]
            if str(path).lower() in taken or not all(taken.setdefault(folder, True) for folder in folders):
                complaint = "another entry has this name; rename or delete one, and zip the mod again"
        if complaint:
            raise BadInput(f"{pack}: {name[:60]!r}: {complaint}")
        taken[str(path).lower()], files[path] = False, entry
    return files


def _refusal(path: PurePosixPath, entry: ZipInfo) -> str | None:
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "a mod cannot hold a link; put the file itself in its place"
    if entry.flag_bits & _ENCRYPTED:
        return "this is encrypted; zip the mod again with no password"
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # The other methods cannot be unpacked within a limit.
        return "this is compressed in an unusual way; zip the mod again with the usual method, Deflate"
    if len(str(path).encode()) > _LONGEST_PATH or len(path.parts) > _DEEPEST_PATH:
        return f"a path is at most {_LONGEST_PATH} characters and {_DEEPEST_PATH} names; shorten it"
    if any(map(_UNUSABLE_NAME.fullmatch, path.parts)):
        return "not every system can store a file of this name; rename it"
    return None


def packed(folder: Path, files: Collection[Path]) -> bytes:
    """Return a zip of these files of a folder. Raises OSError, or BadInput if the zip could not be installed."""
    _check_unpacked_size(folder, sum(file.stat().st_size for file in files))
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in files:
            archive.write(file, file.relative_to(folder).as_posix())
    _check_size(folder, len(content.getbuffer()))
    with _opened(folder, content.getvalue()) as archive:
        _files(folder, archive.infolist())
    return content.getvalue()
