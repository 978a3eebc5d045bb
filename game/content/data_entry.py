"""The base class of every table that is read from a data file."""

from msgspec import Struct


class DataEntry(Struct, frozen=True, forbid_unknown_fields=True):
    pass
