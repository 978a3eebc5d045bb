"""The preparation phase, in which the squad places itself, barricades and traps before its first turn."""
