"""`python -m game.start`: sets up `.venv` in a checkout, then plays, or with `--test` runs the tests.

It runs before anything is installed, so it imports the standard library alone.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "plaguestorm-requirements.txt"
OLDEST = 3, 11


def requirements(testing: bool) -> set[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return set(project["dependencies"] + (project["optional-dependencies"]["dev"] if testing else []))


def is_usable() -> bool:
    """Return whether `.venv` runs and finds its packages. After Python is upgraded or moved, it may do neither."""
    probe = "import os, sys, sysconfig; sys.exit(not os.path.isdir(sysconfig.get_path('purelib')))"
    return PYTHON.exists() and subprocess.run([str(PYTHON), "-c", probe], capture_output=True).returncode == 0


def prepare(wanted: set[str]) -> None:
    usable = is_usable()
    installed = set(INSTALLED.read_text().splitlines()) if usable and INSTALLED.exists() else set()
    if wanted <= installed:
        return
    print(f"Downloading the game's libraries into {VENV}. This happens once.", file=sys.stderr)
    if not installed:
        venv.create(VENV, clear=not usable, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", *sorted(wanted)]
    subprocess.run(pip, check=True, stdout=sys.stderr)
    INSTALLED.write_text("\n".join(sorted(wanted)))


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST:
        sys.exit("PlagueStorm needs Python 3.11 or later.")
    testing = arguments[:1] == ["--test"]
    try:
        prepare(requirements(testing))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Setting up {VENV} failed. It needs a network, and on Debian the python3-venv package.\n{error}")
    command = (
        ["-m", "pytest", "--numprocesses=auto", "--dist=loadfile", *arguments[1:]]
        if testing
        else [str(ROOT / "main.py"), *arguments]
    )
    return subprocess.call([str(PYTHON), *command])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
