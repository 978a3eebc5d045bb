"""Which lessons and puzzles are done, and which tips have been shown, in `progress.json`."""

from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from game.content.reading import parse, shape
from game.errors import BadInput
from game.language import tr
from game.paths import ASSETS, user_folder
from game.storage.disk import write_whole


class Progress(Struct):
    format: Literal[1] = 1
    done: set[str] = set()
    tips: set[str] = set()


def progress_file() -> Path:
    return user_folder() / "progress.json"


def load_progress() -> tuple[Progress, str | None]:
    """The progress, and a complaint if the file could not be used."""
    file = progress_file()
    try:
        return (shape(parse(file), Progress, file) if file.exists() else Progress()), None
    except BadInput as error:
        return Progress(), tr("{fault}. Progress starts afresh.", fault=error)


def remember(kind: Literal["done", "tips"], name: str) -> str | None:
    """Returns a complaint if it could not. A file that could not be read is kept beside the new one."""
    (progress, unreadable), file = load_progress(), progress_file()
    getattr(progress, kind).add(name)
    try:
        if unreadable:
            file.replace(file.with_name("progress.unreadable.json"))
        write_whole(file, msgspec.json.format(msgspec.json.encode(progress, order="deterministic")))
    except OSError as error:
        return tr("Your progress could not be saved: {reason}.", reason=error.strerror)
    return None


def has_learnt_all() -> bool:
    """Whether every lesson is done."""
    return load_progress()[0].done.issuperset(parse(ASSETS / "lessons" / "syllabus.toml")["lessons"])
