"""The `storm` ruleset, which is the default: roll to hit, to wound and to save."""
