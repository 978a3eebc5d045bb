"""Gathers the licence text of everything in a download. The build stops at a library whose licence is unknown."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

# pygame-ce's wheels hold no licence texts, so those of the libraries in them come from Debian 12's packages.
# Each package is listed with a pattern for the names of the files that it covers.
INSIDE_PYGAME = {
    "libasound2": "asound",
    "libbrotli1": "brotli(common|dec)",
    "libflac12": "FLAC",
    "libfluidsynth3": "fluidsynth",
    "libfreetype6": "freetype|SDL2_ttf",
    "libharfbuzz0b": "harfbuzz|SDL2_ttf",
    "libjpeg62-turbo": "jpeg",
    "libmpg123-0": "mpg123",
    "libogg0": "ogg",
    "libopus0": "opus",
    "libopusfile0": "opusfile",
    "libpng16-16": "png16",
    "libportmidi0": "portmidi",
    "libsdl2-2.0-0": "SDL2",
    "libsdl2-image-2.0-0": "SDL2_image",
    "libsdl2-mixer-2.0-0": "SDL2_mixer",
    "libsdl2-ttf-2.0-0": "SDL2_ttf",
    "libsndfile1": "sndfile",
    "libtiff6": "tiff",
    "libvorbis0a": "vorbis(enc|file)?",
    "libwavpack1": "wavpack",
    "libwebp7": "webp(demux)?|sharpyuv",
    "libxmp4": "xmp",
}
# The Debian texts refer to this folder for the full text of the usual licences.
COMMON_LICENCES = Path("/usr/share/common-licenses")

INTRODUCTION = """\
PlagueStorm comes with the work of others. Each folder here holds the licence of one part.

pygame-ce and PyTMX are under the GNU LGPL, as are some of the sound libraries inside pygame-ce. They are unmodified.
They are loaded from ordinary files, which you may replace with your own build for Python 3.11: _internal/pygame,
_internal/pytmx and, on Linux, _internal/pygame_ce.libs. Their Python source is in those folders, and their authors
publish the whole source under the names and versions below.

The texts for the libraries inside pygame-ce are those of Debian's packages of the same libraries. Where one refers to
common-licenses, see the folder of that name here. The libraries inside numpy are covered by numpy's own LICENSE.txt.

"""


class Part(NamedTuple):
    name: str
    detail: str
    texts: dict[str, Path]


def _files_in(folder: Path) -> dict[str, Path]:
    return {file.relative_to(folder).as_posix(): file for file in folder.rglob("*") if file.is_file()}


def _python_parts(python: Path, binaries: set[str]) -> Iterator[Part]:
    """Yield Python and the libraries that it links to."""
    # A Windows library may be asked for in another letter case than its file has.
    unowned = {binary.lower() for binary in binaries if "site-packages/" not in binary}
    for record in python.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if owned := unowned.intersection(map(str.lower, package["files"])):
            unowned -= owned
            texts = _files_in(Path(package["extracted_package_dir"], "info/licenses"))
            yield Part(package["name"], package["version"], texts)
    if unowned:
        raise SystemExit(f"no licence is known for {', '.join(sorted(unowned))}")


def _wheel_parts(python: Path, internal: Path) -> Iterator[Part]:
    """Yield each Python library that has a module in the download, and PyInstaller, which made its programs."""
    shipped = {path.name.partition(".")[0] for path in internal.iterdir()} | {"PyInstaller"}
    site = next(python.glob("[Ll]ib/**/site-packages"))
    for library in distributions(path=[str(site)]):
        files = library.files or []
        if any(file.parts[0].removesuffix(".py") in shipped for file in files):
            named = (file for file in files if re.search("LICEN[CS]E|COPYING|/LGPL", str(file)))
            texts = {"/".join(file.parts[1:]).removeprefix("licenses/"): site / file for file in named}
            yield Part(library.name, library.version, texts)


def _debian_text(package: str, cache: Path) -> Path:
    text = cache / package
    if not text.exists():
        cache.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
            subprocess.run(["dpkg-deb", "--extract", *Path(folder).glob("*.deb"), folder], check=True)
            shutil.copy(Path(folder, "usr/share/doc", package, "copyright"), text)
    return text


def _parts_inside_pygame(binaries: set[str], cache: Path) -> Iterator[Part]:
    inside = (re.search(r"pygame(?:_ce\.libs/lib|/(?=.*\.dll$)(?:lib)?)(\w+)", binary) for binary in binaries)
    names = {found[1] for found in inside if found}
    if unknown := {name for name in names if not re.fullmatch("|".join(INSIDE_PYGAME.values()), name)}:
        raise SystemExit(f"add to INSIDE_PYGAME in {__file__}: {', '.join(sorted(unknown))}")
    for package, pattern in INSIDE_PYGAME.items():
        if any(re.fullmatch(pattern, name) for name in names):
            yield Part(package, "inside pygame-ce", {"copyright": _debian_text(package, cache)})
    about = "the code of others inside pygame-ce's own modules"
    yield Part("pygame-notices", about, {"copyright": _debian_text("python3-pygame", cache)})
    about = "pygame-ce's typeface: copyright 2002 Free Software Foundation, under the GNU GPL"
    yield Part("FreeSansBold", about, {"GPL-2": COMMON_LICENCES / "GPL-2"})


def write_licences(work: Path, download: Path) -> None:
    python, internal, folder = work / "python", download / "_internal", download / "licences"
    binaries = set(json.loads((work / "binaries.json").read_bytes()))
    fonts = (internal / "game/_bundled/assets/fonts").glob("*-OFL.txt")
    parts = [
        *_python_parts(python, binaries),
        *_wheel_parts(python, internal),
        *_parts_inside_pygame(binaries, work.parent / "debian-licences"),
        *(Part(text.name.removesuffix("-OFL.txt"), "a typeface", {"OFL.txt": text}) for text in fonts),
    ]
    for part in parts:
        if not part.texts:
            raise SystemExit(f"{part.name} came with no licence text")
        for name, text in part.texts.items():
            (folder / part.name / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, folder / part.name / name)
    shutil.copytree(COMMON_LICENCES, folder / COMMON_LICENCES.name)
    index = sorted((f"{part.name:24}{part.detail}\n" for part in parts), key=str.lower)
    (folder / "README.txt").write_text(INTRODUCTION + "".join(index), encoding="utf-8")
