"""Data types with no rules in them: components, orders, steps and events."""
