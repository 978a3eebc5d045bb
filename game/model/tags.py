"""The tags that stand for components, events and orders in stored files and reports."""

from collections.abc import Callable
from operator import attrgetter

from msgspec import Struct

tag_of: Callable[[Struct], str] = attrgetter("__struct_config__.tag")
