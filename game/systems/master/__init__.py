"""The computer as Zombie Master: what comes onto the board, where and when."""
