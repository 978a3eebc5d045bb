"""Tells PyInstaller how to freeze Python and the game's libraries. assemble.py adds the game itself."""

import json
import os
import sys
from fnmatch import fnmatch
from pathlib import Path

WINDOWS = sys.platform == "win32"
PYTHON = Path(sys.prefix)
WORK = PYTHON.parent

UNUSED_MODULES = [
    *("game", "PIL", "pytest", "setuptools", "pkg_resources", "packaging", "pygments"),
    *("_hashlib", "ssl", "_ssl", "tkinter", "sqlite3", "curses", "readline", "pydoc_data", "xmlrpc", "asyncio"),
    "_pydecimal",  # Python uses it only where it lacks the compiled version.
    *(f"scipy.{part}" for part in ("special", "linalg", "sparse.linalg", "stats", "spatial", "optimize", "fft")),
    *(f"scipy.{part}" for part in ("integrate", "interpolate", "signal", "constants")),
    *("numpy.f2py", "numpy.testing"),  # assemble.py adds empty ones.
    "__main__",  # PyInstaller would add this itself, and then take the longer list for a reason to analyse again.
]
UNUSED_FILES = [
    "scipy.libs/*",
    "rapidfuzz/*_cpp*",  # It has the same functions in Python, which are fast enough for a spelling hint.
    "babel/locale-data/*",  # assemble.py adds a smaller copy.
    "*.dist-info/*",
    # The system has these. An older copy of GCC's libraries would stop the graphics driver from loading.
    *("api-ms-win-*", "ucrtbase.dll", "libgcc_s.so*", "libstdc++.so*"),
]

if WINDOWS:
    os.environ["PATH"] = os.pathsep.join([str(PYTHON), str(PYTHON / "Library/bin"), os.environ["PATH"]])

found = Analysis(
    ["entry.py"],
    pathex=[str(WORK / "inputs")],
    hiddenimports=["game_imports"],
    excludes=UNUSED_MODULES,
    optimize=2,  # This drops the libraries' docstrings.
    noarchive=WINDOWS,  # The two Windows programs then share one copy of the modules.
    module_collection_mode={"pygame": "py", "pytmx": "py"},  # The LGPL asks that a user can replace them.
)


def is_used(name, source, kind):
    names = [Path(name).as_posix(), *([Path(source).as_posix()] if kind == "SYMLINK" else [])]
    return not any(fnmatch(each, pattern) for each in names for pattern in [*UNUSED_FILES, "game_imports.*"])


def placed(name, source, kind):
    """Keep pygame's DLLs in its own folder. Its hook for PyInstaller would put a second copy in the top folder."""
    return (f"pygame/{Path(name).name}" if Path(source).match("pygame/*.dll") else name), source, kind


def program(name, **options):
    return EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if WINDOWS:
    icon = str(WORK / "inputs/icon.ico")
    programs = [program("PlagueStorm", console=False, icon=icon), program("plaguestorm-cli", icon=icon)]
else:
    programs = [program("plaguestorm")]

contents = [placed(*entry) for entry in found.binaries + found.datas if is_used(*entry)]
COLLECT(*programs, contents, name="PlagueStorm", upx=False)

# licences.py finds the owner of each binary from where it was taken.
binaries = [os.path.relpath(source, PYTHON) for _, source, kind in contents if kind in ("BINARY", "EXTENSION")]
(WORK / "binaries.json").write_text(json.dumps([Path(source).as_posix() for source in binaries]))
