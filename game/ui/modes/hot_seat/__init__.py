"""Several players at one keyboard, and the demo."""
