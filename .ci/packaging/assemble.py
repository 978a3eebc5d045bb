"""Adds the game, its licences and a note for the player to the frozen libraries, and zips them."""

import pickle
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import oxipng
from babel import Locale, localedata
from licences import write_licences

HERE = Path(__file__).parent
LARGE_JPEG = 2_000_000  # bytes


def shrink_pictures(folder: Path, cache: Path) -> None:
    """Compress the PNG files harder, with no change to their pixels or their format."""
    cache.mkdir(exist_ok=True)
    reductions = {f"{kind}_reduction": False for kind in ("bit_depth", "color_type", "palette", "grayscale")}
    for picture in folder.rglob("*.png"):
        # The game copies the tileset beside a player's maps, and knows such a copy by its bytes.
        if picture.name != "city.png":
            smaller = cache / sha256(picture.read_bytes()).hexdigest()
            if not smaller.exists():
                oxipng.optimize(picture, level=2, **reductions)
                shutil.copyfile(picture, cache / "new").replace(smaller)
            shutil.copyfile(smaller, picture)


def shrink_photographs(folder: Path) -> None:
    """Code the JPEG files more tightly, with no change to their pixels."""
    for picture in folder.rglob("*.jpg"):
        # A progressive file is smaller, but a large one would take too much memory to decode.
        coding = "-progressive" if picture.stat().st_size < LARGE_JPEG else "-optimize"
        picture.write_bytes(subprocess.run(["jpegtran", coding, picture], check=True, capture_output=True).stdout)


def write_locale_names(folder: Path) -> None:
    """Write Babel's locale data, cut down to each locale's own name, which is all that the game reads of it.

    English stays whole, because Babel writes the header of a .po file in it.
    """
    folder.mkdir(exist_ok=True)
    for code in "root", "en":
        shutil.copy(localedata.resolve_locale_filename(code), folder)
    for code in set(localedata.locale_identifiers()) - {"en"}:
        locale = Locale.parse(code)
        parts = {
            "languages": locale.language,
            "scripts": locale.script,
            "territories": locale.territory,
            "variants": locale.variant,
        }
        names = {table: {key: name} for table, key in parts.items() if (name := getattr(locale, table).get(key))}
        (folder / f"{code}.dat").write_bytes(pickle.dumps(names))


def strip_symbols(internal: Path) -> None:
    """Remove the debugging symbols of Python and of its libraries' modules, which are much of their size."""
    modules = (module for module in internal.rglob("*.cpython-*.so") if not module.is_symlink())
    binaries = [*internal.glob("libpython*"), *modules]
    subprocess.run(["strip", *binaries], check=True)


def write_zip(folder: Path, file: Path) -> None:
    # PyInstaller links to each library from the top folder. Not every unzip program can make links, and the
    # libraries find each other without them.
    for link in filter(Path.is_symlink, list(folder.rglob("*"))):
        link.unlink()
    file.unlink(missing_ok=True)
    # 7-Zip writes an ordinary zip, about 1 MB smaller than Python's.
    subprocess.run(["7zz", "a", "-tzip", "-mx=9", "-mtc=off", "-bso0", "-bsp0", file, folder], check=True)


if __name__ == "__main__":
    work, zip_file = map(Path, sys.argv[1:])
    download = work / "frozen/PlagueStorm"
    internal = download / "_internal"
    # The game ships as source, because `new-language` reads its texts from there.
    shutil.copytree(work / "wheel/game", internal / "game")
    shrink_pictures(internal / "game", work.parent / "pictures")
    shrink_photographs(internal / "game")
    for part in "f2py", "testing":  # scipy imports every part of numpy, but nothing calls these two.
        (internal / f"numpy/{part}.py").touch()
    write_locale_names(internal / "babel/locale-data")
    if work.name == "linux":
        strip_symbols(internal)
    shutil.copy(work / "inputs/icon.png", download)
    shutil.copy(HERE / "README.txt", download)
    write_licences(work, download)
    write_zip(download, zip_file)
