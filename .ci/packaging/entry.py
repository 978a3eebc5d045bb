"""Starts PlagueStorm in a download."""

import multiprocessing
import os
import sys
from pathlib import Path
from types import ModuleType

# scipy imports these for two functions that the game never calls, `ndimage.rotate` and `csgraph.laplacian`. They
# would bring a second copy of OpenBLAS, so the download has empty modules in their place.
sys.modules["scipy.special"] = ModuleType("scipy.special")
sys.modules["scipy.sparse.linalg"] = ModuleType("scipy.sparse.linalg")
sys.modules["scipy.sparse.linalg"].LinearOperator = None

if __name__ == "__main__":
    if sys.stdout is None:  # Windows gives no streams to a program that has no console.
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    sys.dont_write_bytecode = False  # The game ships as source, and is compiled only the first time.
    multiprocessing.freeze_support()

    from game.cli import main

    sys.exit(main())
