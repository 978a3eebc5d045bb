"""What a mob will do, and its doing it."""
