"""The screens that set up a skirmish."""
