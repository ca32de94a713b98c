"""Deck lists as people type them, or keep them in a spreadsheet."""
