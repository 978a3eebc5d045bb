"""The Zombie Master, as the computer or a person: what comes onto the board, where and when, and who steers it."""
