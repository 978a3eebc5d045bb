"""Which lessons and puzzles are done, and which tips have been shown, in `progress.json`."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from game.content.parsing import parse
from game.language import tr
from game.model.ids import LessonId
from game.paths import ASSETS, user_folder
from game.storage.preferences import PreferenceFile


class Progress(Struct):
    format: Literal[1] = 1
    done: set[LessonId] = set()
    tips: set[LessonId] = set()


def progress_file() -> Path:
    return user_folder() / "progress.json"


def load_progress() -> tuple[Progress, str | None]:
    """Return the progress, and a complaint if any part of the file could not be used."""
    return PreferenceFile(progress_file(), Progress).load()


def remember(kind: Literal["done", "tips"], name: str) -> str | None:
    """Record a finished lesson or a shown tip. Return a complaint if the file could not be written."""
    progress = load_progress()[0]
    getattr(progress, kind).add(name)
    try:
        PreferenceFile(progress_file(), Progress).save(progress)
    except OSError as error:
        return tr("Your progress could not be saved: {reason}.", reason=error.strerror)
    return None


def all_lessons_done() -> bool:
    """Return whether every lesson is done."""
    return load_progress()[0].done.issuperset(parse(ASSETS / "lessons" / "syllabus.toml")["lessons"])
