"""Nothing that stored files depend on can go without a rename or a migration."""

import ast
from pathlib import Path

import pytest
from msgspec import Struct, inspect
from stored_format import breaks, entries, read_pinned, shape_lines, todays_lines

import game.model
from game.storage.migrations import FORMAT, MIGRATIONS


def test_the_pinned_format_is_todays():
    (number, pinned), lines = read_pinned(), todays_lines()
    assert breaks(pinned, lines) == [], "see 'Changing what is stored' in docs/saves.md"
    unpinned = entries(lines) - entries(pinned, renamed=True)
    assert (number, unpinned) == (FORMAT, set()), "pin them with: python -m tests.stored_format"


def test_every_earlier_format_has_a_migration():
    assert sorted(MIGRATIONS) == list(range(1, FORMAT))


def test_every_stored_subclass_declares_its_tag():
    trees = [ast.parse(file.read_bytes()) for file in Path(game.model.__file__).parent.glob("*.py")]
    classes = [node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)]
    tagged = [one for one in classes if ast.unparse(one.bases[0]) in ("Component", "Event", "Step", "Ask", "Order")]
    tags = {one.name: [key.value for key in one.keywords if key.arg == "tag"] for one in tagged}
    assert tags
    assert [name for name, given in tags.items() if not (given and isinstance(given[0].value, str))] == []


class Released(Struct, tag="Gun"):
    range: int
    shots: int = 1


class RenamedClass(Struct, tag="Gun"):
    range: int
    shots: int = 1
    loud: bool = False


class RenamedField(Struct, tag="Gun"):
    range: int
    volley: int = 1


class RenamedTag(Struct, tag="Firearm"):
    range: int
    shots: int = 1


class NewRequiredField(Struct, tag="Gun"):
    range: int
    weight: int
    shots: int = 1


class OtherDefault(Struct, tag="Gun"):
    range: int
    shots: int = 2


def lines_of(shape):
    return set(shape_lines("save", inspect.type_info(shape)))


def test_renaming_a_class_or_adding_a_field_with_a_default_breaks_nothing():
    assert breaks(lines_of(Released), lines_of(RenamedClass)) == []


@pytest.mark.parametrize(
    ("changed", "complaint"),
    [
        (RenamedField, "gone: <type Gun>.shots: int"),
        (RenamedTag, "gone: save: <Gun>"),
        (NewRequiredField, "new: <type Gun>.weight is required"),
        (OtherDefault, "gone: <type Gun>.shots defaults to 1"),
    ],
)
def test_a_change_that_would_misread_old_files_is_found(changed, complaint):
    assert complaint in breaks(lines_of(Released), lines_of(changed))
