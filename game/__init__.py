"""PlagueStorm."""

import os

# Standard output holds a command's result alone.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
