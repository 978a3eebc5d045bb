"""Decides what each mob will do, and carries it out."""
