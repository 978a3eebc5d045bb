"""The `d20` ruleset: roll one D20 at or under a skill plus its ability. It also has Health, morale and infection."""
