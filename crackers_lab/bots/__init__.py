"""Bots. They judge cards by their effect trees, see only what their seat may see, and count steps rather than time."""
