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


def prepare(wanted: set[str]) -> None:
    installed = set(INSTALLED.read_text().splitlines()) if INSTALLED.exists() and PYTHON.exists() else set()
    if wanted <= installed:
        return
    print(f"Setting up {VENV}. This happens once.", file=sys.stderr)
    if not installed:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *sorted(wanted)]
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
