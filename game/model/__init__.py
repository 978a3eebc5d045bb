"""Data alone: components, orders, steps and events."""
