"""The default dice: roll to hit, to wound and to save."""
