"""The rules of play. Each `System` is an esper processor; the rest are the rules that they call."""
