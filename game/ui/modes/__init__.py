"""The variants of the battle screen."""
