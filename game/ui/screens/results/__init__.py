"""The screens that follow a board or a battle."""
