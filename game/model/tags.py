"""The tags that stand for components, events and orders in stored files and reports."""

from msgspec import Struct


def tag_of(value: Struct) -> str:
    return str(value.__struct_config__.tag)
