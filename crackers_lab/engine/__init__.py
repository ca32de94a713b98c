"""Zones, events, triggers, choices, stats and the stack of frames. Knows neither game."""
