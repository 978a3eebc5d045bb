"""Guesses the fix for a TOML file that cannot be parsed, from the parser's message and the line that it names."""

import re

_CURLY = "“”„«»\u2018\u2019"


def likely_fix(message: str, line: str, column: int) -> str | None:
    """`column` counts from 1."""
    rest, is_header = line[column - 1 :].strip(), line.lstrip().startswith("[")
    is_unclosed = message.startswith(("Illegal character '\\n'", "Found invalid character '\\n'", "Unterminated"))
    # A curly quote is allowed within a text, so it is blamed only where a straight one was wanted.
    if rest.startswith(tuple(_CURLY)) or (is_unclosed and line.rstrip(" ,]}").endswith(tuple(_CURLY))):
        return 'type straight quotes (") in place of the curly ones'
    if is_unclosed:
        return "close the text with a quote on the same line"
    if message.startswith(("Unescaped", "Invalid hex value", "Escaped character")):
        return "write / in place of each backslash in a path"
    is_parted_by_a_quote = line[: column - 1].count('"') % 2 == 0 and line.count('"') % 2 == 1
    if is_parted_by_a_quote and re.search(r'\d"\s*$', line[: column - 1]):
        return 'write an inch mark within a text as \\"'
    if is_header and message.startswith(("Expected ']", "Invalid initial character")) and rest[:1].isalpha():
        return "an id has only the letters a to z, digits and underscores"
    if is_header and message.startswith(("Cannot declare", "Cannot overwrite")):
        name = line.partition("]")[0].strip("[ \t")[:60]
        if "." in name:
            return f"in a list, every header has double brackets, as in [[{name}]]; otherwise write it once"
        return "write this header once, with all of its keys under it"
    if is_header and message.startswith("Cannot mutate"):
        return "write this list either with = [...] or with headers, and not both ways"
    if message.startswith("Cannot overwrite"):
        return "this key is given twice; delete one, or add the header that is missing above it"
    if message.startswith(("Invalid initial character for a key part", "Unclosed inline table")) and not is_header:
        if not rest or rest.startswith("#"):
            return "keep everything from { to } on one line"
        if rest.startswith("}"):
            return "delete the comma before }"
        return "put a comma between the keys, and end the table with }"
    if message.startswith("Invalid value") and rest[:1].isalpha():
        return "put text in quotes, and write true and false in small letters"
    return None
