"""The battle screen while the squad places itself, its barricades and its traps."""
