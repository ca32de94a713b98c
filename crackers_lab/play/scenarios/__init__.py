"""Scenario files: a position, some moves, and the expected result."""
